package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
)

// macTools imitate as much of each tool as scripts/package needs. A program is a text that names its processors.
var macTools = map[string]string{
	"uname": `echo Darwin`,
	"go": `case $1 in
		install) cp "$TOOLS/fyne" "$GOBIN" ;;
		build) while [ "$1" != -o ]; do shift; done; echo "$GOOS/$GOARCH" >"$2" ;;
		esac`,
	"fyne": `mkdir -p Traitsmith.app/Contents/MacOS
		touch Traitsmith.app/Contents/Info.plist
		echo "darwin/$GOARCH" >Traitsmith.app/Contents/MacOS/traitsmith`,
	"lipo":     `cat "$4" "$5" >"$3"`,
	"plutil":   `test -f "$5" && echo "$2" >>"$5"`,
	"codesign": `[ "$1" != --force ] || { mkdir "$TOOLS/signed"; cp -R "$4" "$5" "$TOOLS/signed"; }`,
	"ditto":    `cp -R "$4" "$5"`,
}

// packageOnAMac runs the script in an empty project. It gives the package, and what it held when it was signed.
func packageOnAMac(t *testing.T) (packed, signed string) {
	tools := t.TempDir()
	for name, script := range macTools {
		require.NoError(t, os.WriteFile(filepath.Join(tools, name), []byte("#!/bin/sh -e\n"+script), 0o755))
	}
	project := t.TempDir()
	require.NoError(t, os.CopyFS(filepath.Join(project, "scripts"), os.DirFS("scripts")))
	t.Chdir(project)
	require.NoError(t, os.MkdirAll("resources/fonts", 0o755))
	const copied = "main.go go.mod go.sum FyneApp.toml README.md CHANGELOG.md LICENSE ui export model rules " +
		"examples docs resources/fonts/OFL.txt scripts/licences"
	for name := range strings.FieldsSeq(copied) {
		require.NoError(t, os.WriteFile(name, []byte("#!/bin/sh\n"), 0o755))
	}
	t.Setenv("TOOLS", tools)
	t.Setenv("PATH", tools+":"+os.Getenv("PATH"))
	output, err := exec.Command("scripts/package", "1.2.3").CombinedOutput()
	require.NoError(t, err, string(output))
	return filepath.Join(project, "dist/traitsmith-1.2.3-darwin-universal.zip"), filepath.Join(tools, "signed")
}

func TestTheMacPackageIsForBothProcessorsAndIsSignedLast(t *testing.T) {
	onLinux(t)
	packed, signed := packageOnAMac(t)
	const both = "darwin/arm64\ndarwin/amd64\n"
	const keys = "LSMinimumSystemVersion\nCFBundleDocumentTypes\nUTExportedTypeDeclarations\n"
	for file, want := range map[string]string{
		"traitsmith-console":                       both,
		"Traitsmith.app/Contents/MacOS/traitsmith": both,
		"Traitsmith.app/Contents/Info.plist":       keys,
	} {
		for _, folder := range []string{packed, signed} {
			text, err := os.ReadFile(filepath.Join(folder, file))
			require.NoError(t, err)
			assert.Equal(t, want, string(text), "%s in %s", file, folder)
		}
	}
}

func TestTheMacBundleClaimsCharactersAndScenes(t *testing.T) {
	var documents []struct{ LSItemContentTypes []string }
	text, err := os.ReadFile("scripts/mac/document-types.json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &documents))
	var types []struct {
		UTTypeIdentifier       string
		UTTypeTagSpecification map[string][]string
	}
	text, err = os.ReadFile("scripts/mac/exported-types.json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &types))

	extensions := []string{model.Extension, model.SceneExtension}
	require.Len(t, documents, len(extensions))
	require.Len(t, types, len(extensions))
	for i, extension := range extensions {
		assert.Equal(t, []string{types[i].UTTypeIdentifier}, documents[i].LSItemContentTypes)
		assert.Equal(t, []string{extension[1:]}, types[i].UTTypeTagSpecification["public.filename-extension"])
	}
}

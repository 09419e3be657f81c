package main

import (
	"encoding/xml"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
)

func onLinux(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the scripts are tested on Linux")
	}
}

func TestEachPackageHasTheLicencesOfWhatIsInIt(t *testing.T) {
	onLinux(t)
	for system, own := range map[string]string{"linux": "rymdport/portal/LICENSE",
		"windows": "inconshreveable/mousetrap/LICENSE"} {
		output, err := exec.Command("scripts/licences", system).Output()
		require.NoError(t, err)
		for _, want := range []string{own, "==== Go\n\nCopyright", "font/LICENSE.txt", "font/LICENSE_EmojiOneColor.txt",
			"glfw/glfw/LICENSE.md", "gofpdf/LICENSE"} {
			assert.Contains(t, string(output), want, system)
		}
	}
}

// Wayland finds a window's name and icon by its id.
func TestInstallingLeavesOneDesktopEntryNamedAsTheProgramsID(t *testing.T) {
	onLinux(t)
	var file struct{ Details struct{ ID string } }
	require.NoError(t, toml.Unmarshal(metadata, &file))
	unpacked := t.TempDir()
	home := t.TempDir()
	require.NoError(t, os.CopyFS(unpacked, os.DirFS("scripts/linux")))
	entries := filepath.Join(home, ".local/share/applications")
	require.NoError(t, os.MkdirAll(entries, 0o755))
	for _, path := range []string{unpacked + "/traitsmith", unpacked + "/traitsmith-console",
		unpacked + "/traitsmith.png", entries + "/traitsmith.desktop"} {
		require.NoError(t, os.WriteFile(path, nil, 0o644))
	}
	t.Setenv("HOME", home)
	t.Setenv("XDG_DATA_HOME", "")
	output, err := exec.Command("sh", filepath.Join(unpacked, "install.sh")).CombinedOutput()
	require.NoError(t, err, string(output))
	installed, _ := filepath.Glob(filepath.Join(entries, "*.desktop"))
	assert.Equal(t, []string{filepath.Join(entries, file.Details.ID+".desktop")}, installed)
}

func TestTheDesktopEntryOpensCharactersAndScenes(t *testing.T) {
	entry, err := os.ReadFile("scripts/linux/app.traitsmith.desktop")
	require.NoError(t, err)
	text, err := os.ReadFile("scripts/linux/traitsmith.xml")
	require.NoError(t, err)
	var declared struct {
		Types []struct {
			Name string `xml:"type,attr"`
			Glob struct {
				Pattern string `xml:"pattern,attr"`
			} `xml:"glob"`
		} `xml:"mime-type"`
	}
	require.NoError(t, xml.Unmarshal(text, &declared))
	var patterns []string
	for _, fileType := range declared.Types {
		assert.Regexp(t, `MimeType=(.*;)?`+fileType.Name+";", string(entry))
		patterns = append(patterns, fileType.Glob.Pattern)
	}
	assert.Equal(t, []string{"*" + model.Extension, "*" + model.SceneExtension}, patterns)
}

func TestOnAMacTheTestsAreBuiltWithCgo(t *testing.T) {
	onLinux(t)
	for system, want := range map[string]string{"Darwin": "CGO_ENABLED=1 go test -tags ci",
		"MINGW64_NT": "CGO_ENABLED=0 go test -tags ci"} {
		output, err := exec.Command("make", "-n", "test", "SYSTEM="+system).Output()
		require.NoError(t, err)
		assert.Contains(t, string(output), want)
	}
}

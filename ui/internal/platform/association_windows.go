package platform

import (
	"errors"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"

	"traitsmith/model"
)

// CanAssociate tells where the program itself registers its files. Elsewhere the package does that.
const CanAssociate = true

// The user's own file types, which need no administrator, and their choices in Explorer. Tests use other keys.
var (
	classes = `Software\Classes\`
	choices = `Software\Microsoft\Windows\CurrentVersion\Explorer\FileExts\`
)

// fileTypes has the name by which Windows knows each of our extensions, and the name that Explorer shows.
var fileTypes = map[string]struct{ id, description string }{
	model.Extension:      {"Traitsmith.Character", "Traitsmith character"},
	model.SceneExtension: {"Traitsmith.Scene", "Traitsmith scene"},
}

var shChangeNotify = windows.NewLazySystemDLL("shell32.dll").NewProc("SHChangeNotify")

func openCommand(program string) string { return `"` + program + `" "%1"` }

func defaultOf(path string) string { return valueOf(classes+path, "") }

// overruled reports that the user has picked another program in Explorer, which only they can change.
func overruled(extension, program string) bool {
	fileType := fileTypes[extension].id
	chosen := valueOf(choices+extension+`\UserChoice`, "ProgId")
	return chosen != "" && chosen != fileType && !strings.EqualFold(chosen, `Applications\`+filepath.Base(program))
}

func valueOf(path, name string) string {
	key, err := registry.OpenKey(registry.CURRENT_USER, path, registry.QUERY_VALUE)
	if err != nil {
		return ""
	}
	defer key.Close()
	value, _, _ := key.GetStringValue(name) // none is as good as an empty one
	return value
}

func setDefault(path, value string) error {
	key, _, err := registry.CreateKey(registry.CURRENT_USER, classes+path, registry.SET_VALUE)
	if err != nil {
		return err
	}
	defer key.Close()
	return key.SetStringValue("", value)
}

// Associated reports whether a double click opens a kind of file in this copy of the program.
func Associated(extension string) bool {
	fileType := fileTypes[extension].id
	program, _ := os.Executable() // without it, nothing matches
	return defaultOf(extension) == fileType && defaultOf(fileType+`\shell\open\command`) == openCommand(program) &&
		!overruled(extension, program)
}

// Associate has a double click open a kind of file in this copy of the program, for this user.
func Associate(extension string) error {
	fileType := fileTypes[extension].id
	program, err := os.Executable()
	if err != nil {
		return err
	}
	defer tellExplorer()
	err = errors.Join(setDefault(fileType, fileTypes[extension].description),
		setDefault(fileType+`\DefaultIcon`, program+",0"),
		setDefault(fileType+`\shell\open\command`, openCommand(program)))
	if err == nil {
		err = setDefault(extension, fileType)
	}
	if err == nil && overruled(extension, program) {
		return errors.New("another program opens " + extension + " files, and only you can change that: " +
			"right-click such a file, choose Open with and then Choose another app, pick Traitsmith, and click Always")
	}
	return err
}

// Dissociate undoes what Associate did.
func Dissociate(extension string) (err error) {
	fileType := fileTypes[extension].id
	defer tellExplorer()
	if defaultOf(extension) == fileType { // the rest of that key may be another program's
		err = setDefault(extension, "")
	}
	for _, key := range []string{`\shell\open\command`, `\shell\open`, `\shell`, `\DefaultIcon`, ""} {
		failure := registry.DeleteKey(registry.CURRENT_USER, classes+fileType+key)
		if !errors.Is(failure, registry.ErrNotExist) {
			err = errors.Join(err, failure)
		}
	}
	return err
}

func tellExplorer() {
	const associationsChanged = 0x08000000
	_, _, _ = shChangeNotify.Call(associationsChanged, 0, 0, 0) // it returns nothing
}

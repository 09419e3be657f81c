package chooser

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"github.com/adrg/xdg"

	"traitsmith/ui/internal/platform"
)

// entry is a row of the dialog: a file, a folder, or one of the usual folders.
type entry struct {
	name, path string
	icon       fyne.Resource // nil for a file
}

// usualFolders lists those that this user has, then the folder that the request starts in, and then the volumes.
func usualFolders(start string) (usual []entry) {
	add := func(name, path string, icon fyne.Resource) {
		path = filepath.Clean(path)
		if !slices.ContainsFunc(usual, func(e entry) bool { return e.path == path }) {
			usual = append(usual, entry{name, path, icon})
		}
	}
	add("Home", xdg.Home, theme.HomeIcon())
	own := xdg.UserDirs
	for _, folder := range []string{own.Desktop, own.Documents, own.Download, own.Pictures, start} {
		if isFolder(folder) {
			add(filepath.Base(folder), folder, theme.FolderIcon())
		}
	}
	for _, volume := range volumes() {
		add(volume.name, volume.path, volume.icon)
	}
	return usual
}

func volumes() (all []entry) {
	for _, path := range platform.Volumes() {
		name := filepath.Base(path)
		if path == "/" {
			name = "Computer"
		} else if isRoot(path) {
			name = filepath.VolumeName(path)
		}
		all = append(all, entry{name, path, theme.StorageIcon()})
	}
	return all
}

func isRoot(folder string) bool { return filepath.Dir(folder) == folder }

// foldersAbove lists where one can go up to from a folder. From the top of a drive, that is the other drives.
func foldersAbove(folder string) []entry {
	if !isRoot(folder) {
		return []entry{{"..", filepath.Dir(folder), theme.MoveUpIcon()}}
	}
	return slices.DeleteFunc(volumes(), func(volume entry) bool {
		return !isRoot(volume.path) || volume.path == folder
	})
}

// resolve gives the path that is meant by what was typed in a folder.
func resolve(folder, typed string) string {
	typed = strings.Trim(typed, ` "`) // Windows copies a path in quotes
	rest, atHome := strings.CutPrefix(filepath.ToSlash(typed)+"/", "~/")
	switch volume := filepath.VolumeName(typed); {
	case atHome:
		return filepath.Join(xdg.Home, rest)
	case volume != "":
		return filepath.Join(volume+string(filepath.Separator), typed[len(volume):])
	case strings.HasPrefix(filepath.ToSlash(typed), "/"):
		return filepath.Clean(filepath.VolumeName(folder) + typed)
	}
	return filepath.Join(folder, typed)
}

var quoted = regexp.MustCompile(`"[^"]+"`)

// resolveAll is resolve for several names, each in quotes, or for a single one.
func resolveAll(folder, typed string) (paths []string) {
	names := quoted.FindAllString(typed, -1)
	if len(names) < 2 {
		names = []string{typed}
	}
	for _, name := range names {
		paths = append(paths, resolve(folder, name))
	}
	return paths
}

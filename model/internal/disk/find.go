package disk

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Same reports whether two paths are one file or folder, however they are spelt.
func Same(a, b string) bool {
	if a == b {
		return a != ""
	}
	first, err := os.Stat(a)
	second, otherErr := os.Stat(b)
	return err == nil && otherErr == nil && os.SameFile(first, second)
}

// Within reports whether a path is a folder or lies below it, however either is spelt.
func Within(folder, path string) bool {
	for _, path := range []string{filepath.Clean(path), realPath(path)} {
		for ; ; path = filepath.Dir(path) {
			if Same(folder, path) {
				return true
			}
			if path == filepath.Dir(path) {
				break
			}
		}
	}
	return false
}

// drivesOwn are the folders that systems keep on a drive. Another system sees them there without their mark.
var drivesOwn = []string{"$recycle.bin", "system volume information", "lost+found", "__macosx"}

// Hidden reports whether a file manager would leave an entry out.
func Hidden(entry fs.DirEntry) bool {
	name := entry.Name()
	return strings.HasPrefix(name, ".") || slices.Contains(drivesOwn, strings.ToLower(name)) || markedHidden(entry)
}

// Walk visits what is in a folder and below it, but for what is hidden. Each folder is visited before it is read.
// Links are followed, after all else, unless they lead to a folder that has been seen, or to one that holds them.
func Walk(root string, visit func(path string, isFolder bool), failed func(folder string, err error)) {
	w := walker{visit: visit, failed: failed, seen: map[string]bool{}}
	w.read(root)
	for i := 0; i < len(w.links); i++ {
		if link := w.links[i]; !Within(link, filepath.Dir(link)) && !Within(link, root) {
			w.enter(link)
		}
	}
}

type walker struct {
	visit  func(path string, isFolder bool)
	failed func(folder string, err error)
	seen   map[string]bool // by real path
	links  []string
}

func (w *walker) enter(folder string) {
	if resolved := realPath(folder); !w.seen[resolved] {
		w.seen[resolved] = true
		w.visit(folder, true)
		w.read(folder)
	}
}

func (w *walker) read(folder string) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		w.failed(folder, err)
	}
	for _, entry := range entries {
		switch path := filepath.Join(folder, entry.Name()); {
		case Hidden(entry):
		case entry.IsDir():
			w.enter(path)
		case !entry.Type().IsRegular() && isFolder(path):
			w.links = append(w.links, path)
		default:
			w.visit(path, false)
		}
	}
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

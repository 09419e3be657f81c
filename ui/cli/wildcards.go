package cli

import (
	"fmt"
	"path"
	"path/filepath"
	"runtime"
	"strings"

	"traitsmith/model"
)

// expand does for the paths of a command what Windows' shells leave undone.
// Elsewhere a * that arrives is part of a name.
func (r *run) expand(paths []string) (expanded []string) {
	if runtime.GOOS != "windows" {
		return paths
	}
	for _, pattern := range paths {
		pattern = strings.TrimSuffix(pattern, `"`) // what is left of "My Campaign\", as PowerShell completes it
		found := matching(pattern)
		if found == nil {
			r.fail(fmt.Errorf("no file matches %s", pattern))
		}
		expanded = append(expanded, found...)
	}
	return expanded
}

// matching follows Windows: only * and ? are special, letter case does not count, and hidden files are left out.
func matching(pattern string) (paths []string) {
	if !strings.ContainsAny(pattern[len(filepath.VolumeName(pattern)):], "*?") {
		return []string{pattern}
	}
	pattern = filepath.Clean(pattern)
	name := strings.ReplaceAll(strings.ToLower(filepath.Base(pattern)), "[", `\[`)
	for _, folder := range matching(filepath.Dir(pattern)) {
		entries, _ := model.Visible(folder) // what cannot be read has no matches
		for _, entry := range entries {
			if matches, _ := path.Match(name, strings.ToLower(entry.Name())); matches {
				paths = append(paths, filepath.Join(folder, entry.Name()))
			}
		}
	}
	return paths
}

package model

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"traitsmith/model/internal/disk"
)

// isCharacterFile reports whether a name ends in the character extension, in any letter case.
func isCharacterFile(path string) bool { return strings.EqualFold(filepath.Ext(path), Extension) }

// CharacterFiles lists the character files in a folder and below it, by path. It passes over hidden ones, and follows links.
// A subfolder that cannot be read is reported, and stops nothing.
func CharacterFiles(folder string) (paths []string, failures []error) {
	failures = walk(folder, func(path string, isFolder bool) {
		if !isFolder && isCharacterFile(path) {
			paths = append(paths, path)
		}
	})
	slices.Sort(paths)
	return paths, failures
}

func walk(folder string, visit func(path string, isFolder bool)) (failures []error) {
	disk.Walk(folder, visit, func(folder string, err error) { failures = append(failures, fileError(folder, err)) })
	return failures
}

// Visible lists what a file manager would show of a folder, sorted as by [SortByName].
func Visible(folder string) ([]fs.DirEntry, error) {
	entries, err := os.ReadDir(folder)
	entries = slices.DeleteFunc(entries, disk.Hidden)
	SortByName(entries, fs.DirEntry.Name)
	return entries, fileError(folder, err)
}

package model

import (
	"io/fs"
	"os"
	"slices"

	"traitsmith/model/internal/disk"
)

// CharacterFiles lists the character files in a folder and below it, by path. It passes over hidden ones, and follows
// links. A subfolder that cannot be read is reported, and stops nothing.
func CharacterFiles(folder string) (paths []string, failures []error) {
	return Characters.filesIn(folder)
}

func (k *Kind) filesIn(folder string) (paths []string, failures []error) {
	failures = walk(folder, func(path string, isFolder bool) {
		if !isFolder && k.claims(path) {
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

package cli

import (
	"fmt"
	"os"
	"slices"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/scene"
)

// each visits the characters at some paths, in order. A bad file is reported, and the rest go on.
func (r *run) each(paths []string, visit func(path string, sheet *rules.Sheet)) {
	var reported []string // a broken file of house rules would fail every character
	failed := func(err error) bool {
		if err != nil && !slices.Contains(reported, err.Error()) {
			r.fail(err)
			reported = append(reported[max(len(reported)-8, 0):], err.Error())
		}
		return err != nil
	}
	for _, path := range r.expand(paths) {
		for _, file := range r.filesAt(path) {
			sheets, err := r.reader.LoadAll(file)
			failed(err)
			for _, sheet := range sheets {
				if sheet, err := r.judged(file, sheet); !failed(err) {
					visit(file, sheet)
				}
			}
		}
	}
}

// scene reads a scene with the newest versions of its characters, and warns of what it leaves out.
func (r *run) scene(path string) (*scene.Scene, error) {
	s, notes, err := model.NewFiles(r.Systems).NewestScene(path)
	r.warn(notes...)
	return s, err
}

func (r *run) filesAt(path string) []string {
	if !isFolder(path) {
		return []string{path}
	}
	files, failures := model.CharacterFiles(path)
	for _, err := range failures {
		r.fail(err)
	}
	if len(files) == 0 {
		r.warn(path + " contains no character files")
	}
	return files
}

// checkNotRead keeps an export from writing over one of its own inputs, however the two are named or linked.
func checkNotRead(out string, read []string) error {
	if slices.ContainsFunc(read, func(path string) bool { return sameFile(path, out) }) {
		return fmt.Errorf("%s is an input file, so it cannot be overwritten; give -o another name", out)
	}
	return nil
}

func sameFile(a, b string) bool {
	first, _ := os.Stat(a) // one that is missing is the same as no other
	second, _ := os.Stat(b)
	return os.SameFile(first, second)
}

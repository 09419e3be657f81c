package paper

import (
	"cmp"
	"errors"
	"path/filepath"

	"traitsmith/model"
	"traitsmith/rules"
)

// Source is some characters that can be exported together.
type Source struct {
	Name       string // as the dialog offers it
	FileName   string
	ForPlayers bool // so a player's copy is the default, whether or not they name their players
	// Read gives their newest versions, and an error for those that are left out. It runs in the background,
	// for the preview and again for the export.
	Read func() ([]*rules.Sheet, error)
}

// Paths reads the characters of some files.
func Paths(files *model.Files, paths []string) func() ([]*rules.Sheet, error) {
	return func() (sheets []*rules.Sheet, err error) {
		newest := files.NewestOfMany()
		for _, path := range paths {
			if sheet, failure := newest(path); failure != nil {
				err = errors.Join(err, failure)
			} else {
				sheets = append(sheets, sheet)
			}
		}
		return sheets, err
	}
}

// Folder reads the characters that are then in a folder, in the library's order: by place, and then by name.
func Folder(files *model.Files, folder string) func() ([]*rules.Sheet, error) {
	return func() (sheets []*rules.Sheet, err error) {
		paths, failures := model.CharacterFiles(folder)
		type found struct {
			place string
			sheet *rules.Sheet
		}
		var all []found
		newest := files.NewestOfMany()
		for _, path := range paths {
			if sheet, err := newest(path); err != nil {
				failures = append(failures, err)
			} else {
				all = append(all, found{filepath.Dir(path), sheet})
			}
		}
		model.SortByName(all, func(one found) string { return one.sheet.Build.Title() })
		model.SortByName(all, func(one found) string { return one.place })
		for _, one := range all {
			sheets = append(sheets, one.sheet)
		}
		return sheets, errors.Join(failures...)
	}
}

// Documents reads open characters. One without edits is read from its file, which another program may just have changed.
func Documents(files *model.Files, documents ...*model.Document) func() ([]*rules.Sheet, error) {
	var shown []model.Draft
	for _, document := range documents {
		shown = append(shown, document.Draft())
	}
	return func() (sheets []*rules.Sheet, _ error) {
		for _, draft := range shown {
			newest, _ := files.Newest(draft.Path) // there is none for a character without a file
			sheets = append(sheets, cmp.Or(newest, draft.Sheet))
		}
		return sheets, nil
	}
}

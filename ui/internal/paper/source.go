package paper

import (
	"cmp"
	"errors"
	"path/filepath"

	"traitsmith/export"
	"traitsmith/model"
	"traitsmith/rules"
)

// Source is some characters that can be exported together.
type Source struct {
	Name     string // as the dialog offers it
	FileName string
	// Read gives their newest versions. It runs in the background, for the preview and again for the export.
	Read func() Reading
}

// Reading is the characters of a source at one moment.
type Reading struct {
	Sheets     []*rules.Sheet
	Others     []*rules.Sheet // the campaign's characters, whose ties to these are printed too
	HasPlayers bool           // some belong to players, who are likely to be handed the pages
	Folder     string         // that holds them all, if one does
	LeftOut    error          // why any are missing
}

func (r *Reading) add(library *model.Library, path string, sheet *rules.Sheet) {
	r.Sheets = append(r.Sheets, sheet)
	if len(r.Sheets) == 1 && library.Holds(path) {
		r.Others = model.SheetsOf(library.Listings)
	}
	r.HasPlayers = r.HasPlayers || library.IsPlayers(path, sheet.Build)
}

// Paths reads the characters of some files.
func Paths(files *model.Files, paths []string) func() Reading {
	return func() Reading {
		reading, _ := readFiles(files, paths)
		return reading
	}
}

func readFiles(files *model.Files, paths []string) (reading Reading, pathOf map[*rules.Sheet]string) {
	newest := files.NewestOfMany()
	pathOf = map[*rules.Sheet]string{}
	for _, path := range paths {
		if sheet, err := newest(path); err != nil {
			reading.LeftOut = errors.Join(reading.LeftOut, err)
		} else {
			reading.add(files.Library(), path, sheet)
			pathOf[sheet] = path
		}
	}
	reading.Folder = export.FolderOf(paths)
	return reading, pathOf
}

// Folder reads the characters that are then in a folder, in the library's order: by place, and then by name.
func Folder(files *model.Files, folder string) func() Reading {
	return func() Reading {
		paths, failures := model.CharacterFiles(folder)
		reading, pathOf := readFiles(files, paths)
		model.SortByName(reading.Sheets, func(s *rules.Sheet) string { return s.Build.Title() })
		model.SortByName(reading.Sheets, func(s *rules.Sheet) string { return filepath.Dir(pathOf[s]) })
		reading.Folder = folder
		reading.LeftOut = errors.Join(append(failures, reading.LeftOut)...)
		return reading
	}
}

// Documents reads open characters.
// One without edits is read from its file, which another program may just have changed.
func Documents(files *model.Files, documents ...*model.Document) func() Reading {
	var paths []string
	var shown []*rules.Sheet
	for _, document := range documents {
		paths = append(paths, document.Path())
		shown = append(shown, document.Sheet())
	}
	return func() (reading Reading) {
		for i, path := range paths {
			newest, _ := files.Newest(path) // there is none for a character without a file
			reading.add(files.Library(), path, cmp.Or(newest, shown[i]))
		}
		reading.Folder = export.FolderOf(paths)
		return reading
	}
}

// Sheet reads a character that has no file, and belongs to nobody.
func Sheet(sheet *rules.Sheet) func() Reading {
	return func() Reading { return Reading{Sheets: []*rules.Sheet{sheet}} }
}

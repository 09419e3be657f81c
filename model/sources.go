package model

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"traitsmith/rules/foundry"
	"traitsmith/rules/importer"
)

// SourceExtensions are those of the files that the importer is offered. It reads any text.
var SourceExtensions = []string{".md", ".markdown", ".txt", ".csv", ".tsv", ".json", ".yaml", ".yml"}

// IsSource reports whether a file's name is that of something to import.
func IsSource(path string) bool {
	return slices.Contains(SourceExtensions, strings.ToLower(filepath.Ext(path)))
}

// ReadSources reads some files for the importer.
func ReadSources(paths []string) (sources []importer.Source, err error) {
	for _, path := range paths {
		text, err := ReadText(path)
		if err != nil {
			return nil, err
		}
		sources = append(sources, importer.Source{Name: filepath.Base(path), Text: text})
	}
	return sources, nil
}

// ImportedTables is a note that was made of a file of Foundry's roll tables.
type ImportedTables struct {
	foundry.Note
	Path string
}

// ImportTables writes each source's tables into a new note of a folder. If any cannot be read, it writes none.
func (f *Files) ImportTables(into string, sources []importer.Source) (imported []ImportedTables, err error) {
	var notes []foundry.Note
	for _, source := range sources {
		n, err := foundry.Read(source)
		if err != nil {
			return nil, err
		}
		if len(n.Text) > mostNoteBytes {
			return nil, fmt.Errorf("“%.60s” is longer than a note's limit of 1 MiB; export fewer tables", n.Name)
		}
		notes = append(notes, n)
	}
	folder, err := OpenFolder(into)
	if err != nil {
		return nil, err
	}
	for _, n := range notes {
		path, err := f.CreateNote(folder, n.Name, n.Text)
		if err != nil {
			return imported, err
		}
		imported = append(imported, ImportedTables{n, path})
	}
	return imported, nil
}

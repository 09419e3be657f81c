package model

import (
	"path/filepath"
	"slices"
	"strings"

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

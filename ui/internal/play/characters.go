// Package play holds the panels for play: the odds of a check, and the outcome of a conflict.
package play

import (
	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
)

// OpenCharacters lists the open characters.
type OpenCharacters func() []*model.Document

// options lists the open characters of a system, after an option without one, for numbers that are typed in.
func (c OpenCharacters) options(system, typed string) []kit.OptionOf[*model.Document] {
	options := []kit.OptionOf[*model.Document]{{Name: typed}}
	for _, document := range c() {
		if b := document.Sheet().Build; b.System == system {
			options = append(options, kit.OptionOf[*model.Document]{ID: document, Name: b.Title()})
		}
	}
	return options
}

// chosenSheet is nil where numbers are typed in.
func chosenSheet(who *kit.ChoiceOf[*model.Document]) *rules.Sheet {
	if document := who.ID(); document != nil {
		return document.Sheet()
	}
	return nil
}

package model

import (
	"errors"
	"io/fs"

	"traitsmith/rules"
)

const houseRulesSuffix = ".house-rules.toml"

// HouseRules is a campaign's file of house rules for one system, over one edition of the campaign's game.
type HouseRules struct {
	Path  string
	Text  string
	Rules *rules.RuleSet
	Err   error // why it or the game's file cannot be used; Rules are then the last good ones, or else the book's

	// OtherEdition is the one that the file is for, if that is not the one asked for. Rules are then the book's.
	OtherEdition int
}

// Replace writes a new text to the file, and leaves the old version in the campaign's trash. It refuses if the text has
// a mistake, if the file cannot be read, or if another program has changed it meanwhile.
func (h HouseRules) Replace(text string) error {
	if _, err := h.Rules.With(text); err != nil {
		return err
	}
	switch current, err := ReadText(h.Path); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case current != h.Text:
		return fileError(h.Path, ErrChangedOnDisk)
	case current == text:
		return nil
	}
	return writeRules(h.Path, []byte(text))
}

// Follows reports whether a character has just this game and these house rules, as far as they concern it.
func Follows(s *rules.Sheet, rs *rules.RuleSet) bool { return s.Follows(rs).Whole() }

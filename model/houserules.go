package model

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"traitsmith/model/internal/disk"
	"traitsmith/rules"
)

const houseRulesSuffix = ".house-rules.toml"

// HouseRules is a campaign's file of house rules for one system.
type HouseRules struct {
	Path  string
	Text  rules.HouseText
	Rules *rules.RuleSet
}

// houseRulesPath finds a folder's file for a system, in any letter case, or else says what it would be called.
func houseRulesPath(folder, system string) (path string, exists bool) {
	name := system + houseRulesSuffix
	entries, _ := os.ReadDir(folder) // a folder that cannot be listed has no house rules
	at := slices.IndexFunc(entries, func(entry fs.DirEntry) bool { return strings.EqualFold(entry.Name(), name) })
	if at >= 0 {
		name = entries[at].Name()
	}
	return filepath.Join(folder, name), at >= 0
}

// FindHouseRules looks for a system's house rules in a folder and the folders above it. It returns "" if there are none.
func FindHouseRules(folder, system string) string {
	if absolute, err := filepath.Abs(folder); err == nil {
		folder = absolute
	}
	for ; ; folder = filepath.Dir(folder) {
		if path, exists := houseRulesPath(folder, system); exists {
			return path
		}
		if folder == filepath.Dir(folder) {
			return ""
		}
	}
}

// LoadHouseRules reads a file of house rules, and merges it over a system's catalogue.
func LoadHouseRules(base *rules.RuleSet, path string) (HouseRules, error) {
	data, err := disk.Read(path)
	if err == nil {
		data, err = toText(data)
	}
	if err != nil {
		return HouseRules{}, fileError(path, err)
	}
	merged, err := base.With(string(data))
	return HouseRules{Path: path, Text: rules.HouseText(data), Rules: merged}, fileError(path, err)
}

// Replace writes a new text to the file, unless it has a mistake, or another program has changed the file meanwhile.
func (h HouseRules) Replace(text rules.HouseText) error {
	if _, err := h.Rules.With(string(text)); err != nil {
		return err
	}
	switch current, err := LoadHouseRules(h.Rules, h.Path); {
	case errors.Is(err, fs.ErrNotExist):
	case current.Text != h.Text:
		return fileError(h.Path, ErrChangedOnDisk)
	}
	return WriteFile(h.Path, []byte(text))
}

// Follows reports whether a character carries just these rules, in whatever order they are written.
func Follows(s *rules.Sheet, rs *rules.RuleSet) bool {
	own, other := s.Rules.HouseRules, rs.HouseRules
	return slices.Equal(own, other) || slices.Equal(slices.Sorted(slices.Values(own)), slices.Sorted(slices.Values(other)))
}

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
	Err   error // why the file cannot be used; Rules are then the last good ones, or else the book's
}

// houseRulesName finds a system's file among a folder's, in any letter case. It returns "" if there is none.
func houseRulesName(entries []fs.DirEntry, system string) string {
	for _, entry := range entries {
		if strings.EqualFold(entry.Name(), system+houseRulesSuffix) {
			return entry.Name()
		}
	}
	return ""
}

// FindHouseRules looks for a system's house rules in a folder and the folders above it. It returns "" if there are none.
func FindHouseRules(folder, system string) string {
	if absolute, err := filepath.Abs(folder); err == nil {
		folder = absolute
	}
	for ; ; folder = filepath.Dir(folder) {
		entries, _ := os.ReadDir(folder) // a folder above may well be closed to us
		if name := houseRulesName(entries, system); name != "" {
			return filepath.Join(folder, name)
		}
		if folder == filepath.Dir(folder) {
			return ""
		}
	}
}

// LoadHouseRules reads a file of house rules, and merges it over a system's catalogue.
func LoadHouseRules(base *rules.RuleSet, path string) (HouseRules, error) {
	_, text, err := readHouseText(path)
	if err != nil {
		return HouseRules{Err: err}, err
	}
	merged, err := base.With(string(text))
	err = fileError(path, err)
	return HouseRules{Path: path, Text: text, Rules: merged, Err: err}, err
}

func readHouseText(path string) (data []byte, text rules.HouseText, err error) {
	var decoded []byte
	data, err = disk.Read(path)
	if err == nil {
		decoded, err = toText(data)
	}
	return data, rules.HouseText(decoded), fileError(path, err)
}

// reread gives the rules that are in a file now. If it has a mistake, the last good ones stay in force.
func (h HouseRules) reread(path string) HouseRules {
	if _, text, err := readHouseText(path); err == nil && h.Err == nil && path == h.Path && text == h.Text {
		return h
	}
	fresh, err := LoadHouseRules(h.Rules, path)
	if err != nil {
		fresh.Path, fresh.Rules = path, h.Rules
	}
	return fresh
}

// Replace writes a new text to the file, and leaves the old version in the campaign's trash. It refuses if the text has
// a mistake, if the file cannot be read, or if another program has changed it meanwhile.
func (h HouseRules) Replace(text rules.HouseText) error {
	if _, err := h.Rules.With(string(text)); err != nil {
		return err
	}
	data, current, err := readHouseText(h.Path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case current != h.Text:
		return fileError(h.Path, ErrChangedOnDisk)
	case current == text:
		return nil
	default:
		if err := keepInTrash(filepath.Dir(h.Path), h.Path, data); err != nil {
			return err
		}
	}
	return WriteFile(h.Path, []byte(text))
}

// Follows reports whether a character carries just these rules, in whatever order they are written.
func Follows(s *rules.Sheet, rs *rules.RuleSet) bool {
	own, other := s.Rules.HouseRules, rs.HouseRules
	return slices.Equal(own, other) || slices.Equal(slices.Sorted(slices.Values(own)), slices.Sorted(slices.Values(other)))
}

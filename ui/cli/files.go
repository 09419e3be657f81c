package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"traitsmith/model"
	"traitsmith/rules"
)

// each visits the characters at some paths, in order. A bad file is reported, and the rest go on.
func (r *run) each(paths []string, visit func(path string, sheet *rules.Sheet)) {
	var reported []error // a broken file of house rules would fail every character
	for _, path := range r.expand(paths) {
		for _, file := range r.filesAt(path) {
			sheet, err := r.load(file)
			if err == nil {
				visit(file, sheet)
			} else if !slices.Contains(reported, err) {
				r.fail(err)
				reported = append(reported[max(len(reported)-8, 0):], err)
			}
		}
	}
}

func (r *run) filesAt(path string) []string {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}
	}
	files, failures := model.CharacterFiles(path)
	for _, err := range failures {
		r.fail(err)
	}
	if len(files) == 0 {
		r.warn(path + " holds no character files")
	}
	return files
}

// load reads a character. It keeps its own house rules unless --rules is given, and gets a note if its campaign's differ.
func (r *run) load(path string) (*rules.Sheet, error) {
	sheet, err := model.Load(r.Systems, path)
	if err != nil {
		return nil, err
	}
	house, err := r.rulesFor(sheet.Rules, filepath.Dir(path))
	switch {
	case err != nil:
		return nil, err
	case r.givenFor(sheet.Build.System):
		return house.Evaluate(sheet.Build), nil
	case house != nil && !model.Follows(sheet, house):
		sheet.Problems = append(sheet.Problems, rules.Problem{Severity: rules.Note, Code: "house-rules-differ", About: []string{"house-rules"},
			Message: "The character's house rules differ from its campaign's. Open it in the window to choose, or see the campaign's with --rules."})
	}
	return sheet, nil
}

// givenFor reports whether --rules applies to a system. A file that is named for another one does not.
func (r *run) givenFor(system string) bool {
	named, _, _ := strings.Cut(normal(filepath.Base(r.rulesFile)), ".")
	return r.rulesFile != "" && (named == system || !slices.Contains(r.Systems.IDs(), named))
}

type houseKey struct{ folder, system string }

type houseResult struct {
	rules *rules.RuleSet
	err   error
}

// rulesFor gives the house rules of --rules, or else those of the campaign that a folder is in, or nil.
func (r *run) rulesFor(base *rules.RuleSet, folder string) (*rules.RuleSet, error) {
	key := houseKey{folder, base.System.ID()}
	result, known := r.house[key]
	if !known {
		path := r.rulesFile
		if !r.givenFor(key.system) {
			path = model.FindHouseRules(folder, key.system)
		}
		if path != "" {
			house, err := model.LoadHouseRules(base, path)
			result = houseResult{house.Rules, err}
		}
		r.house[key] = result
	}
	return result.rules, result.err
}

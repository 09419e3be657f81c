package campaign

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/paper"
)

// Actions offers what can be done with the selected characters, or with the current one.
func (p *Panel) Actions() {
	chosen := p.ticked()
	if current, ok := p.list.Current(); ok && len(chosen) == 0 {
		chosen = p.under(current)
	}
	subject := kit.Count(len(chosen), "character")
	var actions []kit.Answer
	add := func(label string, action func()) { actions = append(actions, kit.Answer{Label: label, Action: action}) }
	if len(chosen) > 0 {
		add("Export or print…", func() { paper.Export(p.files, p.Source("The selection", chosen)) })
		add("Tag…", func() { p.tag(chosen) })
		add("Move to a place…", func() { p.move(chosen) })
		add("Duplicate", func() { p.duplicate(chosen) })
		if len(chosen) == 1 {
			subject = chosen[0].Title()
			add("Rename…", func() { p.rename(chosen[0]) })
		}
		add("Apply the campaign's house rules…", func() { p.reconcile(chosen) })
		add("Delete", func() { p.delete(chosen) })
	}
	add("Select all that are listed", func() { p.choose(p.found, true) })
	add("Select none", func() { p.choose(p.library.Listings, false) })
	add("New place…", func() { p.newPlace(func(*model.Folder) {}) })
	add("Set house rules…", p.host.EditHouseRules)
	add("Import players' files…", p.Import)
	var options []kit.Option
	for i, action := range actions {
		options = append(options, kit.Option{ID: strconv.Itoa(i), Name: action.Label})
	}
	kit.Pick(subject, options, "", func(id string) {
		at, _ := strconv.Atoi(id)
		actions[at].Action()
	})
}

func pathsOf(listings []*model.Listing) (paths []string) {
	for _, listing := range listings {
		paths = append(paths, listing.Path)
	}
	return paths
}

// Source offers some characters for export.
func (p *Panel) Source(name string, listings []*model.Listing) paper.Source {
	return paper.Source{Name: fmt.Sprintf("%s (%d)", name, len(listings)), FileName: filepath.Base(p.library.Folder),
		Read: paper.Paths(p.files, pathsOf(listings))}
}

// each does something to files in the background. A failure is reported, with any earlier ones, and stops nothing.
func each(title string, paths []string, earlier error, do func(path string) error) {
	kit.Progress(title, func(ctx context.Context, report func(float64)) func() {
		failures := []error{earlier}
		for i, path := range paths {
			if report(float64(i) / float64(len(paths))); ctx.Err() == nil {
				failures = append(failures, do(path))
			}
		}
		return func() { kit.Failed("Not all of it could be done", errors.Join(failures...)) }
	})
}

// change rewrites characters: those that are open at once, and the rest in the background.
func (p *Panel) change(paths []string, changed func(*rules.Sheet) (*rules.Sheet, error)) {
	var closed []string
	var failures error
	for _, path := range paths {
		if p.files.At(path) == nil {
			closed = append(closed, path)
		} else {
			failures = errors.Join(failures, p.files.Change(path, changed))
		}
	}
	each("Saving", closed, failures, func(path string) error { return p.files.Change(path, changed) })
}

// edit is change for an edit of the build. It waits for the dialog that asked for it to close.
func (p *Panel) edit(paths []string, edit func(*rules.Build)) {
	kit.Dispatch(func() { p.change(paths, func(s *rules.Sheet) (*rules.Sheet, error) { return s.Try(edit), nil }) })
}

func (p *Panel) tag(listings []*model.Listing) {
	kit.Prompt(
		"Tag "+kit.Count(len(listings), "character"),
		"Tags to add, with commas between them. Put a minus before a tag to remove it.",
		"",
		"Tag",
		func(text string) error {
			p.edit(pathsOf(listings), retag(text))
			return nil
		},
	)
}

func retag(text string) func(*rules.Build) {
	return func(b *rules.Build) {
		for _, tag := range kit.Split(text) {
			tag, remove := strings.CutPrefix(tag, "-")
			if b.Tags = slices.DeleteFunc(b.Tags, func(own string) bool { return own == tag }); !remove {
				b.Tags = append(b.Tags, tag)
			}
		}
	}
}

func (p *Panel) duplicate(listings []*model.Listing) {
	folders := map[string]*model.Folder{}
	each("Duplicating", pathsOf(listings), nil, func(path string) error {
		sheet, err := p.files.Newest(path)
		place := filepath.Dir(path)
		if err == nil && folders[place] == nil {
			folders[place], err = model.OpenFolder(place)
		}
		if err == nil {
			_, err = p.files.Create(folders[place], model.Duplicate(sheet).Build)
		}
		return err
	})
}

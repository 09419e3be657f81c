package campaign

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/collections"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/paper"
)

// Selection offers the selected characters for export, if there are any.
func (p *Panel) Selection() []paper.Source {
	if chosen := charactersAmong(p.ticked()); len(chosen) > 0 {
		return []paper.Source{p.source("Selected characters", chosen)}
	}
	return nil
}

func pathsOf(listings []*model.Listing) (paths []string) {
	for _, listing := range listings {
		paths = append(paths, listing.Path)
	}
	return paths
}

// Whole offers the whole campaign for export.
func (p *Panel) Whole() paper.Source {
	whole := p.source("All the campaign's characters", p.library.Listings)
	whole.Read = paper.Folder(p.files, p.library.Folder) // with any file that the library has yet to see
	return whole
}

func (p *Panel) source(name string, listings []*model.Listing) paper.Source {
	return paper.Source{Name: fmt.Sprintf("%s (%d)", name, len(listings)), FileName: filepath.Base(p.library.Folder),
		Read: paper.Paths(p.files, pathsOf(listings))}
}

// forEachFile does something to files in the background. A failure is reported, with any earlier ones, and stops
// nothing.
func forEachFile(title string, paths []string, earlier error, do func(path string) error) {
	kit.Progress(title, func(ctx context.Context, report func(float64)) func() {
		failures := []error{earlier}
		for i, path := range paths {
			report(float64(i) / float64(len(paths)))
			if ctx.Err() == nil {
				failures = append(failures, do(path))
			}
		}
		return func() { kit.Failed("Some files could not be changed", errors.Join(failures...)) }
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
	forEachFile("Saving", closed, failures, func(path string) error { return p.files.Change(path, changed) })
}

// edit is change for an edit of the build. It waits for the dialog that asked for it to close.
func (p *Panel) edit(paths []string, edit func(*character.Build)) {
	kit.Dispatch(func() { p.change(paths, func(s *rules.Sheet) (*rules.Sheet, error) { return s.Try(edit), nil }) })
}

func (p *Panel) tag(listings []*model.Listing) {
	kit.Prompt(
		"Add or remove tags for "+words.Count(len(listings), "character"),
		"Tags are labels by which you can filter the library. Type them with commas between, such as “villain, "+
			"city watch”. To remove a tag, put a minus before it: “-villain”.",
		"",
		"Apply tags",
		func(text string) error {
			p.edit(pathsOf(listings), retag(text))
			return nil
		},
	)
}

func retag(text string) func(*character.Build) {
	return func(b *character.Build) {
		for _, tag := range kit.Split(text) {
			tag, remove := strings.CutPrefix(tag, "-")
			b.Tags = slices.DeleteFunc(b.Tags, func(own string) bool { return own == tag })
			if !remove {
				b.Tags = append(b.Tags, tag)
			}
		}
	}
}

func (p *Panel) saveIntoCollection(listings []*model.Listing) {
	newest := p.files.NewestOfMany()
	var sheets []*rules.Sheet
	for _, listing := range listings {
		sheet, err := newest(listing.Path)
		if kit.Failed("Nothing was saved", err) {
			return
		}
		sheets = append(sheets, sheet)
	}
	collections.Save(p.files, sheets...)
}

func (p *Panel) duplicate(listings []*model.Listing) {
	failures := p.duplicateParts(partsAmong(listings))
	folders := map[string]*model.Folder{}
	forEachFile("Duplicating", pathsOf(charactersAmong(listings)), failures, func(path string) error {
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

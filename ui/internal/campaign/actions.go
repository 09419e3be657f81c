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
	"traitsmith/ui/internal/platform"
)

// Actions offers what can be done with the selected characters, or with the current one, and with the campaign.
func (p *Panel) Actions() {
	chosen := p.ticked()
	current, ok := p.list.Marked()
	if ok && len(chosen) == 0 {
		chosen = p.charactersOf(current)
	}
	title := nameOrCount(chosen)
	actions := p.actionsOn(chosen)
	if len(chosen) == 0 && current.isOther() {
		title = current.Title()
		actions = p.actionsOnOther(current.Listing)
	}
	kit.Menu(title, append(actions,
		kit.Answer{Label: "Select all that are listed", Action: func() { p.choose(p.found, true) }},
		kit.Answer{Label: "Select none", Action: func() { p.choose(p.library.Listings, false) }},
		kit.Answer{Label: "New place…", Action: func() { p.newPlace("", func(*model.Folder) {}) }},
		kit.Answer{Label: "Set house rules…", Action: p.host.EditHouseRules},
		kit.Answer{Label: "Import players' files…", Action: p.Import})...)
}

// rowMenu offers what can be done with a place or a character; for a selected one, with the whole selection.
func (p *Panel) rowMenu(r row) {
	if r.isOther() {
		kit.Menu(r.Title(), append(p.actionsOnOther(r.Listing), showFolder(filepath.Dir(r.Path)))...)
		return
	}
	chosen := p.charactersOf(r)
	if r.Listing == nil {
		// Rename would seem to rename the place.
		actions := slices.DeleteFunc(p.actionsOn(chosen), func(a kit.Answer) bool { return a.Label == renameLabel })
		kit.Menu(filepath.ToSlash(r.place)+": "+words.Count(len(chosen), "character"), append(actions,
			kit.Answer{Label: "New place within it…", Action: func() { p.newPlace(r.place, func(*model.Folder) {}) }},
			showFolder(filepath.Join(p.library.Folder, r.place)))...)
		return
	}
	if p.selected[r.Path] {
		chosen = p.ticked()
	}
	kit.Menu(nameOrCount(chosen), append(p.actionsOn(chosen), showFolder(filepath.Dir(r.Path)))...)
}

func showFolder(folder string) kit.Answer {
	return kit.Answer{Label: "Show the folder", Action: func() { platform.View(folder) }}
}

func nameOrCount(chosen []*model.Listing) string {
	if len(chosen) == 1 {
		return chosen[0].Title()
	}
	return words.Count(len(chosen), "character")
}

const renameLabel = "Rename…"

func (p *Panel) actionsOn(chosen []*model.Listing) (actions []kit.Answer) {
	const mostOpened = 30
	add := func(offered bool, label string, action func()) {
		if offered && len(chosen) > 0 {
			actions = append(actions, kit.Answer{Label: label, Action: action})
		}
	}
	add(len(chosen) <= mostOpened, "Open", func() { p.host.Open(pathsOf(chosen)) })
	add(true, "Export or print…", func() { paper.Export(p.files, p.source("The selection", chosen)) })
	add(true, "Tag…", func() { p.tag(chosen) })
	add(true, "Move to a place…", func() { p.move(pathsOf(chosen)) })
	add(true, "Duplicate", func() { p.duplicate(chosen) })
	add(true, "Save into a collection…", func() { p.saveIntoCollection(chosen) })
	add(len(chosen) == 1, renameLabel, func() { p.rename(chosen[0]) })
	add(true, "Apply the campaign's rules…", func() { p.reconcile(chosen) })
	add(true, "Delete "+kit.Shortened(nameOrCount(chosen), 24), func() { p.delete(pathsOf(chosen), "character") })
	return actions
}

func (p *Panel) actionsOnOther(listing *model.Listing) []kit.Answer {
	paths := []string{listing.Path}
	actions := []kit.Answer{{Label: "Open", Action: func() { p.host.Open(paths) }}}
	if export := p.host.RowKind(listing.Kind).Export; export != nil {
		exportIt := func() { export(p.files, listing.Path) }
		actions = append(actions, kit.Answer{Label: "Export or print…", Action: exportIt})
	}
	remove := func() { p.delete(paths, listing.Kind.Noun) }
	return append(actions,
		kit.Answer{Label: "Move to a place…", Action: func() { p.move(paths) }},
		kit.Answer{Label: "Delete " + kit.Shortened(listing.Title(), 24), Action: remove})
}

// Selection offers the selected characters for export, if there are any.
func (p *Panel) Selection() []paper.Source {
	if chosen := p.ticked(); len(chosen) > 0 {
		return []paper.Source{p.source("The selection", chosen)}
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
	whole := p.source("The whole campaign", p.library.Listings)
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
	forEachFile("Saving", closed, failures, func(path string) error { return p.files.Change(path, changed) })
}

// edit is change for an edit of the build. It waits for the dialog that asked for it to close.
func (p *Panel) edit(paths []string, edit func(*character.Build)) {
	kit.Dispatch(func() { p.change(paths, func(s *rules.Sheet) (*rules.Sheet, error) { return s.Try(edit), nil }) })
}

func (p *Panel) tag(listings []*model.Listing) {
	kit.Prompt(
		"Tag "+words.Count(len(listings), "character"),
		"Tags to add, with commas between them. Put a minus before a tag to remove it.",
		"",
		"Tag",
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
	folders := map[string]*model.Folder{}
	forEachFile("Duplicating", pathsOf(listings), nil, func(path string) error {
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

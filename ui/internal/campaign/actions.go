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
		add("Export or print…", func() { paper.Export(p.registry, p.Source("The selection", chosen)) })
		add("Tag…", func() { p.tag(chosen) })
		add("Move to a place…", func() { p.move(chosen) })
		add("Duplicate", func() { p.duplicate(chosen) })
		if len(chosen) == 1 {
			subject = chosen[0].Title()
			add("Rename…", func() { p.rename(chosen[0]) })
		}
		add("Apply the campaign's house rules…", func() { p.Reconcile(chosen, nil) })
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

// current is a character as it is in its tab, or else in its file.
func (p *Panel) current(listing *model.Listing) *rules.Sheet {
	if document := p.host.DocumentAt(listing.Path); document != nil {
		return document.Sheet()
	}
	return listing.Sheet
}

// Source offers the readable ones among some characters for export.
func (p *Panel) Source(name string, listings []*model.Listing) paper.Source {
	source := paper.Source{FileName: filepath.Base(p.library.Folder)}
	for _, listing := range listings {
		if sheet := p.current(listing); sheet != nil {
			source.Sheets = append(source.Sheets, sheet)
		}
	}
	source.Name = fmt.Sprintf("%s (%d)", name, len(source.Sheets))
	return source
}

// each does something to files in the background. A failure is reported, and stops nothing; then follows if there was none.
func each(title string, listings []*model.Listing, do func(*model.Listing) error, then func()) {
	kit.Progress(title, func(ctx context.Context, report func(float64)) func() {
		var failures []error
		for i, listing := range listings {
			if report(float64(i) / float64(len(listings))); ctx.Err() == nil {
				failures = append(failures, do(listing))
			}
		}
		return func() {
			if !kit.Failed("Not all of it could be done", errors.Join(failures...)) {
				then()
			}
		}
	})
}

// change rewrites characters. One that is open changes in its tab, and is saved unless it has unsaved edits.
func (p *Panel) change(listings []*model.Listing, changed func(*rules.Sheet) *rules.Sheet, then func()) {
	var closed []*model.Listing
	for _, listing := range listings {
		document := p.host.DocumentAt(listing.Path)
		if document == nil {
			closed = append(closed, listing)
			continue
		}
		clean := !document.Modified()
		if document.Replace(changed(document.Sheet())); clean {
			kit.Failed("It could not be saved", document.Save())
		}
	}
	each("Saving", closed, func(listing *model.Listing) error {
		sheet, err := model.Load(p.registry, listing.Path) // afresh, in case it has only just changed
		if err != nil {
			return err
		}
		return model.Save(listing.Path, changed(sheet).Build)
	}, then)
}

func (p *Panel) tag(listings []*model.Listing) {
	kit.Prompt(
		"Tag "+kit.Count(len(listings), "character"),
		"Tags to add, with commas between them. Put a minus before a tag to remove it.",
		"",
		"Tag",
		func(text string) error {
			kit.Dispatch(func() { p.change(listings, func(s *rules.Sheet) *rules.Sheet { return s.Try(retag(text)) }, func() {}) })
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
	sheets, folders := map[*model.Listing]*rules.Sheet{}, map[string]*model.Folder{}
	for _, listing := range listings {
		sheets[listing] = p.current(listing)
	}
	each("Duplicating", listings, func(listing *model.Listing) (err error) {
		if sheets[listing] == nil {
			return listing.Err
		}
		if folders[listing.Place] == nil {
			if folders[listing.Place], err = model.OpenFolder(filepath.Dir(listing.Path)); err != nil {
				return err
			}
		}
		_, err = folders[listing.Place].Add(model.Duplicate(sheets[listing]).Build)
		return err
	}, func() {})
}

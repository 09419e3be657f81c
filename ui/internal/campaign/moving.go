package campaign

import (
	"errors"
	"path/filepath"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
)

// moved is a file's old and new path, and the tab that had it open.
type moved struct {
	from, to string
	document *model.Document
}

func (p *Panel) moveFile(path string, folder *model.Folder, name string) (moved, error) {
	m := moved{from: path, document: p.host.DocumentAt(path)}
	var err error
	if m.to, err = folder.Take(path, name); err == nil && m.document != nil {
		m.document.Moved(m.to)
	}
	delete(p.selected, path)
	return m, err
}

func (p *Panel) moveAll(listings []*model.Listing, folder *model.Folder) (done []moved) {
	var failures []error
	for _, listing := range listings {
		if m, err := p.moveFile(listing.Path, folder, model.Stem(listing.Path)); err != nil {
			failures = append(failures, err)
		} else {
			done = append(done, m)
		}
	}
	kit.Failed("Not all could be moved", errors.Join(failures...))
	return done
}

func (p *Panel) rename(listing *model.Listing) {
	kit.Prompt("Rename", "The character and its file both get the new name.", listing.Title(), "Rename", func(name string) error {
		folder, err := model.OpenFolder(filepath.Dir(listing.Path))
		if err != nil {
			return err
		}
		m, err := p.moveFile(listing.Path, folder, name)
		if err == nil && listing.Sheet != nil {
			named := func(s *rules.Sheet) *rules.Sheet { return s.Try(func(b *rules.Build) { b.Name = name }) }
			kit.Dispatch(func() { p.change([]*model.Listing{{Path: m.to}}, named, func() {}) })
		}
		return err
	})
}

func (p *Panel) move(listings []*model.Listing) {
	options := []kit.Option{{ID: ".", Name: "The top of the campaign"}, {Name: "A new place…"}}
	for _, place := range p.library.Places {
		options = append(options, kit.Option{ID: place, Name: filepath.ToSlash(place)})
	}
	kit.Pick("Move where?", options, ".", func(place string) {
		if place == "" {
			p.newPlace(func(folder *model.Folder) { p.moveAll(listings, folder) })
		} else if folder, err := model.OpenFolder(filepath.Join(p.library.Folder, place)); !kit.Failed("Nothing was moved", err) {
			p.moveAll(listings, folder)
		}
	})
}

func (p *Panel) newPlace(made func(*model.Folder)) {
	kit.Prompt("New place", "A place or a group is a folder in the campaign.", "", "Make it", func(name string) error {
		folder, err := model.OpenFolder(filepath.Join(p.library.Folder, model.SafeName(name)))
		if err == nil {
			made(folder)
		}
		return err
	})
}

func (p *Panel) delete(listings []*model.Listing) {
	trash, err := p.library.Trash()
	if kit.Failed("Nothing was deleted", err) {
		return
	}
	p.deleted = p.moveAll(listings, trash)
	for _, m := range p.deleted {
		if m.document != nil {
			m.document.Moved("") // its tab stays, as unsaved work
		}
	}
	p.restore.Label.Set("Undo: bring back " + kit.Count(len(p.deleted), "character"))
	kit.SetVisible(p.restore, len(p.deleted) > 0)
}

func (p *Panel) undoDelete() {
	var failures []error
	folders := map[string]*model.Folder{}
	for _, m := range p.deleted {
		var err error
		place, path := filepath.Dir(m.from), ""
		if folders[place] == nil {
			folders[place], err = model.OpenFolder(place)
		}
		if err == nil {
			path, err = folders[place].Take(m.to, model.Stem(m.from))
		}
		if failures = append(failures, err); err == nil && m.document != nil && m.document.Path() == "" {
			m.document.Moved(path)
		}
	}
	p.deleted = nil
	kit.SetVisible(p.restore, false)
	kit.Failed("Some are still in the campaign's .trash folder", errors.Join(failures...))
}

package campaign

import (
	"errors"
	"path/filepath"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
)

func (p *Panel) moveAll(listings []*model.Listing, folder *model.Folder) {
	var failures []error
	for _, listing := range listings {
		_, err := p.files.Move(listing.Path, folder, model.Stem(listing.Path))
		failures = append(failures, err)
	}
	p.choose(listings, false)
	kit.Failed("Not all could be moved", errors.Join(failures...))
}

func (p *Panel) rename(listing *model.Listing) {
	kit.Prompt("Rename", "The character and its file both get the new name.", listing.Title(), "Rename", func(name string) error {
		folder, err := model.OpenFolder(filepath.Dir(listing.Path))
		if err != nil {
			return err
		}
		path, err := p.files.Move(listing.Path, folder, name)
		if err == nil && listing.Sheet != nil {
			p.edit([]string{path}, func(b *rules.Build) { b.Name = name })
		}
		delete(p.selected, listing.Path)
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
			p.newPlace("", func(folder *model.Folder) { p.moveAll(listings, folder) })
		} else if folder, err := model.OpenFolder(filepath.Join(p.library.Folder, place)); !kit.Failed("Nothing was moved", err) {
			p.moveAll(listings, folder)
		}
	})
}

func (p *Panel) newPlace(within string, made func(*model.Folder)) {
	kit.Prompt("New place", "A place or a group is a folder in the campaign.", "", "Make it", func(name string) error {
		folder, err := model.OpenFolder(filepath.Join(p.library.Folder, within, model.SafeName(name)))
		if err == nil {
			made(folder)
		}
		return err
	})
}

func (p *Panel) delete(listings []*model.Listing) {
	deleted, err := p.files.Delete(pathsOf(listings)...)
	if len(deleted) > 0 {
		p.deleted = deleted
		p.restore.Label.Set("Undo: bring back " + kit.Count(len(deleted), "character"))
		kit.SetVisible(p.restore, true)
	}
	p.choose(listings, false)
	kit.Failed("Not all could be deleted", err)
}

func (p *Panel) undoDelete() {
	err := p.files.Undelete(p.deleted)
	p.deleted = nil
	kit.SetVisible(p.restore, false)
	kit.Failed("Some are still in the campaign's .trash folder", err)
}

package campaign

import (
	"errors"
	"path/filepath"

	"traitsmith/model"
	"traitsmith/rules/character"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

func (p *Panel) moveAll(paths []string, folder *model.Folder) {
	var failures []error
	for _, path := range paths {
		_, err := p.files.Move(path, folder, model.Stem(path))
		failures = append(failures, err)
	}
	p.deselect(paths)
	kit.Failed("Not all could be moved", errors.Join(failures...))
}

func (p *Panel) rename(listing *model.Listing) {
	const hint = "The character and its file both get the new name."
	kit.Prompt("Rename", hint, listing.Title(), "Rename", func(name string) error {
		folder, err := model.OpenFolder(filepath.Dir(listing.Path))
		if err != nil {
			return err
		}
		path, err := p.files.Move(listing.Path, folder, name)
		if err == nil && listing.Sheet != nil {
			p.edit([]string{path}, func(b *character.Build) { b.Name = name })
		}
		delete(p.selected, listing.Path)
		return err
	})
}

func (p *Panel) move(paths []string) {
	options := []kit.Option{{ID: ".", Name: "The top of the campaign"}, {Name: "A new place…"}}
	for _, place := range p.library.Places {
		options = append(options, kit.Option{ID: place, Name: filepath.ToSlash(place)})
	}
	kit.Pick("Move where?", options, ".", func(place string) {
		if place == "" {
			p.newPlace("", func(folder *model.Folder) { p.moveAll(paths, folder) })
			return
		}
		folder, err := model.OpenFolder(filepath.Join(p.library.Folder, place))
		if !kit.Failed("Nothing was moved", err) {
			p.moveAll(paths, folder)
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

func (p *Panel) delete(paths []string, noun string) {
	deleted, err := p.files.Delete(paths...)
	if len(deleted) > 0 {
		p.deleted = deleted
		p.restore.Label.Set("Undo: bring back " + words.Count(len(deleted), noun))
		kit.SetVisible(p.restore, true)
	}
	p.deselect(paths)
	kit.Failed("Not all could be deleted", err)
}

func (p *Panel) undoDelete() {
	err := p.files.Undelete(p.deleted)
	p.deleted = nil
	kit.SetVisible(p.restore, false)
	kit.Failed("Some are still in the campaign's .trash folder", err)
}

func (p *Panel) deselect(paths []string) {
	for _, path := range paths {
		delete(p.selected, path)
	}
	p.update()
}

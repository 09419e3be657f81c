package campaign

import (
	"errors"
	"path/filepath"
	"strings"

	"traitsmith/model"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// moveAll keeps the order among the scenes and notes that had one.
func (p *Panel) moveAll(listings []*model.Listing, folder *model.Folder) {
	var failures []error
	var ordered []string
	for _, listing := range listings {
		moved, err := p.files.Move(listing.Path, folder, model.Stem(listing.Path))
		failures = append(failures, err)
		if moved != listing.Path && !isCharacter(listing) && p.library.Outline(listing.Place).HasOrder {
			ordered = append(ordered, moved)
		}
	}
	if len(ordered) > 1 {
		failures = append(failures, p.files.PutLast(ordered...))
	}
	p.deselect(pathsOf(listings))
	kit.Failed("Some files could not be moved", errors.Join(failures...))
}

func (p *Panel) rename(listing *model.Listing) {
	Rename(p.files, listing, func() { delete(p.selected, listing.Path) })
}

func (p *Panel) move(listings []*model.Listing) {
	options := []kit.Option{{ID: ".", Name: "The campaign's main folder"}, {Name: "A new folder…"}}
	for _, place := range p.library.Places {
		options = append(options, kit.Option{ID: place, Name: filepath.ToSlash(place)})
	}
	kit.Pick("Move to which folder?", options, ".", func(place string) {
		if place == "" {
			p.newPlace("", func(folder *model.Folder) { p.moveAll(listings, folder) })
			return
		}
		folder, err := model.OpenFolder(filepath.Join(p.library.Folder, place))
		if !kit.Failed("Nothing was moved", err) {
			p.moveAll(listings, folder)
		}
	})
}

func (p *Panel) newPlace(within string, made func(*model.Folder)) {
	kit.Prompt("New folder", "Type a name for the folder, such as a town, "+
		"a faction or an adventure.", "", "Create folder", func(name string) error {
		folder, err := model.OpenFolder(filepath.Join(p.library.Folder, within, model.SafeName(name)))
		if err == nil {
			made(folder)
		}
		return err
	})
}

// delete moves files to the trash, and offers to bring them back.
func (p *Panel) delete(listings []*model.Listing) {
	paths := pathsOf(listings)
	deleted, err := p.files.Delete(paths...)
	if len(deleted) > 0 {
		p.deleted = deleted
		what := Counted(listings)
		if err != nil || strings.Contains(what, ",") { // the button has room for one kind
			what = words.Count(len(deleted), "file")
		}
		p.restore.Label.Set("Undo deleting " + what)
		kit.SetVisible(p.restore, true)
	}
	p.deselect(paths)
	kit.Failed("Some files could not be deleted", err)
}

func (p *Panel) undoDelete() {
	err := p.files.Undelete(p.deleted)
	p.deleted = nil
	kit.SetVisible(p.restore, false)
	kit.Failed("Some files could not be restored from the campaign's .trash folder", err)
}

func (p *Panel) deselect(paths []string) {
	for _, path := range paths {
		delete(p.selected, path)
	}
	p.update()
}

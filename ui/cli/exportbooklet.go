package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"traitsmith/export"
	"traitsmith/model"
	"traitsmith/rules"
)

// adventureLayout is no layout of characters, so only the command knows it by name.
const adventureLayout export.Layout = "adventure"

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

func (r *run) adventure(ctx context.Context, folder string) (*model.Adventure, error) {
	return model.NewFiles(r.Systems).AdventureReader(folder)(ctx)
}

// filesOf lists the files that an export of an adventure reads.
func filesOf(a *model.Adventure) (paths []string) {
	for _, listing := range a.Library.Listings {
		paths = append(paths, listing.Path)
	}
	for _, part := range a.AllParts() {
		if !part.IsRest() {
			paths = append(paths, part.Path)
		}
	}
	return paths
}

func (r *run) exportAdventure(ctx context.Context, request export.Request, paths []string) error {
	if len(paths) != 1 || !isFolder(paths[0]) {
		return errors.New("--layout adventure needs one folder that exists")
	}
	if err := request.CheckBooklet(); err != nil {
		return err
	}
	a, err := r.adventure(ctx, paths[0])
	if err != nil {
		return err
	}
	if err := checkNotRead(request.Path, filesOf(a)); err != nil {
		return err
	}
	if len(a.Failures()) > 0 { // the booklet's warnings name them
		r.status = failed
	}
	booklet, err := export.Adventure{Adventure: a, Systems: r.Systems}.Booklet(ctx, request.PlayersCopy)
	return r.writeBooklet(ctx, request, booklet, err)
}

func (r *run) exportNote(ctx context.Context, request export.Request, path string) error {
	n, err := model.LoadNote(path)
	if err := cmp.Or(err, request.CheckBooklet()); err != nil {
		return err
	}
	path, err = filepath.Abs(path)
	if err != nil {
		return err
	}
	text := export.Note{Note: n.Note, Name: model.Stem(path), Path: path, Systems: r.Systems}
	text.Folder = model.NewFiles(r.Systems).AdventureReader(filepath.Dir(path))
	booklet, err := text.Booklet(ctx, request.PlayersCopy)
	return r.writeBooklet(ctx, request, booklet, err)
}

func (r *run) writeBooklet(ctx context.Context, request export.Request, booklet *export.Booklet, unread error) error {
	if unread != nil {
		return unread
	}
	warnings, err := request.WriteBooklet(ctx, booklet)
	r.warn(warnings...)
	return err
}

// exportWho lists each person once, however many of the paths have them.
func (r *run) exportWho(ctx context.Context, request export.Request, paths []string) error {
	var sheets []*rules.Sheet
	read := slices.Clone(paths)
	for _, path := range paths {
		switch {
		case isFolder(path):
			a, err := r.adventure(ctx, path)
			if err != nil {
				return err
			}
			for _, err := range a.Failures() {
				r.fail(err)
			}
			sheets = append(sheets, export.PeopleOfAdventure(a, request.PlayersCopy)...)
			request.Others = append(request.Others, model.SheetsOf(a.Library.Listings)...)
			read = append(read, filesOf(a)...)
		case model.IsSceneFile(path):
			s, err := r.scene(path)
			if err != nil {
				return err
			}
			if request.PlayersCopy {
				r.warn("A player's copy of a scene has only the players' own characters.")
			}
			sheets = append(sheets, export.PeopleOfScene(s, request.PlayersCopy)...)
		default:
			r.each([]string{path}, func(_ string, s *rules.Sheet) { sheets = append(sheets, s) })
		}
	}
	if err := checkNotRead(request.Path, read); err != nil {
		return err
	}
	warnings, err := request.Write(ctx, export.EachPersonOnce(sheets))
	r.warn(warnings...)
	return err
}

package campaign

import (
	"errors"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"traitsmith/model"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// RowKind is how the library shows a kind of document that is no character.
type RowKind struct {
	Icon    func() fyne.Resource
	Caption func(*model.Listing) string           // for one that could be read
	Export  func(files *model.Files, path string) // nil if the kind is not printed
}

// row is a file, or without one, a place.
type row struct {
	*model.Listing
	place string
	count int // of the characters in the place
}

func (r row) isCharacter() bool { return r.Listing != nil && r.Kind == &model.Characters.Kind }

func (r row) isOther() bool { return r.Listing != nil && !r.isCharacter() }

// rowLook is what a row shows.
type rowLook struct {
	icon                 fyne.Resource
	title, kind, caption string
}

func (p *Panel) lookOf(r row) (look rowLook) {
	if r.Listing == nil {
		look = rowLook{theme.FolderOpenIcon(), filepath.ToSlash(r.place), "", words.Count(r.count, "character")}
		if p.folded[r.place] {
			look.icon = theme.FolderIcon()
		}
		return look
	}
	look = rowLook{icon: theme.CheckButtonIcon(), title: r.Title()}
	caption := p.caption
	if r.isOther() {
		own := p.host.RowKind(r.Kind)
		look.icon = own.Icon()
		look.kind = words.Labelled(r.Kind.Noun)
		caption = own.Caption
	} else if r.Sheet != nil {
		look.kind = kindOf(r.Sheet)
	}
	if r.Err != nil {
		caption = Unreadable
	}
	look.caption = caption(r.Listing)
	if p.selected[r.Path] {
		look.icon = theme.CheckButtonCheckedIcon()
	}
	return look
}

func (p *Panel) newRow() (kit.Object, func(row)) {
	icon := kit.Icon(theme.CheckButtonIcon())
	troubled := kit.Icon(theme.NewErrorThemedResource(theme.ErrorIcon()))
	title := kit.Strong("").Sized(0.95).Limited(1)
	kind := kit.Small("").Sized(0.85).Colored(theme.ColorNamePrimary)
	caption := kit.Small("").Sized(0.8).Limited(1)
	content := kit.Row(0.25, icon, kit.Grow(kit.Column(0, kit.Row(0.2, kit.Grow(title), troubled, kind), caption)))
	return content, func(r row) {
		look := p.lookOf(r)
		if icon.Resource != look.icon {
			icon.SetResource(look.icon)
		}
		troubled.Hidden = r.Listing == nil || !r.Troubled()
		ink := theme.ColorNameForeground
		if r.Listing == nil {
			ink = theme.ColorNamePrimary
		}
		title.Colored(ink).Set(look.title)
		kind.Set(look.kind)
		caption.Set(look.caption)
	}
}

// Unreadable says why a listing's file could not be read.
func Unreadable(listing *model.Listing) string {
	failure, _ := errors.AsType[*model.FileError](listing.Err) // a listing has no other kind
	return "Unreadable: " + failure.Reason()
}

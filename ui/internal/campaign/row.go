package campaign

import (
	"cmp"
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
	guest *model.Target // if the row is of someone who exists only in that file's scene
	place string
}

// rowLook is what a row shows.
type rowLook struct {
	icon                 fyne.Resource
	sign                 fyne.Resource // that folds a place, or nil
	title, kind, caption string
}

func (p *Panel) lookOfPlace(place string) rowLook {
	look := rowLook{icon: theme.FolderOpenIcon(), sign: theme.MenuDropDownIcon(), title: filepath.ToSlash(place)}
	look.caption = cmp.Or(p.holdings[place], "Empty")
	if p.folded[place] {
		look.icon = theme.FolderIcon()
		look.sign = theme.MenuExpandIcon()
	}
	return look
}

func (p *Panel) lookOf(r row) (look rowLook) {
	if r.Listing == nil {
		return p.lookOfPlace(r.place)
	} else if r.guest != nil {
		kind := kindOf(r.guest.Person())
		return rowLook{icon: theme.AccountIcon(), title: r.guest.Name, kind: kind, caption: "In the scene " + r.Title()}
	}
	look = rowLook{icon: theme.CheckButtonIcon(), title: r.Title()}
	caption := p.caption
	if !isCharacter(r.Listing) {
		own := p.host.RowKind(r.Kind)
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
	kind := kit.Small("").Sized(0.85)
	caption := kit.Small("").Sized(0.8).Limited(1)
	sign := kit.Icon(theme.MenuDropDownIcon())
	head := kit.Row(0.2, kit.Grow(title), troubled, kind, sign)
	content := kit.Row(0.25, icon, kit.Grow(kit.Column(0, head, caption)))
	return content, func(r row) {
		look := p.lookOf(r)
		if icon.Resource != look.icon {
			icon.SetResource(look.icon)
		}
		if look.sign != nil && sign.Resource != look.sign {
			sign.SetResource(look.sign)
		}
		sign.Hidden = look.sign == nil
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
	return "Cannot be read: " + failure.Reason()
}

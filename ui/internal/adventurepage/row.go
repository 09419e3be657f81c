package adventurepage

import (
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"traitsmith/model"
	"traitsmith/rules/threat"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/campaign"
	"traitsmith/ui/internal/kit"
)

// row is one of an outline's parts, or the heading of a subfolder.
type row struct {
	outline model.Outline
	at      int
	line    int // among all the page's rows
}

const heading = -1

func (r row) part() model.Part { return r.outline.Parts[r.at] }

func (r row) isScene() bool { return r.at != heading && r.part().Scene() != nil }

func (r row) isBeforeARest() bool {
	return r.at+1 < len(r.outline.Parts) && r.outline.Parts[r.at+1].IsRest()
}

func (r row) isToBeFought() bool {
	return r.isScene() && r.part().Scene().IsFight() && !r.part().Scene().Ended()
}

// rowView is the widgets of a row. Its height depends only on what the row is, so nothing moves when a weighing ends.
type rowView struct {
	*fyne.Container
	page  *Page
	shown row

	name                 *kit.Pressable
	up, down, rest, more *kit.Pressable
	setIcon              func(fyne.Resource)
	title, caption       *kit.Text
	account, chance      *kit.Text
	meter                *kit.Meter
	odds, buttons        *fyne.Container
}

func (p *Page) newRow() (kit.Object, func(row)) {
	icon := kit.Icon(theme.DocumentIcon())
	v := &rowView{
		page:    p,
		setIcon: icon.SetResource,
		title:   kit.Strong("").Limited(1),
		caption: kit.Small("").Limited(1),
		account: kit.Small("").Fixed(2),
		chance:  kit.Body("").Limited(1),
		meter:   kit.NewMeter(),
	}
	label := kit.Row(0.4, icon, kit.Grow(kit.Column(0, v.title, v.caption)))
	v.name = kit.NewPressable(kit.Pad(0.3, 0.2, label), func() { p.open(v.shown) })
	v.name.OnKey = v.key
	v.name.OnMenu = func() { p.offerActions(v.shown) }
	v.up = kit.Link("Move up", func() { v.move(-1, func(v *rowView) kit.Object { return v.up }) })
	v.down = kit.Link("Move down", func() { v.move(+1, func(v *rowView) kit.Object { return v.down }) })
	v.rest = kit.Link("Insert a rest after this scene", func() { p.addRest(v.shown) })
	v.more = kit.Link("More…", v.name.OnMenu)
	v.buttons = kit.Row(0, v.rest, v.up, v.down, v.more)
	chance := kit.Sized(13.5, 0, kit.Column(0.15, v.chance, v.meter))
	v.odds = kit.Pad(0.3, 0.1, kit.Row(0.8, kit.Sized(0.8, 0, kit.Column(0)), chance, kit.Grow(v.account)))
	v.Container = kit.Column(0, kit.Row(0.2, kit.Grow(v.name), v.buttons), v.odds)
	return kit.Lined(v.Container), v.show
}

func (v *rowView) show(r row) {
	v.shown = r
	v.page.views[r.line] = v
	icon, title, caption := v.page.lookOf(r)
	v.setIcon(icon)
	v.title.Set(title)
	v.caption.Set(caption)
	isOwn := r.outline.Place == v.page.outline.Place
	kit.SetVisible(v.buttons, isOwn)
	kit.SetVisible(v.rest, r.isScene() && !r.isBeforeARest())
	kit.SetVisible(v.odds, r.isToBeFought())
	if r.isToBeFought() {
		v.showOdds(r.part().Path)
	}
}

func (v *rowView) showOdds(path string) {
	leg, isWeighed := v.page.day.byPath[path]
	account := leg.Account()
	if leg.HasPartyAdded && leg.LeftOut == nil {
		account += " The scene's first side is empty, so the campaign's party is used."
	}
	v.account.Set(account)
	switch {
	case !isWeighed:
		v.chance.Set("Simulating…")
		v.meter.Set(0, theme.ColorNamePrimary)
	case leg.StageResult == nil:
		v.chance.Set("Not simulated")
		v.meter.Set(0, theme.ColorNamePrimary)
	case leg.Reached == 0:
		v.chance.Set("Never reached")
		v.meter.Set(0, theme.ColorNamePrimary)
	default:
		ink := theme.ColorNamePrimary
		if leg.Wins >= threat.LeastEasy {
			ink = theme.ColorNameSuccess
		} else if path == v.page.day.breaksAt {
			ink = theme.ColorNameError
		}
		v.chance.Set("Chance to win: " + words.WholePercent(leg.Wins))
		v.meter.Set(leg.Wins, ink)
	}
}

func (p *Page) lookOf(r row) (icon fyne.Resource, title, caption string) {
	if r.at == heading {
		within, _ := filepath.Rel(p.outline.Folder, r.outline.Folder) // both are in the campaign
		return theme.FolderIcon(), filepath.ToSlash(within), "A folder with " + campaign.Counted(r.outline.Listings())
	}
	part := r.part()
	if part.IsRest() {
		return theme.MediaPauseIcon(), "A rest", part.Rest.Effect(p.game())
	}
	kind := p.RowKind(part.Kind)
	if part.Err != nil {
		return theme.ErrorIcon(), part.Title(), campaign.Unreadable(part.Listing)
	}
	return kind.Icon(), part.Title(), kind.Caption(part.Listing)
}

// key has the arrows go from row to row, and Page Up and Page Down take the row along.
func (v *rowView) key(name fyne.KeyName) (used bool) {
	ownName := func(v *rowView) kit.Object { return v.name }
	switch name {
	case fyne.KeyUp:
		v.page.focusOn(v.shown.line-1, ownName)
	case fyne.KeyDown:
		v.page.focusOn(v.shown.line+1, ownName)
	case fyne.KeyPageUp:
		v.move(-1, ownName)
	case fyne.KeyPageDown:
		v.move(+1, ownName)
	default:
		return false
	}
	return true
}

// move keeps the focus on the same control of the moved row, so that the same key moves it again.
func (v *rowView) move(by int, control func(*rowView) kit.Object) {
	from := v.shown
	if v.page.move(from, by) {
		v.page.focusOn(from.line+by, control)
	}
}

func (p *Page) focusOn(line int, control func(*rowView) kit.Object) {
	if line >= 0 && line < len(p.views) {
		kit.Focus(control(p.views[line]))
	}
}

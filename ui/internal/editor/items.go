package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/gear"
	"traitsmith/rules/limit"
	"traitsmith/ui/internal/kit"
)

// The widths of the parts of an item's row, in ems.
const (
	figureWidth   = 3.9
	quantityWidth = 2.7
	inUseWidth    = 1.9
	moreWidth     = 3.1
	inFightWidth  = 5.6
	removeWidth   = 1.7
	cellGap       = 0.2
)

var nameHeading = &gamefile.Column{Entry: gamefile.Entry{Name: "Name"}}

func (l *itemList) columns(minor bool) []*gamefile.Column {
	columns := slices.DeleteFunc(slices.Clone(l.Headings), func(h *gamefile.Column) bool { return h.Minor != minor })
	if minor {
		return columns
	}
	return append([]*gamefile.Column{nameHeading}, columns...)
}

// cells lays out one object for each heading: figures narrow, and texts sharing the rest.
// It does so anew when they change.
func cells(box *fyne.Container, create func(*gamefile.Column) (kit.Object, func())) func([]*gamefile.Column) {
	var laidOut []*gamefile.Column
	var shows []func()
	return func(headings []*gamefile.Column) {
		if !slices.Equal(headings, laidOut) {
			laidOut = headings
			shows = nil
			var objects []kit.Object
			for _, heading := range headings {
				object, show := create(heading)
				if heading.HoldsFigures() && !heading.Minor {
					object = kit.Sized(figureWidth, 0, object)
				} else if !heading.Minor {
					object = kit.Grow(object)
				}
				objects = append(objects, object)
				shows = append(shows, show)
			}
			kit.Fill(box, objects...)
		}
		for _, show := range shows {
			show()
		}
	}
}

func (l *itemList) headings() (kit.Object, func()) {
	caption := func(text string) *kit.Text { return kit.Small(text).Sized(0.75).Limited(1) }
	box := kit.Row(cellGap)
	show := cells(box, func(h *gamefile.Column) (kit.Object, func()) {
		about := func() string { return strings.TrimSpace(h.Name + ". " + h.About) }
		return kit.NewTip(caption(h.Name), about), func() {}
	})
	quantity := kit.Sized(quantityWidth, 0, caption("Qty"))
	inUse := kit.Sized(inUseWidth, 0, caption("Use"))
	more := kit.Sized(moreWidth, 0, kit.Spacer())
	inFight := kit.Sized(inFightWidth, 0, kit.Spacer())
	remove := kit.Sized(removeWidth, 0, kit.Spacer())
	return kit.Row(cellGap, kit.Grow(box), quantity, inUse, inFight, more, remove), func() {
		kit.SetVisible(inFight, l.InFight != nil)
		show(l.columns(false))
		kit.SetVisible(quantity, l.Counted)
		kit.SetVisible(inUse, l.Worn)
		kit.SetVisible(more, len(l.columns(true)) > 0)
	}
}

// itemRow is an item's main figures, with the minor ones behind More.
type itemRow struct {
	*itemList
	index int
	open  bool
}

func (r *itemRow) item() *character.Item { return &r.Sheet().Build.Items[r.index] }

func (l *itemList) itemRow() (kit.Object, func(int)) {
	r := &itemRow{itemList: l}
	main := kit.Row(cellGap)
	minor := kit.Grid(9, 0.3)
	advice := kit.Caution()
	showMain := cells(main, r.field)
	showMinor := cells(minor, func(h *gamefile.Column) (kit.Object, func()) {
		field, show := r.field(h)
		return kit.Column(0, kit.NewTip(kit.Small(h.Name).Limited(1), func() string { return h.About }), field), show
	})
	count, showCount := r.quantity()
	inUse := l.Check(kit.Small(""), func(b *character.Build, on bool) { l.SetInUse(&b.Items[r.index], on) })
	remove := l.Link("×", func(b *character.Build) { b.Items = slices.Delete(b.Items, r.index, r.index+1) })
	var show func(int)
	more := kit.Link("", func() {
		r.open = !r.open
		show(r.index)
	})
	quantityBox := kit.Sized(quantityWidth, 0, count)
	inUseBox := kit.Sized(inUseWidth, 0, inUse.Pressable)
	moreBox := kit.Sized(moreWidth, 0, more)
	inFight := kit.Sized(inFightWidth, 0, kit.Link("In a fight…", r.askEffect))
	effect := kit.Small("").Wrapped()
	written, showWritten := r.writtenLine()

	show = func(index int) {
		r.index = index
		showMain(l.columns(false))
		more.Label.Set("More")
		if r.open {
			more.Label.Set("Less")
			showMinor(l.columns(true))
		}
		showCount()
		showWritten()
		inUse.Set(r.item().List == l.ID)
		advice.Set(r.advice())
		effect.Set(strings.Trim(r.effect()+" · "+r.Sheet().Rules.Engine.InfluenceOfItem(r.Sheet(), index), " ·"))
		kit.SetVisible(effect, effect.String() != "")
		kit.SetVisible(inFight, l.InFight != nil)
		kit.SetVisible(minor, r.open)
		kit.SetVisible(quantityBox, l.Counted)
		kit.SetVisible(inUseBox, l.Worn)
		kit.SetVisible(moreBox, len(l.columns(true)) > 0)
	}
	line := kit.Row(cellGap, kit.Grow(main), quantityBox, inUseBox, inFight, moreBox, kit.Sized(removeWidth, 0, remove))
	return kit.Column(0.1, line, minor, written, effect, advice), show
}

// field shows what the item has of its own. What it takes from the catalogue stands in grey, until that is typed over.
func (r *itemRow) field(heading *gamefile.Column) (kit.Object, func()) {
	field := kit.NewField("", func(text string) {
		r.Type(fmt.Sprint("item ", r.index, heading.ID), func(b *character.Build) {
			if heading == nameHeading {
				b.Items[r.index].Name = text
			} else if r.isWrittenDamage(heading) {
				line := *b.Items[r.index].Line
				line.Damage = text
				b.Items[r.index].Line = &line
			} else {
				setText(b.Items[r.index].Fields, heading.ID, text)
			}
		})
	})
	return field, func() {
		listed := &character.Item{List: r.ID, ID: r.item().ID}
		own := r.item().Name
		usual := cmp.Or(r.Sheet().Rules.ItemName(listed), "Name")
		if heading != nameHeading {
			own = r.item().Fields[heading.ID]
			usual, _ = gear.Figure(r.Sheet(), listed, heading.ID)
		}
		if r.isWrittenDamage(heading) {
			own = r.item().Line.Damage
		}
		if heading != nameHeading && !heading.Minor {
			usual = kit.Shortened(usual, 16) // or the field would scroll
		}
		field.Set(own)
		field.SetPlaceHolder(usual)
	}
}

// quantity leaves a text that is no count as it is typed, and the item as it was, until the field is shown anew.
func (r *itemRow) quantity() (kit.Object, func()) {
	field := kit.NewField("1", func(text string) {
		count, err := strconv.Atoi(cmp.Or(strings.Trim(text, " x×"), "1"))
		if err != nil || count < 0 || count > limit.Number {
			return
		}
		r.Type(fmt.Sprint("quantity ", r.index), func(b *character.Build) {
			b.Items[r.index].Quantity = &count
			if strings.Trim(text, " x×") == "" {
				b.Items[r.index].Quantity = nil
			}
		})
	})
	return field, func() {
		if count := r.item().Quantity; count != nil {
			field.Set(strconv.Itoa(*count))
		} else {
			field.Set("")
		}
	}
}

func (r *itemRow) advice() string {
	for _, heading := range r.Headings {
		if r.item().Fields[heading.ID] == "" {
			continue
		}
		if _, wanted := gear.Figure(r.Sheet(), r.item(), heading.ID); wanted != "" {
			return fmt.Sprintf("%s stays as text. To count, it must be %s", heading.Name, wanted)
		}
	}
	return ""
}

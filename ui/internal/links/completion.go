package links

import (
	"path/filepath"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"traitsmith/model"
	"traitsmith/rules/note"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

const mostOffers = 6

// completion floats a list of names beside the cursor of a field, while a link is being typed there.
type completion struct {
	Links
	field   *kit.Field
	layer   *fyne.Container
	list    *kit.Box
	rows    *kit.Rows[int]
	offers  []model.Target
	current int
}

// Completing offers the campaign's names after "[[" is typed in a field. It takes over the field's hooks for keys.
func (l Links) Completing(field *kit.Field) kit.Object {
	c := &completion{Links: l, field: field}
	c.rows = kit.NewRows(kit.Column(0), c.newRow)
	c.list = kit.Card(c.rows.Container)
	c.list.Hidden = true
	c.layer = container.New(c, field, c.list)
	field.AfterTyping = c.offer
	field.OnKey = c.usesKey
	field.WantsTab = func() bool { return c.offers != nil }
	field.OnLeft = func() { kit.Dispatch(c.closeUnlessPressed) }
	return c.layer
}

func (c *completion) MinSize(objects []kit.Object) fyne.Size { return objects[0].MinSize() }

func (c *completion) Layout(objects []kit.Object, size fyne.Size) { objects[0].Resize(size) }

func (c *completion) newRow() (kit.Object, func(int)) {
	var index int
	name := kit.Body("").Limited(1)
	about := kit.Small("")
	row := kit.NewBox("", kit.Pad(0.3, 0.1, kit.Row(0.6, kit.Grow(name), about)))
	return kit.Spot(row, func(fyne.Position) { c.take(index) }), func(at int) {
		index = at
		name.Set(c.offers[at].Name)
		about.Set(kit.Shortened(Caption(c.offers[at]), 24))
		row.Paint("", "", 0)
		if at == c.current {
			row.Paint(theme.ColorNameSelection, "", 0)
		}
	}
}

// Caption tells a target from others of its name.
func Caption(target model.Target) string {
	switch {
	case target.Member != 0:
		return "In " + target.Title()
	case target.Place != "":
		return words.Labelled(target.Kind.Noun) + " in " + filepath.Base(target.Place)
	}
	return words.Labelled(target.Kind.Noun)
}

// begun is the name so far of a link that is being typed.
func begun(beforeCursor string) (name string, isLink bool) {
	const longest = 80
	start := strings.LastIndex(beforeCursor, "[[")
	if start < 0 {
		return "", false
	}
	name = beforeCursor[start+len("[["):]
	return name, len(name) < longest && !strings.ContainsAny(name, "]|#\n")
}

func (c *completion) offer() {
	c.offers = nil
	c.current = 0
	if name, isLink := begun(c.field.BeforeCursor()); isLink {
		c.offers = c.Files.Library().Index().Complete(name, c.From(), mostOffers)
	}
	c.show()
}

// show keeps the list within the field, and leaves out the rows that have no room there.
func (c *completion) show() {
	kit.SetVisible(c.list, c.offers != nil)
	if c.offers == nil {
		return
	}
	room := c.field.Size()
	cursor := c.field.CursorInView()
	below := cursor.Y + kit.Em(1.7)
	for {
		c.rows.Set(kit.Indexes(c.offers))
		if len(c.offers) == 1 || c.list.MinSize().Height <= max(room.Height-below, cursor.Y) {
			break
		}
		c.offers = c.offers[:len(c.offers)-1]
	}
	size := fyne.NewSize(min(kit.Em(24), room.Width), c.list.MinSize().Height)
	corner := fyne.NewPos(max(min(cursor.X, room.Width-size.Width), 0), below)
	if below+size.Height > room.Height {
		corner.Y = max(cursor.Y-size.Height, 0)
	}
	c.list.Move(corner)
	c.list.Resize(size)
	c.list.Refresh()
}

func (c *completion) close() {
	c.offers = nil
	c.show()
}

// closeUnlessPressed leaves the list to a press on one of its rows, which takes the focus away first.
func (c *completion) closeUnlessPressed() {
	if !c.field.HasFocus() && kit.Window().Canvas().Focused() != nil {
		c.close()
	}
}

func (c *completion) usesKey(key fyne.KeyName) bool {
	if c.offers == nil {
		return false
	}
	switch key {
	case fyne.KeyDown:
		c.current = (c.current + 1) % len(c.offers)
		c.show()
	case fyne.KeyUp:
		c.current = (c.current + len(c.offers) - 1) % len(c.offers)
		c.show()
	case fyne.KeyTab, fyne.KeyReturn, fyne.KeyEnter:
		c.take(c.current)
	case fyne.KeyEscape:
		c.close()
	default:
		c.close()
		return false
	}
	return true
}

func (c *completion) take(index int) {
	target := c.offers[index]
	before := c.field.BeforeCursor()
	c.close()
	kit.Focus(c.field)
	typed, isLink := begun(before)
	if !isLink {
		return
	}
	name := note.Linkable(target.Name)
	if found, _ := c.Find(note.Link{Name: name}); found.Path != target.Path && target.Place != "" {
		name = filepath.ToSlash(target.Place) + "/" + name // a namesake is nearer
	}
	if !strings.HasPrefix(c.field.Text[len(before):], "]]") {
		name += "]]"
	}
	c.field.Complete(utf8.RuneCountInString(typed), name)
}

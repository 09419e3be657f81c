package bestiarypage

import (
	"slices"

	"fyne.io/fyne/v2"

	"traitsmith/rules/bestiary"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// The widths of the columns of an attack, in ems.
const (
	figureWidth = 5.5
	damageWidth = 9
)

// itemParts is the part of the form with the creature's attacks, its other items and its kit.
func (f *form) itemParts() kit.Object {
	f.attacks = kit.Column(0.25)
	f.others = kit.Column(0.5)
	f.addAttack = kit.Link("Add an attack", func() { f.enter(f.addRow(f.AddAttack())) })
	f.addOther = kit.Link("Add…", f.pickList)
	for _, item := range f.Items {
		f.addRow(item)
	}
	attacksHead := kit.Row(0.5, kit.Heading("Attacks"), f.addAttack)
	attacksHead.Hidden = !f.HasAttacks()
	return kit.Column(0.3,
		attacksHead,
		f.attacks,
		f.kit(),
		kit.Row(0.5, kit.Heading("Special actions and gear"), f.addOther),
		f.others,
	)
}

func (f *form) pickList() {
	var options []kit.Option
	for _, list := range f.OtherLists() {
		options = append(options, kit.Option{ID: list.ID, Name: list.Title(), About: list.About})
	}
	kit.Pick("What do you want to add?", options, "", func(list string) { f.enter(f.addRow(f.AddItem(list))) })
}

func (f *form) enter(row kit.Object) {
	kit.LayOutAll(f.dialog)
	kit.Focus(row)
	kit.Reveal(row)
}

func (f *form) addRow(item *bestiary.Item) kit.Object {
	box := f.others
	build := f.itemRow
	add := f.addOther
	if item.IsAttack {
		box = f.attacks
		build = f.attackRow
		add = f.addAttack
	}
	var row kit.Object
	row = build(item, kit.Link("Remove", func() {
		f.Remove(item)
		kit.Fill(box, slices.DeleteFunc(slices.Clone(box.Objects), func(o kit.Object) bool { return o == row })...)
		f.changed()
		kit.LayOutAll(f.dialog)
		kit.Focus(add)
	}))
	kit.Fill(box, append(slices.Clone(box.Objects), row)...)
	return row
}

func (f *form) attackRow(item *bestiary.Item, remove kit.Object) kit.Object {
	figure := func(label string, width float32, text *string) kit.Object {
		field := f.field("", text)
		field.IsOvertyped = true
		return kit.Sized(width, 0, kit.Labelled(label, field))
	}
	ranged := kit.Ticked("Ranged", item.Ranged, func(isRanged bool) {
		item.Ranged = isRanged
		f.changed()
	})
	line := kit.Row(0.3,
		kit.Grow(kit.Labelled("Weapon or attack", f.field("Such as Bite", &item.Name))),
		figure("Attack", figureWidth, &item.Attack.Text),
		figure("Defence", figureWidth, &item.Defence.Text),
		figure("Damage", damageWidth, &item.Damage.Text),
		kit.Labelled(" ", kit.Row(0.3, ranged, remove)),
	)
	isFilledIn := func(column *gamefile.Column) bool { return item.Fields[column.ID] != "" }
	return kit.Column(0.2, line, f.columns(item, isFilledIn).Container)
}

func (f *form) itemRow(item *bestiary.Item, remove kit.Object) kit.Object {
	list := f.rules.Lists.Get(item.List)
	hasOnlyMinor := !slices.ContainsFunc(list.Columns, func(id string) bool { return !f.rules.Column(id).Minor })
	columns := f.columns(item, func(column *gamefile.Column) bool {
		return !column.Minor || hasOnlyMinor || item.Fields[column.ID] != ""
	})
	var more *kit.Pressable
	more = kit.Link("More fields", func() {
		columns.show(func(*gamefile.Column) bool { return true })
		kit.SetVisible(more, false)
		kit.LayOutAll(f.dialog)
	})
	more.Hidden = len(columns.shown) == len(list.Columns)
	name := kit.Labelled(list.Title()+": name", f.field("", &item.Name))
	links := kit.Labelled(" ", kit.Column(0, remove, more)) // after the fields, so that Tab passes through those first
	return kit.Panes(0.3, kit.Grow(kit.Column(0.2, name, columns.Container)), links)
}

// columnFields edits those columns of an item that have been asked for. A long text has the whole width.
type columnFields struct {
	*fyne.Container
	form        *form
	item        *bestiary.Item
	short, long *fyne.Container
	shown       []string
}

func (f *form) columns(item *bestiary.Item, isWanted func(*gamefile.Column) bool) *columnFields {
	c := &columnFields{form: f, item: item, short: kit.Spread(9, 0.3), long: kit.Column(0.2)}
	c.Container = kit.Column(0.2, c.short, c.long)
	c.show(isWanted)
	return c
}

func (c *columnFields) show(isWanted func(*gamefile.Column) bool) {
	const longestInCell = 40
	for _, id := range c.form.rules.Lists.Get(c.item.List).Columns {
		column := c.form.rules.Column(id)
		if slices.Contains(c.shown, id) || !isWanted(column) {
			continue
		}
		c.shown = append(c.shown, id)
		text := c.item.Fields[id]
		var field *kit.Field
		if len(text) > longestInCell {
			field = c.form.area("", 1, &text)
			c.long.Add(kit.Labelled(column.Title(), field))
		} else {
			field = c.form.field("", &text)
			c.short.Add(kit.Labelled(column.Title(), field))
		}
		field.OnTyped = func(typed string) {
			c.item.Fields[id] = typed
			c.form.changed()
		}
	}
	kit.SetVisible(c.short, len(c.short.Objects) > 0)
	kit.SetVisible(c.long, len(c.long.Objects) > 0)
	kit.SetVisible(c.Container, c.shown != nil)
}

// kit has a tick for each thing that the creature takes from the game's catalogue.
func (f *form) kit() kit.Object {
	all := f.Kit
	isDropped := make([]bool, len(all))
	ticks := kit.Flow(0.4)
	for i, entry := range all {
		ticks.Add(kit.Ticked(words.Cut(f.KitName(entry), 60), true, func(isKept bool) {
			isDropped[i] = !isKept
			f.Kit = nil
			for j, entry := range all {
				if !isDropped[j] {
					f.Kit = append(f.Kit, entry)
				}
			}
			f.changed()
		}))
	}
	part := kit.Labelled("Gear and abilities from the game's catalogue (untick to remove)", ticks)
	part.Hidden = len(all) == 0
	return part
}

package editor

import (
	"cmp"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/limit"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/values"
)

// itemRow shows an item as something that the character has. Its fields are behind Edit.
type itemRow struct {
	*itemList
	index int
}

func (r *itemRow) item() *character.Item { return &r.Sheet().Build.Items[r.index] }

func (l *itemList) itemRow() (kit.Object, func(int)) {
	r := &itemRow{itemList: l}
	controls, showControls := r.controls()
	fields, showFields := r.fields()
	written, showWritten := r.writtenLine()
	name := kit.Strong("").Limited(1)
	numbers := kit.Body("").Sized(0.95).Wrapped()
	remarks := kit.Small("").Wrapped()
	advice := kit.Caution()
	explain := kit.Link("Explain the roll", r.explainCheck)
	top := kit.Row(0.4, kit.Grow(name), explain, controls)

	// The fields come before the texts that they change, so that typing does not move them.
	return kit.Card(kit.Column(0.1, top, fields, numbers, remarks, written, advice)), func(index int) {
		r.index = index
		name.Set(cmp.Or(r.Sheet().Rules.ItemName(r.item()), "Unnamed"))
		showControls()
		kit.SetVisible(fields, r.isEdited())
		if r.isEdited() {
			showFields()
		}
		line, remark := r.texts()
		numbers.Set(line)
		remarks.Set(strings.TrimSpace(remark + "\n" + r.effect()))
		_, isRolled := r.check()
		kit.SetVisible(explain, isRolled)
		showWritten()
		advice.Set(r.advice())
	}
}

// check is the one that is made with the item, such as that to cast a spell.
func (r *itemRow) check() (check rules.Check, found bool) {
	at := slices.IndexFunc(r.checks, func(c rules.Check) bool { return c.Item == r.index+1 && !c.Opposed })
	if at < 0 {
		return check, false
	}
	return r.checks[at], true
}

func (r *itemRow) explainCheck() {
	check, _ := r.check()
	if trial, err := r.Sheet().Prepare(rules.Attempt{Check: check.ID}); !kit.Failed(check.Name, err) {
		kit.Tell(check.Name, trial.Working)
	}
}

func (r *itemRow) isEdited() bool { return r.edited == r.index }

func (r *itemRow) controls() (kit.Object, func()) {
	count := r.Stepper(0, limit.Number, func(b *character.Build, n int) { b.Items[r.index].Quantity = &n })
	quantity := kit.Row(0.3, kit.Small("Quantity"), count.Box)
	inUse := r.Check(kit.Small("Equipped"), func(b *character.Build, on bool) { r.SetInUse(&b.Items[r.index], on) })
	edit := kit.Link("", func() {
		if r.isEdited() {
			r.openFields(noItem)
		} else {
			r.openFields(r.index)
		}
	})
	remove := r.Link("Remove", func(b *character.Build) {
		r.edited = noItem
		b.Items = slices.Delete(b.Items, r.index, r.index+1)
	})
	return kit.Row(0.3, quantity, inUse.Pressable, kit.Sized(3.3, 0, edit), remove), func() {
		count.Set(r.item().Count())
		inUse.Set(r.item().List == r.ID)
		edit.Label.Set("Edit")
		if r.isEdited() {
			edit.Label.Set("Done")
		}
		kit.SetVisible(quantity, r.Counted)
		kit.SetVisible(inUse.Pressable, r.Worn)
	}
}

// texts gives what the sheet works out for the item, such as its attack, or else what its columns say.
// An item that is put away shows what it would do in use, so that its row keeps its height.
func (r *itemRow) texts() (numbers, remark string) {
	s := r.Sheet()
	tables := r.printed
	if r.Counted && (r.item().List != r.ID || r.item().Count() == 0) {
		s = s.Try(func(b *character.Build) {
			r.SetInUse(&b.Items[r.index], true)
			b.Items[r.index].Quantity = nil
		})
		tables = r.tablesOf(s)
	}
	var lines, remarks []string
	for _, table := range tables {
		for _, row := range table.Rows {
			if row.Item == r.index+1 {
				lines = append(lines, values.Cells(table.Columns, row))
				remarks = append(remarks, strings.TrimSpace(row.Text+" "+row.Working))
			}
		}
	}
	if lines != nil {
		return strings.Join(lines, "\n"), strings.Join(slices.Compact(remarks), "\n")
	}
	numbers, remark = r.describe(r.item())
	return numbers, strings.Trim(remark+" · "+s.Rules.Engine.InfluenceOfItem(s, r.index), " ·")
}

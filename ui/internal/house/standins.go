package house

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/gear"
	"traitsmith/ui/internal/kit"
)

// standIns lists the catalogue's items whose figures are ours, whether or not the house rules have replaced them.
func standIns(rs *rules.RuleSet) []*rules.ItemDef {
	return slices.DeleteFunc(slices.Clone(rs.Base().Items.All()), func(def *rules.ItemDef) bool {
		return !gear.IsStandIn(rs.Base(), &rules.Item{List: def.List, ID: def.ID})
	})
}

// HasStandIns reports whether a game has figures for the GM to replace with the book's.
func HasStandIns(rs *rules.RuleSet) bool { return len(standIns(rs)) > 0 }

// bookFigures is one screen for all that we made up. Ours stand in grey, until the book's are typed over them.
func (e *editor) bookFigures() kit.Object {
	book := e.rules.Base()
	page := kit.Column(0.5, kit.Small("The figures in grey are ours, and are marked † on sheets. Type the book's over them: every character of the "+
		"campaign then follows. Add what is missing under Equipment and spells.").Wrapped())
	section := func(title string, rows []kit.Object) {
		if rows != nil {
			page.Objects = append(page.Objects, kit.Heading(title), kit.Grid(22, 0.5, rows...))
		}
	}

	var rows []kit.Object
	for _, ruling := range e.rules.Rulings.All() {
		if ruling.OrNumber && len(ruling.Choices) == 0 {
			rows = append(rows, kit.Row(0.4, kit.Grow(kit.Body(ruling.Name).Wrapped()), e.rulingControl(ruling)))
		}
	}
	section("Rules", rows)

	for _, list := range gear.Lists(book) {
		rows = nil
		for _, def := range standIns(book) {
			if def.List == list.ID {
				rows = append(rows, kit.Card(e.itemFigures(list, def)))
			}
		}
		section(list.Name, rows)
	}
	for i, creature := range gear.Creatures(book) {
		if now := gear.Creatures(e.rules); creature.StandIn && i < len(now) && now[i].ID == creature.ID {
			page.Objects = append(page.Objects, kit.Heading(creature.Name), e.creatureFigures(creature, now[i]))
		}
	}
	return kit.Scroll(page)
}

func (e *editor) itemFigures(list gear.List, ours *rules.ItemDef) kit.Object {
	row := kit.Row(0.4, kit.Grow(kit.Body(ours.Name).Limited(1)))
	for _, heading := range list.Headings {
		if !heading.Figure || heading.Minor {
			continue
		}
		field := e.overOurs(ours.Fields[heading.ID], e.rules.Items.Get(ours.ID).Fields[heading.ID], "item", ours.ID, "fields", heading.ID)
		typed := field.OnChanged
		field.OnChanged = func(text string) {
			typed(text)
			if _, wanted := gear.Figure(e.rules.NewCharacter(), &rules.Item{ID: ours.ID}, heading.ID); wanted != "" {
				e.problem.Set(fmt.Sprintf("%s of %s counts for nothing. It must be %s", heading.Name, ours.Name, wanted))
			}
		}
		row.Objects = append(row.Objects, kit.Small(heading.Name), kit.Sized(4.5, 0, field))
	}
	return row
}

func (e *editor) creatureFigures(ours, now gear.Creature) kit.Object {
	grid := kit.Grid(7, 0.4)
	for _, id := range slices.Sorted(maps.Keys(ours.Set)) {
		grid.Objects = append(grid.Objects, kit.Labelled(e.rules.NameOf(id), e.overOurs(ours.Set[id], now.Set[id], "archetype", ours.ID, "set", id)))
	}
	return grid
}

// overOurs is a field for a figure of the house rules. Emptying it brings ours back.
func (e *editor) overOurs(ours, now string, path ...string) *kit.Field {
	field := kit.NewField(ours, func(text string) {
		if strings.TrimSpace(text) == "" {
			e.apply(e.text.Without(path...))
		} else {
			set(e, text, path...)
		}
	})
	if without, err := e.text.Without(path...); err == nil && without != e.text {
		field.Set(now)
	}
	return field
}

package editor

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2/theme"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/limit"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
	"traitsmith/ui/internal/look"
)

// rolls is the page of the values that are rolled once.
func (p *page) rolls() kit.Object {
	rows := live.Rows(p.View, kit.Column(0.3), (*rules.Sheet).RolledValues, p.rollRow)
	none := kit.Body("This character has nothing to roll.")
	p.Bind(func(*rules.Sheet) { kit.SetVisible(none, len(rows.Objects) == 0) })
	p.reveal = func(id string) { enterRow(rows.Find(func(v rules.Value) bool { return v.Def.ID == id })) }
	return p.scrolling(rows.Container, none)
}

func (p *page) rollRow() (kit.Object, func(rules.Value)) {
	var value rules.Value
	name := kit.Title("", 1.25).Limited(1)
	working := kit.Small("").Limited(1)
	read := func(text string) (int, error) { return kit.ParseNumber(text, -limit.Number, limit.Number) }
	field := kit.NewField("", func(text string) {
		key := "roll " + value.Def.ID
		if number, err := read(text); err == nil {
			p.Type(key, func(b *character.Build) { rules.TypeRoll(b, value.Def, number) })
		} else if strings.TrimSpace(text) == "" {
			p.Type(key, func(b *character.Build) { b.ClearRoll(value.Def.ID) })
		} else if strings.Trim(text, " +-−") != "" {
			working.Colored(theme.ColorNameError).Set("Type what the dice show, as one whole number.")
		}
	})
	roll := kit.Button("", func() {
		p.Edit(func(b *character.Build) { p.Sheet().RollValue(b, value.Def, live.Dice()) })
	})
	row := kit.Row(0.7, kit.Grow(kit.Column(0, name, working)), roll, kit.Sized(5, 0, field))
	return kit.Lined(row), func(shown rules.Value) {
		s := p.Sheet()
		value = shown
		name.Set(value.Def.Name)
		working.Colored(look.Muted).Set(value.Text() + " = " + value.Working.String())
		roll.Label.Set("Roll " + s.Rules.Engine.DiceOf(s, value.Def))
		number, isRolled := s.Build.RollOf(value.Def.ID)
		if typed, err := read(field.Text); !isRolled {
			field.Set("")
			working.Set("It has not been rolled yet.")
		} else if err != nil || typed != number {
			field.Set(strconv.Itoa(number))
		}
	}
}

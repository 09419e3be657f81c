package editor

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/theme"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/fight"
	"traitsmith/rules/limit"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

// statBlock makes a character a creature or the like, and lets its values be set.
func (p *page) statBlock() kit.Object {
	label := kit.Body("Type in the values directly, as for a monster or an animal").Wrapped()
	is := p.Check(label, func(b *character.Build, on bool) {
		b.StatBlock = on
	})
	hint := kit.Small("").Wrapped()
	fields := kit.NewRows(kit.Grid(7.5, 0.4), p.setValueField)
	line := kit.Body("").Wrapped()
	typed := kit.Row(0.5, kit.Grow(line), p.Link("Remove", func(b *character.Build) { b.Line = nil }))
	all := kit.Column(0.3, kit.Heading("Stat block"), is.Pressable, hint, fields.Container, typed)
	p.Bind(func(s *rules.Sheet) {
		var settable []rules.Value
		for _, value := range s.Values {
			if _, isSet := s.Build.Set[value.Def.ID]; isSet || s.Build.StatBlock && !value.Def.Budget {
				settable = append(settable, value)
			}
		}
		is.Set(s.Build.StatBlock)
		fields.Set(settable)
		if set := s.Build.Line; set != nil {
			line.Set(typedLine(s.Rules, set))
		}
		kit.SetVisible(typed, s.Build.Line != nil)
		hint.Set(statBlockHint(s.Rules))
		kit.SetVisible(hint, settable != nil)
	})
	return all
}

func typedLine(rs *rules.RuleSet, set *character.SetLine) string {
	text := "As typed for a quick NPC: "
	if fight.RollsToHit(rs) {
		text += fmt.Sprintf("attack %d, ", set.Attack)
	}
	if fight.HasDefence(rs) {
		text += fmt.Sprintf("defence %d, ", set.Defence)
	}
	return text + "damage " + set.Damage + "."
}

func statBlockHint(rs *rules.RuleSet) string {
	const hint = "Type a number to set a value. A value that you leave empty is worked out by the rules."
	if len(rs.Items.All()) == 0 {
		return hint
	}
	return hint + " You can add claws and hides on the Gear page."
}

func (p *page) setValueField() (kit.Object, func(rules.Value)) {
	var id string
	label := kit.Small("").Limited(1)
	read := func(text string) (int, error) { return kit.ParseNumber(text, -limit.Number, limit.Number) }
	field := kit.NewField("", func(text string) {
		if number, err := read(text); err == nil {
			p.Type("set "+id, func(b *character.Build) { b.SetValue(id, number) })
		} else if strings.TrimSpace(text) == "" {
			p.Type("set "+id, func(b *character.Build) { delete(b.Set, id) })
		} else if strings.Trim(text, " +-−") != "" {
			label.Colored(theme.ColorNameError).Set("Type a whole number")
		}
	})
	return kit.Column(0, label, field), func(value rules.Value) {
		id = value.Def.ID
		label.Colored(look.Muted).Set(value.Def.Name)
		number, isSet := p.Sheet().Build.Set[id]
		if typed, err := read(field.Text); !isSet {
			field.Set("")
		} else if err != nil || typed != number {
			field.Set(strconv.Itoa(number))
		}
		field.SetPlaceHolder(value.Text())
	}
}

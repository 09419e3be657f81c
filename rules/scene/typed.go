package scene

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/cast"
	"traitsmith/rules/fight"
	"traitsmith/rules/internal/figure"
)

// Figures is someone by a name and a few numbers.
type Figures struct {
	Name   string
	Values []Figure
	Line   *rules.SetLine // nil if the game has no attacks

	base *rules.Sheet
}

// Figure is a value and its number.
type Figure struct {
	ID, Name string
	Number   int
}

// UsualFigures gives the numbers that a fight reads, as an ordinary member of the game's first archetype has them.
func UsualFigures(rs *rules.RuleSet) Figures {
	usual, kind := rs.NewCharacter(), cast.Kind{}
	if ids := rs.Archetypes.IDs(); len(ids) > 0 {
		kind.Archetype = ids[0]
	}
	if made, err := cast.NewMaker(rs, 1).Make(kind); err == nil {
		usual = made
	}
	f := FiguresOf(usual)
	f.Name, f.base = "", rs.Evaluate(&rules.Build{Format: rules.NewestFormat, StatBlock: true, Scores: usual.Build.Scores})
	return f
}

// FiguresOf gives a character's own. Its tracks come first.
func FiguresOf(s *rules.Sheet) Figures {
	f := Figures{Name: s.Build.Name, base: s}
	var ids []string
	for _, track := range (fight.Fighter{Sheet: s}).Tracks() {
		ids = append(ids, track.ID)
	}
	for _, id := range append(ids, ruleOf(s.Rules).Reads...) {
		if !slices.ContainsFunc(f.Values, func(known Figure) bool { return known.ID == id }) {
			f.Values = append(f.Values, Figure{id, s.Rules.Values.Name(id), s.Value(id).Number})
		}
	}
	for _, attack := range fight.Attacks(s) {
		if f.Line == nil && attack.Defence != nil {
			f.Line = &rules.SetLine{Attack: attack.Attack, Defence: *attack.Defence, Damage: attack.Damage}
		}
	}
	return f
}

// Sheet makes a stat block of the figures.
func (f Figures) Sheet() (*rules.Sheet, error) {
	if strings.TrimSpace(f.Name) == "" {
		return nil, errors.New("give it a name")
	}
	if f.Line != nil {
		line := *f.Line
		line.Damage = strings.TrimLeft(strings.TrimSpace(line.Damage), "x×*")
		f.Line = &line
		if _, ok := figure.Dice(line.Damage); !ok {
			return nil, fmt.Errorf("the damage “%.40s” cannot be read; write a number, or dice such as d6+4", line.Damage)
		}
	}
	return f.base.Try(func(b *rules.Build) {
		b.Name, b.Line = strings.TrimSpace(f.Name), f.Line
		for _, value := range f.Values {
			b.SetValue(value.ID, value.Number)
		}
	}), nil
}

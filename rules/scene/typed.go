package scene

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/cast"
	"traitsmith/rules/character"
	"traitsmith/rules/fight"
	"traitsmith/rules/generate"
	"traitsmith/rules/internal/figure"
)

// Figures is someone by a name and a few numbers.
type Figures struct {
	Name   string
	Values []Figure
	Line   *character.SetLine // nil if the game has no attacks

	base *rules.Sheet
}

// Figure is a value or a score, and its number.
type Figure struct {
	ID, Name string
	Number   int

	isScore bool
}

// UsualFigures gives the numbers that a fight reads, as an ordinary member of the game's first archetype has them.
func UsualFigures(rs *rules.RuleSet) Figures {
	usual := rs.NewCharacter()
	kind := cast.Kind{}
	if ids := rs.Archetypes.IDs(); len(ids) > 0 {
		kind.Archetype = ids[0]
	}
	if made, err := generate.Seeded(rs, 1).Make(kind.Archetype, kind.Power); err == nil {
		usual = made
	}
	f := FiguresOf(usual)
	f.Name = ""
	f.base = rs.Evaluate(&character.Build{StatBlock: true, Scores: usual.Build.Scores})
	if f.Line == nil && hasAttacks(f.base) { // the usual one is unarmed
		f.Line = &character.SetLine{Damage: "1"}
	}
	return f
}

// hasAttacks reports whether a character's game has lines of attack, whether or not the character has any.
func hasAttacks(s *rules.Sheet) bool {
	return len(fight.Attacks(s.Try(func(b *character.Build) { b.Line = &character.SetLine{} }))) > 0
}

// FiguresOf gives a character's own. Its tracks come first.
func FiguresOf(s *rules.Sheet) Figures {
	f := Figures{Name: s.Build.Name, Line: lineOf(s), base: s}
	for _, track := range (fight.Fighter{Sheet: s}).Tracks() {
		f.addValue(track.ID)
	}
	for _, id := range ruleOf(s.Rules).Reads {
		f.addValue(id)
	}
	if !hasAttacks(s) {
		f.addHeadline()
	}
	return f
}

func (f *Figures) addValue(id string) {
	if !slices.ContainsFunc(f.Values, func(known Figure) bool { return known.ID == id }) {
		f.Values = append(f.Values, Figure{ID: id, Name: f.base.Rules.Values.Name(id), Number: f.base.Value(id).Number})
	}
}

// addHeadline asks for all that a roster shows in a game without attacks: the main values, or else the scores.
func (f *Figures) addHeadline() {
	main := slices.DeleteFunc(slices.Clone(f.base.Values), func(v rules.Value) bool { return !v.Def.Main })
	for _, value := range main {
		f.addValue(value.Def.ID)
	}
	if len(main) > 0 {
		return
	}
	for _, score := range f.base.Scores {
		f.Values = append(f.Values, Figure{ID: score.Def.ID, Name: score.Def.Name, Number: score.Own(), isScore: true})
	}
}

// lineOf gives the first attack that has a defence, or else the first of any kind, or nil.
func lineOf(s *rules.Sheet) *character.SetLine {
	attacks := fight.Attacks(s)
	if len(attacks) == 0 {
		return nil
	}
	attack := attacks[max(slices.IndexFunc(attacks, func(a fight.Attack) bool { return a.Defence != nil }), 0)]
	line := &character.SetLine{Attack: attack.Attack, Damage: attack.Damage}
	if attack.Defence != nil {
		line.Defence = *attack.Defence
	}
	return line
}

// Rules gives those that the figures are for.
func (f Figures) Rules() *rules.RuleSet { return f.base.Rules }

// Sheet makes a stat block of the figures.
func (f Figures) Sheet() (*rules.Sheet, error) {
	if strings.TrimSpace(f.Name) == "" {
		return nil, errors.New("type a name for this NPC")
	}
	if f.Line != nil {
		line := *f.Line
		line.Damage = strings.TrimLeft(strings.TrimSpace(line.Damage), "x×*")
		f.Line = &line
		if _, ok := figure.Amount(line.Damage); !ok {
			const unreadable = "the damage “%.40s” cannot be read; write a number, or dice such as d6+4"
			return nil, fmt.Errorf(unreadable, line.Damage)
		}
	}
	return f.base.Try(func(b *character.Build) {
		if b.Line != nil && f.Line != nil {
			f.Line.Extra = b.Line.Extra
		}
		b.Name = strings.TrimSpace(f.Name)
		b.Line = f.Line
		for _, value := range f.Values {
			if value.isScore {
				b.Scores[value.ID] = value.Number
			} else {
				b.SetValue(value.ID, value.Number)
			}
		}
	}), nil
}

package collection

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/words"
)

// NewCreature begins a creature that has only a name.
func NewCreature(name string) *gamefile.Archetype {
	name = words.Cut(strings.Join(strings.Fields(name), " "), words.LongestName-len(words.Ellipsis))
	return &gamefile.Archetype{
		Entry:     gamefile.Entry{ID: words.IDFor(name), Name: name},
		StatBlock: true,
		Set:       map[string]gamefile.Formula{},
		Details:   map[string]string{},
	}
}

// CreatureOf makes a creature with a character's figures, attacks and things. It has no wounds, history or player.
func CreatureOf(s *rules.Sheet) *gamefile.Archetype {
	b := s.Build
	def := NewCreature(b.Title())
	def.Examples = map[string][]string{}
	def.Roles = slices.DeleteFunc(slices.Clone(b.Roles), func(id string) bool { return !s.Rules.Roles.Has(id) })
	set := func(id string, level int, detail string) {
		def.Set[id] = figure(level)
		if !words.IsBlank(detail) {
			def.Examples[id] = []string{detail}
		}
	}
	for id, level := range b.Scores {
		if s.Rules.Scores.Has(id) {
			set(id, level, "")
		}
	}
	for _, skill := range b.Skills {
		if s.Rules.Skills.Has(skill.ID) {
			set(skill.ID, skill.Level, skill.Detail)
		} else {
			def.Notes = append(def.Notes, words.WithDetail(skill.Name+" "+words.Number(skill.Level), skill.Detail))
		}
	}
	for _, trait := range b.Traits {
		if _, isHeld := def.Set[trait.ID]; s.Rules.Traits.Has(trait.ID) && !isHeld && trait.Skill == "" {
			set(trait.ID, trait.Level, trait.Detail)
		} else {
			detail := strings.TrimSpace(s.Rules.NameOf(trait.Skill) + " " + trait.Detail)
			def.Notes = append(def.Notes, words.WithDetail(s.Rules.NameOf(trait.ID), detail))
		}
	}
	for id, text := range b.Details {
		if s.Rules.Details.Has(id) && id != "player" && !words.IsBlank(text) {
			def.Details[id] = text
		}
	}
	if b.Money > 0 {
		def.Money = figure(b.Money)
	}
	def.Items = ownItems(s)
	def.Notes = append(def.Notes, Paragraphs(b.Notes+"\n"+b.GMNotes)...)
	pinFigures(def, s)
	return def
}

func figure(number int) gamefile.Formula { return gamefile.Formula{Text: strconv.Itoa(number)} }

// Paragraphs parts a text into the paragraphs of a creature's notes, none of which is beyond the limit of a text.
func Paragraphs(text string) (paragraphs []string) {
	const longest = 1000 // in letters, of four bytes at most
	for line := range strings.Lines(text) {
		for letters := []rune(strings.TrimSpace(line)); len(letters) > 0; {
			end := len(letters)
			if end > longest {
				end = longest
				for end > longest/2 && letters[end-1] != ' ' {
					end--
				}
			}
			paragraphs = append(paragraphs, strings.TrimSpace(string(letters[:end])))
			letters = letters[end:]
		}
	}
	return paragraphs
}

// ownItems gives a character's items with all their figures, so that the creature needs no catalogue.
func ownItems(s *rules.Sheet) (items []gamefile.OwnItem) {
	if line := s.Build.Line; line != nil {
		items = append(items, gamefile.OwnItem{List: engine.Of(s.Rules).WeaponList(), Name: "Attack",
			Attack: figure(line.Attack), Defence: figure(line.Defence), Damage: gamefile.Formula{Text: line.Damage}})
	}
	for _, item := range s.Build.Items {
		list := s.Rules.Lists.Get(item.List)
		if list == nil || item.Count() == 0 {
			continue
		}
		own := gamefile.OwnItem{List: item.List, Name: s.Rules.ItemName(&item), Fields: map[string]string{}}
		if item.Count() > 1 {
			own.Quantity = item.Count()
		}
		for _, column := range list.Columns {
			own.Fields[column] = s.Rules.ItemField(&item, column)
		}
		maps.DeleteFunc(own.Fields, func(_, text string) bool { return words.IsBlank(text) })
		if item.Line != nil {
			writeLine(&own, *item.Line)
		}
		items = append(items, own)
	}
	return items
}

func writeLine(own *gamefile.OwnItem, line character.WrittenLine) {
	if line.Attack != nil {
		own.Attack = figure(*line.Attack)
	}
	if line.Defence != nil {
		own.Defence = figure(*line.Defence)
	}
	own.Damage = gamefile.Formula{Text: line.Damage}
	own.Ranged = line.Ranged
}

// pinFigures sets the values and the attacks that would come out differently in the creature, as those do that rest on
// rolled dice or on the GM's adjustments.
func pinFigures(def *gamefile.Archetype, s *rules.Sheet) {
	for range 3 { // setting one value can change another
		made := Sheet(s.Rules, def)
		for _, v := range s.Values {
			isSame := func(own rules.Value) bool { return own.Def.ID == v.Def.ID && own.Number == v.Number }
			if !v.Def.Budget && !s.Rules.Scores.Has(v.Def.ID) && !slices.ContainsFunc(made.Values, isSame) {
				def.Set[v.Def.ID] = figure(v.Number)
			}
		}
	}
	game := engine.Of(s.Rules)
	own := game.Lines(Sheet(s.Rules, def))
	for _, line := range game.Lines(s) {
		isSame := func(other *engine.Line) bool {
			return other.Name == line.Name && other.Attack == line.Attack && other.Damage == line.Damage &&
				(line.Defence == nil || other.Defence != nil && *other.Defence == *line.Defence)
		}
		at := slices.IndexFunc(def.Items, func(item gamefile.OwnItem) bool { return item.Name == line.Name })
		if at >= 0 && !slices.ContainsFunc(own, isSame) {
			writeLine(&def.Items[at], character.WrittenLine{
				Attack: &line.Attack, Defence: line.Defence, Damage: line.Damage, Ranged: line.Defence == nil})
		}
	}
}

// FreeName gives a name whose id is not taken, by putting a number after it if need be.
func FreeName(name string, isTaken func(id string) bool) string {
	const roomForNumber = 10
	free := name
	for number := 2; isTaken(NewCreature(free).ID); number++ {
		free = words.Cut(name, words.LongestName-roomForNumber) + " " + strconv.Itoa(number)
	}
	return free
}

package bestiary

import (
	"cmp"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/collection"
	"traitsmith/rules/fight"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/words"
)

// StatBlock is what a GM reads of a creature.
type StatBlock struct {
	Values, Scores []rules.Fact
	Sections       []Section // its attacks first
	Notes          []string
}

// Section is a titled part of a stat block. An entry may have only a name, or only a text.
type Section struct {
	Title   string
	Entries []rules.Fact
}

// StatBlockOf describes a creature. A figure that is rolled for each one is given as its dice.
func StatBlockOf(rs *rules.RuleSet, def *gamefile.Archetype) StatBlock {
	s := collection.Sheet(rs, def)
	block := StatBlock{Notes: def.Notes}
	written := func(id, workedOut string) string {
		if f := def.Set[id]; f.Given() && gamefile.WholeNumber(f.Text) == nil {
			return f.Text
		}
		return workedOut
	}
	for _, v := range keyValues(s, def) {
		block.Values = append(block.Values, rules.Fact{Name: v.Def.Name, Text: written(v.Def.ID, v.Text())})
	}
	for _, score := range s.Scores {
		if id := score.Def.ID; def.Set[id].Given() { // nobody chose the others
			text := written(id, words.Number(score.Number))
			block.Scores = append(block.Scores, rules.Fact{Name: score.Def.Name, Text: text})
		}
	}
	attacks := fight.Table(s).Rows
	block.add("Attacks", attackEntries(attacks))
	for _, list := range rs.Lists.All() {
		block.add(list.Title(), itemEntries(s, list, attacks))
	}
	block.add("Skills and traits", skillEntries(s))
	block.add("Profile", profileEntries(s, def))
	return block
}

func (b *StatBlock) add(title string, entries []rules.Fact) {
	if entries != nil {
		b.Sections = append(b.Sections, Section{title, entries})
	}
}

// keyValues lists the main values, those that a fight reads or harms, and any others that the creature sets.
func keyValues(s *rules.Sheet, def *gamefile.Archetype) []rules.Value {
	rule, _ := fight.RuleOf(s.Rules) // a game without one reads none
	return slices.DeleteFunc(slices.Clone(s.Values), func(v rules.Value) bool {
		matters := v.Def.Main || slices.Contains(rule.Reads, v.Def.ID) || def.Set[v.Def.ID].Given()
		return !matters || v.Def.Budget || s.Rules.Scores.Has(v.Def.ID)
	})
}

func attackEntries(attacks []rules.Row) (entries []rules.Fact) {
	for _, row := range attacks {
		var parts []string
		for i, cell := range row.Cells {
			if cell != "" {
				parts = append(parts, engine.AttackColumns[i]+" "+cell)
			}
		}
		if row.Text != "" {
			parts = append(parts, row.Text)
		}
		entries = append(entries, rules.Fact{Name: row.Label, Text: strings.Join(parts, " · ")})
	}
	return entries
}

// itemEntries describes the items of a list. Of one that is an attack, it gives only the texts that its line lacks.
func itemEntries(s *rules.Sheet, list *gamefile.List, attacks []rules.Row) (entries []rules.Fact) {
	for _, item := range s.Build.Items {
		if item.List != list.ID {
			continue
		}
		name := s.Rules.ItemName(&item)
		at := slices.IndexFunc(attacks, func(row rules.Row) bool { return strings.HasPrefix(row.Label, name) })
		isAttack := at >= 0 && (item.Line != nil || engine.Of(s.Rules).IsWeaponList(list.ID))
		var parts []string
		for _, id := range list.Columns {
			column := s.Rules.Column(id)
			text := s.Rules.ItemField(&item, id)
			if text != "" && !(isAttack && (!isProse(text) || strings.Contains(attacks[at].Text, text))) {
				parts = append(parts, columnText(column.Title(), text))
			}
		}
		if parts != nil || !isAttack {
			entries = append(entries, rules.Fact{Name: countedName(name, item), Text: strings.Join(parts, " · ")})
		}
	}
	return entries
}

// isProse reports whether a text has enough words to be read without its column's name.
func isProse(text string) bool { return len(strings.Fields(text)) > 3 }

func columnText(column, text string) string {
	if isProse(text) {
		return text
	}
	return column + ": " + text
}

func countedName(name string, item character.Item) string {
	if item.Count() > 1 {
		return name + " × " + words.Number(item.Count())
	}
	return name
}

func skillEntries(s *rules.Sheet) []rules.Fact {
	var names []string
	for _, skill := range s.Skills {
		if skill.Index >= 0 {
			names = append(names, skill.Title()+" "+words.Number(skill.Level))
		}
	}
	for _, trait := range s.Traits {
		names = append(names, words.WithDetail(trait.Rank(), trait.Subject))
	}
	if names == nil {
		return nil
	}
	return []rules.Fact{{Text: strings.Join(names, ", ")}}
}

func profileEntries(s *rules.Sheet, def *gamefile.Archetype) (entries []rules.Fact) {
	for _, id := range s.Build.Roles {
		entries = append(entries, rules.Fact{Name: s.Rules.Roles.Name(id)})
	}
	for _, detail := range s.Rules.Details.All() {
		if text := cmp.Or(def.Details[detail.ID], strings.Join(def.Examples[detail.ID], "; ")); text != "" {
			entries = append(entries, rules.Fact{Name: detail.Title(), Text: text})
		}
	}
	return entries
}

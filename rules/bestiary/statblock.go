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
	attacks, others := attackEntries(s)
	block.add("Attacks", attacks)
	for _, list := range rs.Lists.All() {
		block.add(list.Title(), itemEntries(rs, list, others))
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

// attackEntries gives each line of attack with whatever its item says in words, and the items that make no line.
func attackEntries(s *rules.Sheet) (entries []rules.Fact, others []character.Item) {
	others = slices.Clone(s.Build.Items)
	lines := fight.Attacks(s)
	for i, row := range fight.Table(s).Rows {
		var parts []string
		for column, cell := range row.Cells {
			if cell != "" {
				parts = append(parts, engine.AttackColumns[column]+" "+cell)
			}
		}
		if row.Text != "" {
			parts = append(parts, row.Text)
		}
		text := strings.Join(parts, " · ")
		makesIt := func(item character.Item) bool {
			return s.Rules.ItemName(&item) == lines[i].Name && (item.Line != nil || isWeapon(s.Rules, item.List))
		}
		if at := slices.IndexFunc(others, makesIt); at >= 0 {
			text += proseBeyond(text, s.Rules, others[at])
			others = slices.Delete(others, at, at+1)
		}
		entries = append(entries, rules.Fact{Name: row.Label, Text: text})
	}
	return entries, others
}

func isWeapon(rs *rules.RuleSet, list string) bool { return engine.Of(rs).IsWeaponList(list) }

// proseBeyond gives the texts of an item that have not been said, each on a new line. A line has its figures already.
func proseBeyond(said string, rs *rules.RuleSet, item character.Item) (more string) {
	for _, id := range rs.Lists.Get(item.List).Columns {
		column := rs.Column(id)
		text := rs.ItemField(&item, id)
		isWorded := isProse(text) || item.Line != nil && column.Kind != gamefile.DiceColumn
		if isWorded && !strings.Contains(said, text) {
			more += "\n" + columnText(column.Title(), text)
		}
	}
	return more
}

func itemEntries(rs *rules.RuleSet, list *gamefile.List, items []character.Item) (entries []rules.Fact) {
	for _, item := range items {
		if item.List != list.ID {
			continue
		}
		var parts []string
		for _, id := range list.Columns {
			if text := rs.ItemField(&item, id); text != "" {
				parts = append(parts, columnText(rs.Column(id).Title(), text))
			}
		}
		name := countedName(rs.ItemName(&item), item)
		entries = append(entries, rules.Fact{Name: name, Text: strings.Join(parts, " · ")})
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

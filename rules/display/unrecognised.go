package display

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/words"
)

// UnrecognisedID is the id of the block that [Unrecognised] gives.
const UnrecognisedID = "not-recognised"

// Unrecognised lists what the character holds and its rules do not have, so that it is not lost on paper.
// Unknown keys of the file and the reasons for things are not in it, since they may be the GM's own.
func Unrecognised(s *rules.Sheet) rules.Block {
	rows := slices.Concat(unknownProfile(s), unknownTraits(s), unknownSkills(s), unknownItems(s), unknownRecords(s))
	return rules.Block{ID: UnrecognisedID, Title: "Not recognised", Priority: 1, Rows: rows}
}

func quoted(kind, id string) string { return kind + " “" + id + "”" }

func unknownProfile(s *rules.Sheet) (rows []rules.Row) {
	if stage := s.Build.Stage; stage != "" && stage != character.Creation && stage != character.Play {
		rows = append(rows, rules.Row{Label: quoted("State", string(stage))})
	}
	for _, id := range s.Build.Roles {
		if s.Rules.Roles.Get(id) == nil {
			rows = append(rows, rules.Row{Label: quoted("Role", id)})
		}
	}
	return append(rows, unknownNumbers("Score", s.Build.Scores, s.Rules.Scores.Get)...)
}

func unknownNumbers[Def any](kind string, numbers map[string]int, find func(id string) *Def) (rows []rules.Row) {
	for _, id := range slices.Sorted(maps.Keys(numbers)) {
		if find(id) == nil {
			rows = append(rows, rules.Row{Label: quoted(kind, id), Figure: words.Number(numbers[id])})
		}
	}
	return rows
}

func unknownTraits(s *rules.Sheet) (rows []rules.Row) {
	for _, trait := range s.Build.Traits {
		switch def := s.Rules.Traits.Get(trait.ID); {
		case def == nil:
			subject := strings.Trim(trait.Skill+": "+trait.Detail, ": ")
			label := words.WithDetail(quoted("Trait", trait.ID), subject)
			rows = append(rows, rules.Row{Label: label, Figure: words.Number(trait.Level)})
		case def.ForSkill && trait.Skill != "" && !knowsSkill(s, trait.Skill):
			rows = append(rows, rules.Row{Label: quoted(def.Name+" for the skill", trait.Skill)})
		case def.Options != nil && !isOption(def, trait.Detail):
			rows = append(rows, rules.Row{Label: quoted(def.Name+" of the kind", trait.Detail)})
		}
	}
	return rows
}

// knowsSkill counts a skill that is not in the catalogue, if the game lets the character have it.
func knowsSkill(s *rules.Sheet, id string) bool {
	isHeld := slices.ContainsFunc(s.Skills, func(held rules.HeldSkill) bool { return held.ID == id })
	return isHeld || s.Rules.Skills.Get(id) != nil
}

// isOption is also true of a detail that is still blank.
func isOption(def *gamefile.Trait, detail string) bool {
	wanted := words.IDFor(detail)
	isWanted := func(option string) bool { return words.IDFor(option) == wanted }
	return wanted == "" || slices.ContainsFunc(def.Options, isWanted)
}

func unknownSkills(s *rules.Sheet) (rows []rules.Row) {
	counted := map[int]bool{}
	for _, held := range s.Skills {
		counted[held.Index] = true
	}
	for i, skill := range s.Build.Skills {
		if !counted[i] {
			label := words.WithDetail(quoted("Skill", cmp.Or(skill.Name, skill.ID)), skill.Detail)
			rows = append(rows, rules.Row{Label: label, Figure: words.Number(skill.Level)})
		}
	}
	return rows
}

func unknownItems(s *rules.Sheet) (rows []rules.Row) {
	for _, item := range s.Build.Items {
		name := cmp.Or(strings.TrimSpace(s.Rules.ItemName(&item)), "An item")
		if item.Count() != 1 {
			name += " ×" + strconv.Itoa(item.Count())
		}
		switch {
		case s.Rules.Lists.Get(item.List) == nil:
			rows = append(rows, rules.Row{Label: quoted(name+" in the list", item.List), Text: knownFigures(s, &item)})
		case item.ID != "" && s.Rules.Items.Get(item.ID) == nil:
			rows = append(rows, rules.Row{Label: quoted(name+" as the item", item.ID)})
		}
	}
	return rows
}

// knownFigures gives those of an item's fields that some list of the game has as a column.
func knownFigures(s *rules.Sheet, item *character.Item) string {
	var figures []string
	for _, column := range slices.Sorted(maps.Keys(item.Fields)) {
		hasColumn := func(list *gamefile.List) bool { return slices.Contains(list.Columns, column) }
		if !words.IsBlank(item.Fields[column]) && slices.ContainsFunc(s.Rules.Lists.All(), hasColumn) {
			figures = append(figures, words.Labelled(column)+" "+item.Fields[column])
		}
	}
	return strings.Join(figures, "; ")
}

// unknownRecords adds up the adjustments and the awards, of which a long history may have thousands.
func unknownRecords(s *rules.Sheet) []rules.Row {
	adjusted := map[string]int{}
	for _, adjustment := range s.Build.Adjustments {
		adjusted[adjustment.Value] += adjustment.Amount
	}
	awarded := map[string]int{}
	for _, event := range s.Build.History {
		if event.Kind == character.Awarded {
			awarded[event.ID] += event.Amount
		}
	}
	awardable := func(id string) *gamefile.Budget {
		if budget := s.Rules.Budgets.Get(id); budget != nil && budget.Awardable {
			return budget
		}
		return nil
	}
	losses := maps.Clone(s.Build.Lost)
	maps.DeleteFunc(losses, func(id string, _ int) bool { return s.Rules.Lasting(id) != nil })
	return slices.Concat(
		unknownNumbers("Value", s.Build.Set, s.Rules.Values.Get),
		unknownNumbers("Adjustment of", adjusted, s.Rules.Values.Get),
		unknownNumbers("Loss of", losses, s.Rules.Values.Get),
		unknownNumbers("Award of", awarded, awardable),
	)
}

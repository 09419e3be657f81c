package engine

import (
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/words"
)

// Blocks implements [rules.Engine].
func (g *Game) Blocks(s *rules.Sheet) (all []rules.Block) {
	e := g.reading(s)
	for _, b := range g.blocks {
		if b.when != nil && !b.when.Holds(&e.env) {
			continue
		}
		printed := b.Block
		switch b.Style {
		case rules.Prose:
			printed.Rows = []rules.Row{{Text: b.text.fill(e)}}
		case rules.Tracks:
			printed.Rows = e.trackRows(b)
		case rules.Facing:
			all = append(all, e.facing(b)...)
			continue
		case rules.Scales:
			printed.Rows = e.scaleRows(b)
		case rules.Grid:
			if b.table != nil {
				printed.Rows = e.tableRows(b.table)
			} else {
				printed.Columns, printed.Rows = e.neededRolls(b)
			}
		default:
			printed.Rows = e.rows(b)
		}
		if b.table != nil && b.table.members == nil {
			g.dropIdleColumns(&printed)
		}
		if printed.Rows != nil || g.rs.Blocks.Has(b.ID) || b.Lines > 0 {
			all = append(all, printed)
		}
	}
	all = append(all, e.listBlocks()...)
	return append(all, e.cutBlock()...)
}

// blank reports whether nothing is chosen yet, so that the sheet must serve any kind of character.
func (e *evaluation) blank() bool { return e.Build.Name == "" && len(e.Build.Scores) == 0 }

func (b *block) has(kind, id string) bool {
	return slices.Contains(b.shows, gamefile.Key{Kind: kind, ID: id})
}

func (e *evaluation) rows(b *block) (rows []rules.Row) {
	skillsShown := false
	for _, shown := range b.shows {
		switch shown.Kind {
		case "value":
			row := e.valueRow(e.Value(shown.ID))
			if row.Number == 0 && !isArithmetic(row.Working) && !e.rs.PlainSheet {
				row.Working = ""
			}
			row.Minor = b.minorAtZero && row.Number == 0 || slices.Contains(b.minor, shown.ID)
			if v := e.valueOf[shown.ID]; !e.isHidden(v) && (!e.Build.StatBlock || v.budget == nil) {
				rows = append(rows, row)
			}
		case "score":
			rows = append(rows, e.scoreRows(shown.ID, b.Style)...)
		case "trait":
			rows = append(rows, e.traitRows(shown.ID)...)
		case "role":
			rows = append(rows, e.roleRows(shown.ID)...)
		case "skill":
			if !skillsShown {
				rows = append(rows, e.skillRows(b)...)
				skillsShown = true
			}
		case "check":
			rows = append(rows, e.checkRows(shown.ID)...)
		case "situations":
			rows = append(rows, e.situationRows()...)
		case "facts":
			for _, fact := range e.Facts {
				rows = append(rows, rules.Row{Label: fact.Name, Text: fact.Text})
			}
		}
	}
	return rows
}

func (g *Game) valueRow(v rules.Value) rules.Row {
	return rules.Row{
		Label:   v.Def.Name,
		Short:   v.Def.Short,
		Figure:  v.Text(),
		Number:  v.Number,
		Working: v.Brief(),
		StandIn: g.rs.ValueIsStandIn(v.Def),
	}
}

// scoreRows shows a value in place of the score with its id, since that has what traits make of the score.
func (e *evaluation) scoreRows(groupID string, style rules.Style) (rows []rules.Row) {
	group := e.Rules.Groups.Get(groupID)
	for _, score := range e.Scores {
		if score.Def.Group != groupID {
			continue
		}
		number := score.Number
		if v := e.valueOf[score.Def.ID]; v != nil {
			number = e.value(v)
		}
		row := rules.Row{Label: score.Def.Name, Short: score.Def.Short, Number: number, Max: group.Max}
		row.Figure = group.Sides.Text(number)
		if number == score.Number {
			row.Working = score.Working()
		}
		if style != rules.Entries {
			row.Text = score.Def.About
		}
		if group.Descriptor != "" {
			row.Marks = e.descriptors(score.Def.ID)
			row.Room = true
			row.Minor = number == 0 && row.Marks == nil
		}
		rows = append(rows, row)
	}
	return rows
}

func (e *evaluation) descriptors(score string) (marks []rules.Mark) {
	for _, t := range e.Traits {
		if t.ID != score || t.Ignored {
			continue
		}
		mark := rules.Mark{Text: t.Detail, Ticked: t.Marked}
		if t.Magical {
			mark.Text += ", magical"
		}
		if advancer := e.Rules.Advancer; advancer != nil {
			marksIt := func(p rules.Progress) bool { return slices.Contains(p.Marked, t.Index) }
			mark.Ticked = slices.ContainsFunc(advancer.Tracks(e.Sheet), marksIt)
		}
		marks = append(marks, mark)
	}
	return marks
}

// facing sets two groups opposite each other, or one after the other if they differ in length.
func (e *evaluation) facing(b *block) []rules.Block {
	var sides [2]rules.Block
	for i, shown := range b.shows {
		sides[i] = rules.Block{
			ID:       shown.ID,
			Title:    e.Rules.Groups.Get(shown.ID).Plural,
			Style:    rules.Ratings,
			Priority: b.Priority,
			Rows:     e.scoreRows(shown.ID, b.Style),
		}
	}
	if len(sides[0].Rows) != len(sides[1].Rows) {
		return sides[:]
	}
	printed := b.Block
	printed.Columns = []string{sides[0].Title, sides[1].Title}
	printed.Rows = sides[0].Rows
	for i := range printed.Rows {
		printed.Rows[i].Opposite = &sides[1].Rows[i]
	}
	return []rules.Block{printed}
}

func (e *evaluation) roleRows(group string) (rows []rules.Row) {
	for i := range e.Build.Roles {
		role := e.Role(i)
		if role == nil || role.Group != group {
			continue
		}
		if text := withInfluence(role.About, e.influenceOfRole(role)); text != "" {
			rows = append(rows, rules.Row{Label: role.Name, Text: text})
		}
	}
	return rows
}

func (e *evaluation) traitRows(group string) (rows []rules.Row) {
	for _, trait := range e.Traits {
		if trait.Ignored || trait.Level == 0 || trait.Def.Group != group {
			continue
		}
		row := rules.Row{Label: trait.Title(), Text: e.effectText(trait.Def, trait.Level)}
		if len(trait.Def.Levels) > 1 {
			row.Figure = strconv.Itoa(trait.Level)
		}
		rows = append(rows, row)
	}
	return rows
}

// effectText says what a trait does at a level, and which printed figures hold it, so that nobody adds it again.
func (e *evaluation) effectText(def *gamefile.Trait, level int) string {
	var counted []string
	for _, id := range sortedKeys(def.Bonuses) {
		if bonus := def.Bonuses[id]; bonus.At(level) != 0 || bonus.Formula.Given() {
			counted = append(counted, e.rs.Scores.Name(id))
		}
	}
	for _, effect := range def.Effects {
		if effect.When != "" || effect.Bend != "" || effect.By.At(level) == 0 && !effect.By.Formula.Given() {
			continue
		}
		for _, id := range effect.On {
			for _, name := range e.holders[id] {
				if !slices.Contains(counted, name) {
					counted = append(counted, name)
				}
			}
		}
	}
	text := e.cut(def.Levels.At(level))
	if counted == nil {
		return text
	}
	return strings.TrimSpace(text + " Already counted in " + words.Few(counted) + ".")
}

func (e *evaluation) scaleRows(b *block) (rows []rules.Row) {
	for _, scale := range e.Scales() {
		if !b.has("trait", scale.High.Group) {
			continue
		}
		row := rules.Row{Label: scale.High.Name, Number: scale.Level, Max: len(scale.High.Levels)}
		row.Minor = scale.Level == 0
		held := scale.High
		if scale.Low != nil {
			row.Opposite = &rules.Row{Label: scale.Low.Name}
		}
		if scale.Level < 0 {
			held = scale.Low
		}
		row.Text = e.effectText(held, max(scale.Level, -scale.Level))
		rows = append(rows, row)
	}
	return rows
}

// skillRows lists the skills that were bought, best first, and then those that everyone has.
func (e *evaluation) skillRows(b *block) (rows []rules.Row) {
	isLeftOut := func(skill rules.HeldSkill) bool { return skill.Ignored || !b.has("skill", skill.Def.Group) }
	skills := slices.DeleteFunc(slices.Clone(e.Skills), isLeftOut)
	rank := func(skill rules.HeldSkill) int {
		if isAtFreeLevel(skill) {
			return -1
		}
		return skill.Level
	}
	slices.SortStableFunc(skills, func(a, b rules.HeldSkill) int { return rank(b) - rank(a) })
	for _, skill := range skills {
		rows = append(rows, rules.Row{Label: skill.Title(), Figure: e.rs.LevelText(&skill.Def.Entry, skill.Level),
			Number: skill.Level, Max: e.Rules.Groups.Get(skill.Def.Group).Max, Minor: isAtFreeLevel(skill)})
	}
	return rows
}

func (e *evaluation) situationRows() (rows []rules.Row) {
	for _, situation := range e.Situations() {
		row := rules.Row{Label: situation.Name, Figure: situation.Total, Working: situation.Sources}
		if situation.Total == "" { // a bend has no figure to speak for it
			row.Text = situation.Sources
			row.Working = ""
			row.Minor = true
		}
		rows = append(rows, row)
	}
	return rows
}

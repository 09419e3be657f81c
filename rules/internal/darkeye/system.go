// Package darkeye is The Dark Eye, third edition: virtues, flaws and hero types.
package darkeye

import (
	"traitsmith/rules"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/blocks"
	"traitsmith/rules/internal/guide"
	"traitsmith/rules/internal/term"
)

// System implements [rules.System], [rules.Procedure], [rules.Planner], [rules.Generator] and [rules.Checker].
type System struct{}

var game guide.Game = newMachine

func (System) ID() string { return "dark-eye" }

func (System) Step(s *rules.Sheet) rules.Step { return game.Step(s) }

func (System) Play(s *rules.Sheet, move rules.Move) (*rules.Sheet, error) { return game.Play(s, move) }

func (System) Form() []rules.Section {
	return []rules.Section{
		{Kind: rules.ScoreSection, Title: "Virtues", Groups: []string{"virtue", "experience"},
			Hint: "A high virtue is good. Type in a hero from paper here, or roll one on the Dice page."},
		{Kind: rules.ScoreSection, Title: "Flaws", Groups: []string{"flaw"},
			Hint: "The higher a flaw, the more often it takes hold."},
		{Kind: rules.RoleSection, Title: "Hero type", Hint: "A hero has at most one type, and must meet its requirements at creation."},
	}
}

func (System) Evaluate(rs *rules.RuleSet, b *rules.Build) *rules.Sheet {
	a := audit.Begin(rs, b)
	a.Derive("attack", a.Stats("courage", "agility", "strength").Over(5, term.Nearest))
	a.Derive("parry", a.Stats("intuition", "agility", "strength").Over(5, term.Nearest))
	a.Derive("ranged", a.Stats("intuition", "dexterity", "strength").Over(4, term.Down))

	resistance := a.Stats("courage", "wisdom", "level").Over(3, term.Down).Minus(a.Stat("superstition").Times(2))
	if hero := heroType(a.Sheet); hero != nil {
		resistance = resistance.Plus(audit.NonZero(hero.Name, hero.Figures["magic-resistance"])...)
	}
	a.Derive("magic-resistance", resistance)
	life := a.Derive("life", typeFigure(a, "life"))
	a.Derive("astral", typeFigure(a, "astral"))
	a.Derive("endurance", life.Plus(a.Stat("strength")))
	game.Audit(a)
	return a.Finish()
}

func heroType(s *rules.Sheet) *rules.RoleDef {
	for _, id := range s.Build.Roles {
		if def := s.Rules.Roles.Get(id); def != nil {
			return def
		}
	}
	return nil
}

func typeFigure(a *audit.Audit, value string) term.Term {
	if hero := heroType(a.Sheet); hero != nil {
		if figure, given := hero.Figures[value]; given {
			return term.Number(hero.Name, figure)
		}
	}
	return term.Number("Usual", a.Rules.Budgets.Get(value).Amount)
}

func (System) Blocks(s *rules.Sheet) []rules.Block {
	facing, flaws := blocks.Scores(s, "virtue", rules.Facing), blocks.Scores(s, "flaw", rules.Facing)
	facing.Title, facing.Columns = "Virtues and flaws", []string{facing.Title, flaws.Title}
	for i := range facing.Rows {
		facing.Rows[i].Opposite = &flaws.Rows[i]
	}
	test := "no more than"
	if s.Rules.Ruling("test") == "below" {
		test = "less than"
	}
	standing := blocks.Values(s, "Standing", rules.Entries, 2, "endurance")
	standing.Rows = append(blocks.Scores(s, "experience", rules.Entries).Rows, standing.Rows...)
	standing.Rows[0].Text = ""
	return []rules.Block{
		blocks.Values(s, "Values", rules.Tiles, 1, "attack", "parry", "ranged", "magic-resistance", "life", "astral"),
		facing,
		blocks.Tracks(s, "life", "astral", "endurance"),
		standing,
		blocks.Reminder("Tests", "Roll a d20. If it shows "+test+" the attribute plus any modifier, a virtue succeeds, or a flaw takes hold."),
	}
}

package darkeye

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/generate"
	"traitsmith/rules/internal/guide"
)

// Generate rolls a hero as a player would, and starts again with new dice when they cannot meet the type.
func (dice) Generate(m *generate.Maker) error {
	const mostRestarts = 40
	start := m.Sheet
	if len(start.Build.Log) == 0 &&
		slices.ContainsFunc(start.Scores, func(s rules.Score) bool {
			return s.Def.Group != "experience" && !m.MayChoose(s.Def.ID)
		}) {
		m.TakeScoresAndRoles(cmp.Or(heroType(start), archetypeHero(m))) // a hero that was typed in has no dice
		return finish(m)
	}
	var err error
	for restart := 0; !guide.Finished(m.Build.Log); restart++ {
		if restart == mostRestarts {
			return err
		}
		hero := cmp.Or(heroType(start), archetypeHero(m))
		var made *rules.Sheet
		made, err = creation.Continue(start, func(run *guide.Run) error { return playOut(m, run, hero) })
		if err == nil {
			m.Sheet = made
		} else if len(start.Build.Log) >= 2 { // the dice are the GM's, so only the archetype's type can give way
			if heroType(start) != nil || len(m.Archetype.Roles) == 0 {
				return err
			}
			m.Archetype = &gamefile.Archetype{}
		}
	}
	return finish(m)
}

// finish takes the type, and rolls for the levels that are due.
func finish(m *generate.Maker) (err error) {
	takeType(m)
	m.Sheet, err = life.Grow(m.Sheet, func(id string) float64 {
		if m.Rules.Skills.Get(id) != nil && !m.MayChoose(id) {
			return 0
		}
		return max(math.Pow(m.Weight(id, 1), 2), 1)
	}, m.Random)
	return err
}

func archetypeHero(m *generate.Maker) *gamefile.Role {
	if len(m.Archetype.Roles) == 0 {
		return &gamefile.Role{}
	}
	return m.Rules.Roles.Get(m.Archetype.Roles[0])
}

func takeType(m *generate.Maker) {
	if hero := archetypeHero(m); heroType(m.Sheet) == nil && hero.ID != "" && m.MissingFor(hero) == nil {
		m.Sheet = m.Try(func(b *character.Build) { b.SetRole(hero.ID, true) })
	}
}

func playOut(m *generate.Maker, run *guide.Run, hero *gamefile.Role) error {
	for run.At() == rollVirtues || run.At() == rollFlaws {
		if err := run.Choose(roll, m.Random); err != nil {
			return err
		}
	}
	state := run.Machine.(*machine)
	if run.At() == arrange && !run.Arranged() {
		if err := run.Arrange(func(id string) float64 { return wanted(m, hero, id) }); err != nil {
			return err
		}
		if plan, err := state.planUnlessMet(hero); err != nil {
			return err
		} else if err := follow(run, plan); err != nil {
			return err
		}
	}
	if run.At() == arrange {
		if err := run.Choose(keep, m.Random); err != nil {
			return err
		}
	}
	return finishExchanges(m, run, hero)
}

// wanted ranks the attributes for the rolls: the type's requirements first, then the archetype's leanings.
func wanted(m *generate.Maker, hero *gamefile.Role, id string) float64 {
	if _, capped := hero.Max[id]; capped {
		return -1
	}
	least := m.Rules.Groups.Get(m.Rules.Scores.Get(id).Group).Min
	return 10*float64(max(hero.Min[id]-least, 0)) + m.Weight(id, 1)*m.Random.Float64()
}

func (m *machine) meets(hero *gamefile.Role) bool {
	for id, number := range m.made.Scores {
		group := m.rs.Groups.Get(m.rs.Scores.Get(id).Group)
		most, capped := hero.Max[id]
		if capped && number > most || number < max(hero.Min[id], group.Min) || number > group.Max {
			return false
		}
	}
	return true
}

func (m *machine) planUnlessMet(hero *gamefile.Role) (rules.Plan, error) {
	if m.meets(hero) {
		return rules.Plan{}, nil
	}
	return m.plan(hero)
}

func follow(run *guide.Run, plan rules.Plan) error {
	for _, move := range plan.Moves {
		if err := run.Move(move); err != nil {
			return err
		}
	}
	return nil
}

// finishExchanges pays what is owed, and exchanges towards the type without moving the rolls that the GM assigned.
func finishExchanges(m *generate.Maker, run *guide.Run, hero *gamefile.Role) error {
	state := run.Machine.(*machine)
	for run.At() == pay || !state.meets(hero) {
		_, choices := run.Describe()
		choice := generate.Pick(m.Random, choices, func(choice string) float64 {
			return state.usefulness(choice, hero)
		})
		if choice == "" {
			return fmt.Errorf(
				"the assignment is in the way of the type %s; use “Make this hero…” to find another",
				hero.Name,
			)
		}
		if err := run.Choose(choice, m.Random); err != nil {
			return err
		}
	}
	return run.Choose(rules.Finish, m.Random)
}

// usefulness weighs an exchange by whether it brings an attribute towards what the type needs.
func (m *machine) usefulness(choice string, hero *gamefile.Role) float64 {
	t, def := m.parse(choice)
	if offer, _ := m.Offer(choice); def == nil || offer.Blocked != "" {
		return 0
	}
	miss := func(number int) int {
		if most, capped := hero.Max[def.ID]; capped && number > most {
			return number - most
		}
		return max(hero.Min[def.ID]-number, 0)
	}
	now := miss(m.made.Scores[def.ID])
	then := miss(m.made.Scores[def.ID] + t.by)
	switch {
	case then < now:
		return 1000
	case then > now:
		return 0
	case m.at == pay:
		return 1
	}
	return 0.001
}

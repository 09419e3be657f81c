package joyousheroes

import (
	"cmp"
	"errors"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/generate"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/guide"
)

// Generate plays the creation through. A character that was typed in, or has fewer Talents than the dice give, is
// filled in without them.
func (dice) Generate(m *generate.Maker) error {
	b := m.Build
	if len(b.Log) == 0 && (len(b.Scores)+len(b.Traits) > 0 || (&audit.Audit{Sheet: m.Sheet}).Awards("talents") < 0) {
		fillFromPaper(m)
		addTalents(m, engine.Allowance(m.Rules, "talents")+countOf(m.Rules, m.Build.Traits, flaw))
		return nil
	}
	made, logged, err := rollToSuit(m)
	if err != nil {
		return err
	}
	m.Sheet = made
	addTalents(m, logged)
	m.Sheet, err = life.RollTheRest(m.Sheet, m.Random)
	return err
}

// rollToSuit begins again if the dice give a trait that the archetype never has, as Good Memory is for a warrior.
// It also gives how many Talents the log has.
func rollToSuit(m *generate.Maker) (made *rules.Sheet, talents int, err error) {
	const mostTries = 20
	isOdd := func(t character.Trait) bool {
		return slices.Contains(m.Archetype.Never, t.ID) && !slices.ContainsFunc(m.Build.Traits, t.Same)
	}
	for range mostTries {
		made, err = creation.Continue(m.Sheet, func(run *guide.Run) error {
			defer func() { talents = countOf(m.Rules, run.Made.Traits, talent) }()
			return playOut(m, run)
		})
		if err != nil || !slices.ContainsFunc(made.Build.Traits, isOdd) {
			break
		}
	}
	return made, talents, err
}

func rolesFor(m *generate.Maker) []string {
	if len(m.Build.Roles) > 0 {
		return m.Build.Roles
	}
	return m.Archetype.Roles
}

func playOut(m *generate.Maker, run *guide.Run) error {
	const mostMoves = 1000
	state := run.Machine.(*machine)
	pairs := []int{0, 1, 1, 1, 2}[m.Random.IntN(5)]
	for range mostMoves {
		if guide.Finished(run.Made.Log) {
			return nil
		}
		if run.At() == arrange {
			wanted := func(id string) float64 { return m.Weight(id, 1) + 2*m.Random.Float64() }
			if err := run.Arrange(wanted); err != nil {
				return err
			}
		}
		if run.At() == extraPair {
			pairs--
		}
		if err := run.Choose(decide(m, state, pairs >= 0), m.Random); err != nil {
			return err
		}
	}
	return errors.New("the house rules leave the creation no way to end")
}

func decide(m *generate.Maker, state *machine, anotherPair bool) string {
	switch state.at {
	case arrange:
		return keep
	case chooseRoles:
		if at := slices.IndexFunc(rolesFor(m), func(role string) bool { return !state.holds(role) }); at >= 0 {
			return rolesFor(m)[at]
		}
		return keep
	case pickLevel:
		_, levels := state.Describe()
		return levels[m.Random.IntN(len(levels))]
	case extraPair:
		if !anotherPair {
			return rules.Finish
		}
		return cmp.Or(pickTrait(m, state, flaw), rules.Finish) // chosen, so that no Flaw undoes the archetype
	case chooseBase, extraTalent:
		if _, rollable := state.Offer(roll); state.mustRoll && rollable {
			return roll
		}
		for _, group := range []string{flaw, talent} {
			if id := pickTrait(m, state, group); id != "" && state.wants(group) && !state.mustRoll {
				return id
			}
		}
		return forgo
	}
	return roll
}

// pickTrait takes what the GM added by hand first, then what the archetype must have, then what it favours.
func pickTrait(m *generate.Maker, state *machine, group string) string {
	const first = 1e6
	return generate.Pick(m.Random, m.Rules.Traits.IDs(), func(id string) float64 {
		def := m.Rules.Traits.Get(id)
		if def.Group != group || slices.Contains(m.Archetype.Never, id) || state.obstacle(def) != "" {
			return 0
		}
		wanted := slices.ContainsFunc(m.Archetype.OneOf, func(choices []string) bool {
			return slices.Contains(choices, id) && !slices.ContainsFunc(choices, state.holds)
		})
		switch {
		case !m.MayChoose(id):
			return first * first
		case wanted || m.Archetype.Must[id] > 0:
			return first * m.Weight(id, 1)
		}
		return m.Weight(id, 0.3)
	})
}

func fillFromPaper(m *generate.Maker) {
	m.MeetRequirements()
	m.Sheet = m.Try(func(b *character.Build) {
		group := m.Rules.Groups.Get("stat")
		for _, id := range m.Choosable(m.Rules.Scores.Entries(), "stat") {
			b.Scores[id] = min(group.Min+m.Random.IntN(2)+int(m.Weight(id, 0))/4, group.Max)
		}
	})
	needed := rolesFor(m)
	for _, t := range m.Traits {
		needed = slices.Concat(needed, t.Def.Needs)
	}
	for _, role := range needed {
		if m.Rules.Roles.Get(role) != nil {
			m.Attempt(func(b *character.Build) { b.SetRole(role, true) })
		}
	}
}

// addTalents chooses Talents until there are as many as were earned, and as the GM has awarded.
func addTalents(m *generate.Maker, earned int) {
	earned += (&audit.Audit{Sheet: m.Sheet}).Awards("talents")
	for tries := 0; countOf(m.Rules, m.Build.Traits, talent) < earned && tries < len(m.Rules.Traits.All()); tries++ {
		if id := pickTrait(m, &machine{rs: m.Rules, made: m.Build}, talent); id != "" {
			m.Set(id, 1)
		}
	}
}

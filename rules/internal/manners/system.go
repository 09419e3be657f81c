// Package manners is the diceless game of Manners, Skills, Traits and Specialities.
package manners

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/blocks"
	"traitsmith/rules/internal/words"
)

// System implements [rules.System], [rules.Generator], [rules.Contest], [rules.Follower] and [rules.Advancer].
type System struct{}

// half is one of the two halves of a character: its abilities, their points and their descriptors.
type half struct {
	rules.Slot
	plural      string // of the descriptor; also the id of its budget
	points      string
	pointsLeft  string
	description string
}

var halves = [2]half{
	{rules.Slot{Name: "Manner", Descriptor: "Trait", Groups: []string{"manner"}},
		"Traits", "manner-points", "manner-points-left", "Manners"},
	{rules.Slot{Name: "Skill or Spell", Descriptor: "Speciality", Groups: []string{"skill", "spell"}},
		"Specialities", "skill-points", "skill-points-left", "Skills and Spells"},
}

func (h half) has(entry *rules.Entry) bool { return slices.Contains(h.Groups, entry.Group) }

func (h half) descriptors(s *rules.Sheet) []rules.HeldTrait {
	return slices.DeleteFunc(slices.Clone(s.Traits), func(t rules.HeldTrait) bool { return t.Ignored || !h.has(&t.Def.Entry) })
}

func (h half) starting(rs *rules.RuleSet) int { return rs.Budgets.Get(rules.IDFor(h.plural)).Amount }

func (System) ID() string { return "manners" }

func (System) Form() []rules.Section {
	return []rules.Section{
		{Kind: rules.ScoreSection, Title: "Manners", Groups: halves[0].Groups, Budget: halves[0].pointsLeft,
			Hint: "A Manner is how the character goes about things. Every conflict uses one."},
		{Kind: rules.ScoreSection, Title: "Skills and Spells", Groups: halves[1].Groups, Budget: halves[1].pointsLeft,
			Hint: "A Skill or a Spell is what the character does. They share one budget."},
		{Kind: rules.DescriptorSection, Title: "Descriptors", Groups: []string{"manner", "skill", "spell"},
			Hint: "A Trait is a few words on a Manner; a Speciality, on a Skill or Spell. When one of each applies, the higher rating counts double."},
	}
}

func (System) Evaluate(rs *rules.RuleSet, b *rules.Build) *rules.Sheet {
	a := audit.Begin(rs, b)
	for _, h := range halves {
		spent := 0
		for i, score := range a.Scores {
			if h.has(&score.Def.Entry) {
				a.Scores[i].Cost = score.Number
				spent += score.Number
			}
		}
		left := a.Spend(h.pointsLeft, a.Awarded(h.points, a.Budget(h.points)), audit.NonZero(h.description, -spent)...)
		if a.AtCreation() {
			noteDepartures(a, h, left)
		}
	}
	for _, t := range a.Traits {
		if t.Unearned && b.InPlay() {
			a.Note("unearned", audit.About{t.ID}, "%s came in play, but not as a reward. Remove it and claim one, or have the GM grant it.", t.Title())
		}
		if t.Magical && !rs.Groups.Get(t.Def.Group).Magical {
			a.Note("not-magical", audit.About{t.ID}, "Only a Trait can be magical, so the mark on %s has no effect. Remove it.", t.Title())
		}
	}
	return a.Finish()
}

func noteDepartures(a *audit.Audit, h half, left int) {
	if left < 0 {
		a.Note("overspent", audit.About{h.pointsLeft}, "%s have %s more than a new character's. Lower one, or see the GM.",
			h.description, words.Count(-left, "point"))
	} else if left > 0 {
		a.Note("unspent", audit.About{h.pointsLeft}, "%s still to spread over %s.", words.Count(left, "point"), h.description)
	}
	if held, usual := len(h.descriptors(a.Sheet)), h.starting(a.Rules); held != usual {
		a.Note("descriptor-count", audit.About{"descriptors"}, "%s: a new character has %d, and this one has %d.", h.plural, usual, held)
	}
}

func (System) Blocks(s *rules.Sheet) []rules.Block {
	var all []rules.Block
	for _, group := range []string{"manner", "skill", "spell"} {
		block := blocks.Scores(s, group, rules.Pips)
		scores := slices.DeleteFunc(slices.Clone(s.Scores), func(score rules.Score) bool { return score.Def.Group != group })
		for i, score := range scores {
			for _, t := range s.Traits {
				if t.ID == score.Def.ID && !t.Ignored {
					block.Rows[i].Marks = append(block.Rows[i].Marks, rules.Mark{Text: descriptorText(t), Ticked: marked(s, t)})
				}
			}
			block.Rows[i].Minor = score.Number == 0 && block.Rows[i].Marks == nil
			block.Rows[i].Room = true
		}
		all = append(all, block)
	}
	return append(all,
		blocks.Reminder("Conflicts", "Add a Manner to a Skill or Spell. If a Trait and a Speciality both apply, double the higher rating instead. "+
			"The higher total wins; a tie goes to the side with more descriptors that apply, helpers' Specialities included."),
		blocks.Reminder("Advancement", "Raising an ability ticks its descriptors, and those on a 4 stay ticked. "+
			"When every Trait is ticked, clear them and add or rewrite one. Specialities work the same way."),
		blocks.Values(s, "Points", rules.Entries, 0, halves[0].pointsLeft, halves[1].pointsLeft))
}

func descriptorText(t rules.HeldTrait) string {
	if t.Magical {
		return t.Detail + ", magical"
	}
	return t.Detail
}

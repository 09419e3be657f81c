package manners

import (
	"fmt"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/internal/formula"
)

func (conflicts) Slots() []rules.Slot { return []rules.Slot{halves[0].Slot, halves[1].Slot} }

// standing is what one side brings to a conflict.
type standing struct {
	name       string
	ratings    [2]formula.Working
	applying   [2]int // descriptors, by slot
	helpers    int
	spell      bool
	magical    []string // the magical Traits that apply
	speciality string   // one that applies
	passedOver []string // magical Traits that were ticked, but do not apply
}

func standingOf(side rules.Side, fallbackName string) standing {
	st := standing{name: fallbackName, helpers: len(side.Helpers)}
	uses := append(slices.Clone(side.Uses), rules.Use{}, rules.Use{})[:2]
	if side.Sheet == nil {
		for i, use := range uses {
			st.ratings[i] = formula.Named(halves[i].Name, formula.Whole(use.Rating))
			st.applying[i] = use.Applies
		}
		return st
	}
	s := side.Sheet
	st.name = s.Build.Title()
	if def := s.Rules.Scores.Get(uses[1].Ability); def != nil {
		st.spell = def.Group == "spell"
	}
	for i, use := range uses {
		st.ratings[i] = formula.Named(s.Rules.NameOf(use.Ability), formula.Whole(s.Score(use.Ability)))
		for _, t := range halves[i].descriptors(s) {
			magical := i == 0 && t.Magical
			switch {
			case t.ID != use.Ability || !slices.Contains(use.Ticked, t.Index):
				continue
			case magical && !st.spell && !side.AllowMagic:
				st.passedOver = append(st.passedOver, t.Detail)
				continue
			case magical:
				st.magical = append(st.magical, t.Detail)
			case i == 1:
				st.speciality = t.Detail
			}
			st.applying[i]++
		}
	}
	return st
}

func (st standing) total() (int, string) {
	if st.applying[0] == 0 || st.applying[1] == 0 {
		sum := formula.Sum(st.ratings[:]...)
		return sum.Number.Down(), sum.String()
	}
	higher := st.ratings[0]
	if st.ratings[1].Number.Down() > higher.Number.Down() {
		higher = st.ratings[1]
	}
	return 2 * higher.Number.Down(), higher.String() + " × 2, doubled because a Trait and a Speciality apply"
}

func (st standing) descriptors() int { return st.applying[0] + st.applying[1] + st.helpers }

func (conflicts) Resolve(first, second rules.Side) rules.Verdict {
	sides := [2]standing{standingOf(first, "The first side"), standingOf(second, "The opponent")}
	verdict := rules.Verdict{Winner: -1, Headline: "A tie"}
	for i, side := range sides {
		verdict.Totals[i], verdict.Workings[i] = side.total()
	}
	totals := verdict.Totals
	counts := [2]int{sides[0].descriptors(), sides[1].descriptors()}
	lead := func(pair [2]int) int {
		if pair[1] > pair[0] {
			return 1
		}
		return 0
	}
	switch {
	case totals[0] != totals[1]:
		verdict.Winner = lead(totals)
		verdict.Reason = fmt.Sprintf(
			"The higher total wins, %d to %d.",
			totals[verdict.Winner],
			totals[1-verdict.Winner],
		)
	case counts[0] != counts[1]:
		verdict.Winner = lead(counts)
		verdict.Reason = fmt.Sprintf("Both have %d. More descriptors break the tie, %d to %d, counting helpers'.",
			totals[0], counts[verdict.Winner], counts[1-verdict.Winner])
	default:
		verdict.Reason = fmt.Sprintf(
			"Both have %d, and as many descriptors (%d), so the tie stands.",
			totals[0],
			counts[0],
		)
	}
	if verdict.Winner >= 0 {
		verdict.Headline = sides[verdict.Winner].name + " wins"
	}
	for i, side := range sides {
		verdict.Remarks = append(verdict.Remarks, side.remarks(i == verdict.Winner)...)
	}
	return verdict
}

func (st standing) remarks(won bool) []string {
	var remarks []string
	for _, trait := range st.passedOver {
		remarks = append(
			remarks,
			fmt.Sprintf("%s is magical, and does not apply to a Skill unless the GM allows it.", trait),
		)
	}
	if !st.spell || !won {
		return remarks
	}
	remarks = append(remarks, "The Spell's Intention happens.")
	if st.speciality != "" {
		remarks = append(remarks, st.speciality+" widens what the Spell can do.")
	}
	for _, trait := range st.magical {
		const adds = "%s may add one of three things: a stronger Spell, one more wound, or one more unresisting target."
		remarks = append(remarks, fmt.Sprintf(adds, trait))
	}
	return remarks
}

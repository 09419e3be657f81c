package joyousheroes

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/words"
)

// categories is what the first die of a roll on the tables stands for.
var categories = []string{"combat", "physical", "mental", "academic", "social", "heritage"}

func (m *machine) describeGaining() (rules.Step, []string) {
	var choices []string
	flawsFirst := m.rs.Traits.IDs() // since one of them may open a Talent
	slices.SortStableFunc(flawsFirst, func(a, b string) int {
		return cmp.Compare(m.rs.Traits.Get(a).Group, m.rs.Traits.Get(b).Group)
	})
	for _, choice := range append([]string{rules.Finish, roll, forgo}, flawsFirst...) {
		if _, offered := m.Offer(choice); offered {
			choices = append(choices, choice)
		}
	}
	switch {
	case m.at == chooseBase:
		return rules.Step{Title: "Choose Talents and Flaws",
			Prompt: "Still to take: " + countInWords(m.talents, m.flaws) + "."}, choices
	case m.at == extraPair:
		return rules.Step{Title: "Take an extra pair, or finish",
			Prompt: "An extra Flaw brings an extra Talent. " +
				"Choose the Flaw, and the Talent is rolled; roll the Flaw, and you may choose the Talent."}, choices
	case m.mustRoll:
		return rules.Step{
			Title:  "Roll the extra Talent",
			Prompt: "The Flaw was chosen, so the dice decide. Still to take: " + words.Count(m.talents, "Talent") + ".",
		}, choices
	}
	return rules.Step{
		Title:  "Choose the extra Talent",
		Prompt: "The Flaw was rolled, so you may choose. Still to take: " + words.Count(m.talents, "Talent") + ".",
	}, choices
}

// wants reports whether the step is for gaining a trait of that group.
func (m *machine) wants(group string) bool {
	if group == talent {
		return m.talents > 0
	}
	return m.flaws > 0 || m.at == extraPair
}

func (m *machine) offerGaining(choice string) (rules.Offer, bool) {
	group := talent
	if m.at == extraPair {
		group = flaw
	}
	switch choice {
	case rules.Finish:
		return rules.Offer{Label: "Finish"}, m.at == extraPair
	case roll:
		offer := rules.Offer{Label: "Roll a " + m.rs.Groups.Name(group), Dice: 2}
		return offer, m.at != chooseBase && m.available(group, true)
	case forgo:
		canTakeTalent := m.wants(talent) && m.available(talent, m.mustRoll)
		canTakeFlaw := m.wants(flaw) && m.available(flaw, false)
		isStuck := m.at != extraPair && !canTakeTalent && !canTakeFlaw
		return rules.Offer{Label: "Continue, since none is left to take"}, isStuck
	}
	def := m.rs.Traits.Get(choice)
	if def == nil || !m.wants(def.Group) || m.at == extraTalent && m.mustRoll {
		return rules.Offer{}, false
	}
	offer := rules.Offer{
		Label:   def.Name,
		About:   levelsOf(def),
		Group:   m.rs.Groups.Get(def.Group).Plural,
		Blocked: m.obstacle(def),
	}
	if len(def.LevelRoll) > 0 {
		offer.About = "A die gives its level. " + offer.About
	}
	if len(def.Roll) > 0 && def.Roll[0] >= 1 && def.Roll[0] <= len(categories) {
		offer.Group += ": " + categories[def.Roll[0]-1]
	}
	return offer, true
}

func levelsOf(def *gamefile.Trait) string {
	if len(def.Levels) < 2 {
		return def.Levels.At(1)
	}
	var levels []string
	for i, text := range def.Levels {
		levels = append(levels, strconv.Itoa(i+1)+": "+text)
	}
	return strings.Join(levels, " ")
}

func countInWords(talents, flaws int) string {
	var parts []string
	if talents > 0 {
		parts = append(parts, words.Count(talents, "Talent"))
	}
	if flaws > 0 {
		parts = append(parts, words.Count(flaws, "Flaw"))
	}
	return cmp.Or(words.And(parts), "nothing")
}

package rules

import (
	"cmp"
	"slices"
	"strings"

	"traitsmith/rules/internal/words"
)

// Modifier is an effect of a held trait that counts only in a situation.
type Modifier struct {
	Effect *Effect
	Source string // the trait's name
	Detail string // the trait's detail, which a situation may name as {detail}
	Amount int
}

// Situation is when the modifier applies.
func (m Modifier) Situation() string {
	if !strings.Contains(m.Effect.When, "{detail}") {
		return m.Effect.When
	}
	return strings.ReplaceAll(m.Effect.When, "{detail}", cmp.Or(m.Detail, "…"))
}

// SituationID tells the modifier's situation from others, however it is worded.
func (m Modifier) SituationID() string {
	switch {
	case m.Effect.ID == "":
		return cmp.Or(IDFor(m.Situation()), m.Situation())
	case strings.Contains(m.Effect.When, "{detail}"):
		return m.Effect.ID + "-" + IDFor(m.Detail)
	}
	return m.Effect.ID
}

// Situation gathers the modifiers that apply together.
type Situation struct {
	Name    string
	Total   string // such as "+2" or "−1d"; empty if they only bend dice
	Sources string // such as "Tough +2, Large Build +1"
	ID      string
}

// Situations groups the modifiers by situation. If targets are given, it keeps the ones that a check of those can use,
// and does not count already.
func (s *Sheet) Situations(targets ...string) []Situation {
	groups := map[string][]Modifier{}
	for _, m := range s.Modifiers {
		names := func(ids []Ref) bool {
			return slices.ContainsFunc(targets, func(id string) bool { return slices.Contains(ids, id) })
		}
		if len(targets) == 0 || !names(m.Effect.Always) && (len(m.Effect.On) == 0 || names(m.Effect.On)) {
			groups[m.SituationID()] = append(groups[m.SituationID()], m)
		}
	}
	situations := make([]Situation, 0, len(groups))
	for id, modifiers := range groups {
		situations = append(situations, s.situation(id, modifiers))
	}
	slices.SortFunc(situations, func(a, b Situation) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID)) })
	return situations
}

func (s *Sheet) situation(id string, modifiers []Modifier) Situation {
	var sources, totals []string
	sums := map[string]int{} // by unit
	for _, m := range modifiers {
		if m.Effect.Bend != "" {
			sources = append(sources, m.Source+": "+s.Rules.Bends.Name(m.Effect.Bend))
			continue
		}
		unit := ""
		if m.Effect.Dice {
			unit = "d"
		}
		sums[unit] += m.Amount
		if len(modifiers) == 1 {
			sources = append(sources, m.Source)
		} else {
			sources = append(sources, m.Source+" "+words.Signed(m.Amount)+unit)
		}
	}
	for _, unit := range []string{"d", ""} {
		if sum, used := sums[unit]; used {
			totals = append(totals, words.Signed(sum)+unit)
		}
	}
	return Situation{ID: id, Name: modifiers[0].Situation(), Total: strings.Join(totals, " "), Sources: strings.Join(sources, ", ")}
}

package merge

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/history"
)

// grant is something that only a GM can give a character.
type grant struct {
	what, why string
	date      string
}

func (g grant) String() string {
	if g.why == "" {
		return g.what
	}
	return fmt.Sprintf("%s (%s)", g.what, g.why)
}

// awardedScores are those that only an award raises, such as a level.
func awardedScores(rs *rules.RuleSet) (ids []string) {
	for _, budget := range rs.Budgets.All() {
		if budget.Score != "" {
			ids = append(ids, budget.Score)
		}
	}
	return ids
}

func grantsOf(s *rules.Sheet) (all []grant) {
	b := s.Build
	rs := s.Rules
	awarded := map[string]int{}
	for _, event := range b.History {
		switch event.Kind {
		case character.Awarded:
			all = append(all, grant{history.Describe(s, event), event.Reason, event.Date})
			if budget := rs.Budgets.Get(event.ID); budget != nil {
				awarded[budget.Score] += event.Amount
			}
		case character.Story:
			what := history.Describe(s, event) + " for free, because of the story"
			all = append(all, grant{what, event.Reason, event.Date})
		}
	}
	for _, id := range awardedScores(rs) {
		if def := rs.Scores.Get(id); s.OwnScore(id)-awarded[id] != rs.Groups.Get(def.Group).Default {
			all = append(all, grant{what: fmt.Sprintf("%s %d before any award", def.Name, s.Score(id)-awarded[id])})
		}
	}
	for _, adjustment := range b.Adjustments {
		what := fmt.Sprintf("Adjusted %s by %+d", rs.Values.Name(adjustment.Value), adjustment.Amount)
		all = append(all, grant{what: what, why: adjustment.Reason})
	}
	for _, waiver := range b.Waivers {
		var names []string
		for _, id := range waiver.About {
			names = append(names, rs.NameOf(id))
		}
		problem := strings.ReplaceAll(waiver.Code, "-", " ")
		what := fmt.Sprintf("Allowed the broken rule “%s” for %s", problem, strings.Join(names, ", "))
		all = append(all, grant{what: what, why: waiver.Reason})
	}
	for _, id := range slices.Sorted(maps.Keys(b.Set)) {
		all = append(all, grant{what: fmt.Sprintf("Set %s to %d", rs.Values.Name(id), b.Set[id])})
	}
	if line := b.Line; line != nil {
		const pattern = "Set an attack to %d, with defence %d and damage %s"
		all = append(all, grant{what: fmt.Sprintf(pattern, line.Attack, line.Defence, line.Damage)})
	}
	if b.HasNoLimits() {
		all = append(all, grant{what: "Ignores the limits for new characters"})
	}
	return all
}

// GrantsBeyond lists what a character has been granted more often than in any of some other versions, which may be nil.
// Reasons are not compared, since a player's copy may lack them.
func GrantsBeyond(s *rules.Sheet, others ...*rules.Sheet) (lines []string) {
	allowed := map[grant]int{}
	for _, other := range others {
		if other == nil {
			continue
		}
		counts := map[grant]int{}
		for _, g := range grantsOf(other) {
			g.why = ""
			counts[g]++
			allowed[g] = max(allowed[g], counts[g])
		}
	}
	for _, g := range grantsOf(s) {
		plain := grant{what: g.what, date: g.date}
		allowed[plain]--
		if allowed[plain] < 0 {
			lines = append(lines, g.String())
		}
	}
	return lines
}

// Ungranted is a character without all that only a GM can grant.
func Ungranted(s *rules.Sheet) *rules.Sheet {
	b := s.Build.Clone()
	b.Unlimited = false
	b.StatBlock = false
	b.StandIn = false
	b.Set = nil
	b.Line = nil
	b.Waivers = nil
	b.Adjustments = nil
	b.History = slices.DeleteFunc(b.History, func(e character.Event) bool { return e.Kind == character.Awarded })
	for i, event := range b.History {
		if event.Kind == character.Story {
			b.History[i].Kind = character.Changed
		}
	}
	for _, id := range awardedScores(s.Rules) {
		delete(b.Scores, id)
	}
	return s.Rules.Evaluate(b)
}

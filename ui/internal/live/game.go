package live

import (
	"math/rand/v2"
	"reflect"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/gear"
	"traitsmith/rules/party"
	"traitsmith/ui/internal/kit"
)

// Overspent is the code of the problem that any purchase can cause.
const Overspent = "overspent"

// Objection says what an edit would break, or nothing.
func Objection(before, after *rules.Sheet) string {
	fresh := after.ErrorsSince(before)
	for _, problem := range fresh {
		if problem.Code != Overspent { // any other reason tells more
			return problem.Message
		}
	}
	if len(fresh) > 0 {
		return fresh[0].Message
	}
	return ""
}

// Dice is a new source of chance.
func Dice() *rand.Rand { return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())) }

// SameScreens reports whether two rule sets have the same pages and panels.
func SameScreens(a, b *rules.RuleSet) bool {
	return a == b || a.ID == b.ID && (a.Creation == nil) == (b.Creation == nil) &&
		HasChecks(a) == HasChecks(b) && reflect.DeepEqual(a.Engine.Pages(), b.Engine.Pages()) &&
		slices.Equal(ListPages(a), ListPages(b))
}

// HasChecks reports whether a game has any.
func HasChecks(rs *rules.RuleSet) bool {
	return len(rs.NewCharacter().Checks()) > 0
}

// ListPages gives the titles of the pages that a game's lists ask for.
func ListPages(rs *rules.RuleSet) (titles []string) {
	for _, list := range gear.Lists(rs) {
		if list.Page != "" && !list.Banned && !slices.Contains(titles, list.Page) {
			titles = append(titles, list.Page)
		}
	}
	return titles
}

// Awardable offers what a game awards.
func Awardable(rs *rules.RuleSet) (options []kit.Option) {
	for _, def := range party.Awardable(rs) {
		options = append(options, kit.Option{ID: def.ID, Name: def.Name})
	}
	return options
}

// AbilityName gives a score with its number.
// In a list of several groups, one that is not of the first also names its group.
func AbilityName(s *rules.Sheet, score rules.Score, groups []string) string {
	name := score.Def.Name + " " + s.Rules.LevelText(&score.Def.Entry, score.Number)
	if score.Def.Group != groups[0] {
		name += " (" + s.Rules.Groups.Name(score.Def.Group) + ")"
	}
	return name
}

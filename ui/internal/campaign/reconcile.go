package campaign

import (
	"cmp"
	"fmt"
	"strings"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
)

// Comparison says what would change if a character took other house rules.
func Comparison(s *rules.Sheet, house *rules.RuleSet) string {
	differences := house.Evaluate(s.Build).Differences(s)
	if len(differences) == 0 {
		return "No value changes."
	}
	return strings.TrimSuffix(strings.Join(differences, "; "), ".") + "."
}

// Reconcile shows what the campaign's house rules would change in the characters that carry others, and lets the GM choose.
// If latest is given, it has only just been saved, and only the characters of its system are looked at.
func (p *Panel) Reconcile(listings []*model.Listing, latest *rules.RuleSet) {
	const mostDescribed = 40
	library := p.library
	house := func(s *rules.Sheet) *rules.RuleSet { return cmp.Or(latest, library.House(s.Rules).Rules) }
	var differing []*model.Listing
	var lines []string
	for _, listing := range listings {
		s := p.current(listing)
		if s == nil || house(s).System.ID() != s.Build.System || model.Follows(s, house(s)) {
			continue
		}
		if differing = append(differing, listing); len(lines) < mostDescribed {
			lines = append(lines, listing.Title()+": "+Comparison(s, house(s)))
		}
	}
	if more := len(differing) - len(lines); more > 0 {
		lines = append(lines, fmt.Sprintf("And %d more.", more))
	}
	if len(differing) == 0 {
		if latest == nil {
			kit.Tell("Nothing to change", "They carry the campaign's house rules already.")
		}
		return
	}
	kit.Offer("Apply the house rules to "+kit.Count(len(differing), "character")+"?", strings.Join(lines, "\n\n"),
		kit.Answer{Label: "Leave them as they are"},
		kit.Answer{Label: "Apply", Action: func() {
			p.change(differing, func(s *rules.Sheet) *rules.Sheet { return house(s).Evaluate(s.Build) }, func() {})
		}})
}

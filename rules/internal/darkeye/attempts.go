package darkeye

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/words"
)

const (
	meditate     = "meditate" // trades spell attempts for astral energy
	highestValue = 18
	mostFailures = 3 // running
	lowestCast   = -5
)

// budget is what is left of a level's attempts.
type budget struct {
	talent, spell, either int
	bonus                 int // to the die of life
	meditation            int // its price, or 0 if it is not, or no longer, on offer

	skills   []string
	values   map[string]int // by skill
	failures map[string]int
	wielded  []string // the skills of its items, once they are asked for
}

func budgetOf(s *rules.Sheet) budget {
	figures := s.Rules.Costs.Get("attempts")
	if hero := heroType(s); hero != nil {
		figures = cmp.Or(s.Rules.Costs.Get("attempts-"+hero.ID), figures)
	}
	steps := append(slices.Clone(figures.Steps), 0, 0, 0, 0) // house rules may give a type of their own fewer
	b := budget{
		talent:     max(steps[0], 0),
		spell:      max(steps[1], 0),
		either:     max(steps[2], 0),
		bonus:      steps[3],
		meditation: max(steps[4], 0),
		values:     map[string]int{},
		failures:   map[string]int{},
	}
	for _, skill := range s.Skills {
		if !skill.Ignored && !skill.Unlisted {
			b.skills = append(b.skills, skill.ID)
			b.values[skill.ID] = skill.Level
		}
	}
	return b
}

func (l *level) value(skill string) int {
	if at := slices.IndexFunc(l.b.Skills, func(s character.Skill) bool { return s.ID == skill }); at >= 0 {
		return l.b.Skills[at].Level
	}
	return l.values[skill]
}

// pool is the attempts that a skill takes first.
func (l *level) pool(skill string) *int {
	if def := l.s.Rules.Skills.Get(skill); def != nil && def.Group == "spell" {
		return &l.spell
	}
	return &l.talent
}

func (l *level) describeAttemptsLeft() string {
	parts := []string{words.Count(l.talent, "attempt") + " left to raise talents"}
	if l.spell > 0 {
		parts = append(parts, strconv.Itoa(l.spell)+" to raise spells")
	}
	if l.either > 0 {
		parts = append(parts, strconv.Itoa(l.either)+" for either")
	}
	return words.And(parts) + "."
}

func (l *level) attemptChoices() []string {
	choices := slices.Clone(l.skills)
	slices.SortStableFunc(choices, func(a, b string) int { return l.catalogueIndex(a) - l.catalogueIndex(b) })
	if l.meditation > 0 {
		choices = append(choices, meditate)
	}
	return append(choices, rules.Finish)
}

// catalogueIndex keeps the list in the catalogue's order, whichever skills the build names.
func (l *level) catalogueIndex(skill string) int {
	return slices.IndexFunc(l.s.Rules.Skills.All(), func(def *gamefile.Skill) bool { return def.ID == skill })
}

func (l *level) offerAttempt(choice string) (rules.Offer, bool) {
	switch _, held := l.values[choice]; {
	case choice == rules.Finish:
		return rules.Offer{Label: "Skip the remaining attempts"}, true
	case choice == meditate:
		offer := rules.Offer{
			Label: fmt.Sprintf("Trade %d attempts for d6+2 astral energy", l.meditation),
			Group: "Spells",
			Dice:  1,
		}
		if l.spell+l.either < l.meditation {
			offer.Blocked = "Too few attempts are left."
		}
		return offer, l.meditation > 0
	case !held:
		return rules.Offer{}, false
	}

	def := l.s.Rules.Skills.Get(choice)
	value := l.value(choice)
	offer := rules.Offer{
		Label:   def.Name + " " + words.Number(value),
		Group:   l.s.Rules.Groups.Get(def.Group).Plural,
		Dice:    2,
		Blocked: l.whyClosed(def),
	}
	if value >= 10 {
		offer.Dice = 3
	}
	return offer, true
}

// whyClosed says why a skill cannot be tried again.
func (l *level) whyClosed(def *gamefile.Skill) string {
	most := 1
	if limit := l.s.Rules.Costs.Get("cap-" + def.Group); limit != nil {
		most = limit.Steps[0]
	}
	switch {
	case *l.pool(def.ID)+l.either == 0:
		return "No attempts are left."
	case l.gained[def.ID] >= most:
		return "It has risen as far as one level allows."
	case l.failures[def.ID] >= mostFailures:
		return "Three attempts in a row have failed."
	case l.value(def.ID) >= highestValue:
		return "It can go no higher."
	}
	return ""
}

func (l *level) attemptResult(move character.Move) map[string]int {
	total := 0
	for _, die := range move.Dice {
		total += die
	}
	switch {
	case move.Choice == meditate:
		return map[string]int{"astral": total + 2}
	case total > l.value(move.Choice):
		return map[string]int{move.Choice: 1}
	}
	return nil
}

func (l *level) spend(move character.Move) {
	pool := l.pool(move.Choice)
	count := 1
	if move.Choice == meditate {
		pool = &l.spell
		count = l.meditation
		l.meditation = 0
	}
	own := min(count, *pool)
	*pool = *pool - own
	l.either = max(l.either-(count-own), 0)

	l.failures[move.Choice]++
	if move.Scores[move.Choice] > 0 {
		l.failures[move.Choice] = 0
	}
}

// benefit is how much a hero would get out of raising a skill: most from its weapons' talents, and what it is good at.
func (l *level) benefit(skill string) float64 {
	def := l.s.Rules.Skills.Get(skill)
	if l.whyClosed(def) != "" {
		return 0
	}
	if l.wielded == nil {
		l.wielded = append([]string{}, engine.Of(l.s.Rules).SkillsFor(l.s, l.s.Build.Items...)...)
	}

	switch value := float64(l.value(skill)); {
	case slices.Contains(l.wielded, skill):
		return 100
	case def.Group == "spell":
		return max(value-lowestCast+3, 0.01)
	case def.Group == "combat" || def.Group == "shooting":
		return max(value/2, 0.01)
	default:
		return max(value, 0.1)
	}
}

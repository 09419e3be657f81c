package petalthrone

import (
	"fmt"
	"math/rand/v2"
	"strconv"

	"traitsmith/rules"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/odds"
	"traitsmith/rules/internal/term"
	"traitsmith/rules/internal/words"
)

const checkDie = 10

func (System) Checks(s *rules.Sheet) []rules.Check {
	var skills []rules.Entry
	for _, skill := range s.Skills {
		if !skill.Ignored {
			skills = append(skills, rules.Entry{ID: checkID(skill), Name: fmt.Sprintf("%s %d", skill.Title(), skill.Level)})
		}
	}
	var checks []rules.Check
	for _, score := range s.Scores {
		checks = append(checks, rules.Check{ID: score.Def.ID, Name: score.Def.Name,
			With: append([]rules.Entry{}, skills...), Modifier: "Modifier", Target: "Margin needed"})
	}
	return checks
}

// checkID tells skills with the same id apart, as in "knowledge:trade-routes".
func checkID(skill rules.HeldSkill) string {
	if detail := rules.IDFor(skill.Detail); audit.Specified(skill.Def) && detail != "" {
		return skill.ID + ":" + detail
	}
	return skill.ID
}

func (System) Prepare(s *rules.Sheet, attempt rules.Attempt) (rules.Trial, error) {
	a := &audit.Audit{Sheet: s, Ticked: attempt.Ticked}
	number, targets := a.Stat(attempt.Check), []string{attempt.Check}
	if attempt.With != "" {
		skill, level, err := skillTerm(s, attempt.With)
		if err != nil {
			return rules.Trial{}, err
		}
		number, targets = number.Plus(level), append(targets, skill.ID)
		if skill.Group == "combat" {
			targets = append(targets, "combat-skills")
		}
	}
	number = number.Plus(a.Effects(targets...)...).Plus(audit.NonZero("modifier", attempt.Modifier)...)
	margin := *attempt.Target
	trial := rules.Trial{
		Chance: odds.AtMost(number.Value()-margin, checkDie), Outcome: "The check succeeds",
		Working: fmt.Sprintf(
			"A d10 must show %s or less: %s.",
			words.Number(number.Value()-margin),
			number.Plus(audit.NonZero("margin", -margin)...),
		),
		Situations: s.Situations(targets...), Axis: "Modifier",
		Curve: odds.AroundModifier(attempt.Modifier, 1, func(shift int) float64 {
			return odds.AtMost(number.Value()-margin+shift, checkDie)
		}),
		Roll: func(random *rand.Rand) (string, string) {
			die := 1 + random.IntN(checkDie)
			if by := number.Value() - die; by >= margin {
				return strconv.Itoa(die), "Succeeds with a margin of " + words.Number(by) + "."
			}
			return strconv.Itoa(die), fmt.Sprintf("Fails by %d.", die+margin-number.Value())
		},
	}
	for _, by := range []int{2, 4, 6} {
		trial.Others = append(trial.Others,
			rules.Odds{Label: fmt.Sprintf("Margin %d or more", by), Chance: odds.AtMost(number.Value()-by, checkDie)})
	}
	return trial, nil
}

func skillTerm(s *rules.Sheet, wanted string) (def *rules.SkillDef, level term.Term, err error) {
	var matches []string
	for _, skill := range s.Skills {
		if !skill.Ignored && (skill.ID == wanted || checkID(skill) == wanted) {
			def, level, matches = skill.Def, term.Number(skill.Title(), skill.Level), append(matches, checkID(skill))
			if checkID(skill) == wanted {
				return def, level, nil
			}
		}
	}
	if len(matches) > 1 {
		return nil, level, fmt.Errorf("the character has that skill several times; say which: %s", words.Or(matches))
	} else if matches != nil {
		return def, level, nil
	}
	if def := s.Rules.Skills.Get(wanted); def != nil {
		return def, term.Number(def.Name+" (not held; the GM sets any penalty)", 0), nil
	}
	known := s.Rules.Skills.IDs()
	return nil, level, fmt.Errorf("%s has no skill %q.%s Its skills are %s", s.Rules.Name, wanted, words.Suggest(wanted, known), words.And(known))
}

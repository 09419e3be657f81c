package importer

import (
	"strings"

	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/figure"
	"traitsmith/rules/words"
)

// attack is one that is written in a few words, such as "2 claws +4 (d6, poison)".
type attack struct {
	name, attack, damage string
	times                int
	remarks              []string
}

var (
	shortAttack = words.Pattern(`(?i)^[: ]*(?:(\d) ?[x×]? )?(\pL[^()\d:]*?):?(?: ?[x×](\d))?` +
		`(?: ([-+]\d+)(?: to hit)?)? ?(?:\((.+)\)|\b(\d*[dw]\d[-+dw\d ]*))$`)
	betweenAttacks = words.Pattern(`(?i)\) (?:or|and) `)
	afterAnAverage = words.Pattern(`^\d+ ?\((\d*d\d[-+d\d ]*)\)(.*)$`)
	plusAWord      = words.Pattern(` ?\+ ?(\pL{3,})`)
	attackFigure   = words.Pattern(`(?i)^([-+]\d+)(?: to hit)?$`)
)

// readAttacks reads "spear (d8) or bow +3 (d6, ranged)". It reads all of them or none.
func (r *reader) readAttacks(l *figureLine, text string) bool {
	if !strings.HasSuffix(text, ")") && !hasDigit(text[max(len(text)-1, 0):]) {
		return false
	}
	var attacks []attack
	for one := range strings.SplitSeq(betweenAttacks().ReplaceAllString(text, ")\n"), "\n") {
		found := shortAttack().FindStringSubmatch(strings.TrimSpace(one))
		if found == nil {
			return false
		}
		a := attack{name: words.Capitalised(strings.TrimSpace(found[2])), attack: found[4], times: 1}
		if times := gamefile.WholeNumber(found[1] + found[3]); times != nil {
			a.times = *times
		}
		for _, detail := range parts(found[5]+found[6], ",;") {
			a.take(detail)
		}
		field, _ := r.names.called(a.name)
		if a.damage == "" || field.holds == aScore || field.holds == aValue || field.holds == aDamage {
			return false
		}
		attacks = append(attacks, a)
	}
	l.attacks = append(l.attacks, attacks...)
	return true
}

// take reads one of the things in an attack's brackets.
func (a *attack) take(detail string) {
	if found := attackFigure().FindStringSubmatch(detail); found != nil && a.attack == "" && a.damage == "" {
		a.attack = found[1]
		return
	}
	if a.damage == "" {
		if damage, label := damageOf(detail); damage != "" {
			a.damage = damage
			detail = label
		}
	}
	if detail != "" {
		a.remarks = append(a.remarks, detail)
	}
}

// damageOf reads a number, dice or a range, with any label after dice. The damage is empty if the text is none.
func damageOf(text string) (damage, label string) {
	if amount, ok := amountOf(text); ok {
		return amount, ""
	}
	if found := afterAnAverage().FindStringSubmatch(text); found != nil {
		text = found[1] + found[2]
	}
	dice, ok := figure.Dice(plusAWord().ReplaceAllString(text, " $1"))
	if !ok || !dice.HasDice() && dice.Label() != "damage" {
		return "", ""
	}
	return dice.Source(), strings.TrimSpace(strings.TrimSuffix(dice.Label(), "damage"))
}

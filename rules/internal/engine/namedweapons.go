package engine

import (
	"slices"
	"strings"
	"unicode"

	"traitsmith/rules"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/words"
)

// IsCalled reports whether a detail names a weapon, as "Swords" and "sword" name a "Two-handed sword".
func IsCalled(weapon, detail string) bool {
	split := func(text string) []string {
		text = words.Fold(words.Cut(text, words.LongestPhrase))
		return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	}
	name := split(weapon)
	wanted := split(detail)
	for start := 0; len(wanted) > 0 && start+len(wanted) <= len(name); start++ {
		if slices.EqualFunc(name[start:start+len(wanted)], wanted, isSameNoun) {
			return true
		}
	}
	return false
}

func isSameNoun(a, b string) bool { return a == b || isPluralOf(a, b) || isPluralOf(b, a) }

func isPluralOf(plural, noun string) bool {
	stem, changesF := strings.CutSuffix(plural, "ves") // knives, staves
	singulars := []string{stem + "f", stem + "fe", stem + "ff"}
	return plural == words.Plural(noun) || changesF && slices.Contains(singulars, noun)
}

// isWeaponOf reports whether a modifier's situation is about a line's weapon, by its own name or the catalogue's.
func (e *evaluation) isWeaponOf(line *Line, m modifier) bool {
	if len(m.Detail) > words.LongestPhrase || !m.NamesDetail() {
		return false
	}
	def := e.rs.Items.Get(e.item(line.item).ID)
	return IsCalled(line.Name, m.Detail) || def != nil && IsCalled(def.Name, m.Detail)
}

// metBy lists the situations that a line's weapon meets of itself, such as "Fighting with: Sword".
func (e *evaluation) metBy(line *Line) (met []string) {
	for _, m := range e.Modifiers {
		if e.isWeaponOf(line, m) {
			met = append(met, m.SituationID())
		}
	}
	return met
}

// meets reports whether a modifier is in force on a line because of its weapon.
func (e *evaluation) meets(line *Line, m modifier) bool {
	isOnLine := len(m.Effect.On) == 0 || overlap(m.Effect.On, line.targets())
	return isOnLine && e.affords(100+len(line.Name)) && e.isWeaponOf(line, m)
}

func (e *evaluation) linesMeeting(m modifier, lines []*Line) (names []string) {
	for _, line := range lines {
		if line.way.readsEffects && e.meets(line, m) {
			names = append(names, line.Name)
		}
	}
	return names
}

// unarmedTraits lists the traits that should name a weapon, and whose detail counts in none of the attacks.
func (e *evaluation) unarmedTraits() (traits []rules.HeldTrait) {
	var lines []*Line
	for _, t := range e.Traits {
		if !t.Def.Weapon || t.Ignored || t.Level == 0 || words.IsBlank(t.Detail) {
			continue
		}
		if lines == nil {
			lines = e.lines()
		}
		counts := false
		for i := 0; i < len(t.Def.Effects) && !counts && e.affords(len(lines)); i++ {
			counts = e.linesMeeting(modifier{Effect: &t.Def.Effects[i], Detail: t.Detail}, lines) != nil
		}
		if !counts {
			traits = append(traits, t)
		}
	}
	return traits
}

// noteUnarmedTraits works on an evaluation of its own, so that the note cannot use up the effort of the values.
func (e *evaluation) noteUnarmedTraits() {
	if !e.namesWeapons {
		return
	}
	for _, t := range e.reading(e.Sheet).unarmedTraits() {
		e.Note("detail-unmatched", audit.About{t.ID},
			"%s helps no attack, because the character has no weapon that matches “%.60s”. "+
				"Add such a weapon, or name a different weapon.", t.Def.Name, t.Detail)
	}
}

// MissingWeapons lists what a character's traits name as their weapons, and it does not carry.
func (g *Game) MissingWeapons(s *rules.Sheet) (details []string) {
	for _, t := range g.reading(s).unarmedTraits() {
		details = append(details, t.Detail)
	}
	return details
}

// Package audit reads a build against its catalogue, and reports what the catalogue forbids without any formula.
package audit

import (
	"cmp"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/words"
)

// Audit is an evaluation in progress.
type Audit struct {
	*rules.Sheet

	// Ticked lists the situations whose modifiers count in [Audit.InForce].
	Ticked []string

	starts []map[string]int // of each role that counts, once they are asked for
	based  map[string]int   // by skill

	listed   int    // the bytes of the situations so far
	firstCut string // the id of the first entry whose text has been cut
}

// Formulas works out what must be known before the rest of a build can be read. Its sheet has only scores so far.
type Formulas interface {
	// Grant gives the sheet what its roles grant at their levels, and the choices that they offer.
	Grant(*Audit)
	// AddBonuses adds to the scores what roles, traits and items give them.
	AddBonuses(*Audit)
	// Bases gives the levels at which skills begin.
	Bases(*rules.Sheet) map[string]int
}

// Begin reads a build's scores, roles, skills and traits, and checks them against the catalogue.
func Begin(rs *rules.RuleSet, b *character.Build, formulas Formulas) *Audit {
	a := &Audit{Sheet: &rules.Sheet{Rules: rs, Build: b, Values: make([]rules.Value, 0, len(rs.Values.All()))}}
	a.readScores()
	formulas.Grant(a)
	formulas.AddBonuses(a)
	a.readRoles()
	a.based = formulas.Bases(a.Sheet)
	a.readSkills()
	a.readTraits()
	for i := range a.Traits {
		if !a.Traits[i].Ignored {
			a.checkTrait(&a.Traits[i])
		}
	}
	a.checkRoleNeeds()
	a.fillChoices()
	a.checkRecords()
	return a
}

// Finish applies the GM's waivers, and returns the sheet.
func (a *Audit) Finish() *rules.Sheet {
	a.noteCut()
	for _, waiver := range a.Build.Waivers {
		for i := range a.Problems {
			if p := &a.Problems[i]; !p.Waived && p.IsCoveredBy(waiver) {
				p.Severity = rules.Note
				p.Waived = true
				p.Message = WithReason("Allowed by the GM", waiver.Reason) + ": " + p.Message
			}
		}
	}
	slices.SortStableFunc(a.Problems, func(p, q rules.Problem) int { return cmp.Compare(p.Severity, q.Severity) })
	return a.Sheet
}

// About lists the ids of the entries that a problem concerns.
type About []string

// Error reports a broken rule.
func (a *Audit) Error(code string, about About, format string, args ...any) {
	a.report(rules.Error, code, about, a.message(about, format, args))
}

// Note gives advice.
func (a *Audit) Note(code string, about About, format string, args ...any) {
	a.report(rules.Note, code, about, a.message(about, format, args))
}

// reportLimit reports a broken limit of creation, unless the GM has freed the character of those.
func (a *Audit) reportLimit(code string, about About, format string, args ...any) {
	if !a.Build.HasNoLimits() {
		a.Error(code, about, format, args...)
	}
}

func (a *Audit) report(severity rules.Severity, code string, about About, message string) {
	a.Problems = append(a.Problems, rules.Problem{Severity: severity, Code: code, About: about, Message: message})
}

// AtCreation reports whether the limits that hold only at creation apply.
func (a *Audit) AtCreation() bool { return !a.Build.InPlay() && !a.Build.HasNoLimits() }

func (a *Audit) unknown(kind, id string, known []string) {
	const mostSuggested = 20 // a file of nothing but nonsense should not be slow
	suggestion := ""
	if len(a.Unknown) < mostSuggested {
		suggestion = words.Suggest(id, known)
	}
	a.Unknown = append(a.Unknown, id)
	a.Error("unknown-"+kind, About{id}, "%s has no %s %q, so it has no effect.%s",
		a.Rules.Name, kind, id, cmp.Or(suggestion, " Remove it."))
}

func (a *Audit) checkBan(entry *gamefile.Entry) {
	if entry.Banned {
		a.Error("banned", About{entry.ID}, "The house rules ban %s. Remove it.", entry.Name)
	}
}

// inRange returns the level that counts.
func (a *Audit) inRange(entry *gamefile.Entry, level, low, high int) int {
	counted := min(max(level, low), high)
	if counted != level {
		a.Error("level-out-of-range", About{entry.ID},
			"%s has no level %s, so it counts as %d. Set it to a level from %d to %d.",
			entry.Name, words.Number(level), counted, low, high)
	}
	return counted
}

func (a *Audit) duplicate(id, title string) {
	a.Error("duplicate", About{id}, "%s is listed twice, and only the first counts. Remove the second.", title)
}

func (a *Audit) checkDetail(entry *gamefile.Entry, ask, detail string) {
	if ask != "" && words.Fold(detail) == "" {
		a.Note("detail-missing", About{entry.ID}, "%s needs a detail. Fill in “%s”.", entry.Name, ask)
	}
}

// Key is equal for two holdings of the same thing, however their details are accented or capitalised.
type Key struct{ id, detail string }

// KeyOf makes the key of an entry with a detail.
func KeyOf(id, detail string) Key { return Key{id, words.Fold(detail)} }

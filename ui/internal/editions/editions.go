// Package editions asks the GM before anything moves to a newer edition.
package editions

import (
	"fmt"
	"slices"
	"strings"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/edition"
	"traitsmith/rules/history"
	"traitsmith/ui/internal/kit"
)

// Offer shows what the newest edition would change in a character, and moves it if the GM says so.
func Offer(document *model.Document) {
	s := document.Sheet()
	newest := s.Rules.Editions()
	if s.Rules.Edition == newest {
		text := fmt.Sprintf("This character already uses edition %d, which is the newest edition of %s in Traitsmith.",
			newest, s.Rules.Name)
		kit.Tell("Already up to date", text)
		return
	}
	moved, move, err := edition.Character(s, newest, edition.KeepHouseRules)
	if kit.Failed("The character cannot be moved to the newer edition", err) {
		return
	}
	taking, _, _ := edition.Character(s, newest, edition.TakeTheEditions) // if it fails, choosing it says why
	changes := "What would change: " + Differences(s, moved)
	text := Paragraphs(move.Changes, changes, Clashes(move), Otherwise(moved, taking))
	title := fmt.Sprintf("Move %s to edition %d?", s.Build.Title(), newest)
	Ask(title, text, move.Clashes != nil, func(clashes edition.Clashes) {
		moved, _, err := edition.Character(document.Sheet(), newest, clashes)
		if !kit.Failed("The character cannot be moved to the newer edition", err) {
			document.Replace(moved)
		}
	})
}

// Ask puts the question, with a choice between the two if house rules and the edition clash.
func Ask(title, text string, clash bool, move func(edition.Clashes)) {
	keep := kit.Answer{Label: "Move to the new edition", Action: func() { move(edition.KeepHouseRules) }}
	if !clash {
		kit.Ask(title, text, keep)
		return
	}
	keep.Label = "Move, and keep my house rules"
	take := kit.Answer{Label: "Move, and use the edition's rules", Action: func() { move(edition.TakeTheEditions) }}
	kit.Ask(title, text, take, keep)
}

// Differences says in a sentence what a move does to a character, besides its edition.
func Differences(before, after *rules.Sheet) string {
	lines := history.EffectsOfEdition(after, before)
	if len(lines) == 0 {
		return "no values change."
	}
	return strings.TrimSuffix(strings.Join(lines, "; "), ".") + "."
}

// Otherwise says what it would change to take the edition's side of the clashes, if anything.
func Otherwise(keeping, taking *rules.Sheet) string {
	if taking == nil || history.Differences(taking, keeping) == nil {
		return ""
	}
	return "If you use the edition's rules instead: " + Differences(keeping, taking)
}

// Clashes says what becomes of the house rules, or nothing if they simply fit.
func Clashes(move edition.Move) string {
	var clash, dropped string
	if move.Clashes != nil {
		clash = "Your house rules and the new edition disagree about these:\n" + strings.Join(move.Clashes, "\n")
	}
	if move.Dropped != nil {
		dropped = "These house rules do not work with the new edition, " +
			"and would be removed:\n" + strings.Join(move.Dropped, "\n")
	}
	return Paragraphs(clash, dropped)
}

// Paragraphs joins the texts that are not empty.
func Paragraphs(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n\n")
}

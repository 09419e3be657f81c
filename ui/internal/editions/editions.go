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
		text := fmt.Sprintf("This character is of edition %d, which is the newest of %s.", newest, s.Rules.Name)
		kit.Tell("Nothing to move to", text)
		return
	}
	moved, move, err := edition.Character(s, newest, edition.KeepHouseRules)
	if kit.Failed("The character cannot be moved", err) {
		return
	}
	taking, _, _ := edition.Character(s, newest, edition.TakeTheEditions) // if it fails, choosing it says why
	changes := "What would change: " + Differences(s, moved)
	text := Paragraphs(move.Changes, changes, Clashes(move), Otherwise(moved, taking))
	title := fmt.Sprintf("Move %s to edition %d?", s.Build.Title(), newest)
	Ask(title, text, move.Clashes != nil, func(clashes edition.Clashes) {
		moved, _, err := edition.Character(document.Sheet(), newest, clashes)
		if !kit.Failed("The character cannot be moved", err) {
			document.Replace(moved)
		}
	})
}

// Ask puts the question, with a choice between the two if house rules and the edition clash.
func Ask(title, text string, clash bool, move func(edition.Clashes)) {
	keep := kit.Answer{Label: "Move", Action: func() { move(edition.KeepHouseRules) }}
	if !clash {
		kit.Ask(title, text, keep)
		return
	}
	keep.Label = "Move, and keep ours"
	take := kit.Answer{Label: "Move, and take the edition's", Action: func() { move(edition.TakeTheEditions) }}
	kit.Ask(title, text, take, keep)
}

// Differences says in a sentence what a move does to a character, besides its edition.
func Differences(before, after *rules.Sheet) string {
	lines := history.EffectsOfEdition(after, before)
	if len(lines) == 0 {
		return "no value changes."
	}
	return strings.TrimSuffix(strings.Join(lines, "; "), ".") + "."
}

// Otherwise says what it would change to take the edition's side of the clashes, if anything.
func Otherwise(keeping, taking *rules.Sheet) string {
	if taking == nil || history.Differences(taking, keeping) == nil {
		return ""
	}
	return "With the edition's instead: " + Differences(keeping, taking)
}

// Clashes says what becomes of the house rules, or nothing if they simply fit.
func Clashes(move edition.Move) string {
	var clash, dropped string
	if move.Clashes != nil {
		clash = "The house rules and the edition disagree:\n" + strings.Join(move.Clashes, "\n")
	}
	if move.Dropped != nil {
		dropped = "These house rules do not fit the edition, and would be dropped:\n" + strings.Join(move.Dropped, "\n")
	}
	return Paragraphs(clash, dropped)
}

// Paragraphs joins the texts that are not empty.
func Paragraphs(texts ...string) string {
	return strings.Join(slices.DeleteFunc(texts, func(text string) bool { return text == "" }), "\n\n")
}

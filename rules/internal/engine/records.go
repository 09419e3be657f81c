package engine

import (
	"regexp"
	"strconv"
	"strings"

	"traitsmith/rules/character"
	"traitsmith/rules/internal/figure"
)

var firstNumber = regexp.MustCompile(`\d{1,6}`)

// detailWord reads ID, which is the first number in a detail or else 0, or ID.WORD, which is whether it has that word.
func (s *site) detailWord(text string) (name, bool) {
	id, word, asks := strings.Cut(text, ".")
	if !s.sees("detail", id) || strings.ContainsAny(word, "-.") {
		return name{}, false
	}
	written := func(e *evaluation) string {
		if !e.affords(len(e.Build.Details[id])) {
			return ""
		}
		return e.Build.Details[id]
	}
	if asks {
		return truth(word, func(e *evaluation) bool { return figure.Has(written(e), word) }), true
	}
	return whole(s.rs.Details.Name(id), func(e *evaluation) int {
		number, _ := strconv.Atoi(firstNumber.FindString(written(e)))
		return number
	}), true
}

// rolledFor sums what the dice of the character's growth have given a value.
func (e *evaluation) rolledFor(value string) (sum int) {
	for i := 0; i < len(e.Build.Growth) && e.affords(5); i++ {
		sum += e.Build.Growth[i].Scores[value]
	}
	return sum
}

// stepsInPlay is how far an event moved an entry, if that was paid for.
func stepsInPlay(event *character.Event) int {
	from, to := 0, 0
	if event.From != nil {
		from = *event.From
	}
	if event.To != nil {
		to = *event.To
	}
	if event.Kind != character.Changed {
		return 0
	}
	return to - from
}

// raised is how many of a member's levels were bought in play.
func (e *evaluation) raised(m member) (steps int) {
	for i := 0; i < len(e.Build.History) && e.affords(2); i++ {
		event := &e.Build.History[i]
		if event.ID == m.entry.ID && (m.kind != skillKind || event.Detail == e.skill(m).Detail) {
			steps += stepsInPlay(event)
		}
	}
	return steps
}

// moved is how many steps a group's traits have been moved in play, up or down.
func (e *evaluation) moved(group string) (steps int) {
	for i := 0; i < len(e.Build.History) && e.affords(10); i++ {
		event := &e.Build.History[i]
		if def := e.rs.Traits.Get(event.ID); def != nil && def.Group == group {
			steps += max(stepsInPlay(event), -stepsInPlay(event))
		}
	}
	return steps
}

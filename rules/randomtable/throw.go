package randomtable

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"traitsmith/rules/internal/formula"
	"traitsmith/rules/words"
)

const mostOutcomes = 10_000

// nobody stands for the entry of an outcome that has none.
const nobody = -1

// throw is one roll of a table, and the entries among which it chooses. Without dice, they have equal chances.
type throw struct {
	name    string
	entries []int

	dice     *formula.Formula
	outcomes []formula.Outcome // none if the dice cannot be read
	owners   []int             // the entry of each outcome
}

func (t *Table) newThrow(name string) *throw {
	made := &throw{name: name}
	t.throws = append(t.throws, made)
	if err := made.readDice(); err != nil {
		t.report(t.Line, "%s", cannotRoll(name, err))
	}
	return made
}

func (w *throw) readDice() (err error) {
	w.dice, err = parseDice(w.name)
	if err != nil {
		return err
	}
	odds, err := w.dice.Odds(&formula.Env{Effort: effort})
	if err != nil {
		return err
	}
	if len(odds.Outcomes) > mostOutcomes {
		return errors.New("they have more than " + words.Thousands(mostOutcomes) + " results")
	}
	w.outcomes = odds.Outcomes
	return nil
}

// isOf reports whether some dice are the throw's, however they are spelt.
func (w *throw) isOf(name string) bool {
	other := throw{name: name}
	return name == w.name || other.readDice() == nil && slices.Equal(other.outcomes, w.outcomes)
}

// zero is the number that a die of ten sides, or two or three of them, show as noughts.
func (w *throw) zero() int {
	highest := w.outcomes[len(w.outcomes)-1].Number
	if len(w.outcomes) == highest && slices.Contains([]int{10, 100, 1000, 10_000}, highest) {
		return highest
	}
	return 0
}

// place is that of the first outcome that is at least a number.
func (w *throw) place(number int) (at int, isExact bool) {
	return slices.BinarySearchFunc(w.outcomes, number, func(o formula.Outcome, number int) int {
		return cmp.Compare(o.Number, number)
	})
}

// shareOut gives each outcome to the first entry that has its number.
func (t *Table) shareOut(w *throw) {
	if w.outcomes == nil {
		return
	}
	w.owners = slices.Repeat([]int{nobody}, len(w.outcomes))
	for _, at := range w.entries {
		entry := t.Entries[at]
		switch spans := readNumbers(entry.Numbers, w.zero()); {
		case entry.Numbers == "":
			t.report(entry.Line, "“%.60s” has no number, so it never comes up.", entry.Text)
		case spans == nil:
			const unread = "“%.60s” cannot be read, so its row never comes up. Write 3, 2-4 or 10+."
			t.report(entry.Line, unread, entry.Numbers)
		default:
			t.claim(w, at, spans)
		}
	}
	if gaps := w.runs(func(at int) bool { return w.owners[at] == nobody }); gaps != "" {
		t.report(t.Line, "There is a gap: no row covers %s, which %s can roll.", gaps, w.name)
	}
}

func (t *Table) claim(w *throw, at int, spans []span) {
	entry := &t.Entries[at]
	reach := span{w.outcomes[0].Number, w.outcomes[len(w.outcomes)-1].Number}
	taken := map[int]bool{}
	rival := nobody
	isBeyond := false
	for _, s := range spans {
		isBeyond = isBeyond || s.low != noLowest && s.low < reach.low || s.high != noHighest && s.high > reach.high
		for i, _ := w.place(s.low); i < len(w.outcomes) && w.outcomes[i].Number <= s.high; i++ {
			if owner := w.owners[i]; owner == nobody {
				w.owners[i] = at
				entry.Chance += w.outcomes[i].Chance
			} else if owner != at && (rival == nobody || rival == owner) {
				rival = owner
				taken[i] = true
			}
		}
	}
	switch {
	case rival != nobody:
		t.report(entry.Line, "There is an overlap: the row “%.60s” on line %d also covers %s, and is used for that "+
			"roll.",
			t.Entries[rival].Numbers, t.Entries[rival].Line, w.runs(func(at int) bool { return taken[at] }))
	case entry.Chance == 0:
		t.report(entry.Line, "The row “%.60s” never comes up, since %s cannot roll that.", entry.Numbers, w.name)
	case isBeyond:
		t.report(entry.Line, "The row “%.60s” goes beyond %s, which only rolls %s.", entry.Numbers, w.name, reach)
	}
	if entry.Chance > 0 && len(entry.Text) == 0 {
		t.report(entry.Line, "The row “%.60s” has no result.", entry.Numbers)
	}
}

// runs writes some of the outcomes, as in "3 or 7 to 9".
func (w *throw) runs(has func(at int) bool) string {
	const most = 12
	var runs []string
	for at := 0; at < len(w.outcomes); at++ {
		if !has(at) {
			continue
		}
		if len(runs) == most {
			return strings.Join(runs, ", ") + " and more"
		}
		low := w.outcomes[at].Number
		for at+1 < len(w.outcomes) && has(at+1) {
			at++
		}
		runs = append(runs, span{low, w.outcomes[at].Number}.String())
	}
	return words.Or(runs)
}

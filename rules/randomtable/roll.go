package randomtable

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules/internal/formula"
	"traitsmith/rules/note"
	"traitsmith/rules/words"
)

// The limits of one roll, which stop links that go round in a circle.
const (
	mostDepth = 20
	mostRolls = 200
	mostBytes = 20_000
)

// Result is a roll on a table, with its dice rolled and its links followed.
type Result struct {
	Text     note.Text
	Entries  []int    // those of the table that came up; none if the dice fell into a gap
	Working  []string // each roll, as in "Weather, 2d6: 7"
	Troubles []string // what could not be rolled, in sentences
}

// Roll rolls on a table. The same seed always gives the same result.
func (s *Shelf) Roll(t *Table, seed uint64) Result {
	r := s.newRolling(seed)
	r.Text, r.Entries = r.table(t, 0)
	return r.Result
}

// RollEntry gives one of a table's entries as if it had come up.
func (s *Shelf) RollEntry(t *Table, entry int, seed uint64) Result {
	result := s.RollText(t.Entries[entry].Text, t.Path, seed)
	result.Entries = []int{entry}
	return result
}

// RollText rolls the dice of any text, and follows its links from the file at a path.
func (s *Shelf) RollText(text note.Text, from string, seed uint64) Result {
	r := s.newRolling(seed)
	r.Text = r.text(text, from, 0)
	return r.Result
}

type rolling struct {
	Result
	shelf        *Shelf
	random       *rand.Rand
	rolls, bytes int
}

func (s *Shelf) newRolling(seed uint64) *rolling {
	const stream = 0x7ab1e
	return &rolling{shelf: s, random: rand.New(rand.NewPCG(seed, stream))}
}

func (r *rolling) trouble(sentence string) {
	if !slices.Contains(r.Troubles, sentence) {
		r.Troubles = append(r.Troubles, sentence)
	}
}

func (r *rolling) isSpent(depth int) bool {
	r.rolls++
	isSpent := depth > mostDepth || r.rolls > mostRolls || r.bytes > mostBytes
	if isSpent {
		r.trouble("The roll was stopped, since it led to too many further rolls.")
	}
	return isSpent
}

func (r *rolling) table(t *Table, depth int) (text note.Text, entries []int) {
	if !t.CanRoll() {
		r.trouble(fmt.Sprintf("No row of “%s” can come up.", t.Title()))
		return nil, nil
	}
	for _, w := range t.throws {
		if at := r.choose(t, w); at != nobody {
			entries = append(entries, at)
			text = followedBy(text, "; ", r.text(t.Entries[at].Text, t.Path, depth))
		}
	}
	return text, entries
}

func followedBy(text note.Text, sign string, more note.Text) note.Text {
	if text != nil && more != nil {
		text = append(text, note.Span{Text: sign})
	}
	return append(text, more...)
}

func (r *rolling) choose(t *Table, w *throw) int {
	if w.name == "" {
		at := r.random.IntN(len(w.entries))
		r.Working = append(r.Working, fmt.Sprintf("%s: row %d of %d", t.Title(), at+1, len(w.entries)))
		return w.entries[at]
	}
	if w.outcomes == nil {
		r.trouble(fmt.Sprintf("The dice “%.60s” of “%s” cannot be rolled.", w.name, t.Title()))
		return nobody
	}
	total := w.dice.Whole(&formula.Env{Random: r.random, Effort: effort})
	r.Working = append(r.Working, fmt.Sprintf("%s, %s: %s", t.Title(), w.name, words.Number(total)))
	at, isExact := w.place(total)
	if !isExact || w.owners[at] == nobody {
		r.trouble(fmt.Sprintf("“%s” has no row for %s.", t.Title(), words.Number(total)))
		return nobody
	}
	return w.owners[at]
}

func (r *rolling) text(text note.Text, from string, depth int) (rolled note.Text) {
	isAfterTable := false
	for _, p := range piecesOf(text) {
		r.bytes += len(p.Text)
		if isAfterTable {
			p.Text = wordTable().ReplaceAllString(p.Text, "")
		}
		isAfterTable = false
		if p.Link == nil {
			if total, isRolled := r.dice(p.dice); isRolled {
				p.Text = words.Number(total)
			}
			rolled = append(rolled, p.Span)
			continue
		}
		next, err := r.shelf.follow(p, from)
		if err != nil {
			r.trouble(cannotFollow(err))
		}
		if next == nil || r.isSpent(depth) {
			rolled = append(rolled, p.Span)
			continue
		}
		var times int
		rolled, times = withoutInstruction(rolled)
		if total, isRolled := r.dice(p.dice); isRolled {
			times = total
		}
		rolled = append(rolled, r.repeated(next, times, depth+1)...)
		isAfterTable = true
	}
	return slices.DeleteFunc(rolled, func(span note.Span) bool { return span.Text == "" })
}

func (r *rolling) repeated(t *Table, times, depth int) (all note.Text) {
	for i := 0; i < times && (i == 0 || !r.isSpent(depth)); i++ {
		text, _ := r.table(t, depth)
		all = followedBy(all, ", ", text)
	}
	return all
}

func (r *rolling) dice(text string) (total int, isRolled bool) {
	if text == "" || r.isSpent(0) {
		return 0, false
	}
	dice, err := parseDice(text)
	if err == nil {
		env := &formula.Env{Random: r.random, Effort: effort}
		total = dice.Whole(env)
		err = env.Failure()
	}
	if err != nil {
		r.trouble(cannotRoll(text, err))
		return 0, false
	}
	if text != strconv.Itoa(total) {
		r.Working = append(r.Working, text+": "+words.Number(total))
	}
	return total, true
}

var (
	// instruction is the words in front of a link that only say to roll on it, and how often.
	instruction = words.Pattern(`(?i)(?:\b(?:re-?)?roll (?:again |(once|twice|thrice) |(\w+) times )?on (?:the )?|` +
		`\b(\w+) rolls? on (?:the )?|\b(twice) on (?:the )?|\b(\d+) ?[x×] ?)$`)
	wordTable = words.Pattern(`(?i)^ table\b`)
)

// withoutInstruction takes such as "roll twice on" from the end of a text, so that the results can stand in its place.
func withoutInstruction(text note.Text) (rest note.Text, times int) {
	const longest = 60
	found := instruction().FindStringSubmatch(tail(text.String(), longest))
	if found == nil {
		return text, 1
	}
	times = 1
	if count := strings.Join(found[1:], ""); count != "" {
		var isCount bool
		times, isCount = countIn(count)
		if !isCount {
			return text, 1
		}
	}
	for left := len(found[0]); left > 0; {
		last := &text[len(text)-1]
		cut := min(left, len(last.Text))
		last.Text = last.Text[:len(last.Text)-cut]
		left -= cut
		if last.Text == "" {
			text = text[:len(text)-1]
		}
	}
	return text, times
}

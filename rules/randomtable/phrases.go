package randomtable

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"traitsmith/rules/cast"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
)

var (
	// A token is a figure with any sign or fraction, a word, or one other sign.
	token = words.Pattern(`−?\d+(?:[.,]\d+)*|[\pL\pM]+(?:['’-][\pL\pM]*)*|\n|\S`)
	// A count is a whole number, with any commas at its thousands.
	wholeCount = words.Pattern(`^(?:` + wholeNumber + `|\pL+)$`)

	// joiners begin a new phrase.
	joiners = strings.Fields(", ; : . ! ? ( ) + & — – - / \" “ ” and with plus")
	// carriers may stand in front of what is found, as in "a chest holding 30 coins".
	carriers   = strings.Fields("holding containing holds contains carrying guarding escorting leading")
	containers = strings.Fields("purse pouch bag sack chest box coffer jar hoard pile cache " +
		"pack band gang patrol group")
	// sequels show that a name has ended, since no noun goes on with them.
	sequels = strings.Fields("in on at by from under near behind inside among for who that which is are asleep hidden")
)

// reading finds the things in a text, phrase by phrase.
type reading struct {
	glossary *Glossary
	text     string
	places   [][]int
	tokens   []string // in lower case
	things   Things

	isTreasure bool   // so that a wolf is a thing to take
	isTaken    []bool // for each token, whether it is part of a thing
}

func (r *reading) read() {
	r.places = token().FindAllStringIndex(r.text, -1)
	for _, at := range r.places {
		r.tokens = append(r.tokens, strings.ToLower(r.text[at[0]:at[1]]))
	}
	r.isTaken = make([]bool, len(r.tokens))
	for at := 0; at < len(r.tokens); {
		if r.beginsPhrase(at) && !r.endsPhrase(at) {
			at = r.phrase(at)
		} else {
			at++
		}
	}
}

// at gives nothing beyond the ends of the text.
func (r *reading) at(place int) string {
	if place < 0 || place >= len(r.tokens) {
		return ""
	}
	return r.tokens[place]
}

func (r *reading) source(from, to int) string { return r.text[r.places[from][0]:r.places[to-1][1]] }

func (r *reading) endsPhrase(at int) bool {
	return strings.TrimSpace(r.at(at)) == "" || slices.Contains(joiners, r.at(at))
}

func (r *reading) beginsPhrase(at int) bool {
	switch last := r.at(at - 1); {
	case last == "of":
		return slices.Contains(containers, r.at(at-2))
	case last == "by":
		return slices.Contains([]string{"led", "guarded", "escorted"}, r.at(at-2))
	case r.isDashInRange(at - 1):
		return false
	}
	return r.endsPhrase(at-1) || slices.Contains(carriers, r.at(at-1))
}

func (r *reading) isDashInRange(at int) bool {
	return r.at(at) != "" && isDash(r.at(at)) && startsWithDigit(r.at(at-1)) && startsWithDigit(r.at(at+1))
}

func startsWithDigit(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsDigit(first)
}

// phrase reads the phrase that begins at a token, and says where to go on.
func (r *reading) phrase(start int) (next int) {
	count, isCounted := r.count(start)
	first := start
	if isCounted {
		first++
		if r.at(first) == "x" || r.at(first) == "×" {
			first++
		}
	}
	m, end := r.name(first)
	if end > first && !isCounted {
		count, end = r.countBehind(m, first, end)
	}
	if end > first && r.isWhole(m, first, end, isCounted) {
		r.things.add(m, count)
		for at := start; at < end; at++ {
			r.isTaken[at] = true
		}
		return end
	}
	if isCounted {
		r.noteOther(start)
	}
	return start + 1
}

func (r *reading) count(at int) (count int, isCount bool) {
	if strings.HasPrefix(r.at(at), "−") { // dice such as 1d4 − 2 came to less than nobody
		return 0, true
	}
	count, isCount = countIn(r.at(at))
	return count, isCount && wholeCount().MatchString(r.at(at)) && count <= limit.Number
}

// name finds the longest name that begins at a token.
func (r *reading) name(first int) (m meaning, end int) {
	const mostTokens = 8
	if r.endsPhrase(first) {
		return m, first
	}
	for end = min(first+mostTokens, len(r.tokens)); end > first; end-- {
		last := r.at(end - 1)
		isClosed := last == ")" && slices.Contains(r.tokens[first:end], "(")
		if words.IDFor(last) == "" && !isClosed || strings.HasSuffix(last, "'") || strings.HasSuffix(last, "’") {
			continue
		}
		m, isKnown := r.glossary.byStem[cast.Stem(r.source(first, end))]
		isOwner := strings.ContainsAny(last, "'’") && !strings.ContainsAny(m.name, "'’")
		if isKnown && !isOwner && (m.kind == nil || !r.isTreasure) {
			return m, end
		}
	}
	return m, first
}

// isPlural tells by the last letters, since the stems are known to agree.
func (r *reading) isPlural(m meaning, first, end int) bool {
	return !strings.HasSuffix(words.IDFor(m.name), tail(words.IDFor(r.source(first, end)), 2))
}

// countBehind reads "Sword × 2", "Wolves (3)" and "Coins: 30". A name with no count is one, unless it is a plural.
// Brackets after an item are no count, since they are more likely to hold its damage or its price.
func (r *reading) countBehind(m meaning, first, end int) (count, next int) {
	sign := r.at(end)
	count, isCount := r.count(end + 1)
	isSign := sign == "x" || sign == "×" || m.item == nil && (sign == ":" || sign == "(")
	switch {
	case isSign && isCount && startsWithDigit(r.at(end+1)) && r.endsPhrase(end+2) && !r.isDashInRange(end+2):
		return count, end + 2
	case m.isMoney || r.isPlural(m, first, end):
		return 0, first
	}
	return 1, end
}

// isWhole reports whether a name is all that its phrase names, as that of "a guard tower" is not.
func (r *reading) isWhole(m meaning, first, end int, isCounted bool) bool {
	switch next := r.at(end); {
	case r.endsPhrase(end):
		return true
	case !isCounted || next == "or" || next == "of" || next == "worth" || next == "each" || next == "per":
		return false
	case slices.Contains(sequels, next) || len(next) > len("thing") && strings.HasSuffix(next, "ing"):
		return true
	}
	return !m.isMoney && r.isPlural(m, first, end)
}

// noteOther keeps a counted phrase that names nothing of the game, unless it only leads up to what follows.
func (r *reading) noteOther(start int) {
	const mostTokens = 12
	end := start + 1
	for end < start+mostTokens && (!r.endsPhrase(end) || r.isDashInRange(end)) {
		if r.beginsPhrase(end) && r.at(end-1) == "of" {
			return
		}
		end++
	}
	if end > start+1 && r.at(end) != ":" {
		r.things.Others = append(r.things.Others, r.source(start, end))
	}
}

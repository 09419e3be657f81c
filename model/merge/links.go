package merge

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"traitsmith/rules/limit"
	"traitsmith/rules/note"
	"traitsmith/rules/words"
)

var bracketed = words.Pattern(`\[\[[^\[\]\n]+\]\]`)

// lostLink is a link of the GM's, with the text around it as the player was sent it.
type lostLink struct{ written, before, label, after string }

// withLinksOf puts the links of the GM's text back into a player's version of it, wherever their words still stand.
func withLinksOf(ours, theirs string) string {
	found := map[int]lostLink{} // by their places in the player's text
	for _, link := range linksIn(ours) {
		if at := link.placeIn(theirs, found); at >= 0 {
			found[at] = link
		}
	}
	var mended strings.Builder
	done := 0
	for _, at := range slices.Sorted(maps.Keys(found)) {
		if at >= done {
			mended.WriteString(theirs[done:at] + found[at].written)
			done = at + len(found[at].label)
		}
	}
	return mended.String() + theirs[done:]
}

func linksIn(text string) (links []lostLink) {
	plain := note.WithoutLinks(text)
	dropped := 0
	for _, at := range bracketed().FindAllStringIndex(text, limit.Entries) {
		written := text[at[0]:at[1]]
		label := note.WithoutLinks(written)
		start := at[0] - dropped
		dropped += len(written) - len(label)
		if label != written && label != "" {
			links = append(links, lostLink{written, plain[:start], label, plain[start+len(label):]})
		}
	}
	return links
}

// placeIn finds the link's words where most of the text around them is as it was, or gives -1.
func (l lostLink) placeIn(text string, taken map[int]lostLink) int {
	best := -1
	most := -1
	from := 0
	for range limit.Entries {
		next := strings.Index(text[from:], l.label)
		if next < 0 {
			break
		}
		at := from + next
		from = at + len(l.label)
		_, isTaken := taken[at]
		if fit := l.fitBetween(text[:at], text[from:]); fit > most && !isTaken {
			best = at
			most = fit
		}
	}
	return best
}

// fitBetween counts the bytes on either side that are as they were. It is -1 within another word or another link.
func (l lostLink) fitBetween(before, after string) int {
	const enough = 60
	left := 0
	for left < min(len(before), len(l.before), enough) && before[len(before)-1-left] == l.before[len(l.before)-1-left] {
		left++
	}
	right := 0
	for right < min(len(after), len(l.after), enough) && after[right] == l.after[right] {
		right++
	}
	last, _ := utf8.DecodeLastRuneInString(before)
	first, _ := utf8.DecodeRuneInString(after)
	joins := func(r rune) bool { return unicode.IsLetter(r) || strings.ContainsRune("[]|", r) }
	if left == 0 && joins(last) || right == 0 && joins(first) {
		return -1
	}
	return left + right
}

package randomtable

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"traitsmith/rules/note"
	"traitsmith/rules/words"
)

// piece is a part of a row's text: words, dice, or a link that may lead to a table.
type piece struct {
	note.Span
	dice  string // to roll in its place, or with a link, how often to follow it
	block string // the id under the table that the link names
	// mustRoll is set if the link is Dice Roller's, and so can mean nothing but a table.
	mustRoll bool
}

var (
	rollerLink  = words.Pattern(`(?i)^dice(?:-mod)?\s*:\s*(` + diceSum + `|\d*)\s*(\[\[.*\]\])`)
	rollerDice  = words.Pattern(`(?i)^dice(?:-mod)?\s*:\s*([^|]+)`)
	blockOfLink = words.Pattern(`\^([\w-]+)`)
	// diceInText also finds Foundry's [[/r d8]], and dice in brackets with a factor.
	diceInText = words.Pattern(`(?i)\[\[/(?:r|roll) ([^\[\]#]+)[^\[\]]*\]\]|` +
		`\(` + diceSum + `\)\s*[x×*]\s*` + wholeNumber + `|` + diceSum)
	// likeLabel is such as the D4 of "Room D4".
	likeLabel = words.Pattern(`^(?:[DW]|w)\d+$`)
	// afterLoneDie is what shows that it was a die after all.
	afterLoneDie = words.Pattern(`^ \pL`)
	place        = words.Pattern(`(?i)\b(?:room|area|hex|door|cell|square|location|map|level|page|table) $`)
)

func piecesOf(text note.Text) (pieces []piece) {
	for _, span := range text {
		if span.Struck {
			span.Link = nil
		}
		switch roller, isRoller := rollersPiece(span); {
		case span.Struck, span.Link != nil:
			pieces = append(pieces, piece{Span: span})
		case isRoller:
			pieces = append(pieces, roller)
		default:
			pieces = append(pieces, splitAtDice(span)...)
		}
	}
	return pieces
}

// rollersPiece reads what Obsidian's Dice Roller has in inline code, such as `dice: 2d6` or `dice: [[Note^table]]`.
func rollersPiece(span note.Span) (p piece, isRoller bool) {
	if !span.Code {
		return p, false
	}
	if found := rollerLink().FindStringSubmatch(span.Text); found != nil {
		links := note.LinksIn(found[2])
		if links == nil {
			return p, false
		}
		p = piece{Span: note.Span{Text: links[0].Label(), Link: &links[0]}, dice: found[1], mustRoll: true}
		if id := blockOfLink().FindStringSubmatch(found[2]); id != nil {
			p.block = id[1]
			p.Link.Heading = ""
		}
		return p, true
	}
	if found := rollerDice().FindStringSubmatch(span.Text); found != nil {
		dice := strings.TrimSpace(found[1])
		return piece{Span: note.Span{Text: dice}, dice: dice}, true
	}
	return p, false
}

func splitAtDice(span note.Span) (pieces []piece) {
	text := span.Text
	add := func(words, dice string) {
		span.Text = words
		if words != "" {
			pieces = append(pieces, piece{Span: span, dice: dice})
		}
	}
	done := 0
	for _, at := range diceInText().FindAllStringSubmatchIndex(text, -1) {
		dice := text[at[0]:at[1]]
		if at[2] >= 0 {
			dice = strings.TrimSpace(text[at[2]:at[3]])
		} else if !standsAlone(text[:at[0]], dice, text[at[1]:]) {
			continue
		}
		add(text[done:at[0]], "")
		add(dice, dice)
		done = at[1]
	}
	add(text[done:], "")
	return pieces
}

// standsAlone tells dice from a part of a word, and from a name such as "Room D4".
func standsAlone(before, dice, after string) bool {
	const longestWord = 12
	last, _ := utf8.DecodeLastRuneInString(before)
	if unicode.IsLetter(last) && last != 'x' || unicode.IsDigit(last) {
		return false
	}
	if likeLabel().MatchString(dice) {
		isWholeCell := before+after == ""
		return isWholeCell || afterLoneDie().MatchString(after) && !place().MatchString(tail(before, longestWord))
	}
	return true
}

func tail(text string, bytes int) string { return text[max(0, len(text)-bytes):] }

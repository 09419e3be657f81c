package page

import (
	"unicode"
	"unicode/utf8"
)

// OutlinedLength is the length of a letter that is drawn as an outline, which takes far more of a
// PDF than one of an embedded
// font. A line break, which can take a whole line, is as long.
const OutlinedLength = 5

// Length measures how much a text asks of the paper. It stops at a limit, and says how many bytes lie within that.
func Length(text string, limit int) (length, bytes int) {
	for at, r := range text {
		size := 1
		if r == '\n' || r >= utf8.RuneSelf && !unicode.IsSpace(r) && isOutlined(r) {
			size = OutlinedLength
		}
		if length+size > limit {
			return length, at
		}
		length += size
	}
	return length, len(text)
}

func isOutlined(r rune) bool {
	_, embedded := Regular.forLetter(r)
	return !embedded || unicode.IsMark(r)
}

package kit

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Shortened makes one line of a text, of so many letters at most.
func Shortened(text string, most int) string {
	letters := []rune(strings.Join(strings.Fields(text), " "))
	if len(letters) > most {
		letters = append(letters[:most-1], '…')
	}
	return string(letters)
}

// ShortenedByWords is Shortened, but leaves out whole words where that leaves enough to read.
func ShortenedByWords(text string, most int) string {
	whole := strings.Join(strings.Fields(text), " ")
	if utf8.RuneCountInString(whole) <= most {
		return whole
	}
	head := string([]rune(whole)[:most])
	if space := strings.LastIndex(head, " "); space > len(head)/3 {
		return head[:space] + "…"
	}
	return Shortened(whole, most)
}

// Sentence puts an error as a sentence.
func Sentence(err error) string {
	text := []rune(strings.TrimSuffix(err.Error(), "."))
	if first, _, _ := strings.Cut(string(text), " "); len(text) > 0 && !strings.ContainsAny(first, `./\`) {
		text[0] = unicode.ToUpper(text[0])
	}
	if strings.HasSuffix(string(text), "?") {
		return string(text)
	}
	return string(text) + "."
}

// ShortenedPath keeps so many letters at most of a path's end, which is what tells it from others.
func ShortenedPath(path string, most int) string {
	if letters := []rune(path); len(letters) > most {
		return "…" + string(letters[len(letters)-most+1:])
	}
	return path
}

// Split reads the distinct items of a text that has commas between them.
func Split(text string) (items []string) {
	for item := range strings.SplitSeq(text, ",") {
		item = strings.TrimSpace(item)
		if item != "" && !slices.Contains(items, item) {
			items = append(items, item)
		}
	}
	return items
}

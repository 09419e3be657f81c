package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold lowers a text and strips its accents and surrounding spaces, for searching and comparing.
func Fold(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(strings.TrimSpace(text)))
}

// IDFor makes an id from a name: "Sea Legs" gives "sea-legs".
func IDFor(name string) string {
	separates := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.Join(strings.FieldsFunc(Fold(name), separates), "-")
}

// Labelled turns an id into a label: "energy-cost" gives "Energy cost".
func Labelled(id string) string {
	label := []rune(strings.ReplaceAll(id, "-", " "))
	if len(label) > 0 {
		label[0] = unicode.ToUpper(label[0])
	}
	return string(label)
}

// IsBlank reports whether a text is empty, or only spaces.
func IsBlank(text string) bool { return strings.TrimSpace(text) == "" }

// WithDetail puts a detail in brackets after a name, as in "Artisan (Pottery)".
func WithDetail(name, detail string) string {
	if IsBlank(detail) {
		return name
	}
	return name + " (" + strings.TrimSpace(detail) + ")"
}

// Capitalised begins a text with a capital.
func Capitalised(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

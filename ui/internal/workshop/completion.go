package workshop

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"traitsmith/rules/draft"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// wordsAt lists the sets of words that a field's formula can read.
func wordsAt(def *field, path draft.Path) []string {
	own := def.Words
	if own == nil {
		own = forms().Kinds[kindOf(path)].Words
	}
	return append(slices.Clip(own), "any")
}

// candidates lists what could follow the beginning of a formula: the game's names, and then the words of that place.
func candidates(d *draft.Draft, wordSets []string, beginning string) (options []kit.Option) {
	names := d.Names(beginning)
	for _, name := range names {
		if !strings.HasPrefix(name.ID, "usual-") && (name.Kind != "step" || slices.Contains(wordSets, "fight")) {
			options = append(options, kit.Option{ID: name.Shown, Name: name.Shown, About: words.Labelled(forms().Kinds[name.Kind].Noun)})
		}
	}
	if last, _ := utf8.DecodeLastRuneInString(beginning); last == '.' || inWord(last) {
		return options
	}
	for _, set := range wordSets {
		for _, word := range forms().Words[set] {
			options = append(options, kit.Option{ID: word[0], Name: word[0], About: word[1]})
		}
	}
	return options
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// completions lists what the end of a text could become, and how many of its letters that takes the place of.
// A name that is whole has none, so that Tab then moves on.
func completions(d *draft.Draft, wordSets []string, text string) (offers []string, letters int) {
	const longestName = 60
	last := ' '
	for start, letter := range text + " " {
		begins := !inWord(last) && (unicode.IsLetter(letter) || start == len(text) && last == '.')
		last = letter
		if !begins || len(text)-start > longestName || strings.HasSuffix(text, " ") {
			continue
		}
		typed := words.Fold(text[start:])
		var within []string
		for _, option := range candidates(d, wordSets, text[:start]) {
			switch folded := words.Fold(option.ID); {
			case folded == typed && !strings.HasSuffix(typed, "."):
				return nil, 0
			case folded == typed:
			case strings.HasPrefix(folded, typed):
				offers = append(offers, option.ID)
			case len(typed) > 1 && strings.Contains(folded, " "+typed):
				within = append(within, option.ID)
			}
		}
		if offers := append(offers, within...); len(offers) > 0 {
			return offers, utf8.RuneCountInString(text[start:])
		}
	}
	return nil, 0
}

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

// isOffered reports whether a formula that can read some sets of words is offered one of the game's names.
func isOffered(name draft.Name, wordSets []string) bool {
	return !isHelperList(name.ID) && (name.Kind != "step" || slices.Contains(wordSets, "fight"))
}

// wordsAfter lists the words of some sets, with their meanings, if one could follow the beginning of a formula.
func wordsAfter(beginning string, wordSets []string) (all []pair) {
	if last, _ := utf8.DecodeLastRuneInString(beginning); last == '.' || inWord(last) {
		return nil
	}
	for _, set := range wordSets {
		all = append(all, forms().Words[set]...)
	}
	return all
}

// candidates lists what could follow the beginning of a formula: the game's names, and then the words of that place.
func candidates(d *draft.Draft, wordSets []string, beginning string) (options []kit.Option) {
	for _, name := range d.Names(beginning) {
		if isOffered(name, wordSets) {
			noun := words.Labelled(forms().Kinds[name.Kind].Noun)
			options = append(options, kit.Option{ID: name.Shown, Name: name.Shown, About: noun})
		}
	}
	for _, word := range wordsAfter(beginning, wordSets) {
		options = append(options, kit.Option{ID: word[0], Name: word[0], About: word[1]})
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
		offers, isWhole := offersFor(d, wordSets, text[:start], words.Fold(text[start:]))
		if isWhole {
			break
		}
		if offers != nil {
			return offers, utf8.RuneCountInString(text[start:])
		}
	}
	return nil, 0
}

// offersFor lists the first few names and words that begin with what is typed, and then those with a word that does.
func offersFor(d *draft.Draft, wordSets []string, beginning, typed string) (offers []string, isWhole bool) {
	const mostOffered = 5
	var within []string
	laterWord := " " + typed
	consider := func(shown, folded string) {
		switch {
		case folded == typed:
			isWhole = isWhole || !strings.HasSuffix(typed, ".")
		case len(offers) == mostOffered:
		case strings.HasPrefix(folded, typed):
			offers = append(offers, shown)
		case len(within) < mostOffered && len(typed) > 1 && strings.Contains(folded, laterWord):
			within = append(within, shown)
		}
	}
	for _, name := range d.Names(beginning) {
		if isOffered(name, wordSets) {
			consider(name.Shown, name.Folded)
		}
	}
	for _, word := range wordsAfter(beginning, wordSets) {
		consider(word[0], words.Fold(word[0]))
	}
	offers = append(offers, within...)
	return offers[:min(len(offers), mostOffered)], isWhole
}

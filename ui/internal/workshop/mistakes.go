package workshop

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"traitsmith/rules/draft"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

var quoted = regexp.MustCompile(`"[^"]*"`)

// withNames says a mistake in its own words, with the names that the GM sees in place of ids.
func withNames(d *draft.Draft, found mistake.Mistake) string {
	return kit.Sentence(errors.New(quoted.ReplaceAllStringFunc(found.Sentence(), func(id string) string {
		return "“" + asTyped(d, found.Path, strings.Trim(id, `"`)) + "”"
	})))
}

// asTyped gives an entry's name for its id, and an unknown word as the formula has it.
func asTyped(d *draft.Draft, place draft.Path, id string) string {
	if shown := d.Shown(id); shown != id || id == "" {
		return shown
	}
	for _, kind := range []string{"group", "list", "check", "budget", "archetype", "item"} {
		if d.Has(draft.Path{kind, id}) {
			return d.Name(kind, id)
		}
	}
	if place != nil {
		pattern := regexp.QuoteMeta(strings.ToValidUTF8(id, ""))
		typed := regexp.MustCompile("(?i)" + strings.ReplaceAll(pattern, "-", "[- ]"))
		if found := typed.FindString(d.Text(place)); found != "" {
			return found
		}
	}
	return id
}

// describe says a mistake with its place.
func describe(d *draft.Draft, found mistake.Mistake) string {
	return placeOf(d, found) + ": " + withNames(d, found)
}

func placeOf(d *draft.Draft, found mistake.Mistake) string {
	place := titleOf(d, entryOf(found.Path))
	if field := fieldAt(found.Path); field != nil {
		place += ", " + strings.ToLower(firstWords(field.Label))
	}
	return place
}

// goTo puts the focus where a mistake is. One that no form can show, as in a file written by hand, can be taken out.
func (w *Workshop) goTo(found mistake.Mistake) {
	inForm := fieldAt(found.Path) != nil || len(found.Path) == 2
	if inForm && w.enter(found.Path) || found.Path == nil {
		return
	}
	w.reveal(found.Path)
	text := fmt.Sprintf("%s\n\nThe file has this as “%s”.", describe(w.draft(), found), strings.Join(found.Path, "."))
	kit.Ask("Remove this setting?", text,
		kit.Answer{Label: "Remove setting", Action: func() { w.document.Replace(w.draft().Without(found.Path)) }})
}

func byEntry(mistakes mistake.List) map[gamefile.Key]mistake.List {
	sorted := map[gamefile.Key]mistake.List{}
	for _, found := range mistakes {
		sorted[keyOf(found.Path)] = append(sorted[keyOf(found.Path)], found)
	}
	return sorted
}

// keyOf names the entry that a path is in. That of a key above the entries is empty.
func keyOf(path draft.Path) gamefile.Key {
	if len(path) < 2 {
		return gamefile.Key{}
	}
	return gamefile.Key{Kind: path[0], ID: path[1]}
}

// mistakeAt is the first that is known at a path or below it, or nil.
func (w *Workshop) mistakeAt(path draft.Path) *mistake.Mistake {
	for _, found := range w.assessment.mistakesByEntry[keyOf(path)] {
		if draft.Path(found.Path).Within(path) {
			return &found
		}
	}
	return nil
}

// pickMistake offers every mistake, in a list that can be searched.
func (w *Workshop) pickMistake() {
	d := w.assessment.draft
	mistakes := w.assessment.verdict.Mistakes
	options := make([]kit.OptionOf[int], len(mistakes))
	for i, found := range mistakes {
		options[i] = kit.OptionOf[int]{ID: i, Name: placeOf(d, found), About: withNames(d, found)}
	}
	kit.Pick(words.Count(len(mistakes), "mistake"), options, 0, func(i int) { w.goTo(mistakes[i]) })
}

package draft

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"traitsmith/rules/internal/formula"
	"traitsmith/rules/words"
)

var (
	bareKinds = []string{"score", "value", "trait", "skill", "role", "part", "step"}
	setKinds  = []string{"group", "list", "tag"}

	// reserved are the words that mean the same in every game, wherever they can stand.
	reserved = []string{"and", "or", "not", "true", "false", "roll", "dice", "die", "total", "target", "modifier", "round", "order",
		"defended", "penalty", "this", "each", "those", "opponent", "line", "lost", "effects", "figures", "box", "boxes"}
	looksLikeDice = regexp.MustCompile(`(?i)^\d*[dw](\d+|f)(k[hl]\d*)?$`)

	// kindsAfter says whose ids follow a word and a dot, or a function and its bracket.
	kindsAfter = map[string][]string{
		"": bareKinds, "opponent.": bareKinds, "is.": bareKinds, "uses.": {"score"}, "held.": {"skill"}, "lost.": {"value"}, "rolled.": bareKinds,
		"score.": {"score"}, "value.": {"value"}, "trait.": {"trait"}, "skill.": {"skill"}, "role.": {"role"},
		"budget.": {"budget"}, "awards.": {"budget"}, "spent.": {"group"}, "given.": {"group"}, "story.": {"group"}, "moved.": {"group"},
		"target.": {"target"}, "bend.": {"bend"}, "ruling.": {"ruling"}, "detail.": {"detail"}, "tag.": {"tag"},
		"group.": {"group"}, "list.": {"list"}, "descriptors.": {"group"},
		"this.": {"column"}, "each.": {"column"}, "total.": {"column"}, "has.": {"column"}, "whole.": {"column"}, "text.": {"column"},
		"sum(": setKinds, "count(": setKinds, "highest(": setKinds, "lowest(": setKinds, "step(": {"cost"}, "steps(": {"cost"},
	}
	// memberWords follow "this." and "each.", where no column's name may hide them.
	memberWords = []string{"level", "rate", "cost", "place", "nth", "free", "raised", "related", "attack", "held", "unskilled", "score", "skill",
		"uses", "quantity", "magical", "unearned"}
)

// Name is an entry as a formula shows it.
type Name struct{ Kind, ID, Shown string }

// vocabulary has the names that can follow each key of kindsAfter, the longest first.
type vocabulary struct{ after map[string][]Name }

func (d *Draft) newVocabulary() *vocabulary {
	byKind := map[string][]Name{}
	namesOf := func(kind string) []Name {
		if byKind[kind] == nil {
			for _, id := range d.IDs(kind) {
				byKind[kind] = append(byKind[kind], Name{kind, id, d.Name(kind, id)})
			}
		}
		return byKind[kind]
	}
	for _, budget := range namesOf("budget") {
		if left := budget.ID + "-left"; !d.Has(Path{"value", left}) && d.Text(Path{"budget", budget.ID, "score"}) == "" {
			byKind["value"] = append(namesOf("value"), Name{"value", left, budget.Shown + " left"})
		}
	}
	v := &vocabulary{map[string][]Name{}}
	for before, kinds := range kindsAfter {
		var names []Name
		for _, kind := range kinds {
			names = append(names, namesOf(kind)...)
		}
		v.after[before] = unmistakable(names)
	}
	return v
}

// unmistakable shows by its id each entry whose name could be read as something else.
func unmistakable(names []Name) []Name {
	idOf := map[string]string{}
	for _, name := range names {
		if other, twice := idOf[strings.ToLower(name.Shown)]; twice && other != name.ID {
			idOf[strings.ToLower(name.Shown)] = ""
		} else {
			idOf[strings.ToLower(name.Shown)] = name.ID
		}
	}
	for i, name := range names {
		lower := strings.ToLower(name.Shown)
		first, _ := utf8.DecodeRuneInString(lower)
		isWord := slices.Contains(reserved, lower) || name.Kind == "column" && slices.Contains(memberWords, lower)
		if idOf[lower] == "" || isWord && lower != name.ID || !formula.InWord(first) || !strings.ContainsFunc(lower, unicode.IsLetter) ||
			strings.ContainsAny(lower, "{}|[]") || looksLikeDice.MatchString(lower) {
			names[i].Shown = name.ID
		}
	}
	slices.SortStableFunc(names, func(a, b Name) int { return cmp.Compare(len(b.Shown), len(a.Shown)) })
	return names
}

var opening = regexp.MustCompile(`(?i)(?:^|[^\pL\d_])(?:([a-z]+\.)|([a-z]+) *(\() *)$`)

// before is the key of kindsAfter for what follows a text. It reports false where no entry can.
func before(text string) (key string, ok bool) {
	const longest = 24
	last, _ := utf8.DecodeLastRuneInString(text)
	found := opening.FindStringSubmatch(text[max(len(text)-longest, 0):])
	if found != nil {
		key = strings.ToLower(found[1] + found[2] + found[3])
	}
	if kindsAfter[key] != nil && key != "" {
		return key, true
	}
	return "", !formula.InWord(last) && last != '.'
}

// beginsWith gives how much of a text is a word or phrase, in any letter case, or 0.
func beginsWith(text, phrase string) int {
	if len(text) < len(phrase) || !strings.EqualFold(text[:len(phrase)], phrase) {
		return 0
	}
	if next, _ := utf8.DecodeRuneInString(text[len(phrase):]); formula.InWord(next) {
		return 0
	}
	return len(phrase)
}

// longest finds the name whose id, or whose id or shown form, a text begins with.
func longest(names []Name, text string, shownToo bool) (found Name, length int) {
	hyphened := strings.ReplaceAll(text[:min(len(text), 200)], " ", "-")
	for _, name := range names {
		if n := beginsWith(text, name.Shown); shownToo && n > 0 && (n > length || n == length && !strings.EqualFold(found.Shown, name.Shown)) {
			found, length = name, n
		}
		if n := beginsWith(hyphened, name.ID); n > length && !hasLogic.MatchString(text[:n]) {
			found, length = name, n
		}
	}
	return found, length
}

var (
	hasLogic    = regexp.MustCompile(`(?i)(^| )(and|or|not)( |$)`)
	fixedWord   = regexp.MustCompile(`(?i)^(in-play|at-creation|stat-block|has-figures|defence-shift)`)
	leadsOnward = regexp.MustCompile(`(?i)^(up|down|nearest|min|max|if|pick|sum|count|highest|lowest|steps?) *\(`)
)

// rewrite replaces each entry that a formula names.
func (v *vocabulary) rewrite(text string, shownToo bool, as func(Name) string) string {
	var out strings.Builder
	for at := 0; at < len(text); {
		rest := text[at:]
		_, skip := utf8.DecodeRuneInString(rest)
		key, mayName := before(text[:at])
		if rest[0] == '[' {
			skip = cmp.Or(strings.IndexByte(rest, ']')+1, len(rest))
		} else if mayName && !leadsOnward.MatchString(rest) {
			name, length := longest(v.after[key], rest, shownToo)
			isPrefix := strings.HasPrefix(rest[length:], ".") && (key == "" || key == "opponent." || kindsAfter[strings.ToLower(rest[:length])+"."] != nil)
			if fixed := len(fixedWord.FindString(rest)); fixed > length {
				skip = fixed
			} else if length > 0 && !isPrefix {
				out.WriteString(as(name))
				at += length
				continue
			}
		}
		out.WriteString(rest[:skip])
		at += skip
	}
	return out.String()
}

// Stored gives a formula as the file has it, with an id for each name. Like a spreadsheet's, it may begin with "=".
func (d *Draft) Stored(shown string) string {
	return d.vocabulary().stored(strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(shown), "=")))
}

func (v *vocabulary) stored(shown string) string {
	return v.rewrite(shown, true, func(name Name) string { return name.ID })
}

// Shown gives a formula of the file with the entries' names. One that would then read differently stays as it is.
func (d *Draft) Shown(stored string) string {
	v := d.vocabulary()
	shown := v.rewrite(stored, false, func(name Name) string { return name.Shown })
	if v.stored(shown) != v.rewrite(stored, false, func(name Name) string { return name.ID }) {
		return stored
	}
	return shown
}

var gap = regexp.MustCompile(`\{[^{}|]*[|}]`)

// StoredSentence is Stored for the formulas in a sentence's braces.
func (d *Draft) StoredSentence(shown string) string {
	return gap.ReplaceAllStringFunc(shown, d.vocabulary().stored)
}

// ShownSentence is Shown for those.
func (d *Draft) ShownSentence(stored string) string { return gap.ReplaceAllStringFunc(stored, d.Shown) }

// Names lists the entries that could follow the beginning of a formula.
func (d *Draft) Names(beginning string) []Name {
	key, ok := before(beginning)
	if !ok {
		return nil
	}
	return slices.SortedStableFunc(slices.Values(d.vocabulary().after[key]), func(a, b Name) int {
		return cmp.Or(slices.Index(kindsAfter[key], a.Kind)-slices.Index(kindsAfter[key], b.Kind), cmp.Compare(words.Fold(a.Shown), words.Fold(b.Shown)))
	})
}

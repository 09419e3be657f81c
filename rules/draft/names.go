package draft

import (
	"cmp"
	"regexp"
	"strings"
	"unicode/utf8"

	"traitsmith/rules/internal/formula"
)

var (
	plainKinds = []string{"score", "value", "trait", "skill", "role", "part", "step"}
	setKinds   = []string{"group", "list", "tag"}

	// reserved are the words that mean the same in every game, wherever they can stand.
	reserved = []string{
		"and", "or", "not", "true", "false",
		"roll", "dice", "die", "total", "target", "modifier",
		"round", "order", "defended", "penalty", "opponent", "line", "lost", "condition",
		"this", "each", "those", "effects", "figures", "box", "boxes",
	}
	looksLikeDice = regexp.MustCompile(`(?i)^\d*[dw](\d+|f)(k[hl]\d*)?$`)

	// kindsAfter says whose ids follow a word and a dot, or a function and its bracket.
	kindsAfter = map[string][]string{
		"":             plainKinds,
		"opponent.":    plainKinds,
		"is.":          plainKinds,
		"uses.":        {"score"},
		"own.":         {"score"},
		"sides.":       {"score", "skill", "value"},
		"held.":        {"skill"},
		"condition.":   {"condition"},
		"friends.":     {"condition"},
		"fact.":        {"fact"},
		"lost.":        {"value"},
		"rolled.":      plainKinds,
		"score.":       {"score"},
		"value.":       {"value"},
		"trait.":       {"trait"},
		"skill.":       {"skill"},
		"role.":        {"role"},
		"budget.":      {"budget"},
		"awards.":      {"budget"},
		"spent.":       {"group"},
		"given.":       {"group"},
		"story.":       {"group"},
		"moved.":       {"group"},
		"target.":      {"target"},
		"bend.":        {"bend"},
		"ruling.":      {"ruling"},
		"detail.":      {"detail"},
		"tag.":         {"tag"},
		"group.":       {"group"},
		"list.":        {"list"},
		"descriptors.": {"group"},
		"this.":        {"column"},
		"each.":        {"column"},
		"total.":       {"column"},
		"has.":         {"column"},
		"whole.":       {"column"},
		"text.":        {"column"},
		"sum(":         setKinds,
		"count(":       setKinds,
		"highest(":     setKinds,
		"lowest(":      setKinds,
		"step(":        {"cost"},
		"steps(":       {"cost"},
	}
	// memberWords follow "this." and "each.", where no column's name may hide them.
	memberWords = []string{
		"level", "rate", "cost", "place", "nth", "free", "raised", "related", "attack", "held", "unskilled",
		"score", "skill", "uses", "quantity", "magical", "unearned",
	}
)

var prefixAtEnd = regexp.MustCompile(`(?i)(?:^|[^\pL\d_])(?:([a-z]+\.)|([a-z]+) *(\() *)$`)

// keyAfter is the key of kindsAfter for what follows a text. It reports false where no entry can.
func keyAfter(text string) (key string, ok bool) {
	const longest = 24
	last, _ := utf8.DecodeLastRuneInString(text)
	found := prefixAtEnd.FindStringSubmatch(text[max(len(text)-longest, 0):])
	if found != nil {
		key = strings.ToLower(found[1] + found[2] + found[3])
	}
	if kindsAfter[key] != nil && key != "" {
		return key, true
	}
	return "", !formula.InWord(last) && last != '.'
}

var (
	hasLogic  = regexp.MustCompile(`(?i)(^| )(and|or|not)( |$)`)
	fixedWord = regexp.MustCompile(`(?i)^(in-play|at-creation|stat-block|has-figures|defence-shift|friends-out)`)
)

// rewrite replaces each entry that a formula names.
func (d *Draft) rewrite(text string, shownToo bool, as func(Name) string) string {
	var out strings.Builder
	for at := 0; at < len(text); {
		rest := text[at:]
		_, skip := utf8.DecodeRuneInString(rest)
		key, mayName := keyAfter(text[:at])
		if rest[0] == '[' {
			skip = cmp.Or(strings.IndexByte(rest, ']')+1, len(rest))
		} else if mayName && !formula.BeginsWithCall(rest) {
			name, length := d.family(key).find(rest, shownToo)
			mayBePrefix := key == "" || key == "opponent." || kindsAfter[strings.ToLower(rest[:length])+"."] != nil
			isPrefix := mayBePrefix && strings.HasPrefix(rest[length:], ".")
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
	return d.stored(strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(shown), "=")))
}

func (d *Draft) stored(shown string) string {
	return d.rewrite(shown, true, func(name Name) string { return name.ID })
}

// Shown gives a formula of the file with the entries' names. One that would then read differently stays as it is.
func (d *Draft) Shown(stored string) string {
	shown := d.rewrite(stored, false, func(name Name) string { return name.Shown })
	if d.stored(shown) != d.rewrite(stored, false, func(name Name) string { return name.ID }) {
		return stored
	}
	return shown
}

var formulaInSentence = regexp.MustCompile(`\{[^{}|]*[|}]`)

// StoredSentence is Stored for the formulas in a sentence's braces.
func (d *Draft) StoredSentence(shown string) string {
	return formulaInSentence.ReplaceAllStringFunc(shown, d.stored)
}

// ShownSentence is Shown for those.
func (d *Draft) ShownSentence(stored string) string {
	return formulaInSentence.ReplaceAllStringFunc(stored, d.Shown)
}

// Names lists the entries that could follow the beginning of a formula, by kind and then by name.
// The caller must not change the list.
func (d *Draft) Names(beginning string) []Name {
	key, ok := keyAfter(beginning)
	if !ok {
		return nil
	}
	return d.family(key).sorted()
}

package foundry

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html"

	"traitsmith/rules/note"
	"traitsmith/rules/words"
)

const (
	tableKind = "RollTable"
	lineBreak = "<br>"
)

var (
	// enriched finds a roll, as in [[/r d8]] or [[d8]], and a link, as in @UUID[Actor.x]{Name}.
	enriched = words.Pattern(`\[\[(?:/(?:r|roll|gmr|gmroll|br|blindroll|sr|selfroll|pr|publicroll) +([^\[\]#]+)|` +
		`((?:\d*d\d+)[^\[\]#]*))(?:[^\[\]]|\[[^\[\]]*\])*\]\](?:\{([^{}]*)\})?|@(\w+)\[([^\[\]]*)\](?:\{([^{}]*)\})?`)
	plainDice = words.Pattern(`^\d*d\d+(?:\s*\+\s*(?:\d*d)?\d+|-\d+)*$`)
	anyDice   = words.Pattern(`\b\d*d\d+`)
	// marks are the signs that would be Markdown, anywhere or at the start of a line.
	marks = words.Pattern("[\\\\`*_\\[\\]<>|~#&]|%%|^[-+=]|^\\d+[.)] ")

	blockTags = strings.Fields("p br div li tr h1 h2 h3 h4 h5 h6 hr blockquote")
)

func namesTable(uuid string) bool { return slices.Contains(strings.Split(uuid, "."), tableKind) }

// escaped keeps a text from being read as Markdown, or as a link or a comment.
func escaped(text string) string {
	text = marks().ReplaceAllStringFunc(text, func(mark string) string {
		at := strings.LastIndexFunc(mark, func(r rune) bool { return r != ' ' })
		return mark[:at] + `\` + mark[at:]
	})
	return strings.ReplaceAll(text, `](`, `]\(`)
}

// markdownOf gives the words of some HTML, with Foundry's rolls and links as a note has them.
func markdownOf(source string) string {
	var lines []string
	for line := range strings.Lines(wordsOf(source)) {
		line = strings.Join(strings.Fields(line), " ")
		if line != "" {
			lines = append(lines, withRollsAndLinks(line))
		}
	}
	return strings.Join(lines, lineBreak)
}

func wordsOf(source string) string {
	var text strings.Builder
	tokens := html.NewTokenizer(strings.NewReader(source))
	isCode := false
	for {
		kind := tokens.Next()
		if kind == html.ErrorToken {
			break
		}
		switch token := tokens.Token(); {
		case token.Type == html.TextToken && !isCode:
			text.WriteString(token.Data)
		case token.Type == html.TextToken || token.Type == html.CommentToken:
		case token.Data == "script" || token.Data == "style":
			isCode = token.Type == html.StartTagToken
		case slices.Contains(blockTags, token.Data):
			text.WriteString("\n")
		case token.Data == "td" || token.Data == "th":
			text.WriteString(" ")
		case token.DataAtom == 0 && token.Type == html.StartTagToken: // no HTML, but such as <name of a town>
			text.Write(tokens.Raw())
		}
	}
	return strings.Map(func(r rune) rune {
		if r < ' ' && r != '\n' {
			return ' '
		}
		return r
	}, text.String()+string(tokens.Raw())) // which is what follows a "<" that is never closed
}

func withRollsAndLinks(line string) string {
	var text strings.Builder
	done := 0
	for _, at := range enriched().FindAllStringSubmatchIndex(line, -1) {
		part := func(i int) string {
			if at[2*i] < 0 {
				return ""
			}
			return strings.TrimSpace(line[at[2*i]:at[2*i+1]])
		}
		text.WriteString(escaped(line[done:at[0]]))
		done = at[1]
		if dice := part(1) + part(2); dice != "" {
			text.WriteString(roll(dice, part(3)))
		} else {
			text.WriteString(link(part(0), part(4), part(5), part(6)))
		}
	}
	return text.String() + escaped(line[done:])
}

func roll(dice, label string) string {
	switch {
	case anyDice().MatchString(label):
		return escaped(label)
	case !plainDice().MatchString(dice):
		dice = "`dice: " + strings.NewReplacer("`", "'", "|", "/").Replace(dice) + "`"
	}
	return strings.TrimSpace(dice + " " + escaped(label))
}

// link keeps only a link to a table, since no other of Foundry's documents comes with it.
func link(whole, kind, address, label string) string {
	isTable := kind == tableKind || namesTable(address)
	if kind == tableKind {
		label = cmp.Or(label, address)
	}
	if isTable && note.Linkable(label) != "" {
		return note.LinkTo(label)
	}
	return escaped(cmp.Or(label, whole))
}

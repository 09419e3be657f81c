package audit

import (
	"fmt"

	"traitsmith/rules"
	"traitsmith/rules/words"
)

// CutCode is the code of the note that some text is too long to be shown whole.
const CutCode = "text-cut"

// mostText is how many bytes the traits may add to a sheet, and perLine what each line counts for besides its words.
const mostText, perLine = 1_000_000, 100

// Cut records that a text of an entry has been cut. The note names the first such entry.
func (a *Audit) Cut(id string) {
	if a.firstCut == "" {
		a.firstCut = id
	}
}

func (a *Audit) noteCut() {
	if a.firstCut != "" {
		a.Note(CutCode, About{a.firstCut},
			"Some text is too long to show or print whole, so it is cut off at “…”. "+
				"No numbers are affected. Shorten the texts of “%.60s”, or the detail that they repeat.", a.firstCut)
	}
}

// List adds an entry's situation to the sheet, as long as there is room for it. It counts in the values either way.
func (a *Audit) List(id string, m rules.Modifier) {
	if a.listed > mostText {
		a.Cut(id)
		return
	}
	a.listed += perLine + len(m.Source) + len(m.Situation())
	if m.IsCut() {
		a.Cut(id)
	}
	a.Modifiers = append(a.Modifiers, m)
}

// message writes a problem's sentence, and cuts what it quotes before that is copied.
func (a *Audit) message(about About, format string, args []any) string {
	for i, arg := range args {
		if text, ok := arg.(string); ok && len(text) > words.LongestSentence {
			args[i] = words.Cut(text, words.LongestSentence)
			if len(about) > 0 {
				a.Cut(about[0])
			}
		}
	}
	return fmt.Sprintf(format, args...)
}

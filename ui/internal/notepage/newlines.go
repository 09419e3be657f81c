package notepage

import (
	"strings"

	"fyne.io/fyne/v2/theme"

	"traitsmith/rules/words"
	"traitsmith/ui/internal/look"
)

func lastLine(text string) string { return text[strings.LastIndexByte(text, '\n')+1:] }

var (
	marksOfLine     = words.Pattern(`^(?:> )*(?: *[-*] (?:\[[ xX]\] )?)?`)
	openPlayersText = words.Pattern(`(?i)(?:\A|\n)> *\[!players\].*(?:\n>.*)*\z`)
)

func isForPlayers(beforeCursor string) bool { return openPlayersText().MatchString(beforeCursor) }

// goOn begins a new line as the one before it began, within a quotation or a list. On a line that has nothing else,
// it ends the quotation or the list instead.
func (w *writer) goOn() {
	before := w.field.BeforeCursor()
	marks := marksOfLine().FindString(lastLine(before))
	isAtEnd := len(before) == len(w.field.Text) || w.field.Text[len(before)] == '\n'
	if marks != "" && marks == lastLine(before) && isAtEnd {
		w.field.Complete(len(marks), "\n")
	} else {
		marks = strings.NewReplacer("[x]", "[ ]", "[X]", "[ ]").Replace(marks)
		w.field.Complete(0, "\n"+marks)
		w.givenMarks = marks
	}
	w.sayWhoSees()
}

// dropGivenMarks lets a GM who types the "- " or the ">" of each line go on doing so.
func (w *writer) dropGivenMarks(letter rune) {
	at := strings.IndexRune(w.givenMarks, letter)
	if at >= 0 && (letter == '-' || letter == '>') && lastLine(w.field.BeforeCursor()) == w.givenMarks {
		w.field.Complete(len(w.givenMarks)-at, "")
	}
	w.givenMarks = ""
}

func (w *writer) sayWhoSees() {
	if isForPlayers(w.field.BeforeCursor()) {
		w.whoSees.Colored(theme.ColorNamePrimary).Set("You are typing inside a handout, which the players will see. " +
			"Press Enter twice to go back to your own notes.")
	} else {
		w.whoSees.Colored(look.Muted).Set(w.aboutSecrecy())
	}
}

func (w *writer) aboutSecrecy() string {
	if strings.Contains(w.field.Text, "[!players]") {
		return "The handout is the block of lines that starts with “> [!players]”. " +
			"The rest of this note is for you alone."
	}
	return "This note is for you alone. To add something for the players, click “Handout for the players…”."
}

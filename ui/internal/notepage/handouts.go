package notepage

import (
	"strings"

	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// askForHandout takes a handout in a form, so that the GM need not know its marks. Any selection is its first draft.
func (w *writer) askForHandout() {
	title := kit.NewField("Such as: A note under the door", nil)
	text := kit.NewArea("A letter, a sign, or a description to read aloud", 8, nil)
	text.Set(w.field.SelectedText())
	problem := kit.Warning("")
	d := kit.NewDialog("Add a handout for the players", kit.Column(0.5,
		kit.Labelled("Title (optional)", title),
		kit.Labelled("What the players will read or hear", text),
		kit.Small("The handout is kept in this note, and can be printed without the rest of it.").Wrapped(),
		kit.Sized(0, 1.3, problem)))
	d.Width = 38
	title.OnEnter = func() { kit.Focus(text) }
	d.Open(d.Cancel(), kit.Primary("Add the handout", func() {
		if words.IsBlank(text.Text) {
			problem.Set("Type the text of the handout first.")
			return
		}
		d.Close()
		w.addHandout(title.Text, text.Text)
		w.onHandout()
	}))
}

// addHandout leaves the cursor after a blank line, so that what the GM types next is secret again.
func (w *writer) addHandout(title, text string) {
	lines := []string{strings.TrimSpace("> [!players] " + strings.TrimSpace(title))}
	for line := range strings.SplitSeq(strings.TrimSpace(text), "\n") {
		lines = append(lines, strings.TrimRight("> "+line, " "))
	}
	w.takeKeyboard()
	if w.field.SelectedText() != "" {
		w.field.Complete(1, "")
	}
	w.begin(strings.Join(lines, "\n")+"\n\n", "")
}

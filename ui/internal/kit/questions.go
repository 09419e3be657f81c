package kit

import "strings"

// Answer is a button of a question.
type Answer struct {
	Label  string
	Action func()
}

func message(text string) Object {
	const longest, mostLines = 700, 12
	if len(text) > longest || strings.Count(text, "\n") > mostLines {
		return Sized(0, 20, Scroll(Body(text).Wrapped()))
	}
	return Body(text).Wrapped()
}

// Tell shows a message.
func Tell(title, text string) {
	d := NewDialog(title, message(text))
	d.Open(Primary("OK", d.Close))
}

// Failed tells of an error, if there is one, and reports whether there was.
func Failed(title string, err error) bool {
	if err != nil {
		Tell(title, Sentence(err))
	}
	return err != nil
}

// Ask puts a question, which can also be cancelled. The last answer is the safe one, and has the focus.
func Ask(title, text string, answers ...Answer) {
	d := NewDialog(title, message(text))
	d.openWith([]Object{d.Cancel()}, answers)
}

// Offer is Ask for a question that has nothing to cancel.
func Offer(title, text string, answers ...Answer) {
	NewDialog(title, message(text)).openWith(nil, answers)
}

func (d *Dialog) openWith(buttons []Object, answers []Answer) {
	for i, answer := range answers {
		style := Button
		if i == len(answers)-1 {
			style = Primary
		}
		buttons = append(buttons, style(answer.Label, d.Then(answer.Action)))
	}
	d.Open(buttons...)
}

// Prompt asks for a line of text. An error from use is shown, and keeps the dialog open.
func Prompt(title, hint, text, verb string, use func(string) error) {
	field := NewField("", nil)
	problem := Warning("")
	field.Set(text)
	room := Sized(0, 1.3, problem) // kept free, so that the buttons stay where they are
	d := NewDialog(title, Column(0.5, Body(hint).Wrapped(), field, room))
	d.OpenForm(verb, func() {
		if !problem.Failed(use(strings.TrimSpace(field.Text))) {
			d.Close()
		}
	})
	field.SelectAll()
}

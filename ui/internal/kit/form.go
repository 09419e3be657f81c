package kit

import "slices"

// OnSubmit has Enter in any field or stepper of a form do an action, which waits until every stepper holds a number.
// It returns the same for the form's button.
func OnSubmit(form Object, action func()) (submit func()) {
	var steppers []*Stepper
	submit = func() {
		if !slices.ContainsFunc(steppers, func(s *Stepper) bool { return !s.Answered() }) {
			action()
		}
	}
	walk(form, func(part Object) {
		switch field := part.(type) {
		case *Field:
			field.OnEnter = submit
		case *numberField:
			field.stepper.OnEnter = submit
			steppers = append(steppers, field.stepper)
		}
	})
	return submit
}

// OpenForm shows the dialog with Cancel and a main button. That button and Enter submit its body, as in [OnSubmit].
func (d *Dialog) OpenForm(verb string, accept func()) {
	d.Open(d.Cancel(), Primary(verb, OnSubmit(d.body, accept)))
}

// Failed shows an error as a sentence, or with nil, nothing. It reports whether there was one.
func (t *Text) Failed(err error) bool {
	if err == nil {
		t.Set("")
		return false
	}
	t.Set(Sentence(err))
	return true
}

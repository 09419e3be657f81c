package kit

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"traitsmith/rules/words"
	"traitsmith/ui/internal/look"
)

// Stepper is a field for a whole number, between − and +. Up and Down step it.
// While its text is no number in its range, it says why, and counts as it did before the typing.
type Stepper struct {
	*Box
	Min, Max int
	OnEnter  func()

	// OnMistake, if set, is told of a mistake, and of nil once that is mended. No hint then floats over nearby fields.
	OnMistake func(error)

	field   *numberField
	room    *fyne.Container
	changed func(int)
	value   int
	mistake error

	before    int  // the value when the typing began
	typingRun int  // numbers the keys that are typed in one go; 0 between such runs
	typing    bool // the owner is being told of a key
}

var typingRuns int

// NewStepper makes a stepper. Add it to a screen as its Box.
// With no changed, it is part of a form, whose action [OnSubmit] holds back until it has a number.
func NewStepper(low, high, value int, changed func(int)) *Stepper {
	s := &Stepper{Min: low, Max: high, changed: changed}
	s.field = newNumberField(s)
	end := func(sign string, by int) Object {
		label := Body(sign).Sized(1.2).Centered().Colored(theme.ColorNamePrimary)
		return Spot(Sized(1.7, 0, Row(0, Grow(label))), func(fyne.Position) {
			s.step(by)
		})
	}
	s.room = container.New(numberLayout{s.field}, s.field)
	middle := Spot(s.room, func(fyne.Position) { Focus(s.field) })
	s.Box = NewBox("", Panes(0, end("−", -1), Grow(middle), end("+", +1)))
	s.radius = 5
	s.show(value)
	return s
}

// Value is the number.
func (s *Stepper) Value() int { return s.value }

// Set shows a number. It leaves alone what is being typed.
func (s *Stepper) Set(value int) {
	if s.typing {
		s.value = value
	} else if value != s.value {
		s.show(value)
	}
}

// Typing names the run of keys that a change is part of, so that all its keys can make one undo step.
// It is empty for any other change.
func (s *Stepper) Typing() string {
	if !s.typing {
		return ""
	}
	return "number " + strconv.Itoa(s.typingRun)
}

// Answered reports whether the field holds a number. If not, it takes the focus and says why.
func (s *Stepper) Answered() bool {
	if s.mistake != nil {
		Focus(s.field)
		s.showMistake(s.mistake)
	}
	return s.mistake == nil
}

// showMistake says what is wrong, or with nil, takes that back.
func (s *Stepper) showMistake(mistake error) {
	switch {
	case s.OnMistake != nil:
		s.OnMistake(mistake)
	case mistake != nil:
		showHint(s.Box, Sentence(mistake))
	default:
		dropHint(s.Box)
	}
}

func (s *Stepper) show(value int) {
	s.value = value
	s.typingRun = 0
	s.field.Set(words.Number(value))
	s.showValidity(nil)
	if s.field.focused {
		s.field.SelectAll()
	}
}

func (s *Stepper) step(by int) {
	old := s.value
	s.show(min(max(old+by, s.Min), s.Max))
	if s.value != old && s.changed != nil {
		s.changed(s.value)
	}
}

func (s *Stepper) typed(text string) {
	if s.typingRun == 0 {
		typingRuns++
		s.typingRun = typingRuns
		s.before = s.value
	}
	value, err := ParseNumber(text, s.Min, s.Max)
	if err != nil {
		value = s.before
	}
	s.showValidity(err)
	old := s.value
	s.value = value
	if value != old && s.changed != nil {
		s.typing = true
		defer func() { s.typing = false }()
		s.changed(value)
	}
}

var errNoNumberYet = errors.New("type a whole number")

// ParseNumber reads a whole number within a range, however its minus is written.
func ParseNumber(text string, low, high int) (int, error) {
	text = strings.TrimSpace(text)
	plain := strings.NewReplacer("−", "-", "–", "-").Replace(text)
	n, err := strconv.Atoi(plain)
	switch {
	case plain == "" || plain == "-" || plain == "+":
		return 0, errNoNumberYet
	case errors.Is(err, strconv.ErrSyntax):
		return 0, fmt.Errorf("“%s” is not a whole number", Shortened(text, 20))
	case n < low || n > high:
		return 0, fmt.Errorf("the number must be from %s to %s", words.Number(low), words.Number(high))
	}
	return n, nil
}

// showValidity follows each change of the text.
func (s *Stepper) showValidity(mistake error) {
	if mistake != nil && mistake != errNoNumberYet {
		s.showMistake(mistake)
	} else if s.mistake != nil {
		s.showMistake(nil)
	}
	s.mistake = mistake
	layOut(s.room) // the text has another width
	s.restyle()
}

func (s *Stepper) restyle() {
	switch {
	case s.mistake != nil && (s.mistake != errNoNumberYet || !s.field.focused):
		s.Paint(look.Card, theme.ColorNameError, 2)
	case s.field.focused:
		s.Paint(look.Card, theme.ColorNameForeground, 2)
	default:
		s.Paint(look.Card, theme.ColorNameInputBorder, 1)
	}
}

// leave puts back the number that counts. A form keeps its mistake, so that it cannot be sent with an older number.
func (s *Stepper) leave() {
	if s.changed != nil || s.mistake == nil {
		s.show(s.value)
		return
	}
	dropHint(s.Box)
	s.restyle()
}

func (s *Stepper) enter() {
	if !s.Answered() {
		return
	}
	s.show(s.value)
	if s.OnEnter != nil {
		s.OnEnter()
	}
}

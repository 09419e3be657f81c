package draft

import (
	"regexp"
	"strings"

	"traitsmith/rules/internal/tomldoc"
)

// Value is something to set. The zero value is nothing, and takes a key away.
type Value struct {
	parts      tomldoc.Value
	evenIfSame bool
}

// EvenIfSame has it written even if the layers below say the same.
func (v Value) EvenIfSame() Value { return Value{v.parts, true} }

// Text is a text.
func Text(text string) Value {
	return Value{parts: tomldoc.Value{Shape: tomldoc.Quoted, Text: strings.ToValidUTF8(text, "")}}
}

var plainFigure = regexp.MustCompile(`^(true|false|0|-?[1-9]\d{0,14})$`)

// Figure is a whole number, true or false if the text is one, and otherwise the text.
func Figure(text string) Value {
	bare := strings.Replace(strings.TrimSpace(text), "−", "-", 1)
	bare = strings.TrimPrefix(bare, "+")
	if plainFigure.MatchString(bare) {
		return Value{parts: tomldoc.Value{Shape: tomldoc.Bare, Text: bare}}
	}
	return Text(text)
}

// List makes a value of each text.
func List(texts []string, each func(string) Value) Value {
	list := tomldoc.Value{Shape: tomldoc.List}
	for _, text := range texts {
		list.Items = append(list.Items, each(text).parts)
	}
	return Value{parts: list}
}

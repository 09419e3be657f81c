// Package term holds arithmetic that can explain itself: one small tree gives both a number and its working.
package term

import (
	"strconv"
	"strings"

	"traitsmith/rules/internal/words"
)

type operation uint8

const (
	leaf operation = iota
	sum
	product
	quotient
	replaced
)

// Term is a number together with the way that it was reached.
type Term struct {
	op      operation
	minus   bool // subtracted by the sum that holds it
	label   string
	result  int
	operand int
	parts   []Term
}

// Number is a labelled figure, such as "Strength 6". An empty label gives a bare constant.
func Number(label string, n int) Term { return Term{label: label, result: n} }

// Change is a figure that a sum shows by its sign: "+ Tough 10", or "− Fragile 10".
func Change(label string, n int) Term {
	return Term{label: label, result: max(n, -n), minus: n < 0}
}

// Sum adds its parts.
func Sum(parts ...Term) Term {
	if len(parts) == 1 && !parts[0].minus {
		return parts[0]
	}
	total := 0
	for _, part := range parts {
		total += part.Value()
	}
	return Term{op: sum, result: total, parts: parts}
}

// Plus adds more parts to t.
func (t Term) Plus(more ...Term) Term {
	if len(more) == 0 {
		return t
	}
	return Sum(append(append(make([]Term, 0, len(more)+1), t), more...)...)
}

// Minus subtracts another term from t.
func (t Term) Minus(other Term) Term {
	other.minus = !other.minus
	return t.Plus(other)
}

// Times multiplies t.
func (t Term) Times(factor int) Term {
	return Term{op: product, result: t.Value() * factor, operand: factor, parts: []Term{t}}
}

// Rounding says which way a quotient goes, in the words that its working uses.
type Rounding string

const (
	Up      Rounding = "rounded up"
	Down    Rounding = "rounded down"
	Nearest Rounding = "to the nearest"
)

// Over divides t by a positive divisor.
func (t Term) Over(divisor int, rounding Rounding) Term {
	n := t.Value()
	switch rounding {
	case Up:
		n += divisor - 1
	case Nearest:
		n += divisor / 2
	}
	floor := n / divisor
	if n%divisor < 0 {
		floor--
	}
	return Term{op: quotient, result: floor, operand: divisor, label: string(rounding), parts: []Term{t}}
}

// Replace overrides t with n, and says why.
func (t Term) Replace(n int, why string) Term {
	return Term{op: replaced, result: n, label: why, parts: []Term{t}}
}

// Clamp holds t within a range. The reason appears in the working only if it changes the result.
func (t Term) Clamp(low, high int, why string) Term {
	if held := min(max(t.Value(), low), high); held != t.Value() {
		return t.Replace(held, why)
	}
	return t
}

// Value is the result.
func (t Term) Value() int {
	if t.minus {
		return -t.result
	}
	return t.result
}

// String is the working, such as "(Strength 6 + Willpower 5) × 5 + Tough 10".
func (t Term) String() string {
	if t.minus {
		return "− " + t.addendText()
	}
	return t.unsignedText()
}

func (t Term) unsignedText() string {
	switch t.op {
	case sum:
		return t.sumText()
	case product:
		return t.parts[0].operandText() + " × " + strconv.Itoa(t.operand)
	case quotient:
		text := t.parts[0].operandText() + " ÷ " + strconv.Itoa(t.operand)
		if t.parts[0].Value()%t.operand != 0 {
			text += " (" + t.label + ")"
		}
		return text
	case replaced:
		return t.parts[0].String() + ", but " + words.Number(t.result) + " (" + t.label + ")"
	}
	return strings.TrimSpace(t.label + " " + words.Number(t.result))
}

func (t Term) sumText() string {
	if len(t.parts) == 0 {
		return "0"
	}
	texts := make([]string, len(t.parts))
	for i, part := range t.parts {
		texts[i] = part.addendText()
		switch {
		case part.minus:
			texts[i] = "− " + texts[i]
		case i > 0 && !strings.HasPrefix(texts[i], "− "): // an inner sum may begin with its own sign
			texts[i] = "+ " + texts[i]
		}
	}
	return strings.Join(texts, " ")
}

// addendText is the term as it stands after its sign in a sum.
func (t Term) addendText() string {
	if t.op == replaced || t.op == sum && t.minus {
		return "(" + t.unsignedText() + ")"
	}
	return t.unsignedText()
}

// operandText is the term as it stands before × or ÷.
func (t Term) operandText() string {
	if t.op == leaf && !t.minus {
		return t.String()
	}
	return "(" + t.String() + ")"
}

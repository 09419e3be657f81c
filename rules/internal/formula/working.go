package formula

import (
	"strings"

	"traitsmith/rules/words"
)

// tightness is how firmly a text holds together beside an operator.
type tightness int

const (
	remarked tightness = iota // "…, raised to 1"
	ored
	anded
	negated
	compared
	summed
	rounded // "… (rounded up)"
	multiplied
	single
)

// Working is a number together with the way that it was reached, such as "(Strength 6 + Willpower 5) × 5 + Tough 10".
type Working struct {
	Number Number

	text     string
	holds    tightness
	label    string // of a single figure
	minus    bool   // the text begins with the minus of a sum
	opener   string // the label of the figure that follows that minus
	answer   string // the label of a yes or a no
	isDetail bool   // it reads a property of an item or the like, which is no reason that a reader could follow
	quiet    bool   // a sum leaves it out
	unit     bool   // a product leaves it out
	test     bool   // it is a yes or a no
	unrolled bool   // it waits for dice, so Number means nothing

	step *Account // of a step in a fight
}

// Named is a figure with a label, such as "Strength 6". Without a label it is the bare number.
func Named(label string, n Number) Working {
	label = words.Cut(label, words.LongestPhrase)
	w := Working{Number: n, text: strings.TrimSpace(label + " " + n.String()), holds: single, label: label}
	if strings.Contains(n.String(), "/") {
		w.holds = multiplied
	}
	return w
}

// Change is a figure that a sum shows by its sign, as in "− Fragile 10", and leaves out if it is 0.
func Change(label string, n Number) Working {
	if n.top >= 0 {
		w := Named(label, n)
		w.quiet = !n.True()
		return w
	}
	text := "− " + Named(label, n.negated()).text
	return Working{Number: n, text: text, holds: summed, label: label, minus: true, opener: label}
}

// Sum adds workings.
func Sum(parts ...Working) Working {
	if len(parts) == 0 {
		return Change("", Number{})
	}
	total := parts[0]
	for _, part := range parts[1:] {
		total = add.explain(&Env{}, total, part)
	}
	return total
}

// Minus subtracts another working.
func (w Working) Minus(other Working) Working { return subtract.explain(&Env{}, w, other) }

// Down rounds a working down.
func (w Working) Down() Working { return down.explain(w) }

// UnlessZero gives a working that a sum leaves out if it is 0.
func (w Working) UnlessZero() Working {
	w.quiet = !w.Number.True()
	return w
}

// AsDetail gives a working that is never named as the reason for a choice.
func (w Working) AsDetail() Working {
	w.isDetail = true
	return w
}

// String begins with "Weak −1", where the middle of a sum has "− Weak 1".
func (w Working) String() string {
	if rest, isSigned := strings.CutPrefix(w.text, "− "+w.opener+" "); isSigned && w.opener != "" {
		return w.opener + " −" + rest
	}
	return w.text
}

// IsTest reports whether the number is a yes or a no.
func (w Working) IsTest() bool { return w.test }

// Answer is a yes or a no with a label, such as "On target" or "not On target".
func Answer(label string, yes bool) Working {
	w := Working{Number: Truth(yes), text: "not " + label, holds: single, test: true, answer: label}
	if yes {
		w.text = label
	}
	return w
}

// asNumber is the working as arithmetic reads it, where a yes is 1.
func (w Working) asNumber() Working {
	if w.answer != "" {
		return Change(w.answer, w.Number)
	}
	return w
}

// asAddend is the working as it follows a plus or a minus, where no second sign may stand.
func (w Working) asAddend() Working {
	if w.label != "" && w.Number.top < 0 {
		return Change(w.label, w.Number)
	}
	return w
}

// beside is the text as it stands beside an operator.
func (w Working) beside(operator tightness) string {
	if w.holds < operator {
		return "(" + w.text + ")"
	}
	return w.text
}

// afterPlus sets a plain division apart, since "Luck 4 + Wit 1 ÷ 2" is easily read as half of the whole sum.
func (w Working) afterPlus() string {
	quotient, rounding, isRounded := strings.Cut(w.text, " (rounded ")
	switch {
	case w.holds < rounded || !strings.Contains(quotient, " ÷ ") || strings.Contains(quotient, "("):
		return w.beside(summed)
	case isRounded && w.holds == rounded:
		return "(" + quotient + ", rounded " + rounding
	}
	return "(" + w.text + ")"
}

// joined makes a working of others. One that nobody would read gives way to its number.
func joined(n Number, holds tightness, text string, parts ...Working) Working {
	const longest = 1000
	w := Working{Number: n, text: text, holds: holds, test: holds >= ored && holds <= compared}
	if len(text) > longest {
		w = Named("", n)
	}
	for _, part := range parts {
		w.unrolled = w.unrolled || part.unrolled
		w.isDetail = w.isDetail || part.isDetail
	}
	if w.unrolled && len(text) > longest {
		w.text = "…"
	}
	return w
}

// because adds a reason in brackets.
func (w Working) because(reason string) Working {
	explained := joined(w.Number, max(w.holds, summed), w.beside(summed)+" ("+reason+")", w)
	explained.minus = w.minus
	explained.opener = w.opener
	return explained
}

// Unknown stands for a number that is not known yet, such as a roll.
func Unknown(text string) Working { return Working{text: text, holds: single, unrolled: true} }

func listed(parts []Working) string {
	texts := make([]string, len(parts))
	for i, part := range parts {
		texts[i] = part.beside(ored)
	}
	return strings.Join(texts, ", ")
}

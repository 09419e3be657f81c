package formula

import (
	"slices"
	"strings"
)

// Account is a number as a GM would say it at the table: the figures that were added up, and what the dice had to show.
// Unlike a [Working], it leaves out the formula's logic, and all that came to nothing.
type Account struct {
	Number Number

	terms   []term  // of a sum
	trials  []trial // the comparisons that dice have decided
	remark  string  // on why the terms add up to another number
	isTest  bool
	byDice  bool
	because string // the label of the figure that has decided a test by being there
}

// term is one figure of a sum.
type term struct {
	label, figure string
	isMinus       bool
	isRoll        bool // it is what some dice have shown
	isStep        bool // it has a name of its own, so a formula may read it several times
	isLiteral     bool
}

// trial is a comparison with dice on its left.
type trial struct {
	op          *operator
	left, right Account
	isAside     bool // it asks for one face, as for a fumble, and is told only if that decides the whole test
}

// Tell works the formula out as Exact does, and gives an account of that.
func (f *Formula) Tell(e *Env) Account {
	if !e.Spend(Effort(f.size) * perCharacter) {
		return Account{}
	}
	return f.root.tell(e)
}

// figure is an account of one number. Without dice, a sum leaves it out at 0, and shows it by its sign.
func figure(label string, n Number, byDice bool) Account {
	one := term{label: label, figure: n.String()}
	if rest, hasArticle := strings.CutPrefix(label, "The "); hasArticle {
		one.label = "the " + rest
	}
	switch {
	case byDice:
	case !n.True():
		return Account{}
	case n.top < 0:
		one.figure = n.negated().String()
		one.isMinus = true
	}
	return Account{Number: n, terms: []term{one}, byDice: byDice}
}

// Step is how formulas read a result that has been given a name. A roll keeps that name only beside other rolls.
func (a Account) Step(name string) Working {
	w := Named(name, a.Number)
	if a.isTest {
		w = Answer(name, a.Number.True())
	}
	w.step = new(figure(name, a.Number, a.byDice))
	w.step.isTest = a.isTest
	if a.byDice {
		w.step.terms[0].isStep = true
	}
	if a.IsRoll() {
		w.step.terms[0].isRoll = true
		w.step.terms[0].figure = a.terms[0].figure
	}
	return w
}

// ByDice is the account of a number that dice have given in some way of their own.
func ByDice(n int) Account { return figure("", Whole(n), true) }

// IsRoll reports whether it is only what some dice have shown.
func (a Account) IsRoll() bool { return len(a.terms) == 1 && a.terms[0].isRoll && a.remark == "" }

// Because names the figure that has decided a test without any dice, if there is one.
func (a Account) Because() string { return a.because }

// String is empty if there is nothing to say but the number.
func (a Account) String() string {
	var parts []string
	for _, t := range a.trials {
		parts = append(parts, t.String())
	}
	if !a.isTest && (a.isArithmetic() || a.IsRoll()) {
		parts = append(parts, a.withTotal())
	}
	return strings.Join(parts, "; ")
}

func (a Account) isArithmetic() bool {
	return len(a.terms) > 1 || len(a.terms) == 1 && strings.ContainsAny(a.terms[0].figure, "×÷")
}

// withTotal is the sum, and what it comes to.
func (a Account) withTotal() string {
	switch {
	case a.IsRoll() && !a.terms[0].isMinus:
		return "rolled " + a.terms[0].figure
	case !a.isArithmetic():
		return a.Sum()
	case a.remark != "":
		return a.Sum() + ", " + a.remark + " " + a.Number.String()
	}
	return a.Sum() + " = " + a.Number.String()
}

// Sum lists its figures.
func (a Account) Sum() string {
	rolls := len(slices.DeleteFunc(slices.Clone(a.terms), func(t term) bool { return !t.isRoll }))
	var text strings.Builder
	for i, t := range a.terms {
		switch {
		case t.isMinus && i == 0:
			text.WriteString("−")
		case t.isMinus:
			text.WriteString(" − ")
		case i > 0:
			text.WriteString(" + ")
		}
		if t.isRoll && (rolls == 1 || t.label == "") {
			t.label = "roll"
		}
		text.WriteString(strings.TrimSpace(t.label + " " + t.figure))
	}
	if len(a.terms) == 0 {
		return "0"
	}
	return text.String()
}

var needs = map[*operator]string{
	atMost:  "needed … or less",
	atLeast: "needed … or more",
	below:   "needed less than …",
	above:   "needed more than …",
	equal:   "needed exactly …",
	unequal: "needed anything but …",
}

func (t trial) String() string {
	switch {
	case t.isAside:
		return t.left.withTotal()
	case t.right.hasRoll():
		return t.left.withTotal() + ", against " + strings.TrimPrefix(t.right.withTotal(), "rolled ")
	}
	text := t.left.withTotal() + ", " + strings.Replace(needs[t.op], "…", t.right.Number.String(), 1)
	if len(t.right.terms) > 1 && t.right.remark == "" {
		return text + " (" + t.right.Sum() + ")"
	}
	return text
}

func (a Account) hasRoll() bool {
	return slices.ContainsFunc(a.terms, func(t term) bool { return t.isRoll })
}

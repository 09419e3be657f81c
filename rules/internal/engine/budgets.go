package engine

import (
	"cmp"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/words"
)

// budget is an amount, and if it is spent, the terms that give what is left of it.
type budget struct {
	*gamefile.Budget
	amount       *formula.Formula // nil for a whole number
	amountReads  []gamefile.Key
	left         *value
	whole, spent []name
	groups       []string // those that it pays for
}

func formulaName(f *formula.Formula) name {
	return whole("", func(e *evaluation) int { return e.bounded(f.Whole(&e.env)) }).
		explained(func(e *evaluation) formula.Working { return f.Working(&e.env).Down() })
}

func (b *budget) amountName() name {
	if !b.Amount.Formula.Given() {
		return whole("", func(*evaluation) int { return b.Amount.Number })
	}
	return whole(b.Name, func(e *evaluation) int { return e.bounded(b.amount.Whole(&e.env)) }).
		explained(func(e *evaluation) formula.Working { return b.amount.Working(&e.env).Down() })
}

func awardsName(budget string) name {
	return change("awarded", func(e *evaluation) int {
		if !e.affords(len(e.Build.History)) {
			return 0
		}
		return e.Awards(budget)
	})
}

// Allowance is what a new character has of a budget.
func Allowance(rs *rules.RuleSet, id string) int {
	if amount := rs.Budgets.Get(id).Amount; !amount.Formula.Given() {
		return amount.Number
	}
	g := Of(rs)
	return g.budgets[id].amountName().read(g.reading(rs.NewCharacter()), formula.Member{}).Down()
}

func (g *Game) compileBudgets() {
	for _, group := range g.rs.Groups.All() {
		if b := g.budgets[group.Budget]; b != nil {
			b.groups = append(b.groups, group.ID)
		}
	}
	for _, def := range g.rs.Budgets.All() {
		s := g.site("budget", def.ID)
		b := g.budgets[def.ID]
		b.amount = s.optional("amount", def.Amount.Formula)
		b.amountReads = s.reads
		s.reads = nil
		if b.left != nil {
			s.compileSpending(b)
			b.left.reads = s.reads
		}
	}
}

// compileSpending takes the whole and the spending from the groups, unless the budget says them itself.
// What it says cannot know of a group that a higher layer gives it, so that is still counted.
func (s *site) compileSpending(b *budget) {
	if b.Whole.Given() {
		b.whole = []name{formulaName(s.optional("whole", b.Whole))}
	} else {
		s.read("budget", b.ID)
		b.whole = []name{b.amountName(), awardsName(b.ID)}
	}
	for _, f := range b.Spent {
		b.spent = append(b.spent, formulaName(s.required("spent", f, "spent.stat")))
	}
	for _, group := range b.groups {
		joined := s.rs.Writer(gamefile.Key{Kind: "group", ID: group}, "budget")
		if joined > s.rs.Writer(s.entry, "whole") {
			b.whole = append(b.whole, s.groupTotal("given", group), s.groupTotal("story", group))
		}
		if joined > s.rs.Writer(s.entry, "spent") {
			b.spent = append(b.spent, s.groupTotal("spent", group))
		}
	}
}

func (e *evaluation) sum(terms []name) (sum int) {
	for _, term := range terms {
		sum += term.read(e, formula.Member{}).Down()
	}
	return sum
}

func (e *evaluation) spent(b *budget) int { return e.sum(b.spent) }

func (b *budget) working(e *evaluation) formula.Working {
	left := formula.Sum()
	for _, term := range b.whole {
		left = formula.Sum(left, term.working(e, formula.Member{}))
	}
	for _, term := range b.spent {
		left = left.Minus(term.working(e, formula.Member{}))
	}
	return left
}

// balance reports a budget that is overspent, as an error, or not yet spent, as a note.
func (e *evaluation) balance(v *value, left int) {
	b := v.budget
	switch {
	case b.Unchecked || e.Build.HasNoLimits() || left == 0 || left < 0 && b.FreeInPlay && e.Build.InPlay():
	case left < 0 && b.Unit == "":
		e.Error("overspent", audit.About{v.def.ID}, "%s: overspent by %d. %s", b.Name, -left, b.remedy())
	case left < 0:
		e.Error("overspent", audit.About{v.def.ID}, "Overspent by %s. %s", words.Count(-left, b.Unit), b.remedy())
	case b.Unit == "":
		e.Note("unspent", audit.About{v.def.ID}, "%s: %d left to spend.", b.Name, left)
	default:
		e.Note("unspent", audit.About{v.def.ID}, "%s left to spend.", words.Count(left, b.Unit))
	}
}

func (b *budget) remedy() string {
	return cmp.Or(b.Remedy, "Lower or remove something that these points pay for.")
}

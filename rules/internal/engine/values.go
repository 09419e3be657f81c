package engine

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/audit"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/mistake"
)

// value is a derived number: its formula, and then the roles' figures, the traits' effects and the GM's adjustments.
type value struct {
	def     *gamefile.Value
	index   int
	formula *formula.Formula // nil for what is left of a budget
	roll    *formula.Formula
	budget  *budget
	on      []string // what an effect on it can name
	figures map[string]roleFigure
	when    *formula.Formula // nil if it applies to everyone
	track   *formula.Formula
	penalty *formula.Formula // for each box of its track
	isQuiet bool             // that is not printed, and no check takes it off by itself
	reads   []gamefile.Key

	// The formula may put these where it wants them.
	placesEffects, placesFigures, placesModifier, placesRoll bool
}

// roleFigure is what a role gives a value.
type roleFigure struct {
	fixed   int
	formula *formula.Formula
}

// declare makes all that formulas can read, before any is compiled.
func (g *Game) declare() {
	g.valueOf = map[string]*value{}
	for i, def := range g.rs.Values.All() {
		v := &value{def: def, index: i}
		g.values = append(g.values, v)
		g.valueOf[def.ID] = v
	}
	g.budgets = map[string]*budget{}
	for _, def := range g.rs.Budgets.All() {
		b := &budget{Budget: def}
		g.budgets[def.ID] = b
		if def.Left != nil {
			b.left = g.valueOf[def.Left.ID]
			b.left.budget = b
		}
	}
	g.costs = map[string]*cost{}
	for _, group := range g.rs.Groups.All() {
		if group.Cost.Given() {
			c := &cost{group: group, set: g.groupSet(group), index: len(g.values) + len(g.costList)}
			g.costs[group.ID] = c
			g.costList = append(g.costList, c)
		}
	}
}

func (g *Game) compileValues() {
	for _, v := range g.values {
		g.site("value", v.def.ID).compileValue(v)
	}
	for _, role := range g.rs.Roles.All() {
		for _, id := range slices.Sorted(maps.Keys(role.Figures)) {
			g.site("role", role.ID).compileFigure(role, g.valueOf[id])
		}
	}
}

func (s *site) compileValue(v *value) {
	v.when = s.optional("when", v.def.When)
	v.track = s.optional("track", v.def.Track)
	s.track = true
	v.penalty = s.optional("penalty", v.def.Penalty)
	v.isQuiet = v.def.QuietPenalty && s.rs.Writer(s.entry, "penalty") <= s.rs.Writer(s.entry, "quiet-penalty")
	s.track = false
	s.reads = nil
	s.value = v
	v.on = append([]string{v.def.ID}, v.def.On...)
	if v.def.OfScore {
		v.formula = s.in(gamefile.House).parse(s.entry.At("formula"), "score."+v.def.ID)
	} else if v.budget == nil && !v.def.Formula.Given() && v.def.Roll.Given() {
		v.formula = placeholder // the roll is all of it
	} else if v.budget == nil || v.def.Formula.Given() {
		v.formula = s.required("formula", v.def.Formula, "might + 2")
	}
	v.placesEffects = s.hasRead("effects")
	v.placesFigures = s.hasRead("figures")
	v.placesRoll = s.hasRead("rolled")
	v.placesModifier = s.hasRead("modifier")
	v.reads = append(v.reads, s.reads...)
	for _, id := range v.on {
		if s.computedOn[id] != nil {
			v.reads = append(v.reads, gamefile.Key{Kind: effectsOn, ID: id})
		}
	}
}

// compileFigure compiles what a role adds to a value.
func (s *site) compileFigure(role *gamefile.Role, v *value) {
	amount := role.Figures[v.def.ID]
	figure := roleFigure{fixed: amount.Number}
	if amount.Formula.Given() {
		figure.formula = s.inMap("figures", v.def.ID, amount.Formula)
	} else if amount.ByLevel != nil {
		within := s.in(s.rs.Writer(s.entry, "figures", v.def.ID))
		figure.formula = within.compileByLevel(s.entry.At("figures").Of(v.def.ID), amount.ByLevel)
	}
	if v.figures == nil {
		v.figures = map[string]roleFigure{}
	}
	v.figures[role.ID] = figure
	v.reads = append(v.reads, s.reads...)
}

// compileByLevel makes a formula that picks from a role's list by the character's level.
func (s *site) compileByLevel(place gamefile.Place, numbers []int) *formula.Formula {
	level, within := s.levelOfRole(place.Field)
	if within == nil {
		return placeholder
	}
	terms := []string{level}
	for _, number := range numbers {
		terms = append(terms, strconv.Itoa(number))
	}
	return within.parse(place, "pick("+strings.Join(terms, ", ")+")")
}

// levelOfRole gives the formula for the level that the site's role goes by, and the site that reads it.
// If the game has no level, it reports that in a field, and the site is nil.
func (s *site) levelOfRole(field string) (level string, within *site) {
	group := s.rs.Roles.Get(s.entry.ID).Group
	levelWriter := s.rs.Writer(gamefile.Key{Kind: "group", ID: group}, "level")
	within = s.in(cmp.Or(levelWriter, s.layer))
	if levelWriter == 0 && !within.sees("score", "level") && !within.sees("value", "level") {
		s.fail(field, mistake.NoLevel, group)
		return "", nil
	}
	return cmp.Or(s.rs.Groups.Get(group).Level.Text, "level"), within
}

// valueWord reads the names that only a value's formula has.
func (s *site) valueWord(id string) (name, bool) {
	v := s.value
	switch id {
	case "figures":
		s.read("word", id)
		return whole("role", func(e *evaluation) int { return e.figures(v, nil) }).explained(v.figuresWorking), true
	case "has-figures":
		return truth("a role", func(e *evaluation) bool {
			given := false
			e.figures(v, func(*gamefile.Role, int) { given = true })
			return given
		}), true
	case "modifier":
		s.read("word", id)
		return change(id, v.modifier), true
	}
	return s.effectsWord(id, v.effects)
}

// valueName is a value as other formulas read it. The check that rolls on it works it out anew, and shows how.
func (s *site) valueName(v *value) name {
	if s.check == nil || s.check.value != v {
		number := func(e *evaluation) int { return e.value(v) }
		return whole(v.def.Name, number).explained(func(e *evaluation) formula.Working {
			return formula.Named(v.def.Name, formula.Whole(number(e))).UnlessZero()
		})
	}
	return whole(v.def.Name, v.number).explained(v.working)
}

func (v *value) isRolledOn(e *evaluation) bool { return e.attempt != nil && e.attempt.value == v }

func (v *value) modifier(e *evaluation) int {
	if v.isRolledOn(e) {
		return e.attempt.modifier
	}
	return 0
}

func (v *value) effects(e *evaluation) []modifier {
	if v.isRolledOn(e) {
		return e.inForce(e.attempt.targets)
	}
	return e.inForce(v.on)
}

// figures sums what the character's roles give a value, and tells any listener of each.
func (e *evaluation) figures(v *value, each func(*gamefile.Role, int)) (sum int) {
	for i := 0; v.figures != nil && i < len(e.Build.Roles); i++ {
		figure, given := v.figures[e.Build.Roles[i]]
		if !e.affords(10) || !given || e.role(i) == nil {
			continue
		}
		if figure.formula != nil {
			figure.fixed = e.bounded(figure.formula.Whole(&e.env))
		}
		sum += figure.fixed
		if each != nil {
			each(e.Role(i), figure.fixed)
		}
	}
	return sum
}

func (v *value) figuresWorking(e *evaluation) formula.Working {
	var changes []formula.Working
	e.figures(v, func(role *gamefile.Role, n int) {
		changes = append(changes, formula.Change(role.Name, formula.Whole(n)))
	})
	return formula.Sum(changes...)
}

// value gives a value's number, and works it out if that is still to do.
func (e *evaluation) value(v *value) int {
	switch {
	case e.finished && v.index < len(e.Values) && e.Values[v.index].Def == v.def:
	case e.finished: // an opponent's sheet, under other house rules
		e.affords(len(e.Values))
		return e.Value(v.def.ID).Number
	case !e.known[v.index]:
		outer := e.begin()
		e.Values[v.index].Number = v.number(e)
		e.known[v.index] = true
		if v.budget != nil {
			e.Values[v.index].Of = e.Values[v.index].Number + e.spent(v.budget)
		}
		e.end(outer, v.def.ID, v.def.Name)
	}
	return e.Values[v.index].Number
}

// hideValues marks those that do not apply. One that the GM has set always applies.
func (e *evaluation) hideValues() {
	for _, v := range e.values {
		if v.when == nil {
			continue
		}
		_, isSet := e.Build.Set[v.def.ID]
		outer := e.begin()
		e.Values[v.index].Hidden = !isSet && !v.when.Holds(&e.env)
		e.end(outer, v.def.ID, v.def.Name)
	}
}

// isHidden reports whether a value is left off the printed sheet. A blank one must serve any character.
func (e *evaluation) isHidden(v *value) bool {
	return v.when != nil && e.Value(v.def.ID).Hidden && !e.blank()
}

func (v *value) number(e *evaluation) (n int) {
	set, isSet := e.Build.Set[v.def.ID]
	if isSet {
		n = set
	} else if v.formula != nil {
		n = e.bounded(v.formula.Whole(&e.env))
	} else {
		n = e.sum(v.budget.whole) - e.spent(v.budget)
	}
	if !isSet {
		n += v.addedRoll(e)
	}
	if !v.placesFigures && !isSet {
		n += e.figures(v, nil)
	}
	if !v.placesEffects && !isSet {
		n += total(v.effects(e), allEffects)
	}
	for _, adjustment := range e.Build.Adjustments {
		if adjustment.Value == v.def.ID {
			n += adjustment.Amount
		}
	}
	if !v.placesModifier || isSet {
		n += v.modifier(e)
	}
	return n
}

// working follows number step by step.
func (v *value) working(e *evaluation) formula.Working {
	var parts []formula.Working
	set, isSet := e.Build.Set[v.def.ID]
	if isSet {
		parts = append(parts, formula.Named("set to", formula.Whole(set)))
	} else if v.formula == nil {
		parts = append(parts, v.budget.working(e))
	} else if v.roll == nil || v.formula.Source() != "0" {
		parts = append(parts, v.formula.Working(&e.env).Down())
	}
	if v.roll != nil && !isSet {
		parts = append(parts, v.rollWorking(e))
	}
	if !v.placesFigures && !isSet {
		parts = append(parts, v.figuresWorking(e))
	}
	if !v.placesEffects && !isSet {
		parts = append(parts, effectsWorking(v.effects(e), allEffects))
	}
	for _, adjustment := range e.Build.Adjustments {
		if adjustment.Value == v.def.ID {
			label := audit.WithReason("GM", adjustment.Reason)
			parts = append(parts, formula.Change(label, formula.Whole(adjustment.Amount)))
		}
	}
	if !v.placesModifier || isSet {
		parts = append(parts, formula.Change("modifier", formula.Whole(v.modifier(e))))
	}
	return formula.Sum(parts...)
}

// lazyWorking is written only when it is shown, since most sheets are trials that nobody sees.
type lazyWorking struct {
	game  *Game
	sheet *rules.Sheet
	value *value
}

func (w *lazyWorking) String() string {
	e := w.game.reading(w.sheet)
	number := formula.Whole(w.sheet.Values[w.value.index].Number)
	e.env.Effort /= formula.Effort(1 + len(w.game.values)/20) // a printed sheet asks for them all
	if working := w.value.working(e); working.Number == number && e.env.Failure() == nil {
		return working.String()
	}
	return number.String() // it could not be worked out, which a problem says
}

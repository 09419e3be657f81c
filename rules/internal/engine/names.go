package engine

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
)

// name is something that a formula reads.
type name struct {
	label   string
	quiet   bool // a sum leaves it out at 0
	read    func(*evaluation, formula.Member) formula.Number
	explain func(*evaluation, formula.Member) formula.Working  // none gives its label and its number
	lend    func(*evaluation, formula.Member) *formula.Formula // in place of read, if it stands for dice
}

func whole(label string, read func(*evaluation) int) name {
	asNumber := func(e *evaluation, _ formula.Member) formula.Number { return formula.Whole(read(e)) }
	return name{label: label, read: asNumber}
}

func change(label string, read func(*evaluation) int) name {
	n := whole(label, read)
	n.quiet = true
	return n
}

func truth(label string, holds func(*evaluation) bool) name {
	asNumber := func(e *evaluation, _ formula.Member) formula.Number { return formula.Truth(holds(e)) }
	return name{label: label, read: asNumber}
}

func (n name) explained(explain func(*evaluation) formula.Working) name {
	n.explain = func(e *evaluation, _ formula.Member) formula.Working { return explain(e) }
	return n
}

func (n name) working(e *evaluation, each formula.Member) formula.Working {
	switch {
	case n.explain != nil:
		return n.explain(e, each)
	case n.quiet:
		return formula.Change(n.label, n.read(e, each))
	}
	return formula.Named(n.label, n.read(e, each))
}

func (g *Game) register(n name) formula.Name {
	g.names = append(g.names, n)
	return formula.Name{Ref: formula.Ref(len(g.names) - 1), Dice: n.lend != nil}
}

func refused(format string, args ...any) formula.Name {
	return formula.Name{Refused: fmt.Errorf(format, args...)}
}

// bareKinds are those whose entries a formula names by their id alone.
var bareKinds = []string{"score", "value", "trait", "skill", "role", "part"}

// sees reports whether an entry is there for the formula. One that a higher layer added is not.
func (s *site) sees(kind, id string) bool {
	since := s.rs.Since(gamefile.Key{Kind: kind, ID: id})
	if v := s.valueOf[id]; kind == "value" && v != nil && v.budget != nil {
		since = s.rs.Since(gamefile.Key{Kind: "budget", ID: v.budget.ID})
	}
	return since != 0 && since <= s.layer
}

// seesMember reports whether an id is that of something that can be the member of a set.
func (s *site) seesMember(id string) bool {
	return s.sees("skill", id) || s.sees("score", id) || s.sees("trait", id) || s.sees("role", id)
}

// Name implements [formula.Vocabulary].
func (s *site) Name(id string, each *formula.Set) (formula.Name, bool) {
	if found, ok := s.checkWord(id); ok {
		return found, true
	}
	if found, ok := s.fightWord(id); ok {
		return found, true
	}
	var kinds []string
	for _, kind := range bareKinds {
		if s.sees(kind, id) && (kind != "trait" || !s.isDescriptor(id)) {
			kinds = append(kinds, kind)
		}
	}
	switch {
	case len(kinds) == 1:
		return s.entryName(kinds[0], id), true
	case len(kinds) > 1:
		return refused("%q is both a %s and a %s; write %[2]s.%[1]s or %[3]s.%[1]s", id, kinds[0], kinds[1]), true
	}
	switch kind, rest, _ := strings.Cut(id, "."); {
	case slices.Contains(bareKinds, kind) && s.sees(kind, rest):
		return s.entryName(kind, rest), true
	case kind == "this" && s.this != nil:
		return s.memberName(s.this, rest, func(e *evaluation, _ formula.Member) member { return e.this })
	case kind == "each" && each != nil:
		return s.memberName(s.sets[each.Ref], rest, (*evaluation).member)
	case kind == "sides":
		return s.sidesName(rest)
	case kind == "ruling":
		return s.ruling(rest)
	}
	if found, ok := s.stateName(id); ok {
		return found, true
	}
	n, ok := s.word(id)
	if !ok {
		return formula.Name{}, false
	}
	return s.register(n), true
}

func (g *Game) isDescriptor(trait string) bool {
	return g.rs.Groups.Get(g.rs.Traits.Get(trait).Group).Of == "score"
}

func (s *site) entryName(kind, id string) formula.Name {
	s.read(kind, id)
	switch kind {
	case "score":
		return s.register(whole(s.rs.Scores.Name(id), func(e *evaluation) int { return e.score(id) }))
	case "value":
		return s.register(s.valueName(s.valueOf[id]))
	case "trait":
		return s.register(change(s.rs.Traits.Name(id), func(e *evaluation) int { return e.traitLevel(id) }))
	case "skill":
		return s.register(change(s.rs.Skills.Name(id), func(e *evaluation) int { return e.skillLevel(id) }))
	case "role":
		return s.register(change(s.rs.Roles.Name(id), func(e *evaluation) int { return e.roleLevel(id) }))
	}
	part := s.rs.Parts.Get(id).Formula
	if s.mistakes.Has(gamefile.Key{Kind: "part", ID: id}, "formula") { // which has been reported
		return s.register(whole(id, func(*evaluation) int { return 0 }))
	} else if !part.Given() {
		return refused("the part %s has no formula", id)
	}
	return formula.Name{Part: part.Text, Within: s.in(s.rs.Writer(gamefile.Key{Kind: "part", ID: id}, "formula"))}
}

// ruling reads ID, which is the ruling's number or else 0, or ID.CHOICE, which is 1 or 0.
func (s *site) ruling(text string) (formula.Name, bool) {
	id, choice, chooses := strings.Cut(text, ".")
	if !s.sees("ruling", id) || chooses && !slices.Contains(s.rs.Rulings.Get(id).Choices, choice) {
		return formula.Name{}, false
	}
	def := s.rs.Rulings.Get(id)
	if !chooses && !def.OrNumber {
		return refused("the ruling %s is no number; name its choice, as in ruling.%[1]s.%s", id, def.Value.Text), true
	}
	number, _ := strconv.Atoi(def.Value.Text)
	if chooses {
		number = formula.Truth(def.Value.Text == choice).Down()
	}
	found := s.register(whole(def.Name, func(*evaluation) int { return number }))
	found.Setting = true
	return found, true
}

// word finds the names that are no entry of the game's. An entry with such an id comes first.
func (s *site) word(id string) (name, bool) {
	switch kind, rest, _ := strings.Cut(id, "."); {
	case id == "in-play":
		return truth("in play", func(e *evaluation) bool { return e.Build.InPlay() }), true
	case id == "unlimited":
		return truth("no limits", func(e *evaluation) bool { return e.Build.HasNoLimits() }), true
	case id == "at-creation":
		return truth("being created", func(e *evaluation) bool { return e.AtCreation() }), true
	case id == "stat-block":
		return truth("a stat block", func(e *evaluation) bool { return e.Build.StatBlock }), true
	case id == "money":
		return whole(s.rs.MoneyName(), func(e *evaluation) int { return e.Build.Money }), true
	case id == "box" && s.track:
		return whole(id, func(e *evaluation) int { return e.box }), true
	case id == "boxes" && s.track:
		return whole(id, func(e *evaluation) int { return e.boxes }), true
	case kind == "detail":
		return s.detailWord(rest)
	case kind == "line" && s.lines:
		return lineWord(rest)
	case kind == "fact":
		return s.factWord(rest)
	case kind == "held" && s.sees("skill", rest):
		s.readIfEarly("skill", rest)
		isHeld := func(e *evaluation) bool { return e.affords(len(e.Skills)) && e.Skill(rest) != nil }
		return truth(s.rs.Skills.Name(rest), isHeld), true
	case kind == "rolled" && (s.sees("value", rest) || s.sees("score", rest)):
		if s.value != nil && s.value.def.ID == rest {
			s.read("word", kind)
		}
		return change("rolled", func(e *evaluation) int { return e.rolledFor(rest) }), true
	case kind == "own" && s.sees("score", rest):
		s.read("score", rest)
		return whole("own "+s.rs.Scores.Name(rest), func(e *evaluation) int { return e.ownScore(rest) }), true
	case kind == "moved" && s.sees("group", rest):
		return change("steps", func(e *evaluation) int { return e.moved(rest) }), true
	case id == "those" && s.among:
		return whole("", func(e *evaluation) int { return len(e.those) }), true
	case kind == "budget" && s.sees("budget", rest):
		s.read("budget", rest)
		return s.budgets[rest].amountName(), true
	case kind == "awards" && s.sees("budget", rest):
		return awardsName(rest), true
	case kind == "target" && s.sees("target", rest):
		if s.attack || s.table != nil { // whose figures then hold its effects
			s.read("target", rest)
		}
		s.read(effectsOn, rest)
		on := []string{rest}
		inForce := func(e *evaluation) []modifier { return e.inForce(on) }
		return effectsName(s.rs.Targets.Name(rest), allEffects, inForce), true
	case (kind == "spent" || kind == "given" || kind == "story") && s.sees("group", rest):
		return s.groupTotal(kind, rest), true
	case s.value != nil:
		return s.valueWord(id)
	case s.table != nil:
		return s.effectsWord(id, (*evaluation).rowEffects)
	case s.attack:
		return s.effectsWord(id, (*evaluation).lineEffects)
	case s.check != nil:
		return s.effectsWord(id, (*evaluation).checkEffects)
	}
	return name{}, false
}

// Steps implements [formula.Vocabulary].
func (s *site) Steps(id string) (title string, steps []int, ok bool) {
	if !s.sees("cost", id) {
		return "", nil, false
	}
	return s.rs.Costs.Name(id), s.rs.Costs.Get(id).Steps, true
}

// Known implements [formula.Vocabulary].
func (s *site) Known() []string {
	if !s.mistakes.MaySuggest() {
		return nil
	}
	rs := s.rs
	known := slices.Concat(rs.Scores.IDs(), rs.Values.IDs(), rs.Traits.IDs(), rs.Skills.IDs(), rs.Roles.IDs())
	known = append(known, rs.Parts.IDs()...)
	for _, id := range rs.Budgets.IDs() {
		known = append(known, "budget."+id)
	}
	if s.this != nil {
		known = append(known, "this.level", "this.rate")
	}
	if s.lines {
		known = append(known, "line.attack", "line.defence", "line.damage")
	}
	if s.inFight {
		known = append(known, s.rs.Steps.IDs()...)
		for _, id := range rs.Conditions.IDs() {
			known = append(known, "condition."+id)
		}
	}
	if s.check != nil {
		known = append(known, "roll", "modifier", "target")
	}
	return known
}

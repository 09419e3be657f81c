package engine

import (
	"cmp"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/words"
)

// The most that a move's figures can come to, so that a turn always ends.
const (
	mostTargets = 200
	mostTimes   = 20
	mostReload  = 100
	mostUses    = 999 // more are as good as no limit
)

// Unlimited is the uses of a move that can be made any number of times.
const Unlimited = -1

// Move is an action as one fighter has it now: a line of attack, one spell, a breath.
type Move struct {
	ID     MoveID
	Slot   int // its number among the fighter's moves
	Name   string
	Action *Action

	Ranged                       bool
	AlwaysHits                   bool // its line has no roll to hit, so the rule's hits and defends are not asked
	IsBoundless                  bool // it has no check, no cost and no limit of uses
	IsPlain                      bool // it is also one blow at one target, with no reloading
	IsInHand                     bool // it is made with the line that its user holds
	Targets, Times, Uses, Reload int
	Gives                        []int // conditions
	Kind                         *HarmKind
	Parts                        []*Move // the attacks that it is made of
	Barred                       string  // why its check cannot be attempted at all

	figures *Figures
	line    *Line
	this    member
	side    *formula.Side
	latest  [places]meeting // by the target's number; in a great battle, several share a place
	met     map[*Figures]*formula.Pair
	checks  []readyCheck

	sharedUses string // names the moves that are used up, and recharge, together
	sharers    []*Move
}

// readyCheck keeps what stays the same in a move's check, with one modifier. A fight meets only a few.
type readyCheck struct {
	modifier int
	pair     *formula.Pair
}

// meeting keeps what stays the same between a move and one target.
type meeting struct {
	target *Figures
	pair   *formula.Pair
}

// IsStrike reports whether it is a plain attack with a line.
func (m *Move) IsStrike() bool { return m.ID.Action == "" }

// UsesLine reports whether it is made with a line of attack.
func (m *Move) UsesLine() bool { return m.Action.forLines }

// Move gives one of the character's moves, or nil if it cannot make that under its conditions.
func (f *Figures) Move(slot int) *Move {
	if f.moves == nil {
		f.makeMoves()
	}
	return f.moves[slot]
}

// makeMoves makes those last that are made of others.
func (f *Figures) makeMoves() {
	f.moves = make([]*Move, f.profile.MoveCount())
	for _, hasParts := range []bool{false, true} {
		for slot, o := range f.profile.offers {
			if o.action.HasParts() == hasParts {
				f.moves[slot] = f.newMove(slot)
			}
		}
	}
}

// Moves lists all that it can make.
func (f *Figures) Moves() (moves []*Move) {
	for slot := range f.profile.MoveCount() {
		if m := f.Move(slot); m != nil {
			moves = append(moves, m)
		}
	}
	return moves
}

// Sharing lists the moves that are used up together with one, itself included.
func (m *Move) Sharing() []*Move {
	if m.sharers == nil && m.sharedUses == "" {
		m.sharers = []*Move{m}
	} else if m.sharers == nil {
		isApart := func(other *Move) bool { return other.sharedUses != m.sharedUses }
		m.sharers = slices.DeleteFunc(m.figures.Moves(), isApart)
	}
	return m.sharers
}

func (f *Figures) newMove(slot int) *Move {
	o := f.profile.offers[slot]
	a := o.action
	m := &Move{ID: o.id, Slot: slot, Name: o.name, Action: a, figures: f}
	m.Ranged = !a.Melee
	m.Gives = a.gives
	m.Kind = a.kind
	if !m.takeSubject(o) {
		return nil
	}
	e := m.reading()
	defer f.profile.noteFault(e)
	figure := func(f *formula.Formula, usual, least, most int) int {
		if f == nil {
			return usual
		}
		return min(max(f.Whole(&e.env), least), most)
	}
	m.Targets = figure(a.targets, 1, 1, mostTargets)
	m.Times = figure(a.times, 1, 1, mostTimes)
	m.Uses = figure(a.uses, Unlimited, 0, mostUses+1)
	if m.Uses > mostUses {
		m.Uses = Unlimited
	}
	m.takeFromColumns(e)
	m.IsBoundless = a.Check == nil && a.Spends == nil && m.Uses == Unlimited
	if a.forLines {
		m.line.Attack += figure(a.attackShift, 0, -1_000_000, 1_000_000)
		m.Reload = figure(m.line.way.reload, 0, 0, mostReload)
		m.Ranged = m.line.way.isRanged()
		m.AlwaysHits = m.line.AlwaysHits() && !a.Action.Hits.Given()
		m.takeKindOfLine(e)
		m.IsInHand = m.ID.With == f.wields
		m.IsPlain = m.IsStrike() && m.Reload == 0
	}
	if a.Check != nil {
		m.Barred = e.denial(a.Check.check.Fact)
	}
	if a.HasParts() && !m.takeParts(e) {
		return nil
	}
	return m
}

// takeSubject finds the move's weapon or spell, and reports whether that is still there.
func (m *Move) takeSubject(o offer) bool {
	f := m.figures
	m.line = f.guardLine()
	m.this = m.line.item
	switch a := o.action; {
	case a.forLines && f.line(o.id.With) == nil:
		return false
	case a.forLines:
		m.line = f.guarded(f.line(o.id.With))
		m.this = m.line.item
	case a.each != nil:
		members := f.reading().members(a.each.ref)
		if o.place >= len(members) {
			return false
		}
		m.this = members[o.place]
	}
	return true
}

// takeFromColumns reads what the action leaves to the item that it is made with.
func (m *Move) takeFromColumns(e *evaluation) {
	a := m.Action
	if def := e.conditionFor(e.field(m.this, a.givesFrom)); a.givesFrom != "" && def != nil {
		m.Gives = append(slices.Clip(m.Gives), e.conditionOf(def.ID))
	}
	if a.KindFrom != "" {
		m.Kind = cmp.Or(e.harmKind(words.IDFor(e.field(m.this, a.KindFrom))), m.Kind)
	}
	if a.SharesUsesBy != "" && m.Uses != Unlimited {
		m.sharedUses = words.IDFor(e.field(m.this, a.SharesUsesBy))
	}
}

func (m *Move) takeKindOfLine(e *evaluation) {
	for _, kind := range e.fight.harms {
		if m.Kind == nil && kind.doneBy != nil && kind.doneBy.Holds(&e.env) {
			m.Kind = kind
		}
	}
}

// takeParts finds the attacks that the move names, and reports whether the fighter has any of them.
func (m *Move) takeParts(e *evaluation) bool {
	f := m.figures
	m.Ranged = false
	names := m.Action.Attacks
	if column := m.Action.AttacksFrom; column != "" {
		names = slices.Concat(names, strings.Split(e.field(m.this, column), ","))
	}
	for _, name := range names[:min(len(names), gamefile.MostAttacks)] {
		slot := slices.IndexFunc(f.profile.offers, func(o offer) bool { return f.isCalled(o, words.IDFor(name)) })
		if slot >= 0 && f.Move(slot) != nil {
			m.Parts = append(m.Parts, f.Move(slot))
			m.Ranged = m.Ranged || f.Move(slot).Ranged
		}
	}
	return m.Parts != nil
}

// isCalled reports whether an id is that of an offer's action, of the spell or the like that the action is for, or of
// its weapon in the catalogue or by name.
func (f *Figures) isCalled(o offer, id string) bool {
	if o.id.Action != "" {
		isForIt := !o.action.forLines && id != "" && words.IDFor(o.id.With) == id
		return (o.id.Action == id || isForIt) && !o.action.HasParts()
	}
	line := f.line(o.id.With)
	return line != nil && (words.IDFor(line.Name) == id || f.reading().item(line.item).ID == id)
}

// reading lets formulas read the move's user, with "this" as its weapon or spell.
func (m *Move) reading() *evaluation {
	e := m.figures.profile.Fight.game.reading(m.figures.Sheet)
	e.conditions = m.figures.levels
	e.Ticked = m.figures.ticked
	e.holding(m.line)
	e.this = m.this
	return e
}

// attempting readies the move's check.
func (m *Move) attempting(modifier int) *evaluation {
	e := m.reading()
	c := m.Action.Check.check
	o := offered{check: c, id: c.ID, name: m.Name}
	if c.each != nil {
		o.this = m.this
	}
	if c.forLines {
		o.line = m.line
	}
	e.attemptAt(o)
	e.attempt.target = e.usualTarget()
	e.attempt.modifier = modifier
	return e
}

// About says what the move does, in the game's words.
func (m *Move) About() string {
	if m.Action.each != nil {
		if effect := m.reading().field(m.this, "effect"); effect != "" {
			return effect
		}
	}
	return m.Action.About
}

// LineRow gives the figures of the line that it is made with.
func (m *Move) LineRow() rules.Row { return m.reading().lineRow(m.line) }

// Harms reports whether the move can take anything from its target.
func (m *Move) Harms() bool { return m.Action.harms || m.Parts != nil }

// Heals reports whether it can give its target anything back.
func (m *Move) Heals() bool { return m.Action.Heals != nil }

package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/words"
)

// MoveID tells a fighter's moves apart, and stays the same while it keeps that weapon or spell.
type MoveID struct {
	Action string // the action's id; none for a plain attack
	With   string // the name of the weapon or the spell, if the action is for each of some
}

// Profile is a character as a fight needs it. It works out and keeps whatever is asked of it, so use it from one
// goroutine.
type Profile struct {
	Fight *Fight
	Sheet *rules.Sheet

	base     *body
	wielding map[string]*Figures
	offers   []offer
	isListed bool
	err      error
}

// offer is a move, apart from what conditions do to it.
type offer struct {
	id     MoveID
	name   string
	action *Action
	place  int // of its member in the action's set, from 0
}

// NewProfile begins one.
func NewProfile(s *rules.Sheet) *Profile { return Of(s.Rules).newProfile(s) }

func (g *Game) newProfile(s *rules.Sheet) *Profile {
	p := &Profile{Fight: g.fight, Sheet: s, wielding: map[string]*Figures{}}
	p.base = p.newBody(s, nil)
	return p
}

// Err tells of the first formula that could not be worked out for the character.
func (p *Profile) Err() error { return p.err }

func (p *Profile) noteFault(e *evaluation) { p.noteFailure(e.env.Failure()) }

func (p *Profile) noteFailure(err error) {
	if err != nil && p.err == nil {
		p.err = fmt.Errorf("the numbers of %s cannot be worked out, because %w", p.Sheet.Build.Title(), err)
	}
}

// Wielding gives the character's figures without any condition, while it defends with the line of that name.
// Without such a line, that is its first.
func (p *Profile) Wielding(line string) *Figures {
	if p.wielding[line] == nil {
		p.wielding[line] = &Figures{body: p.base, profile: p, wields: line, levels: map[string]int{}}
	}
	return p.wielding[line]
}

// MoveCount is how many moves the character has: its lines of attack first, and then its actions.
func (p *Profile) MoveCount() int {
	if !p.isListed {
		p.isListed = true
		p.listLines()
		for _, a := range p.Fight.Actions {
			p.listAction(a)
		}
	}
	return len(p.offers)
}

// Slot is the number of the move with an id, or −1.
func (p *Profile) Slot(id MoveID) int {
	p.MoveCount()
	return slices.IndexFunc(p.offers, func(o offer) bool { return o.id == id })
}

// listLines counts the bare hands that a stat block goes without for as long as it has its weapons.
func (p *Profile) listLines() {
	if p.Fight.Strike == nil {
		return
	}
	lines := p.base.lines
	disarms := func(c *Condition) bool { return c.Disarms }
	if p.Sheet.Build.StatBlock && slices.ContainsFunc(p.Fight.Conditions, disarms) {
		unarmed := *p.Sheet
		unarmed.Build = p.Sheet.Build.Clone()
		for i := range unarmed.Build.Items {
			unarmed.Build.Items[i].SetCount(0)
		}
		lines = slices.Concat(lines, p.newBody(&unarmed, nil).lines)
	}
	for _, line := range lines {
		if id := (MoveID{With: line.id}); p.Slot(id) < 0 {
			p.offers = append(p.offers, offer{id: id, name: line.Name, action: p.Fight.Strike})
		}
	}
}

func (p *Profile) listAction(a *Action) {
	e := p.Fight.game.reading(p.Sheet)
	defer p.noteFault(e)
	add := func(with, title string, place int) {
		if a.Check != nil && a.Check.check.where != nil && !a.Check.check.where.Holds(&e.env) {
			return
		}
		if a.where == nil || a.where.Holds(&e.env) {
			p.offers = append(p.offers, offer{MoveID{a.ID, with}, a.nameFor(title), a, place})
		}
	}
	switch {
	case a.forLines:
		for _, line := range p.base.lines {
			e.holding(line)
			add(line.id, line.Name, 0)
		}
	case a.each != nil:
		taken := map[string]bool{}
		for i, m := range e.members(a.each.ref) {
			e.this = m
			if title := strings.TrimSpace(e.title(m)); m.kind != itemKind || e.item(m).Count() > 0 {
				add(distinct(title, taken), cmp.Or(title, "Unnamed"), i)
			}
		}
	default:
		e.holding(p.Wielding("").guardLine())
		add("", "", 0)
	}
}

// nameFor is the name of an action with one weapon or spell.
func (a *Action) nameFor(title string) string {
	switch {
	case title == "":
		return a.Title()
	case a.Name == "":
		return title
	case !strings.Contains(a.Name, "{this}"):
		return a.Name + ": " + title
	}
	name, _ := words.Fill(a.Name, "{this}", title)
	return name
}

// distinct numbers a name that is taken, and takes it.
func distinct(name string, taken map[string]bool) string {
	own := name
	for nth := 2; taken[own]; nth++ {
		own = name + " " + strconv.Itoa(nth)
	}
	taken[own] = true
	return own
}

// HasStandIns reports whether the character's figures, or those of anything that it carries, are ours.
func (p *Profile) HasStandIns() bool {
	isOurs := func(item character.Item) bool { return p.Fight.game.IsStandIn(&item) }
	b := p.Sheet.Build
	return b.StandIn || slices.ContainsFunc(b.Items, isOurs)
}

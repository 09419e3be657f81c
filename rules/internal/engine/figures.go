package engine

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
)

// Figures is a character with one weapon in hand, and under some conditions.
type Figures struct {
	*body
	profile                 *Profile
	wields                  string
	attack, defence, damage int            // what conditions add to its lines
	levels                  map[string]int // of the game's conditions that these figures are under
	ticked                  []string       // the situations that apply to its next move

	alone   *formula.Pair
	asFoe   []*formula.Side // by program
	moves   []*Move         // by slot
	further []further
}

// further is the same figures under one more condition.
type further struct {
	burden  Burden
	figures *Figures
}

// Burden is a condition, as far as it changes its bearer's figures.
type Burden struct {
	Condition *Condition
	Level     int
	Weapon    string // the line that it takes away, if it disarms
}

// Under gives the figures under one more condition.
func (f *Figures) Under(b Burden) *Figures {
	for i := range f.further {
		if known := &f.further[i].burden; known.Condition == b.Condition && *known == b {
			return f.further[i].figures
		}
	}
	c := b.Condition
	next := &Figures{body: f.body, profile: f.profile, wields: f.wields}
	next.levels = maps.Clone(f.levels)
	next.levels[c.ID] = b.Level
	next.attack = f.attack + b.Level*c.Attack
	next.defence = f.defence + b.Level*c.Defence
	next.damage = f.damage + b.Level*c.Damage
	if c.ChangesSheet() {
		if f.burdened[b] == nil {
			f.burdened[b] = f.profile.newBody(f.Sheet.Rules.Evaluate(f.buildUnder(b)), nil)
		}
		next.body = f.burdened[b]
	}
	f.further = append(f.further, further{b, next})
	return next
}

// Aided gives the figures with a modifier to every attack.
func (f *Figures) Aided(modifier int) *Figures {
	if modifier == 0 {
		return f
	}
	return f.Under(Burden{Condition: &Condition{Condition: &gamefile.Condition{Attack: modifier}}, Level: 1})
}

func (f *Figures) buildUnder(b Burden) *character.Build {
	c := b.Condition
	build := f.Sheet.Build.Clone()
	for _, id := range sortedKeys(c.Values) {
		adjustment := character.Adjustment{Value: id, Amount: b.Level * c.Values[id], Reason: c.Title()}
		build.Adjustments = append(build.Adjustments, adjustment)
	}
	for id, amount := range c.Scores {
		build.Scores[id] = f.Sheet.OwnScore(id) + b.Level*amount
	}
	if line := f.line(b.Weapon); c.Disarms && line != nil && f.canDrop(line) {
		build.Items[line.item.index].SetCount(0)
	}
	return build
}

// canDrop reports whether a line is made with a weapon, and not with hands or claws.
func (f *Figures) canDrop(line *Line) bool {
	items := f.Sheet.Build.Items
	if line.item.kind != itemKind || int(line.item.index) >= len(items) {
		return false
	}
	def := f.Sheet.Rules.Items.Get(items[line.item.index].ID)
	return def == nil || !def.Natural && !def.Always
}

// Wields names the line that the character defends with, or nothing if it has none.
func (f *Figures) Wields() string {
	if f.lines == nil {
		return ""
	}
	return cmp.Or(f.line(f.wields), f.lines[0]).id
}

// IsArmed reports whether it has a weapon in hand that it could lose.
func (f *Figures) IsArmed() bool { return f.lines != nil && f.canDrop(f.line(f.Wields())) }

// line is nil if there is none of that name. It is without what conditions add.
func (f *Figures) line(id string) *Line {
	if at := slices.IndexFunc(f.lines, func(line *Line) bool { return line.id == id }); at >= 0 {
		return f.lines[at]
	}
	return nil
}

// guardLine is the line in hand. If that has no defence, the best of the others defends.
func (f *Figures) guardLine() *Line {
	switch ways := f.profile.Fight.game.attacks; {
	case f.lines != nil:
		return f.guarded(cmp.Or(f.line(f.wields), f.lines[0]))
	case ways != nil:
		return bareLine(ways[0])
	}
	return bareLine(&attack{}) // no formula of such a game reads it
}

func (f *Figures) guarded(held *Line) *Line {
	line := *held
	for _, other := range f.lines {
		if held.Defence == nil && other.Defence != nil && (line.Defence == nil || other.guard() > line.guard()) {
			line.Defence = other.Defence
		}
	}
	return f.shifted(&line)
}

// shifted is a copy of a line, with what conditions add.
func (f *Figures) shifted(plain *Line) *Line {
	line := *plain
	line.Attack += f.attack
	line.defenceShift = f.defence
	if line.Defence != nil {
		line.Defence = new(*line.Defence + f.defence)
	}
	if f.damage == 0 {
		return &line
	}
	if sum, err := (formula.Grammar{Dice: true}).Parse(fmt.Sprintf("%s + %d", line.Damage, f.damage)); err == nil {
		line.Damage = sum.Plain(&formula.Env{Effort: formula.Moment})
	}
	return &line
}

// LineRows gives the lines as they are shown at the table.
func (f *Figures) LineRows() (rows []rules.Row) {
	e := f.profile.Fight.game.reading(f.Sheet)
	for _, line := range f.lines {
		row := e.lineRow(f.shifted(line))
		row.Working = ""
		rows = append(rows, row)
	}
	return rows
}

// reading lets formulas read the character, with its line in hand.
func (f *Figures) reading() *evaluation {
	e := f.profile.Fight.game.reading(f.Sheet)
	e.conditions = f.levels
	e.holding(f.guardLine())
	return e
}

// side works out a character's part of a program, as its user or as its target.
func (f *Figures) side(e *evaluation, index, role int) *formula.Side {
	p := f.profile.Fight.programs[index]
	side := p.compiler.Side(&e.env, role)
	for _, o := range p.contests {
		side.Contenders = append(side.Contenders, e.procedure.Contender(e.contesting(o, role)))
	}
	f.profile.noteFault(e)
	return side
}

// sideAsFoe is the character as the target of a program, which may be that of another with the same rules.
func (f *Figures) sideAsFoe(p *program) *formula.Side {
	if f.asFoe == nil {
		f.asFoe = make([]*formula.Side, len(f.profile.Fight.programs))
	}
	if f.asFoe[p.index] == nil {
		f.asFoe[p.index] = f.side(f.reading(), p.index, 1)
	}
	return f.asFoe[p.index]
}

// Plain writes a term that reads one fighter as a player would, as "d10+6", or as nothing if it cannot be written so.
func (f *Figures) Plain(t *Term, state *formula.State) string {
	if !t.parsed.IsPlain() || t.readsStep {
		return ""
	}
	e := f.reading()
	e.state = state
	return t.parsed.Plain(&e.env)
}

// contesting gives what the fighter brings to a contest with the line that it holds, to attack or to defend.
// Whatever has moved the line's figure from its formula, such as a condition, is the modifier.
func (e *evaluation) contesting(o offered, role int) *Stance {
	line := e.line
	modifier := 0
	defer e.holding(line)()
	if line.way.defence != nil {
		modifier = [2]int{line.Attack, line.guard()}[role] - line.way.attack.Whole(&e.env)
	}
	ticked := e.Ticked
	e.Ticked = slices.Concat(ticked, e.metBy(line))
	e.attemptAt(o)
	e.attempt.modifier = modifier
	stance := e.stance()
	e.attempt = nil
	e.Ticked = ticked
	return stance
}

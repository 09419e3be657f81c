package tactics

import (
	"slices"

	"traitsmith/rules/internal/combat"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/formula"
)

// Player fights a field's battle again and again, and allocates nothing for that. Use it from one goroutine.
type Player struct {
	*combat.Battle
	plans      []*plan // by fighter
	strongest  []*combat.Fighter
	foes       []*combat.Fighter // by fighter: the one that it keeps to
	dealt      []int             // by side: whose turn it is to be picked as a foe
	lineUp     []*combat.Fighter
	passed     []*combat.Fighter // in this round, for being out
	step       step              // that is being followed
	spareSteps []step            // room for makeshifts
	revives    bool              // someone can bring a friend back
	seed       uint64
	turns      int // that have been taken, in all
}

func newPlayer(field Field) *Player {
	var p *Player
	for _, e := range field.Entrants {
		profile := engine.NewProfile(e.Sheet)
		if p == nil {
			p = &Player{Battle: combat.New(profile.Fight, len(field.Morale))}
		}
		revives := func(m *engine.Move) bool { return m.Action.Revives }
		p.revives = p.revives || slices.ContainsFunc(profile.Wielding("").Moves(), revives)
		p.Add(combat.Entrant{Profile: profile, OwnSide: e.Side,
			Behind: e.Behind, Surprised: e.Surprised, Arrives: e.Arrives})
	}
	for i, side := range p.Sides {
		side.HasMorale = field.Morale[i]
	}
	p.Distance = field.Distance
	p.plans = make([]*plan, len(p.Fighters))
	p.foes = make([]*combat.Fighter, len(p.Fighters))
	p.dealt = make([]int, len(p.Sides))
	p.strongest = append(p.strongest, p.Fighters...)
	return p
}

// Fight fights to the end, or for so many rounds. A seed and a run always give the same fight.
func (p *Player) Fight(seed uint64, run, mostRounds int) (rounds int) {
	p.begin(seed, run)
	p.lineUp = append(p.lineUp[:0], p.Fighters...)
	for i := len(p.lineUp) - 1; i > 0; i-- { // so that nobody is picked on for its place in the cast
		j := p.Dice.Below(i + 1)
		p.lineUp[i], p.lineUp[j] = p.lineUp[j], p.lineUp[i]
	}
	for _, f := range p.lineUp {
		f.Reset()
		p.place(f)
	}
	for _, f := range p.Fighters {
		p.Enter(f)
	}
	return p.fightOn(0, mostRounds)
}

func (p *Player) begin(seed uint64, run int) {
	const spread = 0x9e3779b97f4a7c15 // so that no two runs begin alike
	p.Dice.Random.Seed(seed, uint64(run)*spread)
	p.seed = p.Dice.Random.Uint64()
	p.Clear()
	clear(p.foes)
	clear(p.dealt)
}

func (p *Player) place(f *combat.Fighter) {
	f.Wield(p.plans[f.Index].wields)
	p.Place(f)
}

// fightOn begins after some round, and gives the last that it has fought.
func (p *Player) fightOn(round, lastRound int) int {
	for !p.IsOver() && round < lastRound {
		round++
		if !p.revives {
			p.DropThoseOut()
		}
		p.BeginRound(round)
		if round == 1 || p.Rule.Rule.EachRound {
			p.seedFor(round, -1)
			p.RollInitiative()
		}
		p.Hasten()
		for _, f := range p.Order {
			if f.Standing == combat.Up && !p.IsOver() {
				p.seedFor(round, f.Index)
				p.takeTurn(f)
			} else if p.revives {
				p.passed = append(p.passed, f)
			}
		}
		if p.revives {
			p.agePassed()
		}
	}
	return round
}

// agePassed counts the round against the conditions of those who had no turn in it, and may yet be brought back.
func (p *Player) agePassed() {
	for _, f := range p.passed {
		if f.Standing != combat.Waiting && !p.IsOver() {
			p.MissTurn(f)
		}
	}
	p.passed = p.passed[:0]
}

// seedFor gives each turn dice of its own. Two fights that differ in one fighter's tactics then stay alike in all
// else, so that few trials tell the better.
func (p *Player) seedFor(round, fighter int) {
	const forRounds, forFighters = 0xbf58476d1ce4e5b9, 0x94d049bb133111eb
	p.Dice.Random = formula.Stream(p.seed + uint64(round)*forRounds + uint64(fighter+2)*forFighters)
}

func (p *Player) takeTurn(f *combat.Fighter) {
	p.turns++
	p.BeginTurn(f)
	plan := p.plans[f.Index]
	for _, s := range plan.free {
		if f.MayAct() && !p.IsOver() {
			p.follow(f, s)
		}
	}
	for taken := 0; taken < f.Actions && f.MayAct() && !p.IsOver(); taken++ {
		p.act(f, plan)
	}
	p.EndTurn(f)
}

// act follows the first step that can be.
func (p *Player) act(f *combat.Fighter, plan *plan) {
	if p.strikeAgain(f, plan) {
		return
	}
	for _, s := range plan.main {
		if p.follow(f, s) {
			return
		}
	}
	for _, s := range p.makeshifts(f) {
		if p.follow(f, s) {
			return
		}
	}
}

// makeshifts are the plain attacks of one who has lost a weapon of its list.
func (p *Player) makeshifts(f *combat.Fighter) []step {
	p.spareSteps = p.spareSteps[:0]
	isLost := func(s step) bool { return f.Figures.Move(s.slot) == nil }
	if !slices.ContainsFunc(p.plans[f.Index].main, isLost) {
		return nil
	}
	for slot := range f.Profile.MoveCount() {
		if m := f.Figures.Move(slot); m != nil && m.IsStrike() {
			p.spareSteps = append(p.spareSteps, step{slot: slot})
		}
	}
	return p.spareSteps
}

// strikeAgain is a short way through the usual turn: a plain attack with the weapon in hand.
func (p *Player) strikeAgain(f *combat.Fighter, plan *plan) bool {
	if !plan.strikesFirst {
		return false
	}
	m := f.Figures.Move(plan.main[0].slot)
	if m == nil || !m.IsPlain || !m.IsInHand {
		return false
	}
	foe := p.foeOf(f, m)
	if foe != nil {
		p.Strike(f, m, foe)
	}
	return foe != nil
}

func (p *Player) follow(f *combat.Fighter, s step) bool {
	m := f.Figures.Move(s.slot)
	p.step = s
	return m != nil && p.CanMake(f, m) && p.Use(f, m, p, 0)
}

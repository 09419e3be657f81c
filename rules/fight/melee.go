package fight

import (
	"math/rand/v2"
	"slices"

	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/formula"
)

// fighter is one of a melee, as it stands.
type fighter struct {
	formula.Side
	penalties  [][]int
	lostBefore []int // what it has lost of each track before the fight
	index      int
	side       int
	place      int // among those of its side who stand; −1 once it is out
	target     *fighter
	rank       [3]int    // its initiative, what settles a tie, and what settles one after that
	met        []meeting // by the enemy's index; in a great battle, later enemies take earlier ones' places
}

const mostMet = 200

// meeting keeps what stays the same between a fighter and an enemy.
type meeting struct {
	enemy  *fighter
	paired []formula.Number
}

func (f *fighter) isOut() bool { return f.place < 0 }

// melee fights one run after another, and allocates nothing for them.
type melee struct {
	*engine.Fight
	tally
	source   *rand.PCG
	bout     formula.Bout
	fighters []*fighter
	order    []*fighter
	standing [][]*fighter // by side
	turns    []int        // by side: whose turn it is to be picked as a target
	left     int          // sides that stand
	amounts  []int
}

func newMelee(b *battle) *melee {
	m := &melee{
		Fight:    b.rule,
		tally:    tally{wins: make([]int, b.sides), out: make([]int, len(b.fighters))},
		source:   rand.NewPCG(0, 0),
		standing: make([][]*fighter, b.sides),
		turns:    make([]int, b.sides),
	}
	m.bout.Random = rand.New(m.source)
	for i, figures := range b.fighters {
		own := &fighter{Side: figures.Side, penalties: figures.Penalties, lostBefore: figures.Lost}
		own.index = i
		own.side = b.sideOf[i]
		own.Numbers = slices.Clone(own.Numbers)
		own.met = make([]meeting, min(len(b.fighters), mostMet))
		m.fighters = append(m.fighters, own)
	}
	return m
}

func (m *melee) fight(seed uint64, run int) {
	m.source.Seed(seed, uint64(run)*0x9e3779b97f4a7c15) // spread out, so that no two runs begin alike
	m.lineUp()
	round := 0
	for m.left > 1 && round < MostRounds {
		round++
		m.round(round)
	}
	m.rounds += round
	if m.left != 1 {
		m.draws++
		return
	}
	m.wins[slices.IndexFunc(m.standing, func(side []*fighter) bool { return len(side) > 0 })]++
}

// lineUp puts everyone on the field with the wounds that they carry, in a new order. Some may be out before it begins.
func (m *melee) lineUp() {
	for side := range m.standing {
		m.standing[side] = m.standing[side][:0]
		m.turns[side] = 0
	}
	m.order = append(m.order[:0], m.fighters...)
	m.bout.Random.Shuffle(len(m.order), func(i, j int) { m.order[i], m.order[j] = m.order[j], m.order[i] })
	for _, f := range m.order {
		clear(f.Numbers[:engine.LostSlots])
		for track, lost := range f.lostBefore {
			f.Numbers[engine.LostSlots+track] = formula.Whole(lost)
		}
		f.addUpPenalties()
		f.target = nil
		f.place = len(m.standing[f.side])
		m.standing[f.side] = append(m.standing[f.side], f)
	}
	m.left = len(m.standing)
	for _, f := range m.order {
		m.checkOut(f)
	}
}

func (m *melee) round(round int) {
	m.order = slices.DeleteFunc(m.order, (*fighter).isOut)
	for _, f := range m.order {
		f.Numbers[engine.RoundSlot] = formula.Whole(round)
		f.Numbers[engine.DefendedSlot] = formula.Number{}
	}
	if round == 1 || m.EachRound {
		m.rollInitiative()
	}
	for _, f := range m.order {
		if m.left > 1 && !f.isOut() && (m.Acts == nil || m.of(f, m.Acts).True()) {
			m.attack(f, m.targetOf(f))
		}
	}
}

// of works out a formula that reads one fighter.
func (m *melee) of(f *fighter, term *engine.Term) formula.Number {
	m.bout.Sides[0] = &f.Side
	return term.Quick(&m.bout)
}

func (m *melee) rollInitiative() {
	if m.BySide {
		m.rollBySide()
	}
	for _, f := range m.order {
		if !m.BySide {
			f.rank[0] = m.of(f, m.Initiative).Down()
		}
		if m.Ties != nil {
			f.rank[1] = m.of(f, m.Ties).Down()
		}
		f.rank[2] = int(m.source.Uint64() >> 1)
		f.Numbers[engine.OrderSlot] = formula.Whole(f.rank[0])
	}
	slices.SortFunc(m.order, func(a, b *fighter) int { return slices.Compare(b.rank[:], a.rank[:]) })
}

// rollBySide has each side roll once, and all again while two are level.
func (m *melee) rollBySide() {
	const mostTries = 20
	level := true
	for try := 0; level && try < mostTries; try++ {
		m.amounts = m.amounts[:0]
		level = false
		for _, side := range m.standing {
			if len(side) == 0 {
				continue
			}
			roll := m.of(side[0], m.Initiative).Down()
			level = level || slices.Contains(m.amounts, roll)
			m.amounts = append(m.amounts, roll)
			for _, f := range side {
				f.rank[0] = roll
			}
		}
	}
}

// targetOf keeps a fighter on one enemy until that is out.
// New targets are taken in turn, so that the blows spread evenly.
func (m *melee) targetOf(f *fighter) *fighter {
	for f.target == nil || f.target.isOut() {
		side := 1 - f.side
		if len(m.standing) > 2 {
			side = m.bout.Random.IntN(len(m.standing))
		}
		if enemies := m.standing[side]; side != f.side && len(enemies) > 0 {
			m.turns[side]++
			f.target = enemies[m.turns[side]%len(enemies)]
		}
	}
	return f.target
}

// face readies the bout for one attack.
func (m *melee) face(f, target *fighter) *formula.Bout {
	b := &m.bout
	met := &f.met[target.index%len(f.met)]
	b.Sides = [2]*formula.Side{&f.Side, &target.Side}
	if met.enemy != target {
		m.Pair(b, met.paired)
		*met = meeting{target, b.Paired}
	}
	b.Paired = met.paired
	b.Forget()
	return b
}

func (m *melee) attack(f, target *fighter) {
	if target.target == nil || target.target.isOut() {
		target.target = f
	}
	b := m.face(f, target)
	hits := m.Hits.Quick(b).True()
	defends := m.Defends != nil && m.Defends.Quick(b).True()
	m.amounts = m.amounts[:0] // all are worked out before any is taken off
	for i := 0; i < len(m.Harm) && hits; i++ {
		m.amounts = append(m.amounts, m.Harm[i].Amount.Quick(b).Down())
	}
	harms := len(m.amounts)
	for _, backlash := range m.Backlash {
		m.amounts = append(m.amounts, backlash.Amount.Quick(b).Down())
	}
	if defends {
		target.Numbers[engine.DefendedSlot] = formula.Whole(target.Numbers[engine.DefendedSlot].Down() + 1)
	}
	m.hurt(target, m.Harm, m.amounts[:harms])
	m.hurt(f, m.Backlash, m.amounts[harms:])
}

func (m *melee) hurt(f *fighter, harms []engine.Harm, amounts []int) {
	const most = 1_000_000_000
	hurt := false
	for i, amount := range amounts {
		if amount > 0 {
			lost := &f.Numbers[engine.LostSlots+harms[i].Track]
			*lost = formula.Whole(min(lost.Down()+amount, most))
			hurt = true
		}
	}
	if hurt {
		f.addUpPenalties()
		m.checkOut(f)
	}
}

func (f *fighter) addUpPenalties() {
	penalty := 0
	for track, steps := range f.penalties {
		penalty += steps[min(f.Numbers[engine.LostSlots+track].Down(), len(steps)-1)]
	}
	f.Numbers[engine.PenaltySlot] = formula.Whole(penalty)
}

func (m *melee) checkOut(f *fighter) {
	if !m.of(f, m.Out).True() {
		return
	}
	side := m.standing[f.side]
	last := side[len(side)-1]
	side[f.place] = last
	last.place = f.place
	m.standing[f.side] = side[:len(side)-1]
	f.place = -1
	m.out[f.index]++
	if len(side) == 1 {
		m.left--
	}
}

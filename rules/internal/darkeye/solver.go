package darkeye

import (
	"math/bits"
	"slices"
)

// mostMoved bounds the points that one group moves in one direction. The book's ranges allow 42.
const mostMoved = 63

// bounds is where an attribute must end.
type bounds struct{ low, high int }

// moves is a set of (points up, points down): bit d of element u.
type moves [mostMoved + 1]uint64

func (m *moves) has(up, down int) bool {
	return up >= 0 && down >= 0 && up <= mostMoved && down <= mostMoved && m[up]>>down&1 == 1
}

// side is the virtues or the flaws. The two meet only in how many points each moves, so each is solved alone:
// reach[used] holds the ways in which the rolls in the set used can bring the first attributes within their bounds.
type side struct {
	rolls  []int
	wanted []bounds
	reach  []moves
}

func newSide(rolls []int, wanted []bounds) *side {
	s := &side{rolls: rolls, wanted: wanted, reach: make([]moves, 1<<len(rolls))}
	s.reach[0][0] = 1
	for used := range len(s.reach) - 1 {
		from := &s.reach[used]
		within := wanted[bits.OnesCount(uint(used))]
		rows := len(from)
		for rows > 0 && from[rows-1] == 0 {
			rows--
		}
		for r, roll := range rolls {
			if used>>r&1 == 1 {
				continue
			}
			to := &s.reach[used|1<<r]
			for end := max(within.low, roll-mostMoved); end <= min(within.high, roll+mostMoved); end++ {
				up := max(end-roll, 0)
				down := max(roll-end, 0)
				for u := range min(rows, len(from)-up) {
					to[u+up] |= from[u] << down
				}
			}
		}
	}
	return s
}

func (s *side) allows(up, down int) bool { return s.reach[len(s.reach)-1].has(up, down) }

// lowering returns the side with one attribute held as low as the moves allow.
func (s *side) lowering(attribute, up, down int) *side {
	wanted := slices.Clone(s.wanted)
	for high := wanted[attribute].low; high < min(s.wanted[attribute].high, wanted[attribute].low+mostMoved); high++ {
		wanted[attribute].high = high
		if lower := newSide(s.rolls, wanted); lower.allows(up, down) {
			return lower
		}
	}
	return s
}

// solve gives each attribute its roll and its final score. It disturbs the present assignment as little as it easily
// can.
func (s *side) solve(up, down int) (assigned, final []int) {
	count := len(s.rolls)
	assigned = make([]int, count)
	final = make([]int, count)
	used := len(s.reach) - 1
	for i := count - 1; i >= 0; i-- {
		r, end := s.stepBack(used, i, up, down)
		assigned[i] = s.rolls[r]
		final[i] = end
		used = used &^ (1 << r)
		up -= max(end-s.rolls[r], 0)
		down -= max(s.rolls[r]-end, 0)
	}
	return assigned, final
}

func (s *side) stepBack(used, attribute, up, down int) (r, end int) {
	for offset := range s.rolls {
		r = (attribute + offset) % len(s.rolls)
		for distance := 0; used>>r&1 == 1 && distance <= max(up, down); distance++ {
			for _, by := range [2]int{distance, -distance} {
				end = s.rolls[r] + by
				within := s.wanted[attribute]
				isWithin := end >= within.low && end <= within.high
				if isWithin && s.reach[used&^(1<<r)].has(up-max(by, 0), down-max(-by, 0)) {
					return r, end
				}
			}
		}
	}
	panic("darkeye: solve was asked for moves that the side does not allow")
}

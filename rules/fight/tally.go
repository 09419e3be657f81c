package fight

import (
	"fmt"
	"math"

	"traitsmith/rules/internal/combat"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/tactics"
	"traitsmith/rules/words"
)

// tally counts in whole numbers, whose sum does not depend on who fought which run.
type tally struct {
	sides               []sideTally
	fighters            []fighterTally
	draws, rounds, dice int
}

type sideTally struct {
	wins, down int
	lost       []int // by track, in the fights that it wins
}

type fighterTally struct{ fell, left, dealt int }

func newTally(p *tactics.Player) *tally {
	t := &tally{sides: make([]sideTally, len(p.Sides)), fighters: make([]fighterTally, len(p.Fighters))}
	for i := range t.sides {
		t.sides[i].lost = make([]int, len(p.Rule.Tracks))
	}
	t.dice = -p.Dice.Rolled // those of the trials do not count
	return t
}

// add counts the fight that a player has just ended. The winners recover first, if the rule lets them.
func (t *tally) add(p *tactics.Player, rounds int) {
	winner := p.Winner()
	t.rounds += rounds
	if winner < 0 {
		t.draws++
	} else {
		t.sides[winner].wins++
	}
	for i, f := range p.Fighters {
		own := &t.fighters[i]
		own.dealt += f.Dealt
		if f.Standing == combat.Fled || f.Standing == combat.Surrendered {
			own.left++
		} else if f.HasFallen {
			own.fell++
		}
		if f.OwnSide == winner {
			p.Recover(f)
			t.sides[winner].addCost(f)
		}
	}
}

// addCost leaves out the harm beyond a track's last box.
func (s *sideTally) addCost(f *combat.Fighter) {
	if f.Standing == combat.Down || f.Standing == combat.Helpless {
		s.down++
	}
	for track := range s.lost {
		s.lost[track] += min(f.Lost(track), max(f.Figures.Max[track], 0))
	}
}

func sum(tallies []*tally, crew *tactics.Crew) *tally {
	total := newTally(crew.Players[0])
	total.dice = 0
	for player, t := range tallies {
		total.draws += t.draws
		total.rounds += t.rounds
		total.dice += t.dice + crew.Players[player].Dice.Rolled
		for i, f := range t.fighters {
			total.fighters[i].fell += f.fell
			total.fighters[i].left += f.left
			total.fighters[i].dealt += f.dealt
		}
		for i, side := range t.sides {
			total.sides[i].wins += side.wins
			total.sides[i].down += side.down
			for track, lost := range side.lost {
				total.sides[i].lost[track] += lost
			}
		}
	}
	return total
}

// share is rounded to twelve places, so that it prints plainly.
func share(count, of int) float64 {
	if of == 0 {
		return 0
	}
	return math.Round(float64(count)/float64(of)*1e12) / 1e12
}

func (f Field) result(crew *tactics.Crew, t *tally, runs int) Result {
	fighters := crew.Players[0].Fighters
	dealt := make([]int, len(f.Sides))
	for i, fighter := range fighters {
		dealt[fighter.OwnSide] += t.fighters[i].dealt
	}
	r := Result{
		Runs:    runs,
		Draws:   share(t.draws, runs),
		Rounds:  share(t.rounds, runs),
		Out:     bySide(f, func(i int) float64 { return share(t.fighters[i].fell, runs) }),
		Flees:   bySide(f, func(i int) float64 { return share(t.fighters[i].left, runs) }),
		Harm:    bySide(f, func(i int) float64 { return share(t.fighters[i].dealt, dealt[fighters[i].OwnSide]) }),
		Dice:    t.dice,
		Tactics: f.tacticsOf(crew),
	}
	for side, counted := range t.sides {
		r.Wins = append(r.Wins, share(counted.wins, runs))
		r.Costs = append(r.Costs, counted.cost(f.Sides[side], crew.Players[0].Rule))
	}
	return r
}

// cost leaves out the wounds that the side came with.
func (s sideTally) cost(side Side, rule *engine.Fight) Cost {
	cost := Cost{Down: share(s.down, s.wins), Tracks: []TrackCost{}}
	had := map[string]int{}
	brought := map[string]int{}
	for _, e := range side.Fighters {
		for _, track := range AtRest(e.Sheet).Tracks() {
			had[track.ID] += max(track.Left, 0)
			brought[track.ID] += track.Max - max(track.Left, 0)
		}
	}
	for i, track := range rule.Tracks {
		if lost := s.lost[i] - s.wins*brought[track.ID]; lost > 0 {
			cost.Tracks = append(cost.Tracks, TrackCost{track.ID, track.Name, share(lost, s.wins), had[track.ID]})
		}
	}
	return cost
}

// String says what a win costs, as the end of a sentence. It is empty if that is next to nothing.
func (c Cost) String() string {
	var parts []string
	for _, track := range c.Tracks {
		part := track.Lost / float64(max(track.Of, 1))
		points := int(math.Round(track.Lost))
		switch {
		case parts == nil && part >= 0.005:
			parts = append(parts, fmt.Sprintf("%.0f%% of its %s", 100*min(part, 1), track.Name))
		case parts != nil && points > 0: // only a few fighters spend these, so a share of the whole would mislead
			parts = append(parts, words.Count(points, "point")+" of "+track.Name)
		}
	}
	if parts == nil {
		return ""
	}
	switch {
	case c.Down < 0.05:
		return words.And(parts)
	case c.Down < 0.5:
		return words.And(parts) + ", and sometimes leaves one fighter down"
	}
	const pattern = "%s, and leaves %s down"
	return fmt.Sprintf(pattern, words.And(parts), words.Count(int(math.Round(c.Down)), "fighter"))
}

package tactics

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"traitsmith/rules"
	"traitsmith/rules/internal/combat"
)

// Field is who fights, and on what ground. All must have the same rules, with a fight rule.
type Field struct {
	Entrants   []Entrant
	Morale     []bool // by side: whether it may lose heart
	Distance   int    // the rounds of shooting before the sides meet
	SpareCores int    // that are left to other work, as far as there are any
}

// Entrant is one fighter of a field.
type Entrant struct {
	Sheet             *rules.Sheet
	Side              int
	Behind, Surprised bool
	Arrives           int
	Tactics           []Tactic // the GM's; without any, they are chosen
}

// Crew is a player for each core, all with the same tactics.
type Crew struct {
	Players []*Player
	Lists   [][]Tactic // by fighter

	field      Field
	isMirrored bool
}

// NewCrew readies a field. Nobody has tactics until they are chosen.
func NewCrew(field Field) *Crew {
	c := &Crew{field: field, isMirrored: field.isMirrored(), Lists: make([][]Tactic, len(field.Entrants))}
	for range max(runtime.GOMAXPROCS(0)-field.SpareCores, 1) {
		c.Players = append(c.Players, newPlayer(field))
	}
	return c
}

// Another is one more player with the crew's tactics, for use beside its work.
func (c *Crew) Another() *Player {
	p := newPlayer(c.field)
	copy(p.plans, c.Players[0].plans)
	for rank, f := range c.Players[0].strongest {
		p.strongest[rank] = p.Fighters[f.Index]
	}
	return p
}

// Each does some pieces of work, each on whichever player is free, until it is cancelled.
// A result must not depend on the player.
func (c *Crew) Each(ctx context.Context, pieces int, work func(player, piece int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for player := range c.Players[:min(len(c.Players), pieces)] {
		workers.Go(func() {
			for piece := int(next.Add(1)) - 1; piece < pieces && ctx.Err() == nil; piece = int(next.Add(1)) - 1 {
				work(player, piece)
			}
		})
	}
	workers.Wait()
}

// Err tells of the first fighter whose figures could not be worked out.
func (c *Crew) Err() error {
	for fighter := range c.Lists {
		for _, p := range c.Players {
			if err := p.Fighters[fighter].Profile.Err(); err != nil {
				return err
			}
		}
	}
	return nil
}

// fighters are those of one player, for asking what they can do.
func (c *Crew) fighters() []*combat.Fighter { return c.Players[0].Fighters }

// follow has a fighter follow a list from now on.
func (c *Crew) follow(fighter int, list []Tactic) {
	c.Lists[fighter] = list
	plan := c.Players[0].planOf(fighter, list)
	for _, p := range c.Players {
		p.plans[fighter] = plan
	}
}

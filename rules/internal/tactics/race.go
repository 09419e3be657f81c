package tactics

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"traitsmith/rules/internal/combat"
)

// mostTrialRounds cuts short a trial that gets nowhere.
const mostTrialRounds = 100

// race is one chooser's candidates. All races are run in the same fights, each with its own candidate in each.
type race struct {
	*chooser
	runners []*runner // the first is the list as it is, which stays in to the end
	ranking []Tactic  // the options, as the first heat has ranked them
}

type runner struct {
	candidate
	plans []*plan // for each of the chooser's fighters
	score sample
}

// standing is its mean score, less about half a point of chance for each thing that makes its list harder to read.
// Of two that do as well, "Fire Bolt; else Dagger" is better than the reverse, and "the strongest" than a name.
func (r *runner) standing() float64 {
	const markdown = 20
	score := r.score.mean()
	if last := len(r.list) - 1; last > 0 && r.list[last] == r.option {
		score -= markdown
	}
	if r.option.First != "" {
		score -= markdown
	}
	return score
}

func (c *Crew) newRace(one *chooser) *race {
	r := &race{chooser: one}
	for _, candidate := range one.candidates() {
		entered := &runner{candidate: candidate}
		for _, fighter := range one.fighters {
			entered.plans = append(entered.plans, c.Players[0].planOf(fighter, entered.list))
		}
		r.runners = append(r.runners, entered)
	}
	return r
}

// challengersIn is how many are left for each heat after the first. The first has them all, and its length is set
// for the number given here, so that how well an option is tried does not depend on how many others there are.
var challengersIn = [...]int{17, 5, 2}

// run spends about so many fights on the races, in heats.
func (c *Crew) run(ctx context.Context, races []*race, fights, stage int) {
	const heats, leastBlocks = len(challengersIn), 6
	for heat, challengers := range challengersIn {
		width := len(slices.MaxFunc(races, func(a, b *race) int { return len(a.runners) - len(b.runners) }).runners)
		blocks := make([]block, max(fights/heats/(1+challengers), leastBlocks))
		c.Each(ctx, len(blocks), func(player, i int) {
			blocks[i] = c.Players[player].fightBlock(races, width, (stage*heats+heat)<<20+i)
		})
		if ctx.Err() != nil {
			return
		}
		for i, r := range races {
			for _, b := range blocks {
				b.credit(r, i)
			}
			r.thin(challengersIn[min(heat+1, heats-1)])
		}
	}
}

// block is some fights with the same dice, in which every runner has its turn.
type block struct {
	offsets []int   // by race: the runner of the first fight
	scores  [][]int // by fight, and then by side
}

func (p *Player) fightBlock(races []*race, width, run int) (b block) {
	random := rand.New(rand.NewPCG(trialSeed, uint64(run)))
	for _, r := range races {
		b.offsets = append(b.offsets, random.IntN(len(r.runners)))
	}
	for fight := range width {
		for i, r := range races {
			for at, plan := range r.runners[(fight+b.offsets[i])%len(r.runners)].plans {
				p.plans[r.fighters[at]] = plan
			}
		}
		p.Fight(trialSeed, run, mostTrialRounds)
		b.scores = append(b.scores, p.scores())
	}
	return b
}

// credit scores each runner against the mean of the block, which takes the luck of its dice out.
func (b block) credit(r *race, index int) {
	total := 0
	for _, scores := range b.scores {
		total += scores[r.side]
	}
	mean := float64(total) / float64(len(b.scores))
	for fight, scores := range b.scores {
		r.runners[(fight+b.offsets[index])%len(r.runners)].score.add(float64(scores[r.side]) - mean)
	}
}

// scores says how well the fight has gone for each side. Winning counts most. What is left standing settles a fight
// that is won or lost anyway, and a little is taken off for what has been spent.
func (p *Player) scores() []int {
	const forWinning, spentPart = 3 * combat.Whole, 20
	vigour := make([]int, 3*len(p.Sides))
	vigour, spent, count := vigour[:len(p.Sides)], vigour[len(p.Sides):2*len(p.Sides)], vigour[2*len(p.Sides):]
	all := 0
	for _, f := range p.Fighters {
		count[f.OwnSide]++
		if f.Side == f.OwnSide {
			vigour[f.OwnSide] += f.Vigour()
			all += f.Vigour()
		}
		for track, rule := range p.Rule.Tracks {
			if !rule.IsHarmed && f.Lost(track) > 0 {
				spent[f.OwnSide] += combat.Whole - f.Share(track)
			}
		}
	}
	for side, own := range vigour {
		vigour[side] = (own-spent[side]/spentPart)/max(count[side], 1) - (all-own)/max(len(p.Fighters)-count[side], 1)
		if p.Winner() == side {
			vigour[side] += forWinning
		}
	}
	return vigour
}

// thin keeps the best of the challengers.
func (r *race) thin(keep int) {
	challengers := r.runners[1:]
	slices.SortStableFunc(challengers, func(a, b *runner) int { return cmp.Compare(b.standing(), a.standing()) })
	if r.ranking == nil {
		for _, challenger := range challengers {
			r.ranking = append(r.ranking, challenger.option)
		}
	}
	r.runners = r.runners[:1+min(keep, len(challengers))]
}

// winner is the best challenger if its lead is more than noise, and otherwise the list as it is.
func (r *race) winner() candidate {
	holder := r.runners[0]
	challenger := r.runners[1]
	if challenger.score.mean()-holder.score.mean() > math.Hypot(challenger.score.error(), holder.score.error()) {
		return challenger.candidate
	}
	return holder.candidate
}

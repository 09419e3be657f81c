package darkeye_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/rulestest"
)

type shift struct{ up, down int }

// everyShift tries every order of a pool's rolls, and for each, every final score that the role allows.
func everyShift(rs *rules.RuleSet, role *gamefile.Role, pool rules.Pool) map[shift]bool {
	found := map[shift]bool{}
	var assign func(attribute int, rolls []int, sofar map[shift]bool)
	assign = func(attribute int, rolls []int, sofar map[shift]bool) {
		if len(rolls) == 0 {
			maps.Copy(found, sofar)
			return
		}
		id := pool.Scores[attribute]
		group := rs.Groups.Get(rs.Scores.Get(id).Group)
		for i, roll := range rolls {
			if slices.Index(rolls, roll) < i {
				continue
			}
			next := map[shift]bool{}
			for end := max(group.Min, role.Min[id]); end <= cmp.Or(role.Max[id], group.Max); end++ {
				for s := range sofar {
					next[shift{s.up + max(end-roll, 0), s.down + max(roll-end, 0)}] = true
				}
			}
			assign(attribute+1, slices.Delete(slices.Clone(rolls), i, i+1), next)
		}
	}
	assign(0, pool.Rolls, map[shift]bool{{}: true})
	return found
}

func fewestByBruteForce(s *rules.Sheet, role *gamefile.Role) (fewest int, possible bool) {
	pools := rulestest.Step(s).Pools
	virtues := everyShift(s.Rules, role, pools[0])
	for flaws := range everyShift(s.Rules, role, pools[1]) {
		raises := flaws.up / 2
		lowerings := flaws.down
		virtuesDown := 2 * flaws.down
		if s.Rules.Ruling("flaw-exchange") == "even" {
			lowerings = flaws.down / 2
			virtuesDown = flaws.down / 2
			if flaws.down%2 == 1 {
				continue
			}
		}
		if flaws.up%2 == 0 && virtues[shift{raises, virtuesDown}] && (!possible || raises+lowerings < fewest) {
			fewest = raises + lowerings
			possible = true
		}
	}
	return fewest, possible
}

func TestTheSolverAgreesWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	outcomes := map[string]int{}
	for trial := range 36 {
		rs := rulestest.Rules(t, "dark-eye", `ruling.flaw-exchange.value = "`+[]string{"dear", "even"}[trial/18]+`"`)
		role := rs.Roles.All()[trial/3%6]
		dice := func(count int) string { // from three neighbouring faces, which is often hard, and quick to enumerate
			text := "roll"
			lowest := 1 + random.IntN(4)
			for range count {
				text += fmt.Sprint(" ", lowest+random.IntN(3))
			}
			return text
		}
		s := rulestest.Play(t, rs.NewCharacter(), dice(8), dice(7))
		if trial%3 == 0 { // the worst dice: low virtues, and no room in the flaws to pay for more
			s = rulestest.Play(
				t,
				rs.NewCharacter(),
				"roll 1 1 1 1 1 1 2 2",
				"roll 6 6 6 6 6 5 "+fmt.Sprint(1+random.IntN(6)),
			)
		}
		fewest, possible := fewestByBruteForce(s, role)
		plan, err := rs.Planner.Plan(s, role.ID)
		require.Equal(t, possible, err == nil, "%v", s.Build.Log)
		outcomes[fmt.Sprint(possible, fewest > 0)]++
		if !possible {
			continue
		}
		exchanges := 0
		for _, move := range plan.Moves {
			s, err = rs.Creation.Play(s, move)
			require.NoError(t, err)
			if move.Step == "exchange" {
				exchanges++
			}
		}
		assert.Equal(t, fewest, exchanges)
		assert.Empty(t, s.MissingFor(role))
		assert.True(t, rulestest.Play(t, s, "finish").Legal())
	}
	assert.Len(t, outcomes, 3, "the trials should cover no exchange, some, and no way at all")
}

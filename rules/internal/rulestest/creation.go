package rulestest

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
)

// Step is where a creation with dice stands.
func Step(s *rules.Sheet) rules.Step { return s.Rules.Creation.Step(s) }

// Move makes a choice with any dice, such as "roll 3 4".
func Move(s *rules.Sheet, text string) (*rules.Sheet, error) {
	words := strings.Fields(text)
	move := character.Move{Step: Step(s).ID, Choice: words[0]}
	for _, word := range words[1:] {
		die, err := strconv.Atoi(word)
		if err != nil {
			return nil, err
		}
		move.Dice = append(move.Dice, die)
	}
	return s.Rules.Creation.Play(s, move)
}

// Play makes moves that must be allowed.
func Play(t testing.TB, s *rules.Sheet, moves ...string) *rules.Sheet {
	t.Helper()
	for _, text := range moves {
		next, err := Move(s, text)
		require.NoError(t, err, text)
		s = next
	}
	return s
}

// RandomMove takes any offer that is open, or swaps two rolls.
func RandomMove(t *testing.T, s *rules.Sheet, step rules.Step, random *rand.Rand) *rules.Sheet {
	procedure := s.Rules.Creation
	open := slices.DeleteFunc(step.Offers, func(o rules.Offer) bool { return o.Blocked != "" })
	require.NotEmpty(t, open, "a dead end at %s", step.ID)
	offer := open[random.IntN(len(open))]
	if random.IntN(3) == 0 {
		offer = open[random.IntN(min(len(open), 2))] // the main buttons, which a long list would drown
	}
	next, err := s.Roll(step, offer, random)
	if step.Pools != nil && random.IntN(2) == 0 {
		scores := step.Pools[0].Scores
		next, err = procedure.Play(s, step.Swap(scores[0], scores[random.IntN(len(scores))]))
	}
	require.NoError(t, err)
	return next
}

package threat

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/fight"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/scene"
)

// Runs is how many fights are fought for each count that is tried.
const Runs = 400

// ErrNoParty is why nothing can be measured in a campaign without players' characters.
var ErrNoParty = errors.New("the campaign has no party for this game. " +
	"The party is everyone who has a player, has the tag “party”, or is in a folder called Party")

var errStalemate = errors.New("most fights with this creature end in a draw, since neither side can beat the other")

// Scale weighs creatures against one party. It never changes, so any goroutine may use it.
type Scale struct {
	start *scene.Scene // the party alone
}

// NewScale readies a party, unhurt and under the campaign's rules. Its error says why nothing can be weighed.
func NewScale(rs *rules.RuleSet, party []*rules.Sheet) (*Scale, error) {
	if err := checkRule(rs); err != nil {
		return nil, err
	}
	if len(party) == 0 {
		return nil, ErrNoParty
	}
	var members []scene.Member
	for _, sheet := range party {
		if sheet.Rules.Edition != rs.Edition {
			return nil, fmt.Errorf("%s uses edition %d of the game, but these creatures use edition %d; "+
				"move the campaign to one edition", sheet.Build.Title(), sheet.Rules.Edition, rs.Edition)
		}
		unhurt := sheet.Build.Clone()
		unhurt.Lost = nil
		members = append(members, scene.Member{Side: scene.Party, Sheet: rs.Evaluate(unhurt)}.Placed())
	}
	start, err := scene.New(rs).Add(members...)
	if err != nil {
		return nil, err
	}
	return &Scale{start}, nil
}

func checkRule(rs *rules.RuleSet) error {
	if _, err := fight.RuleOf(rs); err == nil {
		return nil
	}
	if _, err := fight.RuleOf(rs.Newest()); err == nil && rs.Edition != rs.Editions() {
		return fmt.Errorf("edition %d of %s has no rules for fights; move the campaign to edition %d",
			rs.Edition, rs.Name, rs.Editions())
	}
	return fmt.Errorf("%s has no rules for fights", rs.Name)
}

// SameAs reports whether two scales have the same party and rules, so that what one has measured holds for the other.
func (s *Scale) SameAs(other *Scale) bool {
	if s == nil || other == nil {
		return s == other
	}
	own, others := s.start.Rules, other.start.Rules
	hasSameGame := own.ID == others.ID && own.Edition == others.Edition && slices.Equal(own.Game, others.Game)
	return hasSameGame && slices.Equal(own.HouseRules, others.HouseRules) &&
		reflect.DeepEqual(s.start.Builds(), other.start.Builds())
}

// Measure doubles the number of a creature until the party loses more than it wins, and then halves the gap.
// The same party and creature always give the same threat. It leaves one core to the window.
func (s *Scale) Measure(ctx context.Context, def *gamefile.Archetype) (Threat, error) {
	var t Threat
	for count := 1; count > t.Won.Count; count = t.nextCount() {
		result, err := s.fight(ctx, def, count)
		if err != nil {
			return Threat{}, err
		}
		switch trial := (Trial{count, result.Wins[scene.Party]}); {
		case count == 1 && result.Draws > scene.Even:
			return Threat{}, errStalemate
		case trial.Chance >= scene.Even:
			t.Won = trial
		default:
			t.Lost = trial
		}
	}
	return t, nil
}

// nextCount is no more than the count that was won, once there is nothing left to try.
func (t Threat) nextCount() int {
	if t.Lost.Count == 0 {
		return min(2*t.Won.Count, Most)
	}
	return (t.Won.Count + t.Lost.Count) / 2
}

func (s *Scale) fight(ctx context.Context, def *gamefile.Archetype, count int) (fight.Result, error) {
	return s.against(ctx, scene.Creatures(s.start.Rules, def, count, scene.WeighingSeed), Runs, scene.WeighingSeed)
}

func (s *Scale) against(ctx context.Context, foes []scene.Member, runs int, seed uint64) (fight.Result, error) {
	cast, err := s.start.Add(foes...)
	if err != nil {
		return fight.Result{}, err
	}
	field := cast.Field()
	field.IsRough = true
	field.SpareCores = 1
	return fight.Simulate(ctx, field, runs, seed)
}

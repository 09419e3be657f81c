package scene

import (
	"context"
	"errors"
	"maps"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/fight"
)

// Day is scenes and rests in a row, to be weighed together.
type Day struct {
	Legs []Leg
	// Party is who fights in a scene with nobody on its first side. Only those of the scene's game do.
	// Without any, the first side of the nearest fight does, the earlier one first.
	Party      []Member
	SpareCores int // that are left to the window
}

// Leg is a scene, or a rest. With neither it stands for something that has no effect on the day, such as a note.
type Leg struct {
	Scene *Scene
	Rest  *fight.Rest
}

// Why a scene is no fight of the day. Any other cause is a fault that the GM should mend.
var (
	ErrPlayed  = errors.New("it has already been played")
	ErrNoFight = errors.New("it is not a fight")
	ErrNoFoes  = errors.New("it has no foes yet")
)

var errNoParty = errors.New("nobody is on its first side, and the campaign has no party in its game")

// OneParty is the day on which the first side of the first scene meets the other sides of each scene, whatever the
// scene is about, and whether it has been played or not.
func OneParty(scenes []*Scene) (day Day) {
	party := scenes[0].On(Party)
	for _, s := range scenes {
		fought := s.Restart().withParty(party).WithActivity(Fight)
		day.Legs = append(day.Legs, Leg{Scene: fought})
	}
	return day
}

// Rules are those of the day's first scene, or nil if it has none.
func (d Day) Rules() *rules.RuleSet {
	for _, leg := range d.Legs {
		if leg.Scene != nil {
			return leg.Scene.Rules
		}
	}
	return nil
}

// withParty puts others on the first side. One who was there already keeps its position and its tactics.
// The sheets stay under their own rules, which have all that they need.
func (s *Scene) withParty(party []Member) *Scene {
	own := s.On(Party)
	id := s.highestID()
	return s.Try(func(next *Scene) {
		next.Members = slices.DeleteFunc(next.Members, func(m Member) bool { return m.Side == Party })
		for _, m := range party {
			m.Position = fight.Position{Behind: m.Behind}
			if at := slices.IndexFunc(own, m.IsSamePerson); at >= 0 {
				m.Position = own[at].Position
				m.Tactics = own[at].Tactics
				own = slices.Delete(own, at, at+1)
			}
			id++
			m.ID = id
			m.Side = Party
			next.Members = append(next.Members, m)
		}
	})
}

// IsSamePerson reports whether members of two scenes are one person: by their file, or if one has none, by their name
// and their scores.
func (m Member) IsSamePerson(other Member) bool {
	own := m.Sheet.Build
	if m.File != "" && other.File != "" {
		return m.File == other.File
	}
	return own.Name == other.Sheet.Build.Name && maps.Equal(own.Scores, other.Sheet.Build.Scores)
}

// Weigh lives through the day so many times. It fails only if it is cancelled, or if a fighter's figures cannot be
// worked out; the result says of each scene why it was left out, if it was.
func (d Day) Weigh(ctx context.Context, runs int, seed uint64) (DayResult, error) {
	result := DayResult{Legs: make([]LegResult, len(d.Legs))}
	var plan dayPlan
	var rests []fight.Rest
	for i, leg := range d.Legs {
		if leg.Rest != nil {
			rests = append(rests, *leg.Rest)
		}
		if leg.Scene == nil {
			continue
		}
		result.Legs[i].Name = leg.Scene.Name()
		result.Legs[i].FollowsARest = rests != nil
		fought, err := d.fightAt(i)
		if err == nil {
			err = plan.add(ctx, fought, rests, d.SpareCores)
			result.Legs[i].HasPartyAdded = fought != leg.Scene
		}
		result.Legs[i].LeftOut = err
		if err == nil || err == ErrPlayed && plan.Stages == nil { // the rests before a played scene are past
			rests = nil
		}
	}
	if plan.Stages == nil || ctx.Err() != nil {
		return result, ctx.Err()
	}
	var err error
	result.DayResult, err = plan.Simulate(ctx, runs, seed)
	stages := result.Stages
	for i, leg := range d.Legs {
		if err == nil && leg.Scene != nil && result.Legs[i].LeftOut == nil {
			result.Legs[i].StageResult = &stages[0]
			stages = stages[1:]
		}
	}
	return result, err
}

// whyNoFight is nil for a scene that is still to be fought.
func (s *Scene) whyNoFight() error {
	switch {
	case s.Ended():
		return ErrPlayed
	case !s.IsFight():
		return ErrNoFight
	case len(s.On(Party)) == len(s.Members):
		return ErrNoFoes
	}
	return nil
}

// fightAt gives a leg's scene with someone on its first side, or says why it is not fought.
func (d Day) fightAt(at int) (*Scene, error) {
	s := d.Legs[at].Scene
	if err := s.whyNoFight(); err != nil || len(s.On(Party)) > 0 {
		return s, err
	}
	parties := [][]Member{d.Party}
	earlier := slices.Clone(d.Legs[:at])
	slices.Reverse(earlier)
	for _, leg := range slices.Concat(earlier, d.Legs[at:]) {
		if leg.Scene != nil && !leg.Scene.Ended() {
			parties = append(parties, leg.Scene.On(Party))
		}
	}
	isOfAnotherGame := func(m Member) bool { return m.Sheet.Build.System != s.Rules.ID }
	for _, party := range parties {
		party = slices.DeleteFunc(slices.Clone(party), isOfAnotherGame)
		if len(party) > 0 {
			return s.withParty(party), nil
		}
	}
	return s, errNoParty
}

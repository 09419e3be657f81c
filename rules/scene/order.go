package scene

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"traitsmith/rules/fight"
	"traitsmith/rules/words"
)

func placeOf(order []Place, id ID) int {
	return slices.IndexFunc(order, func(p Place) bool { return p.Who == id })
}

// Order lists the whole cast as it acts. Those who have no place yet come last.
func (s *Scene) Order() []Place {
	order := make([]Place, 0, len(s.Members))
	placed := make([]bool, len(s.Members))
	for _, place := range s.state.order {
		if at, found := s.state.index[place.Who]; found && !placed[at] {
			order = append(order, place)
			placed[at] = true
		}
	}
	for at, m := range s.Members {
		if !placed[at] {
			order = append(order, Place{Who: m.ID})
		}
	}
	return order
}

// LikelyOrder is the order once there is one, and until then the cast by its mean initiative.
func (s *Scene) LikelyOrder() []Place {
	order := s.Order()
	means := map[ID]float64{}
	if s.state.order != nil {
		return order
	}
	for _, m := range s.Members {
		_, means[m.ID] = s.Fighter(m.ID).UsualInitiative()
	}
	side := func(p Place) int { return s.Members[s.state.index[p.Who]].Side }
	slices.SortStableFunc(order, func(a, b Place) int {
		return cmp.Or(cmp.Compare(math.Round(100*means[b.Who]), math.Round(100*means[a.Who])), side(a)-side(b))
	})
	return order
}

// HasRule reports whether the game has a fight rule, and so initiative to roll and fights to weigh.
func (s *Scene) HasRule() bool {
	_, err := fight.RuleOf(s.Rules)
	return err == nil
}

// RollOrder rolls everyone's initiative. Without a fight rule it leaves the order as it is.
func (s *Scene) RollOrder(random *rand.Rand) []Place {
	order := s.Order()
	if !s.HasRule() {
		return order
	}
	ranks := map[ID][]int{}
	bySide := s.rollBySide(random)
	for i, place := range order {
		roll, tie := s.Fighter(place.Who).RollInitiative(random)
		ranks[place.Who] = []int{roll, tie, random.Int()}
		if side := s.Members[s.state.index[place.Who]].Side; bySide != nil {
			roll = bySide[side]
			ranks[place.Who] = []int{roll, -side, -s.state.index[place.Who]}
		}
		order[i].Initiative = &roll
	}
	slices.SortFunc(order, func(a, b Place) int { return slices.Compare(ranks[b.Who], ranks[a.Who]) })
	return order
}

// rollBySide gives nil unless the rule has each side roll once. A side rolls again while it is level with another.
func (s *Scene) rollBySide(random *rand.Rand) (rolls map[int]int) {
	const mostTries = 20
	if !ruleOf(s.Rules).BySide {
		return nil
	}
	rolls = map[int]int{}
	taken := map[int]bool{}
	for _, m := range s.Members {
		if _, rolled := rolls[m.Side]; rolled {
			continue
		}
		for try := 0; try == 0 || taken[rolls[m.Side]] && try < mostTries; try++ {
			rolls[m.Side], _ = s.Fighter(m.ID).RollInitiative(random)
		}
		taken[rolls[m.Side]] = true
	}
	return rolls
}

// Sorted puts an order's highest initiative first, and those without one last.
func Sorted(order []Place) []Place {
	rank := func(p Place) int { return *cmp.Or(p.Initiative, new(math.MinInt)) }
	return slices.SortedStableFunc(slices.Values(order), func(a, b Place) int { return cmp.Compare(rank(b), rank(a)) })
}

func (s *Scene) name(id ID) string { return s.Members[s.state.index[id]].Name() }

func (s *Scene) describe(order []Place) []string {
	var parts []string
	for _, place := range order {
		if place.Initiative != nil {
			parts = append(parts, s.name(place.Who)+" "+words.Number(*place.Initiative))
		}
	}
	if parts == nil {
		return nil
	}
	return []string{"Initiative: " + strings.Join(parts, ", ")}
}

// Reorder sets the order, and begins the fight if it has not begun.
func (s *Scene) Reorder(order []Place) *Scene {
	switch {
	case len(order) == 0:
		return s
	case s.Round() == 0:
		return s.beginRound(order, true)
	}
	return s.Record(Event{Says: "The order is set anew.", Working: s.describe(order), Order: order})
}

func (s *Scene) beginRound(order []Place, isNew bool) *Scene {
	first := order[max(slices.IndexFunc(order, func(p Place) bool { return !s.IsOut(p.Who) }), 0)].Who
	turn := &Turn{Round: s.Round() + 1, Who: first}
	event := Event{Says: fmt.Sprintf("Round %d begins with %s.", turn.Round, s.name(first)), Turn: turn}
	if isNew {
		event.Order = order
		event.Working = s.describe(order)
	}
	return s.Record(event)
}

// Shift moves a member earlier or later in the order.
func (s *Scene) Shift(id ID, by int) *Scene {
	order := s.Order()
	from := placeOf(order, id)
	to := min(max(from+by, 0), len(order)-1)
	if from < 0 || to == from {
		return s
	}
	says := fmt.Sprintf("%s now acts after %s.", s.name(id), s.name(order[to].Who))
	if by < 0 {
		says = fmt.Sprintf("%s now acts before %s.", s.name(id), s.name(order[to].Who))
	}
	place := order[from]
	return s.Record(Event{Says: says, Order: slices.Insert(slices.Delete(order, from, from+1), to, place)})
}

// RollForNewcomers rolls initiative for those who have joined a fight in which the others have one, and puts them in
// their places.
func (s *Scene) RollForNewcomers(random *rand.Rand) *Scene {
	order := s.Order()
	known := slices.IndexFunc(order, func(p Place) bool { return placeOf(s.state.order, p.Who) < 0 })
	if known <= 0 || order[0].Initiative == nil || !s.HasRule() {
		return s
	}
	newcomers := slices.Clone(order[known:])
	order = order[:known]
	var names []string
	for i, place := range newcomers {
		roll, _ := s.Fighter(place.Who).RollInitiative(random)
		side := s.Members[s.state.index[place.Who]].Side
		isAlly := func(p Place) bool { return p.Initiative != nil && s.Members[s.state.index[p.Who]].Side == side }
		ally := slices.IndexFunc(order, isAlly)
		if ally >= 0 && ruleOf(s.Rules).BySide {
			roll = *order[ally].Initiative
		}
		at := slices.IndexFunc(order, func(p Place) bool { return p.Initiative == nil || *p.Initiative < roll })
		if at < 0 {
			at = len(order)
		}
		newcomers[i].Initiative = &roll
		order = slices.Insert(order, at, newcomers[i])
		names = append(names, s.name(place.Who))
	}
	says := fmt.Sprintf("Joining the fight: %s.", words.And(names))
	return s.Record(Event{Says: says, Working: s.describe(newcomers), Order: order})
}

// Next passes the turn to the next one who is not out. It begins the fight, if that has not begun.
func (s *Scene) Next(random *rand.Rand) *Scene {
	order := s.Order()
	switch {
	case len(order) == 0:
		return s
	case s.Round() == 0:
		return s.Reorder(s.RollOrder(random))
	}
	for _, place := range order[placeOf(order, s.Acting())+1:] {
		if !s.IsOut(place.Who) {
			says := fmt.Sprintf("The turn passes to %s.", s.name(place.Who))
			return s.Record(Event{Says: says, Turn: &Turn{Round: s.Round(), Who: place.Who}})
		}
	}
	if s.EachRound && s.HasRule() {
		return s.beginRound(s.RollOrder(random), true)
	}
	return s.beginRound(order, false)
}

// Back takes up the turn before. What has happened since stays, and can be undone apart from this.
func (s *Scene) Back() *Scene {
	before := s.state.before
	switch {
	case before == nil:
		return s
	case s.Log[len(s.Log)-1].Turn != nil:
		return s.WithoutEvent(len(s.Log) - 1)
	case before.Round == 0:
		return s
	}
	return s.Record(Event{Says: "Back to the turn before.", Back: true})
}

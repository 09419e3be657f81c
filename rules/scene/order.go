package scene

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"traitsmith/rules/fight"
	"traitsmith/rules/internal/formula"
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
	t := s.wholeTable(&formula.DiceSource{Random: random})
	for _, f := range t.Fighters {
		if s.Round() == 0 { // a condition that it will begin with may change its roll
			t.Enter(f)
		}
	}
	return t.rollOrder()
}

func (t *table) rollOrder() []Place {
	if t.Rule.Rule == nil {
		return t.scene.Order()
	}
	t.Dice.Random.Seed(t.source.Random.Uint64(), 0) // which settles ties
	t.RollInitiative()
	return t.scene.withOneRollEach(t.places())
}

func (t *table) places() (order []Place) {
	for _, f := range t.Order {
		order = append(order, Place{Who: t.ids[f.Index], Initiative: new(f.Initiative()), Haste: f.Haste})
	}
	return order
}

// hasten gives the order with what haste has done to it, or nil if that is nothing or there is no initiative.
func (t *table) hasten(order []Place) []Place {
	hasNone := func(p Place) bool { return p.Initiative == nil }
	for i, place := range order {
		t.Order[i] = t.fighters[place.Who]
		t.Order[i].Haste = place.Haste
		t.Order[i].SetInitiative(*cmp.Or(place.Initiative, new(0)))
	}
	if slices.ContainsFunc(order, hasNone) || !t.Hasten() {
		return nil
	}
	return t.places()
}

// Rank is the initiative that a place is sorted by, after wounds and the like. Without an initiative it is very low.
func (p Place) Rank() int { return *cmp.Or(p.Initiative, new(math.MinInt/2)) + p.Haste }

// Sorted puts an order's highest initiative first, and those without one last.
func Sorted(order []Place) []Place {
	highestFirst := func(a, b Place) int { return cmp.Compare(b.Rank(), a.Rank()) }
	return slices.SortedStableFunc(slices.Values(order), highestFirst)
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
func (s *Scene) Reorder(order []Place, random *rand.Rand) *Scene {
	switch {
	case len(order) == 0:
		return s
	case s.Round() == 0:
		return s.beginRound(&formula.DiceSource{Random: random}, func(*table) []Place { return order })
	}
	return s.Record(Event{Says: "The turn order has been changed.", Working: s.describe(order), Order: order})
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
	t := s.wholeTable(&formula.DiceSource{Random: random})
	t.enter(slices.DeleteFunc(slices.Clone(t.ids), func(id ID) bool { return placeOf(newcomers, id) < 0 })...)
	for i, place := range newcomers {
		roll := t.RollFor(t.fighters[place.Who])
		side := s.Members[s.state.index[place.Who]].Side
		sharesItsRoll := func(p Place) bool {
			isAlly := s.Members[s.state.index[p.Who]].Side == side
			return p.Initiative != nil && (isAlly && ruleOf(s.Rules).BySide || s.actsWith(p.Who, place.Who))
		}
		if ally := slices.IndexFunc(order, sharesItsRoll); ally >= 0 {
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
	working := append(s.describe(newcomers), t.working.Lines...)
	return s.told(Event{Says: says, Working: working, Order: order, Changes: t.changes})
}

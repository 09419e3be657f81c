package scene

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"traitsmith/rules/fight"
	"traitsmith/rules/internal/combat"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/words"
)

// ordering gives a round its order, from a table at which the round has begun.
type ordering func(*table) []Place

// ToAct lists those who are still to have their turn in this round, in their order. Whoever has had it gets no other,
// however the order changes.
func (s *Scene) ToAct() []ID {
	if s.Round() == 0 {
		return nil
	}
	return slices.DeleteFunc(s.notYetReached(s.Order()), s.isNotUp)
}

// notYetReached is ToAct with those who are out.
func (s *Scene) notYetReached(order []Place) (ids []ID) {
	acted, passed := s.state.thisRound()
	for _, place := range order {
		if !slices.Contains(acted, place.Who) && !slices.Contains(passed, place.Who) {
			ids = append(ids, place.Who)
		}
	}
	return ids
}

func (s *Scene) isNotUp(id ID) bool { return s.standing(s.state.index[id]) != combat.Up }

// nextTurn is the next in this round under some order, or nil if the round is over.
func (s *Scene) nextTurn(order []Place) *Turn {
	var passed []ID
	for _, id := range s.notYetReached(order) {
		if !s.isNotUp(id) {
			return &Turn{Round: s.Round(), Who: id, Passed: passed}
		}
		passed = append(passed, id)
	}
	return nil
}

// Next passes the turn to the next one who is in the fight. It begins the fight, if that has not begun.
// The turn that ends and the one that begins do what the rules say, such as the harm of poison.
func (s *Scene) Next(random *rand.Rand) *Scene {
	return s.next(&formula.DiceSource{Random: random}, (*table).rollOrder)
}

// NextBy is Next with some dice, and gives those that it has taken. Those of initiative are not among them.
func (s *Scene) NextBy(dice Dice) (next *Scene, taken []fight.Die, err error) {
	source := dice.source()
	next = s.next(source, (*table).rollOrder)
	isInitiative := func(die fight.Die) bool { return die.For == engine.InitiativeLabel || die.For == engine.TieLabel }
	return next, slices.DeleteFunc(diceOf(source), isInitiative), source.Err
}

func (s *Scene) next(source *formula.DiceSource, roll ordering) *Scene {
	switch {
	case len(s.Members) == 0:
		return s
	case s.Round() == 0:
		return s.beginRound(source, roll)
	}
	if turn := s.nextTurn(s.Order()); turn != nil {
		t := s.table(source, s.Acting(), turn.Who)
		t.endTurn()
		return t.beginTurn(Event{Says: fmt.Sprintf("The turn passes to %s.", s.name(turn.Who)), Turn: turn})
	}
	if !s.EachRound || !s.HasRule() {
		roll = nil
	}
	return s.beginRound(source, roll)
}

// Delay puts the acting member's turn off until one of those who are [Scene.ToAct] has had theirs.
// It takes that one's initiative, and keeps the place in later rounds.
func (s *Scene) Delay(after ID, random *rand.Rand) *Scene {
	order := s.Order()
	from := placeOf(order, s.Acting())
	if from < 0 || !slices.Contains(s.ToAct(), after) {
		return s
	}
	place := order[from]
	order = slices.Delete(order, from, from+1)
	ahead := placeOf(order, after)
	place.Initiative = order[ahead].Initiative
	order = slices.Insert(order, ahead+1, place)
	turn := s.nextTurn(order)
	t := s.table(&formula.DiceSource{Random: random}, turn.Who)
	t.SetActing(nil)
	says := fmt.Sprintf("%s delays, and from now on acts after %s.", s.name(place.Who), s.name(after))
	return t.beginTurn(Event{Says: says, Order: order, Turn: turn, Delays: true})
}

// CallUp gives the next turn to one of those who are [Scene.ToAct], such as one who has delayed to the end.
func (s *Scene) CallUp(id ID) *Scene {
	waiting := s.ToAct()
	if !slices.Contains(waiting, id) {
		return s
	}
	order := s.Order()
	from, to := placeOf(order, id), placeOf(order, waiting[0])
	place := order[from]
	place.Initiative = order[to].Initiative
	order = slices.Insert(slices.Delete(order, from, from+1), to, place)
	return s.Record(Event{Says: s.name(id) + " acts next.", Order: order})
}

// beginRound keeps the order if it is not given a way to find a new one.
func (s *Scene) beginRound(source *formula.DiceSource, newOrder ordering) *Scene {
	t := s.wholeTable(source)
	round := s.Round() + 1
	if round == 1 {
		t.enter(t.ids...)
	}
	t.endTurn()
	t.BeginRound(round)
	var event Event
	order := s.Order()
	if newOrder != nil {
		order = newOrder(t)
		event.Order = order
		event.Working = s.describe(order)
	}
	if hastened := t.hasten(order); hastened != nil {
		order = hastened
		event.Order = order
	}
	isUp := func(p Place) bool { return t.fighters[p.Who].Standing == combat.Up }
	first := max(slices.IndexFunc(order, isUp), 0)
	event.Turn = &Turn{Round: round, Who: order[first].Who}
	for _, place := range order[:first] {
		event.Turn.Passed = append(event.Turn.Passed, place.Who)
	}
	event.Says = fmt.Sprintf("Round %d begins with %s.", round, s.name(event.Turn.Who)) + s.arrivalsIn(round)
	return t.beginTurn(event)
}

func (s *Scene) arrivalsIn(round int) string {
	var names []string
	for _, m := range s.Members {
		if m.Arrives == round && round > 1 {
			names = append(names, m.Name())
		}
	}
	if names == nil {
		return ""
	}
	return " Arriving now: " + words.And(names) + "."
}

// enter has some members take up their best weapons, and gives them the conditions that they begin with.
func (t *table) enter(members ...ID) {
	s := t.scene
	weapons := s.Field().Weapons()
	placed := make([]int, len(s.Sides))
	for _, m := range s.Members {
		placed[m.Side]++
		if !slices.Contains(members, m.ID) {
			continue
		}
		if weapons != nil {
			t.TakeUp(t.fighters[m.ID], weapons[m.Side][placed[m.Side]-1])
		}
		t.Enter(t.fighters[m.ID])
	}
}

func (t *table) endTurn() {
	s := t.scene
	if at, found := s.state.index[s.Acting()]; found && s.state.marks[at].endedIn < s.Round() {
		if cause := t.fighters[s.Acting()].Hindrance(); cause != nil && !s.HasActed() && !s.IsOut(s.Acting()) {
			t.lostTurn = fmt.Sprintf("%s loses the turn (%s).", s.name(s.Acting()), cause.Title())
		}
		t.EndTurn(t.fighters[s.Acting()])
	}
	t.SetActing(nil)
}

// beginTurn begins the event's turn, and records it with all that the table has resolved.
func (t *table) beginTurn(event Event) *Scene {
	s := t.scene
	f := t.fighters[event.Turn.Who]
	if f.Standing == combat.Up && s.state.marks[s.state.index[event.Turn.Who]].begunIn < event.Turn.Round {
		t.BeginTurn(f)
	}
	event.Changes = t.changes
	event.Working = append(event.Working, t.working.Lines...)
	if t.lostTurn != "" {
		event.Says = t.lostTurn + " " + event.Says
		event.Working = append(event.Working, t.lostTurn) // or the log would take it for a turn that only passes
	}
	return s.told(event)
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
	return s.Record(Event{Says: "The fight goes back to the previous turn.", Back: true})
}

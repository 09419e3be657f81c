package scene

import (
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules/fight"
	"traitsmith/rules/words"
)

// news is what some changes do to one member.
type news struct {
	who    ID
	name   string
	losses []string // such as "12 Health (8 left)"
	damage string   // the same as the result of a hit, such as "12 damage (8 Health left)", if that is as exact
	rest   []string // such as "is stunned"
}

// predicate has it all, as in "loses 12 Health and is stunned".
func (n news) predicate() string {
	if n.losses == nil {
		return words.And(n.rest)
	}
	return words.And(slices.Concat([]string{"loses " + words.And(n.losses)}, n.rest))
}

func (n news) clause() string { return n.name + " " + n.predicate() }

// Tell says what some changes would come to, in a sentence for each member.
func (s *Scene) Tell(changes []Change) string {
	var sentences []string
	for _, n := range s.newsOf(changes) {
		sentences = append(sentences, n.clause()+".")
	}
	return strings.Join(sentences, " ")
}

// newsOf leaves out the members to whom nothing happens that is worth telling.
func (s *Scene) newsOf(changes []Change) (all []news) {
	after := s.Record(Event{Changes: changes})
	var seen []ID
	for _, first := range changes {
		if slices.Contains(seen, first.Who) {
			continue
		}
		seen = append(seen, first.Who)
		own := slices.DeleteFunc(slices.Clone(changes), func(c Change) bool { return c.Who != first.Who })
		n := news{who: first.Who, name: s.name(first.Who)}
		n.addAmounts(own, after)
		for _, change := range own {
			n.addRest(change, s)
		}
		n.addFate(s.FateOf(n.who), after.FateOf(n.who), own)
		if n.losses != nil || n.rest != nil {
			all = append(all, n)
		}
	}
	return all
}

func (n *news) addAmounts(changes []Change, after *Scene) {
	if !slices.ContainsFunc(changes, func(c Change) bool { return len(c.Lost)+len(c.Temporary) > 0 }) {
		return
	}
	tracks := after.Fighter(n.who).Tracks()
	harmable := slices.DeleteFunc(slices.Clone(tracks), func(t fight.Track) bool { return !t.IsHarmed })
	for _, track := range tracks {
		lost, temporary := 0, 0
		for _, change := range changes {
			lost += change.Lost[track.ID]
			temporary += change.Temporary[track.ID]
		}
		name := track.Name
		switch {
		case temporary < 0:
			n.losses = append(n.losses, fmt.Sprintf("%d temporary %s", -temporary, name))
		case temporary > 0:
			n.rest = append(n.rest, fmt.Sprintf("gains %d temporary %s", temporary, name))
		}
		damage := ""
		switch left := words.Number(track.Left); {
		case lost > 0 && track.Left <= 0 && after.IsOut(n.who):
			n.losses = append(n.losses, fmt.Sprintf("%d %s", lost, name))
			damage = fmt.Sprintf("%d damage", lost)
		case lost > 0:
			n.losses = append(n.losses, fmt.Sprintf("%d %s (%s left)", lost, name, left))
			damage = fmt.Sprintf("%d damage (%s %s left)", lost, left, name)
		case lost < 0:
			n.rest = append(n.rest, fmt.Sprintf("regains %d %s (now %s)", -lost, name, left))
		}
		if track.IsHarmed && len(harmable) == 1 {
			n.damage = damage
		}
	}
	if len(n.losses) > 1 {
		n.damage = ""
	}
}

func (n *news) addRest(change Change, s *Scene) {
	if change.Loses != "" {
		n.rest = append(n.rest, "is no longer "+change.Loses)
	}
	if change.Gains != nil {
		n.rest = append(n.rest, gaining(*change.Gains))
	}
	if uses := change.Uses; uses != nil && uses.Times < 0 {
		n.rest = append(n.rest, "can use "+s.moveName(change.Who, uses.move())+" again")
	}
	if change.Idle {
		n.rest = append(n.rest, "has no action in this round")
	}
}

func (n *news) addFate(was, is Fate, changes []Change) {
	isByCondition := is == Helpless && slices.ContainsFunc(changes, func(c Change) bool { return c.Gains != nil })
	switch {
	case is == was || isByCondition:
	case is == "":
		n.rest = append(n.rest, "is back in the fight")
	case is != Down || was == "":
		n.rest = append(n.rest, fates[is].verb)
	}
}

func (s *Scene) moveName(who ID, id fight.MoveID) string {
	moves := s.Fighter(who).Moves()
	if at := slices.IndexFunc(moves, func(m fight.Move) bool { return m.Action == id }); at >= 0 {
		return moves[at].Name
	}
	return words.Labelled(id.Action)
}

func gaining(c fight.Condition) string {
	if c.Rounds > 0 {
		return "is " + c.Title() + " for " + words.Count(c.Rounds, "round")
	}
	return "is now " + c.Title()
}

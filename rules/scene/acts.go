package scene

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"traitsmith/rules/fight"
	"traitsmith/rules/words"
)

// Apply records some changes after a sentence, with all that follows from them. It rolls any dice that this takes.
func (s *Scene) Apply(says string, working []string, changes []Change, random *rand.Rand) *Scene {
	outcome, _ := s.Propose(changes, nil, random) // no die is typed, so none is refused
	outcome.Working = slices.Concat(working, outcome.Working)
	return s.Accept(says, outcome)
}

// Accept records an outcome after a sentence, and says what its changes come to.
func (s *Scene) Accept(says string, outcome Outcome) *Scene {
	return s.told(Event{Says: says, Working: outcome.Working, Changes: outcome.Changes})
}

// told records an event, and adds to its sentence what its changes come to.
func (s *Scene) told(event Event) *Scene {
	next := s.Record(event)
	recorded := next.Log[len(next.Log)-1] // nobody else has it yet
	recorded.Says = strings.TrimSpace(event.Says + " " + next.tell(event.Changes, s))
	return next
}

// Tell says what some changes would come to.
func (s *Scene) Tell(changes []Change) string {
	return s.Record(Event{Changes: changes}).tell(changes, s)
}

// tell has a sentence for each member that some changes have done anything to.
func (s *Scene) tell(changes []Change, before *Scene) string {
	var members []ID
	parts := map[ID][]string{}
	for _, change := range changes {
		if _, isKnown := parts[change.Who]; !isKnown {
			members = append(members, change.Who)
			parts[change.Who] = s.tellLosses(change.Who, changes)
		}
		parts[change.Who] = append(parts[change.Who], s.tellRest(change)...)
	}
	var sentences []string
	for _, id := range members {
		switch is, was := s.IsOut(id), before.IsOut(id); {
		case is && !was:
			parts[id] = append(parts[id], strings.ToLower(s.HowOut(id)))
		case was && !is:
			parts[id] = append(parts[id], "back in the fight")
		}
		if len(parts[id]) > 0 {
			sentences = append(sentences, s.name(id)+": "+strings.Join(parts[id], "; ")+".")
		}
	}
	return strings.Join(sentences, " ")
}

func (s *Scene) tellLosses(who ID, changes []Change) (parts []string) {
	lost := map[string]int{}
	buffered := map[string]bool{}
	for _, change := range changes {
		for track, amount := range change.Lost {
			if change.Who == who {
				lost[track] += amount
			}
		}
		for track := range change.Temporary {
			buffered[track] = buffered[track] || change.Who == who
		}
	}
	if len(lost)+len(buffered) == 0 {
		return nil
	}
	f := s.Fighter(who)
	for _, track := range f.Tracks() {
		if buffered[track.ID] {
			parts = append(parts, fmt.Sprintf("%d temporary %s", f.Temporary[track.ID], track.Name))
		}
		if amount := lost[track.ID]; amount != 0 {
			left := words.Number(track.Left)
			parts = append(parts, fmt.Sprintf("%s, %s of %d left", byHowMuch(amount, track.Name), left, track.Max))
		}
	}
	return parts
}

func (s *Scene) tellRest(change Change) (parts []string) {
	if change.Loses != "" {
		parts = append(parts, "no longer "+change.Loses)
	}
	if change.Gains != nil {
		parts = append(parts, forHowLong(*change.Gains))
	}
	if uses := change.Uses; uses != nil && uses.Times < 0 {
		parts = append(parts, "can use "+s.moveName(change.Who, uses.move())+" again")
	}
	if change.Idle {
		parts = append(parts, "no action in this round")
	}
	return parts
}

func (s *Scene) moveName(who ID, id fight.MoveID) string {
	moves := s.Fighter(who).Moves()
	if at := slices.IndexFunc(moves, func(m fight.Move) bool { return m.Action == id }); at >= 0 {
		return moves[at].Name
	}
	return words.Labelled(id.Action)
}

func forHowLong(c fight.Condition) string {
	if c.Rounds > 0 {
		return c.Title() + " for " + words.Count(c.Rounds, "round")
	}
	return c.Title()
}

func byHowMuch(lost int, track string) string {
	if lost < 0 {
		return fmt.Sprintf("%d back on %s", -lost, track)
	}
	return fmt.Sprintf("%d off %s", lost, track)
}

// WithoutEvent takes an event out of the log, as if it had never happened.
func (s *Scene) WithoutEvent(index int) *Scene {
	return s.Try(func(s *Scene) { s.Log = slices.Delete(s.Log, index, index+1) })
}

// Restart forgets the fight, and keeps the cast.
func (s *Scene) Restart() *Scene {
	return s.Try(func(s *Scene) {
		s.Log = nil
		s.FightID = ""
	})
}

package scene

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"traitsmith/rules/fight"
	"traitsmith/rules/words"
)

// Apply records some changes after a sentence, and says what they come to.
// Where dice decide whether harm puts someone out, it rolls them.
func (s *Scene) Apply(says string, working []string, changes []Change, random *rand.Rand) *Scene {
	changes = slices.Clone(changes)
	unrolled := s.Record(Event{Changes: changes})
	for i, change := range changes {
		f := unrolled.Fighter(change.Who)
		harms := func(t fight.Track) bool { return t.IsHarmed && change.Lost[t.ID] > 0 }
		if change.Lost == nil || change.Out != nil || !slices.ContainsFunc(f.Tracks(), harms) {
			continue
		}
		if chance := f.ChanceToFall(); chance > 0 && !s.IsOut(change.Who) {
			fell := true
			how := ""
			if !isCertain(chance) {
				fell, how = f.RollToFall(random)
				working = append(slices.Clip(working), s.name(change.Who)+" is out if "+how)
			}
			changes[i].Fell = &fell
		}
	}
	next := s.Record(Event{Changes: changes})
	sentences := []string{says}
	for _, change := range changes {
		sentences = append(sentences, next.tell(change, s))
	}
	event := next.Log[len(next.Log)-1] // nobody else has it yet
	event.Says = strings.Join(slices.DeleteFunc(sentences, func(text string) bool { return text == "" }), " ")
	event.Working = working
	return next
}

// Act records what came of a move. The target is 0 if there is none.
func (s *Scene) Act(actor, target ID, move fight.Move, outcome fight.Outcome, random *rand.Rand) *Scene {
	says := s.name(actor) + " tries “" + move.Name + "”"
	var changes []Change
	if outcome.Cost != nil {
		changes = append(changes, Change{Who: actor, Lost: outcome.Cost})
	}
	if target != 0 && (outcome.Harm != nil || outcome.Defended) {
		changes = append(changes, Change{Who: target, Lost: outcome.Harm, Defended: outcome.Defended})
	}
	switch {
	case move.Kind == fight.Strike:
		says = s.name(actor) + " attacks " + s.name(target) + " with " + move.Name
	case target != 0 && (move.Opposed || outcome.Harm != nil):
		says += " on " + s.name(target)
	}
	return s.Apply(says+". "+outcome.Says, outcome.Working, changes, random)
}

// tell says what a change has done.
func (s *Scene) tell(change Change, before *Scene) string {
	var parts []string
	if change.Lost != nil {
		for _, track := range s.Fighter(change.Who).Tracks() {
			if amount := change.Lost[track.ID]; amount != 0 {
				left := words.Number(track.Left)
				parts = append(parts, fmt.Sprintf("%s, %s of %d left", byHowMuch(amount, track.Name), left, track.Max))
			}
		}
	}
	if gained := change.Gains; gained != nil && gained.Rounds > 0 {
		parts = append(parts, gained.Name+" for "+words.Count(gained.Rounds, "round"))
	} else if gained != nil {
		parts = append(parts, gained.Name)
	}
	if change.Loses != "" {
		parts = append(parts, "no longer "+change.Loses)
	}
	if parts == nil && change.Out == nil {
		return ""
	}
	was := before.IsOut(change.Who)
	switch is := s.IsOut(change.Who); {
	case is && !was:
		parts = append(parts, "out of the fight")
	case was && !is:
		parts = append(parts, "back in the fight")
	case parts == nil:
		return ""
	}
	return s.name(change.Who) + ": " + strings.Join(parts, "; ") + "."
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

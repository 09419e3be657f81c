package scene

import (
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules/fight"
	"traitsmith/rules/words"
)

// DayResult is what came of weighing a [Day].
type DayResult struct {
	fight.DayResult             // empty if there was no fight
	Legs            []LegResult // one for each of the day's
}

// LegResult is what came of one leg. It is empty for one that is no scene.
type LegResult struct {
	Name               string
	*fight.StageResult       // nil unless it was fought
	LeftOut            error // why a scene was not
	FollowsARest       bool
	HasPartyAdded      bool // since nobody was on its first side
}

// IsFaulty reports whether the leg is a fight that could not be weighed.
func (r LegResult) IsFaulty() bool {
	return !slices.Contains([]error{nil, ErrPlayed, ErrNoFight, ErrNoFoes}, r.LeftOut)
}

// Account says in a sentence or two how the party comes to a scene, or why the scene is left out.
func (r LegResult) Account() string {
	switch {
	case r.LeftOut != nil:
		return fmt.Sprintf("This scene is not simulated, because %v.", r.LeftOut)
	case r.StageResult == nil:
		return ""
	case r.Reached == 0:
		const pattern = "The party never gets this far. Fully rested, its chance to win would be %s."
		return fmt.Sprintf(pattern, words.WholePercent(r.Fresh))
	case words.WholePercent(r.Wins) == words.WholePercent(r.Fresh):
		return fmt.Sprintf("The party arrives %s.", r.Arrival)
	}
	const pattern = "The party arrives %s. Fully rested, its chance to win would be %s."
	return fmt.Sprintf(pattern, r.Arrival, words.WholePercent(r.Fresh))
}

// BreakingPoint is the leg at which most days end, or −1 if none does.
func (r DayResult) BreakingPoint() int {
	worst := -1
	most := 0.0
	for i, leg := range r.Legs {
		if leg.StageResult != nil && leg.Reached-leg.Through > most {
			worst = i
			most = leg.Reached - leg.Through
		}
	}
	return worst
}

// IsSafe reports whether the party gets through nine days in ten, at least.
func (r DayResult) IsSafe() bool { return r.Stages == nil || r.Wins[0] >= 0.9 }

// Verdict says how likely the party is to get through, and where the day is likely to go wrong.
func (r DayResult) Verdict() string {
	sentences := []string{"There are no fights to simulate."}
	if r.Stages != nil {
		sentences = r.outlook()
	}
	var faulty []string
	for _, leg := range r.Legs {
		if leg.IsFaulty() {
			faulty = append(faulty, "“"+leg.Name+"”")
		}
	}
	if faulty != nil {
		sentences = append(sentences, "This leaves out "+words.And(faulty)+", which could not be simulated.")
	}
	return strings.Join(sentences, " ")
}

func (r DayResult) outlook() []string {
	const telling = 0.1
	chance := "The party's chance to win every fight in a row is " + words.WholePercent(r.Wins[0]) + "."
	if r.BreakingPoint() < 0 {
		return []string{chance}
	}
	worst := r.Legs[r.BreakingPoint()]
	if r.IsSafe() {
		return []string{chance, fmt.Sprintf("The risk is small. The riskiest fight is “%s”.", worst.Name)}
	}
	where := fmt.Sprintf("The riskiest fight is “%s”.", worst.Name)
	if gain := worst.Fresh - worst.Wins; gain >= min(telling, (1-worst.Wins)/2) { // or it would halve the risk
		const pattern = "The party arrives there worn down, with a chance to win of %s instead of %s."
		state := fmt.Sprintf(pattern, words.WholePercent(worst.Wins), words.WholePercent(worst.Fresh))
		if worst.FollowsARest {
			return []string{chance, where, state, "A longer rest before that scene would help."}
		}
		return []string{chance, where, state, "A rest before that scene would help."}
	}
	const pattern = "A rest would change little: even fully rested, the party's chance there is %s."
	return []string{chance, where, fmt.Sprintf(pattern, words.WholePercent(worst.Fresh))}
}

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
	HasPartyAdded      bool  // since nobody was on its first side
}

// IsFaulty reports whether the leg is a fight that could not be weighed.
func (r LegResult) IsFaulty() bool {
	return !slices.Contains([]error{nil, ErrPlayed, ErrNoFight, ErrNoFoes}, r.LeftOut)
}

// Account says in a sentence or two how the party comes to a scene and fares in it, or why the scene is left out.
func (r LegResult) Account() string {
	switch {
	case r.LeftOut != nil:
		return fmt.Sprintf("Not weighed, since %v.", r.LeftOut)
	case r.StageResult == nil:
		return ""
	case r.Reached == 0:
		return fmt.Sprintf("The party never gets this far. When fresh, it wins %s.", words.Percent(r.Fresh))
	case words.Percent(r.Wins) == words.Percent(r.Fresh):
		return fmt.Sprintf("The party arrives %s, and its chance to win is %s.", r.Arrival, words.Percent(r.Wins))
	}
	const pattern = "The party arrives %s. Its chance to win is then %s, where a fresh party has %s."
	return fmt.Sprintf(pattern, r.Arrival, words.Percent(r.Wins), words.Percent(r.Fresh))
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
	sentences := []string{"There is no fight to weigh."}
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
		sentences = append(sentences, fmt.Sprintf("This leaves out %s, which could not be weighed.", words.And(faulty)))
	}
	return strings.Join(sentences, " ")
}

func (r DayResult) outlook() []string {
	const telling = 0.1
	chance := fmt.Sprintf("The party's chance to get through the whole day is %s.", words.Percent(r.Wins[0]))
	if r.BreakingPoint() < 0 {
		return []string{chance}
	}
	worst := r.Legs[r.BreakingPoint()]
	if r.IsSafe() {
		return []string{chance, fmt.Sprintf("The little risk that there is lies mostly in “%s”.", worst.Name)}
	}
	where := fmt.Sprintf("It is most likely to go wrong at “%s”.", worst.Name)
	if gain := worst.Fresh - worst.Wins; gain >= min(telling, (1-worst.Wins)/2) { // or it would halve the risk
		const pattern = "The party arrives there worn down, and wins %s in place of %s. More rest before it would help."
		return []string{chance, where, fmt.Sprintf(pattern, words.Percent(worst.Wins), words.Percent(worst.Fresh))}
	}
	const pattern = "A rest would change little, since even a fresh party has a chance of %s there."
	return []string{chance, where, fmt.Sprintf(pattern, words.Percent(worst.Fresh))}
}

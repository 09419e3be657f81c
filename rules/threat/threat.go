// Package threat measures how many of a creature make an even fight for a party, by simulated fights.
package threat

import (
	"fmt"
	"math"

	"traitsmith/rules/scene"
	"traitsmith/rules/words"
)

// Most is the largest number of a creature that is tried.
const Most = 50

// A fight counts as even while the party's chance is no further than this from a half.
const slack = 0.2

// Trial is the party's chance to win against so many of a creature. Its zero value stands for no trial.
type Trial struct {
	Count  int
	Chance float64
}

func (t Trial) miss() float64 { return math.Abs(t.Chance - scene.Even) }

// percent has no fraction, which so few fights could not tell.
func (t Trial) percent() string { return fmt.Sprintf("%.0f%%", 100*t.Chance) }

func (t Trial) isEven() bool { return t.Count > 0 && t.miss() <= slack }

// Threat is the two counts between which the fight turns against the party.
type Threat struct {
	Won  Trial // the most that the party beats at least half the time; none if it does not beat one so often
	Lost Trial // one more; none if the party beats [Most]
}

func (t Threat) nearest() Trial {
	if t.Lost.Count == 0 || t.Won.Count > 0 && t.Won.miss() <= t.Lost.miss() {
		return t.Won
	}
	return t.Lost
}

// Count is the number of the creature that comes nearest to an even fight.
func (t Threat) Count() int { return t.nearest().Count }

// IsTooStrong reports whether even one of the creature is much more than an even fight.
func (t Threat) IsTooStrong() bool { return t.Won.Count == 0 && !t.Lost.isEven() }

// IsTooWeak reports whether even [Most] of the creature are much less than an even fight.
func (t Threat) IsTooWeak() bool { return t.Lost.Count == 0 && !t.Won.isEven() }

// liesBetween reports whether there is nothing to choose between the two counts, since both or neither are even.
func (t Threat) liesBetween() bool { return t.Won.isEven() == t.Lost.isEven() }

// Rank is the count, with its fraction, at which the party's chance would be a half. The most dangerous has the least.
func (t Threat) Rank() float64 {
	switch {
	case t.Won.Count == 0:
		return t.Lost.Chance / scene.Even
	case t.Lost.Count == 0:
		return Most + t.Won.Chance
	}
	return float64(t.Won.Count) + (t.Won.Chance-scene.Even)/(t.Won.Chance-t.Lost.Chance)
}

// Brief says the threat in a few words, for a row of a list.
func (t Threat) Brief() string {
	switch {
	case t.IsTooStrong():
		return "Too strong"
	case t.IsTooWeak():
		return fmt.Sprintf("Over %d", Most)
	case t.liesBetween():
		return fmt.Sprintf("%d or %d", t.Won.Count, t.Lost.Count)
	}
	return fmt.Sprintf("About %d", t.Count())
}

// String says the threat in a sentence, without its full stop.
func (t Threat) String() string {
	switch {
	case t.IsTooStrong():
		return "Even one is too strong for the party"
	case t.IsTooWeak():
		return fmt.Sprintf("An even fight takes more than %d of these", Most)
	case t.liesBetween():
		return fmt.Sprintf("An even fight takes %d or %d of these", t.Won.Count, t.Lost.Count)
	case t.Count() == 1:
		return "One of these makes an even fight"
	}
	return fmt.Sprintf("About %d of these make an even fight", t.Count())
}

// Chances gives the party's chances on either side of an even fight, as a sentence.
func (t Threat) Chances() string {
	var parts []string
	for _, trial := range []Trial{t.Won, t.Lost} {
		if trial.Count > 0 {
			parts = append(parts, fmt.Sprintf("%s against %d of them", trial.percent(), trial.Count))
		}
	}
	return "The unhurt party's chance to win is " + words.And(parts) + "."
}

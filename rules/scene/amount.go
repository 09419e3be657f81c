package scene

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"traitsmith/rules/fight"
	"traitsmith/rules/internal/figure"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
)

var amountPattern = regexp.MustCompile(`^([-−–+=]?)\s*([^\s+=−–-].*?)\s*(\pL\D*)?$`)

// Verb is what a number that the GM gives does to a track.
type Verb int

const (
	Wound  Verb = iota
	Heal        // up to the maximum
	Set         // what is left
	Buffer      // sets the temporary points
)

var verbsBySign = map[string]Verb{"+": Heal, "=": Set}

// Amount reads what a GM types for some members: "-12" or "12" takes from the first track, "+5" gives back, and "=20"
// says what is left. It may be dice, which are rolled once for all, and end in the first letters of another track, as
// "-3 energy" does, or in "temp" for temporary points.
// It gives the changes, and says what they would be.
func (s *Scene) Amount(text string, members []ID, random *rand.Rand) (changes []Change, says string, err error) {
	found := amountPattern.FindStringSubmatch(strings.TrimSpace(text))
	if found == nil {
		return nil, "", errors.New("type a number, such as -12 or +5")
	}
	dice, ok := figure.Amount(found[2])
	if !ok {
		return nil, "", fmt.Errorf("“%.30s” is not a number or dice; type something like -12, +5 or -2d6", found[2])
	}
	env := &formula.Env{Random: random, Effort: formula.Moment}
	amount := dice.Whole(env)
	if env.Fault != nil || amount > limit.Number || amount < 0 && !dice.HasDice() {
		return nil, "", errors.New("the amount must be from 0 to 1,000,000")
	}
	verb := verbsBySign[found[1]]
	trackName := found[3]
	if temporary := temporaryPattern.FindStringSubmatch(trackName); temporary != nil {
		verb = Buffer
		trackName = temporary[1]
	}
	var names []string
	var track fight.Track
	for _, id := range members {
		track, err = s.trackCalled(id, trackName)
		if err != nil {
			return nil, "", err
		}
		names = append(names, s.name(id))
		changes = append(changes, s.Adjust(id, track, verb, max(amount, 0))...)
	}
	pattern := [...]string{
		Wound:  "take %s %s from %s",
		Heal:   "give %s %s back to %s",
		Set:    "leave %[3]s with %[1]s %[2]s",
		Buffer: "give %s temporary %s to %s",
	}[verb]
	return changes, fmt.Sprintf(pattern, dice.Plain(env), track.Name, words.And(names)), nil
}

var temporaryPattern = regexp.MustCompile(`(?i)^temp(?:orary)?\b\s*(.*)$`)

// Adjust gives the change that a number makes to one of a member's tracks, if it makes any. A wound of 0 is one too,
// since it belongs in the log.
func (s *Scene) Adjust(id ID, track fight.Track, verb Verb, amount int) []Change {
	lost := amount
	switch verb {
	case Heal:
		lost = -amount
	case Set:
		lost = track.Left - amount
	case Buffer:
		if more := amount - s.Fighter(id).Temporary[track.ID]; more != 0 {
			return []Change{{Who: id, Temporary: map[string]int{track.ID: more}}}
		}
		return nil
	}
	lost = max(lost, track.Left-track.Max)
	if lost == 0 && verb != Wound {
		return nil
	}
	return []Change{{Who: id, Lost: map[string]int{track.ID: lost}}}
}

func (s *Scene) trackCalled(id ID, name string) (fight.Track, error) {
	tracks := s.Fighter(id).Tracks()
	start := words.IDFor(name)
	if tracks == nil {
		return fight.Track{}, fmt.Errorf("%s has no health to lose in this game; use “Take out of the fight” "+
			"instead", s.name(id))
	}
	at := slices.IndexFunc(tracks, func(t fight.Track) bool {
		return strings.HasPrefix(t.ID, start) || strings.Contains("-"+words.IDFor(t.Name), "-"+start)
	})
	if at < 0 {
		var names []string
		for _, track := range tracks {
			names = append(names, track.Name)
		}
		const lacking = "%s has no “%.30s”, only %s"
		return fight.Track{}, fmt.Errorf(lacking, s.name(id), strings.TrimSpace(name), words.And(names))
	}
	return tracks[at], nil
}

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

// Amount reads what a GM types for some members: "-12" or "12" takes from the first track, "+5" gives back, and "=20"
// says what is left. It may be dice, which are rolled once for all, and end in the first letters of another track, as
// "-3 energy" does.
// It gives the changes, and says what they would be.
func (s *Scene) Amount(text string, members []ID, random *rand.Rand) (changes []Change, says string, err error) {
	found := amountPattern.FindStringSubmatch(strings.TrimSpace(text))
	if found == nil {
		return nil, "", errors.New("type a number, such as -12 or +5")
	}
	dice, ok := figure.Dice(found[2])
	if !ok {
		return nil, "", fmt.Errorf("“%.30s” is no number or dice; type such as -12, +5 or -2d6", found[2])
	}
	env := &formula.Env{Random: random, Effort: formula.Moment}
	amount := dice.Whole(env)
	if env.Fault != nil || amount > limit.Number || amount < 0 {
		return nil, "", errors.New("the amount must be from 0 to 1,000,000")
	}
	var names []string
	var track fight.Track
	verb := "off"
	for _, id := range members {
		track, err = s.trackCalled(id, found[3])
		if err != nil {
			return nil, "", err
		}
		lost := amount
		switch found[1] {
		case "+":
			lost = -amount
			verb = "back on"
		case "=":
			lost = track.Left - amount
			verb = "left of"
		}
		names = append(names, s.name(id))
		if lost := max(lost, track.Left-track.Max); lost != 0 {
			changes = append(changes, Change{Who: id, Lost: map[string]int{track.ID: lost}})
		}
	}
	return changes, fmt.Sprintf("%s %s %s for %s", dice.Plain(env), verb, track.Name, words.And(names)), nil
}

func (s *Scene) trackCalled(id ID, name string) (fight.Track, error) {
	tracks := s.Fighter(id).Tracks()
	start := words.IDFor(name)
	if tracks == nil {
		return fight.Track{}, fmt.Errorf("%s has no track to take from; mark it as out instead", s.name(id))
	}
	at := slices.IndexFunc(tracks, func(t fight.Track) bool {
		return strings.HasPrefix(t.ID, start) || strings.Contains("-"+words.IDFor(t.Name), "-"+start)
	})
	if at < 0 {
		var names []string
		for _, track := range tracks {
			names = append(names, track.Name)
		}
		const lacking = "%s has no “%.30s”, but %s"
		return fight.Track{}, fmt.Errorf(lacking, s.name(id), strings.TrimSpace(name), words.And(names))
	}
	return tracks[at], nil
}

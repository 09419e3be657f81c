package party

import (
	"maps"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/words"
)

// Loss is the most that any member has lost of a track.
type Loss struct {
	Track, Name string
	Most        int
}

// Losses lists what a rest could bring back.
func Losses(members []Member) (losses []Loss) {
	for _, m := range members {
		for _, track := range slices.Sorted(maps.Keys(m.Sheet.Build.Lost)) {
			at := slices.IndexFunc(losses, func(l Loss) bool { return l.Track == track })
			if at < 0 {
				at = len(losses)
				losses = append(losses, Loss{Track: track, Name: m.Sheet.Rules.LossName(track)})
			}
			losses[at].Most = max(losses[at].Most, m.Sheet.Build.Lost[track])
		}
	}
	return losses
}

// Rest gives each member back up to so much of each track.
func Rest(members []Member, upTo []Loss, on Occasion) (Step, error) {
	var parts []Part
	for _, m := range members {
		regained := map[string]int{}
		said := []string{}
		for _, loss := range upTo {
			if amount := min(m.Sheet.Build.Lost[loss.Track], loss.Most); amount > 0 {
				regained[loss.Track] = amount
				said = append(said, loss.Name+" "+words.Signed(amount))
			}
		}
		if len(regained) == 0 {
			continue
		}
		event := on.event(character.Rested)
		event.Detail = strings.Join(said, ", ")
		parts = append(parts, m.recorded(event, func(_ *rules.Sheet, b *character.Build, sign int) error {
			for track, amount := range regained {
				b.SetLost(track, b.Lost[track]-sign*amount)
			}
			return nil
		}))
	}
	rest, err := step("A rest for", parts)
	if err == nil && len(parts) < len(members) {
		rest.Says += " Nobody else has anything to regain from it."
	}
	return rest, err
}

package stage

import (
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules/fight"
	"traitsmith/rules/limit"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// amountField takes wounds and healing for those who are ticked or marked.
func (t *table) amountField() *kit.Field {
	field := kit.NewField("Type damage (−12) or healing (+5)", func(string) { t.showHint() })
	field.OnArrow = func(by int) { t.roster.list.Step(by) }
	field.OnKey = onEscape(t.refocus)
	field.OnEnter = t.whileOn(func() {
		if strings.TrimSpace(field.Text) == "" {
			t.refocus()
		} else if changes, _, err := t.scene().Amount(field.Text, t.roster.chosen(), t.random); err == nil {
			t.refocus()
			t.turn.takeAmounts(changes)
		}
	})
	return field
}

var verbLabels = [...]string{
	scene.Wound:  "Subtract",
	scene.Heal:   "Restore",
	scene.Set:    "Set to",
	scene.Buffer: "Set temporary",
}

// editTrack offers to change one track of some members. Enter does the usual verb.
func (t *table) editTrack(members []scene.ID, track fight.Track, usual scene.Verb) {
	amount := kit.NewStepper(0, limit.Number, 0, nil)
	add := func(more int) kit.Object {
		return kit.Button(words.Signed(more), func() { amount.Set(min(amount.Value()+more, limit.Number)) })
	}
	var popover *kit.Dialog
	do := func(verb scene.Verb) func() {
		return func() {
			if amount.Answered() {
				popover.Close()
				t.refocus()
				t.turn.takeAmounts(t.adjusted(members, track.ID, verb, amount.Value()))
			}
		}
	}
	verbs := kit.Row(0.3)
	for verb, label := range verbLabels {
		style := kit.Button
		if scene.Verb(verb) == usual {
			style = kit.Primary
		}
		verbs.Add(kit.Grow(style(label, do(scene.Verb(verb)))))
	}
	amount.OnEnter = do(usual)
	title := fmt.Sprintf("%s of %s", track.Name, t.namesOf(members))
	if len(members) == 1 {
		title += fmt.Sprintf(": %s of %d", words.Number(track.Left), track.Max)
	}
	numbers := kit.Row(0.3, kit.Grow(amount.Box), add(5), add(10), add(25))
	popover = kit.Popover(30, kit.Column(0.4, kit.Strong(title).Limited(1), numbers, verbs))
}

func (t *table) adjusted(members []scene.ID, trackID string, verb scene.Verb, amount int) (changes []scene.Change) {
	s := t.scene()
	for _, id := range members {
		tracks := s.Fighter(id).Tracks()
		if at := slices.IndexFunc(tracks, func(track fight.Track) bool { return track.ID == trackID }); at >= 0 {
			changes = append(changes, s.Adjust(id, tracks[at], verb, amount)...)
		}
	}
	return changes
}

func (t *table) namesOf(members []scene.ID) string {
	var names []string
	for _, id := range members {
		m, _ := t.scene().Member(id)
		names = append(names, m.Name())
	}
	return words.Few(names)
}

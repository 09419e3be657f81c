package stage

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"

	"traitsmith/model"
	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
)

// askAboutTheRoll comes before an ending, since a result that was never accepted would go into the characters' files.
func (t *table) askAboutTheRoll() {
	drop := func() {
		t.turn.cancel()
		t.endDialog()
	}
	accept := func() {
		if t.turn.acceptAny() {
			t.endDialog()
		}
	}
	kit.Ask("Does the last roll count?", "You have rolled for an action, and have not yet accepted its result.",
		kit.Answer{Label: "Accept the roll", Action: accept},
		kit.Answer{Label: "Discard the roll", Action: drop})
}

func (t *table) endDialog() {
	s := t.scene()
	if len(s.Log) == 0 && s.IsFight() {
		kit.Tell("There is nothing to end", "The fight has not begun.")
		return
	}
	if t.turn.proposal != nil {
		t.askAboutTheRoll()
		return
	}
	var hurt, party []string
	for _, m := range s.Members {
		if m.File != "" && m.Side == scene.Party {
			party = append(party, m.Name())
		}
		if losses := lossesOf(s.Fighter(m.ID)); m.File != "" && len(s.Cost(m)) > 0 {
			hurt = append(hurt, m.Name()+": "+losses)
		}
	}
	ending := scene.Ending{KeepsLosses: hurt != nil, Date: model.Today()}
	budget := kit.NewChoice("What is awarded?", nil, "", nil)
	amount := kit.NewStepper(0, mostAwarded, 0, nil)
	reason := kit.NewField("Reason for the award", nil)
	budget.Offer(live.Awardable(s.Rules))
	reason.Set(s.Name())
	body := kit.Column(0.6)
	isAwarding := party != nil && budget.ID() != ""
	if isAwarding {
		fields := kit.Row(0.4,
			kit.Labelled("Amount each", amount.Box),
			kit.Sized(12, 0, kit.Labelled("Kind of award", budget.Pressable)),
			kit.Grow(kit.Labelled("Reason", reason)))
		body.Add(kit.Column(0.2, kit.Body("Award for "+words.And(party)+":").Wrapped(), fields))
	}
	if hurt != nil {
		keep := kit.Ticked("Save wounds and spent energy to the characters' sheets", true, func(on bool) {
			ending.KeepsLosses = on
		})
		body.Add(kit.Column(0.1, keep, kit.Small(strings.Join(hurt, "\n")).Wrapped()))
	}
	taking := t.newLoot(s)
	hasNoTaker := !words.IsBlank(s.Treasure) && len(s.Takers()) == 0
	if len(body.Objects) == 0 && !taking.content.Visible() && !hasNoTaker {
		const nothing = "There are no wounds, awards or loot to save to the campaign's characters. " +
			"The scene keeps its log."
		body.Add(kit.Body(nothing).Wrapped())
	}
	fates, ruledFates := fateChoices(s, taking.follow)
	body.Add(fates)
	body.Add(taking.content)
	title := "End the scene"
	if s.IsFight() {
		title = "End the fight"
	}
	d := kit.NewDialog(title, body)
	d.Width = 42
	if hasNoTaker {
		body.Add(t.offerParty(s, d.Then))
	}
	end := kit.Primary(title, kit.OnSubmit(body, d.Then(func() {
		if amount.Value() > 0 {
			ending.Budget = budget.ID()
			ending.Amount = amount.Value()
			ending.Reason = strings.TrimSpace(reason.Text)
		}
		seed := t.random.Uint64() // the ending is looked at before it is made, and must roll the same each time
		end := func(s *scene.Scene) *scene.Scene {
			ending.Loot = s.Record(scene.Event{Changes: ruledFates()}).Divide(taking.choices())
			s = s.Try(func(s *scene.Scene) { s.Treasure = taking.treasure })
			return s.End(ending, rand.New(rand.NewPCG(seed, 0)), ruledFates()...)
		}
		t.settle(t.transitionBy(end))
	})))
	d.Open(d.Cancel(), end)
	if !isAwarding { // so that Enter ends it, as it does from the award's field
		kit.Focus(end)
	}
}

const mostAwarded = 100_000

func lossesOf(f fight.Fighter) string {
	var parts []string
	for _, track := range f.Tracks() {
		if track.Left != track.Max {
			parts = append(parts, fmt.Sprintf("%s %s of %d left", track.Name, words.Number(track.Left), track.Max))
		}
	}
	for _, c := range f.Conditions {
		if f.Sheet.Rules.Lasting(c.ID) != nil {
			parts = append(parts, c.Title())
		}
	}
	return cmp.Or(strings.Join(parts, ", "), "unhurt")
}

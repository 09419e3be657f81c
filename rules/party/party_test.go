package party_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/character"
	"traitsmith/rules/generate"
	"traitsmith/rules/history"
	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/party"
	"traitsmith/rules/systems"
)

var today = party.Occasion{Date: "2026-12-30", Reason: "The tomb", Step: "first"}

func member(t *testing.T, name, keys string) party.Member {
	s := rulestest.Playing(t, rulestest.Newest(t, "petal-throne", ""), keys)
	return party.Member{File: name, Sheet: s.Try(func(b *character.Build) { b.Name = name })}
}

func after(t *testing.T, members []party.Member, step party.Step, undo bool) []party.Member {
	members = slices.Clone(members)
	for _, part := range step.Parts {
		m := &members[slices.IndexFunc(members, func(m party.Member) bool { return m.File == part.File })]
		change := part.Do
		if undo {
			change = part.Undo
		}
		var err error
		m.Sheet, err = change(m.Sheet)
		require.NoError(t, err)
	}
	return members
}

func lastEvent(m party.Member) string {
	event := m.Sheet.Build.History[len(m.Sheet.Build.History)-1]
	return history.Describe(m.Sheet, event) + " (" + event.Reason + ")"
}

func TestOddCoinsGoToThePoorestAndComeFromTheRichest(t *testing.T) {
	members := []party.Member{member(t, "Ann", `"money": 50`), member(t, "Bo", `"money": 5`),
		member(t, "Cy", `"money": 20`)}
	loot, err := party.ShareOut(members, 101, today)
	require.NoError(t, err)
	assert.Contains(t, loot.Says, "101 shared out: Ann +33, Bo +34 and Cy +34.")
	assert.Equal(t, 39, after(t, members, loot, false)[1].Sheet.Build.Money)

	bill, err := party.ShareOut(members, -1, today)
	require.NoError(t, err)
	require.Len(t, bill.Parts, 1)
	assert.Contains(t, lastEvent(after(t, members, bill, false)[0]), "−1 (The tomb)")
}

func TestABillSaysWhomItLeavesInDebt(t *testing.T) {
	members := []party.Member{member(t, "Ann", `"money": 120`), member(t, "Bo", `"money": 25`)}
	bill, err := party.ShareOut(members, -200, today)
	require.NoError(t, err)
	assert.Contains(t, bill.Warning, "The party has 145 in all, and this leaves Bo (−75) in debt.")

	bill, err = party.ShareOut(members, -50, today)
	require.NoError(t, err)
	assert.Empty(t, bill.Warning)
}

func TestARestBringsBackNoMoreThanWasLost(t *testing.T) {
	members := []party.Member{member(t, "Ann", `"lost": {"health": 12}`), member(t, "Bo", `"lost": {"health": 3}`),
		member(t, "Cy", `"money": 1`)}
	losses := party.Losses(members)
	require.Equal(t, []party.Loss{{Track: "health", Name: "Health", Most: 12}}, losses)
	losses[0].Most = 5
	rest, err := party.Rest(members, losses, today)
	require.NoError(t, err)
	members = after(t, members, rest, false)
	assert.Equal(t, "A rest for Ann and Bo. Nobody else has anything to regain from it.", rest.Says)
	assert.Equal(t, map[string]int{"health": 7}, members[0].Sheet.Build.Lost)
	assert.Equal(t, "Rested: Health +3 (The tomb)", lastEvent(members[1]))
}

func TestAHandedThingIsCarriedAndBothHistoriesSayWhereItWent(t *testing.T) {
	members := []party.Member{member(t, "Ann",
		`"items": [{"list": "spells", "name": "Light"}, {"list": "weapons", "name": "Dart", "quantity": 3}]`),
		member(t, "Bo", `"money": 1`)}
	things := members[0].Things()
	require.Len(t, things, 1, "a spell cannot be handed over")
	_, err := party.Hand(members[0], members[1], things[0], 4, today)
	assert.EqualError(t, err, "Ann has only 3, and cannot give 4")

	step, err := party.Hand(members[0], members[1], things[0], 2, party.Occasion{})
	require.NoError(t, err)
	members = after(t, members, step, false)
	assert.Equal(t, "Dart from 3 to 1 (Handed to Bo)", lastEvent(members[0]))
	assert.Equal(t, "Gained Dart × 2 (From Ann)", lastEvent(members[1]))
	assert.Equal(t, "gear", members[1].Sheet.Build.Items[0].List)

	_, err = step.Parts[1].Undo(members[1].Sheet.Try(func(b *character.Build) { b.Items = nil }))
	assert.EqualError(t, err, "Bo no longer has Dart × 2")
}

func TestUndoLeavesWhatElseHasHappenedAndTakesNothingTwice(t *testing.T) {
	ann := member(t, "Ann", `"money": 10`)
	step, err := party.ShareOut([]party.Member{ann}, 30, today)
	require.NoError(t, err)
	spent := after(t, []party.Member{ann}, step, false)[0].Sheet.Try(func(b *character.Build) { b.Money -= 4 })
	for range 2 {
		spent, err = step.Parts[0].Undo(spent)
		require.NoError(t, err)
		assert.Equal(t, 6, spent.Build.Money)
	}
}

func randomStep(members []party.Member, random *rand.Rand) (party.Step, error) {
	from, to := members[random.IntN(len(members))], members[random.IntN(len(members))]
	today := party.Occasion{Date: today.Date, Step: strconv.Itoa(random.Int())}
	budgets := party.Awardable(from.Sheet.Rules)
	things := from.Things()
	switch kind := random.IntN(6); {
	case kind == 0 && len(budgets) > 0:
		return party.Award(members, budgets[random.IntN(len(budgets))].ID, 1+random.IntN(2), today)
	case kind == 1:
		return party.ShareOut(members, random.IntN(60)-20, today)
	case kind == 2:
		return party.Pay(from, to, random.IntN(9), today)
	case len(things) > 0:
		return party.Hand(from, to, things[random.IntN(len(things))], 1+random.IntN(2), today)
	}
	return party.Step{}, errors.New("nothing to hand over")
}

func TestAnyStepsLoseNothingAndComeUndoneInEveryGame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	countThings := func(members []party.Member) (count int) {
		for _, m := range members {
			for _, item := range m.Sheet.Build.Items {
				count += item.Count()
			}
		}
		return count
	}
	for _, game := range systems.All().FirstEditions() {
		for edition := 1; edition <= game.Editions(); edition++ {
			rs, err := game.InEdition(edition)
			require.NoError(t, err)
			var first []party.Member
			for _, s := range rulestest.Generate(t, rs, generate.Brief{Seed: 5}, 3) {
				first = append(first, party.Member{File: s.Build.Name, Sheet: history.BeginPlay(s, today.Date)})
			}
			members := first
			steps := []party.Step{}
			for range 30 {
				if step, err := randomStep(members, random); err == nil {
					members = after(t, members, step, false)
					steps = append(steps, step)
				}
			}
			require.NotEmpty(t, steps, rs.Name)
			assert.Equal(t, countThings(first), countThings(members))
			for _, step := range slices.Backward(steps) {
				members = after(t, members, step, true)
			}
			for i, m := range members {
				assert.Empty(t, history.Differences(m.Sheet, first[i].Sheet), rs.Name)
				assert.Equal(t, first[i].Sheet.Build.History, m.Sheet.Build.History)
			}
		}
	}
}

func TestALaterEditOfAHandedThingIsAnEventOfItsOwn(t *testing.T) {
	members := []party.Member{member(t, "Ann", `"items": [{"list": "gear", "name": "Rope"}]`),
		member(t, "Bo", `"money": 1`)}
	step, err := party.Hand(members[0], members[1], members[0].Things()[0], 1, today)
	require.NoError(t, err)
	members = after(t, members, step, false)
	members[0].Sheet = rulestest.InPlay(members[0].Sheet, today.Date, func(b *character.Build) {
		b.Items = []character.Item{{List: "gear", Name: "Rope"}}
	})
	members = after(t, members, step, true)
	assert.Equal(t, 2, members[0].Sheet.Build.Items[0].Count())
	assert.Empty(t, members[1].Sheet.Build.Items)
}

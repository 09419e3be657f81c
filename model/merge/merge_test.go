package merge_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model/merge"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/generate"
	"traitsmith/rules/history"
	"traitsmith/rules/systems"
)

var games = systems.All().FirstEditions()

func item(name, notes string) character.Item {
	return character.Item{List: "gear", Name: name, Fields: map[string]string{"notes": notes}}
}

// tinker changes a few things of every kind that a player may change.
func tinker(s *rules.Sheet, random *rand.Rand) *rules.Sheet {
	word := func() string { return []string{"a", "b", "c"}[random.IntN(3)] }
	pick := func(ids []string) string { return append(ids, "unheard-of")[random.IntN(len(ids)+1)] }
	b := s.Build.Clone()
	edits := []func(){
		func() { b.Name = word() },
		func() { b.Notes = word() },
		func() { b.Details[s.Rules.Details.IDs()[random.IntN(2)]] = word() },
		func() { b.Portrait = []byte(word()) },
		func() { b.Scores[s.Scores[random.IntN(4)].Def.ID] = 20 + random.IntN(3) },
		func() { b.SetRole(pick(s.Rules.Roles.IDs()), true) },
		func() { b.SetTrait(pick(s.Rules.Traits.IDs()), 1+random.IntN(2)).Detail = word() },
		func() { b.SetSkill(pick(s.Rules.Skills.IDs()), random.IntN(3)).Related = random.IntN(2) == 0 },
		func() { b.Items = append(b.Items, item(word(), word())) },
		func() { b.Traits = b.Traits[min(len(b.Traits), 1):] },
		func() { b.Skills = b.Skills[min(len(b.Skills), 2):] },
		func() { b.Items = b.Items[min(len(b.Items), 1):] },
	}
	for range random.IntN(8) {
		edits[random.IntN(len(edits))]()
	}
	return s.Rules.Evaluate(b)
}

// contents is a build as text, whatever the order of its lists.
func contents(b *character.Build) []string {
	lines := []string{fmt.Sprint(b.Name, b.Notes, b.Details, b.Portrait, b.Extra)}
	at := slices.IndexFunc(games, func(rs *rules.RuleSet) bool { return rs.ID == b.System })
	for _, score := range games[at].Evaluate(b).Scores {
		lines = append(lines, fmt.Sprint(score.Def.ID, score.Number))
	}
	lines = slices.Concat(lines, b.Roles, texts(b.Traits), texts(b.Skills), texts(b.Items))
	return slices.Sorted(slices.Values(lines))
}

func texts[T character.Trait | character.Skill | character.Item](entries []T) (lines []string) {
	for _, entry := range entries {
		text, _ := json.Marshal(entry)
		lines = append(lines, string(text))
	}
	return lines
}

func choosing(choice merge.Choice, changes []merge.Change) []merge.Change {
	for i := range changes {
		changes[i].Choice = choice
	}
	return changes
}

func TestEveryDifferenceIsListedAndEachCanBeTakenOrRefused(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for _, rs := range games {
		cast, err := generate.New(rs, generate.Brief{Seed: 4})
		require.NoError(t, err)
		for range 100 {
			sent, err := cast.Next()
			require.NoError(t, err)
			ours := tinker(sent, random)
			theirs := tinker(sent, random)
			allTheirs := choosing(merge.TakeTheirs, merge.Compare(sent, ours, theirs))
			require.Equal(t, contents(theirs.Build), contents(merge.Apply(ours.Build, allTheirs)))
			allOurs := choosing(merge.KeepOurs, merge.Compare(nil, ours, theirs))
			require.Equal(t, contents(ours.Build), contents(merge.Apply(ours.Build, allOurs)))
			byPlayer := merge.Apply(sent.Build, merge.Compare(sent, sent, theirs))
			require.Equal(t, contents(theirs.Build), contents(byPlayer), "only the player changed it")
			byGM := merge.Apply(ours.Build, merge.Compare(sent, ours, sent))
			require.Equal(t, contents(ours.Build), contents(byGM), "only the GM did")
		}
	}
}

func TestWhoChangedWhat(t *testing.T) {
	with := func(items ...character.Item) *rules.Sheet { return games[0].Evaluate(&character.Build{Items: items}) }
	sent := with(item("Rope", "old"), item("Lamp", "old"), item("Map", "old"), item("Key", "old"))
	ours := with(item("Rope", "ours"), item("Lamp", "same"), item("Key", "old"), item("Coin", "ours"))
	theirs := with(item("Lamp", "same"), item("Map", "old"), item("Key", "theirs"), item("Coin", "theirs"))
	authors := map[string]merge.Author{}
	for _, change := range merge.Compare(sent, ours, theirs) {
		authors[change.What] = change.By
	}
	assert.Equal(t, map[string]merge.Author{"Rope": merge.Both, "Map": merge.GM, "Key: notes": merge.Player,
		"Coin": merge.GM, "Coin, besides the one that you added": merge.Both}, authors)
	for _, change := range merge.Compare(nil, ours, theirs) {
		assert.True(t, change.By == merge.Unknown && change.Choice == merge.Undecided, change.What)
	}
}

func TestWhatBothSidesGainAndSpendAddsUp(t *testing.T) {
	with := func(money, arrows int) *rules.Sheet {
		items := []character.Item{{List: "gear", Name: "Arrows", Quantity: &arrows}}
		return games[0].Evaluate(&character.Build{Money: money, Items: items})
	}
	ours := with(104, 30)
	merged := merge.Apply(ours.Build, merge.Compare(with(4, 20), ours, with(1, 15)))
	assert.Equal(t, 101, merged.Money)
	assert.Equal(t, 25, merged.Items[0].Count())

	assert.Empty(t, merge.Compare(with(4, 20), ours, ours), "both have noted the same loot")
	tooFew := merge.Compare(with(4, 20), with(4, 2), with(4, 3))
	assert.Equal(t, merge.Undecided, tooFew[0].Choice)
}

func TestWhatOnlyAGMGrantsIsAClaimAndNeverAChange(t *testing.T) {
	plain := games[2].NewCharacter()
	greedy := history.Award(plain, plain.Rules.Budgets.Get("level"), 2, "", "Deserved").Try(func(b *character.Build) {
		b.Scores["level"] += 4
		b.Unlimited = true
		b.GMNotes = "Mine"
		b.Tags = []string{"mine"}
		b.Adjustments = []character.Adjustment{{Value: "life", Amount: 9}}
		b.Waivers = []character.Waiver{{Code: "score-too-high", About: []string{"courage"}}}
	})
	assert.Empty(t, merge.Compare(plain, plain, greedy))
	assert.Equal(t, []string{
		"Awarded Level +2 (Deserved)",
		"Level 5 before any award",
		"Adjusted Life by +9",
		"Allowed the broken rule “score too high” for Courage",
		"Ignores the limits for new characters",
	}, merge.GrantsBeyond(greedy, nil, plain))
	assert.Empty(t, merge.GrantsBeyond(merge.Ungranted(greedy)))
	assert.Equal(t, 1, merge.Ungranted(greedy).Score("level"))
}

func TestItemsOfOneNameAreToldApart(t *testing.T) {
	with := func(items ...character.Item) *rules.Sheet { return games[0].Evaluate(&character.Build{Items: items}) }
	sent := with(item("Dagger", "x1"), item("Dagger", "x3"))
	ours := with(item("Dagger", "cursed"), item("Dagger", "x3"))
	theirs := with(item("Dagger", "x3"))
	changes := merge.Compare(sent, ours, theirs)
	require.Len(t, changes, 1)
	versions := []string{changes[0].Sent, changes[0].Ours, changes[0].Theirs}
	assert.Equal(t, []string{"notes x1", "notes cursed", ""}, versions)
	assert.Equal(t, merge.Undecided, changes[0].Choice)
}

func TestWhatLiftsTheLimitsIsNeverTakenUnasked(t *testing.T) {
	cast, err := generate.New(games[1], generate.Brief{Seed: 1})
	require.NoError(t, err)
	rolled, err := cast.Next()
	require.NoError(t, err)
	withoutLog := history.BeginPlay(rolled, "").Try(func(b *character.Build) { b.Log = nil })
	changes := merge.Compare(rolled, rolled, withoutLog)
	require.Len(t, changes, 2)
	for _, change := range changes {
		assert.True(t, change.By == merge.Player && change.Choice == merge.Undecided, change.What)
	}
}

func merged(ours, theirs *rules.Sheet) *rules.Sheet {
	return merge.Result(ours, theirs, merge.Compare(ours, ours, theirs), "2030-01-01")
}

func TestAnAptitudeFromAPlayerHalvesOnlyLaterSteps(t *testing.T) {
	skills := []character.Skill{{ID: "sword", Level: 2}}
	ours := games[0].Evaluate(&character.Build{Stage: character.Play, Skills: skills})
	for _, c := range []struct{ level, since, want int }{{2, 0, 2}, {3, 2, 2}, {3, 3, 3}} {
		b := ours.Build.Clone()
		b.Skills[0].Level = c.level
		b.Traits = []character.Trait{{ID: "aptitude", Level: 2, Skill: "sword", Since: c.since}}
		assert.Equal(t, c.want, merged(ours, games[0].Evaluate(b)).Traits[0].Since, c)
	}
}

func TestMarksAndRewardsFollowFromWhatIsAccepted(t *testing.T) {
	ours := games[4].Evaluate(&character.Build{
		Stage:  character.Play,
		Scores: map[string]int{"grace": 2},
		Traits: []character.Trait{{ID: "grace", Level: 1, Detail: "Calm"}},
	})
	raised := ours.Try(func(b *character.Build) { b.Scores["grace"] = 3 })
	assert.True(t, merged(ours, raised).Traits[0].Marked)
	refused := choosing(merge.KeepOurs, merge.Compare(ours, ours, raised))
	assert.False(t, merge.Result(ours, raised, refused, "").Traits[0].Marked)

	advancer := ours.Rules.Advancer
	wit := character.Trait{ID: "cunning", Detail: "Dry Wit"}
	earned, err := advancer.Reward(raised, rules.Reward{Trait: wit})
	require.NoError(t, err)
	assert.Equal(t, earned.Build.Traits, merged(ours, earned).Build.Traits)
	selfGranted, err := advancer.Reward(ours, rules.Reward{Trait: wit, Granted: true})
	require.NoError(t, err)
	assert.True(t, merged(ours, selfGranted).Traits[1].Unearned)
}

package display_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/display"
	"traitsmith/rules/internal/rulestest"
)

const scoresOnly = `name = "Small"
group.stat = {name = "Stat", of = "score", min = 1, max = 9}
score.might = {name = "Might", group = "stat"}
score.wits = {name = "Wits", group = "stat"}
score.luck = {name = "Luck", group = "stat"}
score.charm = {name = "Charm", group = "stat"}
`

const withValues = scoresOnly + `
value.health = {name = "Health", short = "HP", formula = "might * 2", main = true}
value.pace = {name = "Pace", formula = "wits"}
`

const hero = `"scores": {"might": 2, "wits": 5, "luck": 1, "charm": 3}`

func labels(block rules.Block) (all []string) {
	for _, row := range block.Rows {
		all = append(all, row.Label)
	}
	return all
}

func TestTheHeadlineHasTheMainValuesOrElseTheBestScores(t *testing.T) {
	assert.Equal(t, "HP 4", display.Headline(rulestest.Under(t, rulestest.Game(t, withValues), hero)))
	plain := rulestest.Under(t, rulestest.Game(t, scoresOnly), hero)
	assert.Equal(t, "Wits 5 · Charm 3 · Might 2", display.Headline(plain))
}

func TestSomeoneByNumbersShowsOnlyWhatWasTyped(t *testing.T) {
	ogre := rulestest.Under(t, rulestest.Game(t, withValues), hero).Try(func(b *character.Build) {
		b.StatBlock = true
		b.Line = &character.SetLine{Attack: 6, Damage: "d8"}
		b.SetValue("health", 30)
	})
	assert.True(t, display.IsByNumbers(ogre))
	values := display.Values(ogre)
	if assert.Len(t, values, 1) {
		assert.Equal(t, 30, values[0].Number)
	}

	described := ogre.Try(func(b *character.Build) { b.Details["concept"] = "Bridge keeper" })
	assert.False(t, display.IsByNumbers(described))
	assert.Len(t, display.Values(described), 2)
}

func TestWhatTheRulesLackIsListedAndItsReasonsAreNot(t *testing.T) {
	s := rulestest.Under(t, rulestest.Game(t, withValues), hero+`, "roles": ["bard"],
		"traits": [{"id": "wings", "level": 2}],
		"adjustments": [{"value": "fate", "amount": 1, "reason": "cursed"}, {"value": "fate", "amount": 2}]`)
	assert.Equal(t, []rules.Row{
		{Label: "Role “bard”"},
		{Label: "Trait “wings”", Figure: "2"},
		{Label: "Adjustment of “fate”", Figure: "3"},
	}, display.Unrecognised(s).Rows)
	assert.Contains(t, display.Blocks(s), display.Unrecognised(s))
}

func TestADetailThatTheGameLacksStaysInTheProfile(t *testing.T) {
	s := rulestest.Under(t, rulestest.Game(t, withValues), hero+`, "details": {"star-sign": "Heron"}`)
	assert.Contains(t, labels(display.Blocks(s)[0]), "Star sign")
}

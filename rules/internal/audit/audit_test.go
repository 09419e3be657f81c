package audit_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/character"
	"traitsmith/rules/internal/rulestest"
)

func TestAnUnknownIDIsAnErrorThatSuggestsTheNearest(t *testing.T) {
	s := rulestest.Character(t, "petal-throne", `"traits": [{"id": "tuogh"}]`)
	assert.Contains(t, s.Errors()[0].Message, `Did you mean "tough"?`)
	assert.Equal(t, 30, s.Value("points-left").Number)
}

func TestAWaiverCoversOneProblemWhateverItsSentence(t *testing.T) {
	s := rulestest.Character(t, "petal-throne",
		rulestest.Average+`, "traits": [{"id": "small-build", "level": 2}, {"id": "large-build"}],
		"waivers": [{"code": "score-too-high", "about": ["small-build", "strength"], "reason": "Wiry"}]`)
	assert.Equal(t, []string{"exclusion"}, rulestest.Codes(s.Errors()))
	assert.Equal(t, []string{"exclusion"},
		rulestest.Codes(s.Try(func(b *character.Build) { b.Scores["strength"] = 7 }).Errors()))
}

func TestAnUnlimitedNPCIsFreeOfBudgetsButNotOfContradictions(t *testing.T) {
	s := rulestest.Character(t, "petal-throne",
		`"unlimited": true, "scores": {"strength": 40}, "traits": [{"id": "high-pedhetl"}, {"id": "low-pedhetl"}]`)
	assert.Equal(t, []string{"exclusion"}, rulestest.Codes(s.Errors()))
}

func TestTheSameOptionInTwoSpellingsIsADuplicate(t *testing.T) {
	s := rulestest.Character(t, "petal-throne", `"traits": [{"id": "physical-advantage", "detail": "good-eyesight"},
		{"id": "physical-advantage", "detail": "Good eyesight"}]`)
	assert.Equal(t, []string{"duplicate"}, rulestest.Codes(s.Errors()))
}

func TestAnOptionMayBeWrittenAsItIsShown(t *testing.T) {
	rs := rulestest.Example(t, "lantern", `trait.hardy = {ask = "Against what?", options = ["Fire", "Föhn wind"]}`)
	s := rulestest.Under(t, rs, `"traits": [{"id": "hardy", "detail": "fohn-wind"}]`)
	assert.Empty(t, s.Errors())
	assert.Equal(t, "Hardy (Föhn wind)", s.Traits[0].Title())
}

func TestTraitsThatWouldFillTheMemoryAreCutOffWithAnError(t *testing.T) {
	rs := rulestest.Example(t, "barrows", "trait.bond.levels = ['"+strings.Repeat("Long. ", 1000)+"']")
	s := rs.NewCharacter().Try(func(b *character.Build) {
		for i := range 1000 {
			b.Traits = append(b.Traits, character.Trait{ID: "bond", Level: 1, Detail: strconv.Itoa(i)})
		}
	})
	assert.Contains(t, rulestest.Codes(s.Errors()), "too-much-text")
	assert.Len(t, s.Traits, 166)
	assert.Len(t, s.Build.Traits, 1000, "the file loses nothing")
}

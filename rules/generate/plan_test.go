package generate_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/generate"
	"traitsmith/rules/internal/rulestest"
)

func TestAGameWithoutArchetypesSpendsItsBudgetsAndVaries(t *testing.T) {
	builds := map[string]bool{}
	lame := 0
	for _, s := range rulestest.Generate(t, rulestest.Example(t, "lantern", ""), generate.Brief{Seed: 1}, 100) {
		require.Empty(t, s.Errors())
		assert.NotEmpty(t, s.Build.Name)
		assert.Zero(t, s.Value("points-left").Number)
		assert.LessOrEqual(t, s.Value("training-left").Number, 3, "the last levels cost 3 and 4")
		builds[fmt.Sprint(s.Build.Scores, s.Build.Traits, s.Build.Skills)] = true
		if slices.ContainsFunc(s.Traits, func(held rules.HeldTrait) bool { return held.ID == "lame" }) {
			lame++
		}
	}
	assert.Greater(t, len(builds), 90)
	assert.InDelta(t, 25, lame, 20, "a game's only weakness is neither nobody's nor everyone's")
}

func TestAnArchetypeGetsItsRoleItsBestRollAndItsKit(t *testing.T) {
	best := 0
	brief := generate.Brief{Archetype: "door-ward", Power: "veteran"}
	for _, s := range rulestest.Generate(t, rulestest.Example(t, "barrows", ""), brief, 40) {
		require.Empty(t, s.Errors())
		assert.True(t, rulestest.Step(s).Done)
		assert.Equal(t, []string{"warden"}, s.Build.Roles)
		assert.Equal(t, 3, s.Score("level"))
		assert.Greater(t, s.Value("guard").Number, 10+(s.Score("grace")-11)/2, "its armour comes with its figures")
		assert.True(t, slices.ContainsFunc(s.Traits, func(held rules.HeldTrait) bool {
			return held.ID == "bond" && held.Detail != ""
		}))
		assert.False(t, slices.ContainsFunc(s.Traits, func(held rules.HeldTrait) bool { return held.ID == "sickly" }))
		if s.Score("brawn") == slices.Max(rulestest.Scores(s)) {
			best++
		}
	}
	assert.Greater(t, best, 30)
}

func TestFinishingKeepsTypedScoresAndRollsNoDice(t *testing.T) {
	start := rulestest.Under(
		t,
		rulestest.Example(t, "barrows", ""),
		`"roles": ["chanter"], "scores": {"brawn": 5}, "skills": [{"id": "locks"}]`,
	)
	g, err := generate.New(start.Rules, generate.Brief{})
	require.NoError(t, err)
	s, err := g.Finish(start)
	require.NoError(t, err)
	assert.Equal(t, 5, s.Score("brawn"))
	assert.Equal(t, start.Build.Skills[0], s.Build.Skills[0])
	assert.Equal(t, []string{"chanter"}, s.Build.Roles)
	assert.Empty(t, s.Build.Log)
}

func TestARuleThatTheStartBreaksIsMendedOrNamed(t *testing.T) {
	brave := rulestest.Example(t, "lantern", "rule.brave.holds = 'heart >= 4 and climbing'")
	for _, s := range rulestest.Generate(t, brave, generate.Brief{}, 10) {
		assert.GreaterOrEqual(t, s.Score("heart"), 4)
	}
	g, err := generate.New(
		rulestest.Example(t, "lantern", "rule.never = {holds = 'heart > 9', says = 'Nobody is that brave.'}"),
		generate.Brief{},
	)
	require.NoError(t, err)
	_, err = g.Next()
	assert.ErrorContains(t, err, "Nobody is that brave.")
}

func TestAGameWithoutBudgetsStillGivesPeople(t *testing.T) {
	rs := rulestest.Game(t, `group.stat = {name = "Stat", of = "score", min = 1, max = 9}
		group.art = {name = "Art", of = "skill", max = 3}
		score.wits = {name = "Wits", group = "stat"}
		skill.song = {name = "Song", group = "art"}`)
	wits := map[int]bool{}
	singers := 0
	for _, s := range rulestest.Generate(t, rs, generate.Brief{}, 30) {
		wits[s.Score("wits")] = true
		singers += len(s.Skills)
	}
	assert.Greater(t, len(wits), 4)
	assert.Positive(t, singers)
}

func TestARuleThatAsksForAnExactShapeIsMet(t *testing.T) {
	text := `group.art = {name = "Art", of = "skill", min = 1, max = 4}
		rule.pyramid.holds = """count(art, each.level = 3) = 1 and count(art, each.level = 2) = 2 \
			and count(art, each.level = 1) = 3"""`
	for i := range 8 {
		text += fmt.Sprintf("\nskill.art%d = {name = 'Art', group = 'art'}", i)
	}
	for _, s := range rulestest.Generate(t, rulestest.Game(t, text), generate.Brief{}, 30) {
		assert.GreaterOrEqual(t, len(s.Skills), 6)
	}
}

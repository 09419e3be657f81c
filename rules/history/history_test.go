package history_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/history"
	"traitsmith/rules/internal/rulestest"
)

func TestTheHistoryShowsWhatWasBoughtWhen(t *testing.T) {
	s := history.BeginPlay(rulestest.Character(t, "petal-throne", rulestest.Average), "2030-01-01")
	s = history.Award(s, s.Rules.Budgets.Get("skill-points"), 5, "2030-01-02", "The siege")
	s = rulestest.InPlay(s, "2030-01-03", func(b *character.Build) { b.SetSkill("sword", 1) })
	s = rulestest.InPlay(s, "2030-01-03", func(b *character.Build) { b.SetSkill("sword", 2); b.Scores["psyche"] = 5 })
	s = rulestest.InPlay(s, "2030-01-03", func(b *character.Build) { b.Scores["psyche"] = 4 })
	var lines []string
	for _, event := range s.Build.History {
		lines = append(lines, event.Date+" "+history.Describe(s, event))
	}
	assert.Equal(t, []string{"2030-01-01 Finished character creation", "2030-01-02 Awarded Skill points +5",
		"2030-01-03 Gained Sword at 2"}, lines)
	assert.Equal(t, 25+5-16, s.Value("skill-points-left").Number)
}

func TestATraitGainedOrLostThroughTheStoryCostsNothing(t *testing.T) {
	before := rulestest.Character(t, "petal-throne",
		rulestest.Average+`, "stage": "play", "traits": [{"id": "vow", "level": 2, "detail": "Silence"}]`)
	after := rulestest.InPlay(before, "2030-01-01",
		func(b *character.Build) { b.Remove("vow"); b.SetTrait("tough", 3) })
	assert.Equal(t, before.Value("points-left").Number-5, after.Value("points-left").Number)
	story := after.Try(func(b *character.Build) {
		b.History[0].Kind = character.Story
		b.History[1].Kind = character.Story
	})
	assert.Equal(t, before.Value("points-left").Number, story.Value("points-left").Number)
}

func TestAnAwardOfLevelsRaisesTheScore(t *testing.T) {
	s := rulestest.Character(t, "dark-eye", `"stage": "play"`)
	assert.Equal(t, s.Value("magic-resistance").Number+1,
		history.Award(s, s.Rules.Budgets.Get("level"), 3, "", "").Value("magic-resistance").Number)
}

func TestTakingBackALevelLeavesNoTraceInTheHistory(t *testing.T) {
	s := rulestest.Character(t, "dark-eye", `"stage": "play"`)
	s = history.Award(s, s.Rules.Budgets.Get("level"), 1, rulestest.Today, "")
	assert.Empty(t, told(rulestest.InPlay(s, rulestest.Today, func(b *character.Build) {
		b.History = nil
		b.Scores["level"] = 1
	})))
	assert.Equal(t, []string{"Awarded Level +1", "Level from 2 to 1"},
		told(rulestest.InPlay(s, rulestest.Today, func(b *character.Build) { b.Scores["level"] = 1 })))
}

func TestGearAndRolesEnterTheHistory(t *testing.T) {
	s := rulestest.Character(t, "joyous-heroes", `"stage": "play", "items": [{"list": "gear", "name": "Lamp"}]`)
	s = rulestest.InPlay(s, rulestest.Today, func(b *character.Build) {
		b.Items = append(b.Items, character.Item{List: "gear"})
	})
	for _, typed := range []string{"R", "Ro", "Rope"} {
		s = rulestest.InPlay(s, rulestest.Today, func(b *character.Build) { b.Items[1].Name = typed })
	}
	s = rulestest.InPlay(s, rulestest.Today, func(b *character.Build) {
		b.Items = b.Items[1:]
		b.SetRole("priest",
			true)
	})
	assert.Equal(t, []string{"Gained Rope", "Lost Lamp", "Gained Priest"}, told(s))
}

func TestPlayBeginsOnce(t *testing.T) {
	s := history.BeginPlay(history.BeginPlay(rulestest.Character(t, "yags", ""),
		"2030-01-01").Try(func(b *character.Build) { b.Stage = character.Creation }), rulestest.Today)
	assert.Equal(t, []string{"Finished character creation"}, told(s))
}

func told(s *rules.Sheet) (lines []string) {
	for _, event := range s.Build.History {
		lines = append(lines, history.Describe(s, event))
	}
	return lines
}

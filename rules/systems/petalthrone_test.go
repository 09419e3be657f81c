package systems_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules"
)

const average = `"scores": {"strength": 6, "dexterity": 4, "intelligence": 4, "psyche": 4, "willpower": 5, "charisma": 4}`

func TestTheCataloguesAreWhole(t *testing.T) {
	count := func(system string, entries func(*rules.RuleSet) []*rules.Entry) map[string]int {
		groups := map[string]int{}
		for _, entry := range entries(ruleSet(t, system, "")) {
			groups[entry.Group]++
		}
		return groups
	}
	traits := func(rs *rules.RuleSet) []*rules.Entry { return rs.Traits.Entries() }
	assert.Equal(t, map[string]int{"attribute": 16, "defect": 16}, count("petal-throne", traits))
	assert.Equal(
		t,
		map[string]int{"general": 51, "combat": 18},
		count("petal-throne", func(rs *rules.RuleSet) []*rules.Entry { return rs.Skills.Entries() }),
	)
	assert.Equal(t, map[string]int{"talent": 41, "flaw": 37}, count("joyous-heroes", traits))
}

func TestAValueIsItsWorking(t *testing.T) {
	s := character(
		t,
		"petal-throne",
		average+`, "traits": [{"id": "tough", "level": 2}], "adjustments": [{"value": "pedhetl", "amount": 2, "reason": "A blessing"}]`,
	)
	assert.Equal(t, "(Strength 6 + Willpower 5) × 5 + Tough 10", s.Value("health").Working.String())
	assert.Equal(t, "4 + GM (A blessing) 2", s.Value("pedhetl").Working.String())
	assert.Equal(t, 33, s.Value("energy-pool").Number, "values that depend on an adjusted one read the result")
}

func TestSituationalModifiersAreGroupedBySituation(t *testing.T) {
	s := character(t, "petal-throne", average+`, "traits": [{"id": "tough", "level": 2}, {"id": "large-build"}]`)
	assert.Contains(t, s.Situations(), rules.Situation{ID: "resisting-poison", Name: "Resisting poison", Total: "+3", Sources: "Tough +2, Large Build +1"})
}

func TestAnUnknownIDIsAnErrorThatSuggestsTheNearest(t *testing.T) {
	s := character(t, "petal-throne", `"traits": [{"id": "tuogh"}]`)
	assert.Contains(t, s.Errors()[0].Message, `Did you mean "tough"?`)
	assert.Equal(t, 30, s.Value("points-left").Number)
}

func TestAWaiverCoversOneProblemWhateverItsSentence(t *testing.T) {
	s := character(t, "petal-throne", average+`, "traits": [{"id": "small-build", "level": 2}, {"id": "large-build"}],
		"waivers": [{"code": "score-too-high", "about": ["small-build", "strength"], "reason": "Wiry"}]`)
	assert.Equal(t, []string{"exclusion"}, codes(s.Errors()))
	assert.Equal(t, []string{"exclusion"}, codes(s.Try(func(b *rules.Build) { b.Scores["strength"] = 7 }).Errors()))
}

func TestAnUnlimitedNPCIsFreeOfBudgetsButNotOfContradictions(t *testing.T) {
	s := character(t, "petal-throne", `"unlimited": true, "scores": {"strength": 40}, "traits": [{"id": "high-pedhetl"}, {"id": "low-pedhetl"}]`)
	assert.Equal(t, []string{"exclusion"}, codes(s.Errors()))
}

func inPlay(s *rules.Sheet, date string, edit func(*rules.Build)) *rules.Sheet {
	return s.Try(edit).Chronicled(s, date)
}

func TestTheHistoryShowsWhatWasBoughtWhen(t *testing.T) {
	s := character(t, "petal-throne", average).BeginPlay("2030-01-01")
	s = s.Award(s.Rules.Budgets.Get("skill-points"), 5, "2030-01-02", "The siege")
	s = inPlay(s, "2030-01-03", func(b *rules.Build) { b.SetSkill("sword", 1) })
	s = inPlay(s, "2030-01-03", func(b *rules.Build) { b.SetSkill("sword", 2); b.Scores["psyche"] = 5 })
	s = inPlay(s, "2030-01-03", func(b *rules.Build) { b.Scores["psyche"] = 4 })
	var lines []string
	for _, event := range s.Build.History {
		lines = append(lines, event.Date+" "+s.Describe(event))
	}
	assert.Equal(t, []string{"2030-01-01 Began play", "2030-01-02 Awarded Skill points +5", "2030-01-03 Gained Sword at 2"}, lines)
	assert.Equal(t, 25+5-16, s.Value("skill-points-left").Number)
}

func TestATraitGainedOrLostThroughTheStoryCostsNothing(t *testing.T) {
	before := character(t, "petal-throne", average+`, "stage": "play", "traits": [{"id": "vow", "level": 2, "detail": "Silence"}]`)
	after := inPlay(before, "2030-01-01", func(b *rules.Build) { b.Remove("vow"); b.SetTrait("tough", 3) })
	assert.Equal(t, before.Value("points-left").Number-5, after.Value("points-left").Number)
	story := after.Try(func(b *rules.Build) { b.History[0].Kind, b.History[1].Kind = rules.Story, rules.Story })
	assert.Equal(t, before.Value("points-left").Number, story.Value("points-left").Number)
}

func TestAnAptitudeBoughtInPlayHalvesOnlyLaterSteps(t *testing.T) {
	s := character(t, "petal-throne", average+`, "stage": "play", "skills": [{"id": "sword", "level": 1}]`)
	s = s.Try(func(b *rules.Build) { b.SetTrait("aptitude", 2).Skill = "sword" })
	s = s.Try(func(b *rules.Build) { b.SetSkill("sword", 2) })
	assert.Equal(t, 4+12/2, s.Skills[0].Cost)
}

func TestAnAptitudeFollowsItsSkillWhenThatIsReworded(t *testing.T) {
	s := character(t, "petal-throne", `"stage": "play", "skills": [{"id": "scholar", "level": 3, "detail": "Lwa"}],
		"traits": [{"id": "aptitude", "skill": "scholar", "detail": "Lwa"}]`)
	assert.Equal(t, 15, s.Try(func(b *rules.Build) { b.Skills[0].Detail = "Law" }).Skills[0].Cost)
}

func TestTheSameOptionInTwoSpellingsIsADuplicate(t *testing.T) {
	s := character(t, "petal-throne", `"traits": [{"id": "physical-advantage", "detail": "good-eyesight"},
		{"id": "physical-advantage", "detail": "Good eyesight"}]`)
	assert.Equal(t, []string{"duplicate"}, codes(s.Errors()))
}

func TestAnAwardOfLevelsRaisesTheScore(t *testing.T) {
	s := character(t, "dark-eye", `"stage": "play"`)
	assert.Equal(t, s.Value("magic-resistance").Number+1, s.Award(s.Rules.Budgets.Get("level"), 3, "", "").Value("magic-resistance").Number)
}

func TestAnAptitudeForASpellGroupHalvesTheSpellsLearntAfterIt(t *testing.T) {
	spell := func(group string) rules.Item {
		return rules.Item{List: "spells", Name: "A spell", Fields: map[string]string{"group": group, "skill-points": "6"}}
	}
	s := character(t, "petal-throne", average+`, "stage": "play"`)
	whole := s.Value("skill-points-left").Number
	s = s.Try(func(b *rules.Build) { b.Items = append(b.Items, spell("Pedhétl")) })
	s = s.Try(func(b *rules.Build) { b.SetTrait("aptitude", 2).Detail = "pedhetl" })
	s = s.Try(func(b *rules.Build) { b.Items = append(b.Items, spell("PEDHETL"), spell("Fire")) })
	assert.Equal(t, whole-6-3-6, s.Value("skill-points-left").Number)
}

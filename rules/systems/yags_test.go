package systems_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/display"
	"traitsmith/rules/fight"
	"traitsmith/rules/generate"
	"traitsmith/rules/internal/rulestest"
)

func TestTheCreaturesOfYAGSHaveTheirPrintedFigures(t *testing.T) {
	for id, want := range map[string][]int{ // size, initiative, attack, defence, damage, soak, move
		"wolf":           {4, 16, 25, 26, 16, 12, 12},
		"dire-wolf":      {6, 20, 42, 41, 21, 15, 16},
		"war-dog":        {4, 16, 27, 26, 15, 12, 13},
		"red-deer":       {5, 16, 13, 8, 13, 14, 13},
		"boar":           {3, 12, 18, 18, 18, 13, 10},
		"black-bear":     {6, 12, 14, 11, 22, 14, 15},
		"brown-bear":     {7, 12, 14, 9, 29, 18, 18},
		"riding-horse":   {9, 12, 10, 8, 19, 12, 20},
		"heavy-warhorse": {10, 12, 17, 14, 22, 15, 23},
		"thug":           {5, 12, 14, 15, 21, 15, 13},
		"man-at-arms":    {5, 8, 19, 22, 24, 20, 11},
		"warrior":        {5, 8, 25, 28, 28, 22, 13},
	} {
		s := rulestest.Generate(t, rulestest.Newest(t, "yags", ""), generate.Brief{Archetype: id}, 1)[0]
		line := fight.Attacks(s)[0]
		assert.Equal(t, want, []int{s.Value("size").Number, s.Value("initiative").Number, line.Attack, *line.Defence,
			int(meanOf(t, line.Damage)),
			s.Value("soak").Number, s.Value("move").Number}, id)
	}
}

func TestATrackOfAnyLengthHasTheBooksPenalties(t *testing.T) {
	rs := rulestest.Newest(t, "yags", "")
	for keys, want := range map[string]string{
		`"set": {"size": 3}`:                        "−10 −15 −25 −40",
		`"set": {"size": 5}`:                        "0 −5 −10 −15 −25 −40",
		`"set": {"size": 7}`:                        "0 0 −5 −5 −10 −15 −25 −40",
		`"set": {"size": 11}`:                       "0 0 0 −5 −5 −10 −10 −15 −15 −25 −25 −40",
		`"traits": [{"id": "high-pain-threshold"}]`: "0 0 −5 −10 −15 −25",
		`"traits": [{"id": "low-pain-threshold"}]`:  "−5 −10 −15 −25 −40 −40",
	} {
		blocks := display.Blocks(rulestest.Playing(t, rs, keys))
		tracks := blocks[slices.IndexFunc(blocks, func(b rules.Block) bool { return b.Style == rules.Tracks })]
		assert.Equal(t, want, strings.Join(tracks.Rows[0].Cells, " "), keys)
	}
}

func TestAPackageIsFreeAndItsLowAttributeCannotBeBoughtBack(t *testing.T) {
	rs := rulestest.Newest(t, "yags", "")
	thegn := rulestest.Under(t, rs, `"roles": ["thegn"], "details": {"age": "30 winters"}`)
	assert.Equal(t, []int{4, 2, 10, 8 + 10, 20},
		[]int{thegn.Score("strength"), thegn.Score("perception"), thegn.Value("points-left").Number,
			thegn.Value("skill-points-left").Number, thegn.Value("fear-base").Number})
	assert.True(t, thegn.Legal())

	raised := thegn.Try(func(b *character.Build) {
		b.Scores["strength"] = 5
		b.SetSkill("weapon-and-shield", 5)
		b.SetTrait("valour", 3)
	})
	assert.Equal(t, []int{10 - 5 - 2, 18 - 5},
		[]int{raised.Value("points-left").Number, raised.Value("skill-points-left").Number})
	assert.False(t, thegn.Try(func(b *character.Build) { b.Scores["perception"] = 3 }).Legal())
}

func TestWhatIsRaisedInPlayCostsExperience(t *testing.T) {
	s := rulestest.Playing(t, rulestest.Newest(t, "yags", ""), `"skills": [{"id": "bow", "level": 3}]`)
	grown := rulestest.InPlay(s, rulestest.Today, func(b *character.Build) {
		b.SetSkill("bow", 5)
		b.SetSkill("stealth", 3)
		b.SetTrait("valour", 1)
		b.SetTrait("ambush", 1)
		b.Scores["will"] = 4
	})
	assert.Equal(t, -(4 + 5 + 3 + 10 + 2 + 12), grown.Value("experience-left").Number)
	for _, budget := range []string{"points-left", "skill-points-left"} {
		assert.Equal(t, s.Value(budget).Number, grown.Value(budget).Number, budget)
	}
}

func TestTheAbilityRoll(t *testing.T) {
	s := rulestest.Playing(t, rulestest.Newest(t, "yags", ""),
		`"scores": {"empathy": 4}, "skills": [{"id": "ride", "level": 7}],
		"items": [{"list": "gear", "name": "Sack", "quantity": 2, "fields": {"load": "5 kg"}}]`)
	for _, c := range []struct {
		check, with   string
		target, faces int
	}{
		{"strength", "", 20, 13},    // 3 × 4
		{"agility", "", 20, 9},      // under load, 2 × 4
		{"ride", "", 20, 15},        // 2 × 7
		{"empathy", "ride", 20, 19}, // only a fumble fails
		{"swim", "", 2, 18},         // unskilled, it fumbles on 1 and 2
		{"etiquette", "", 10, 9},    // half of 4 × Charm 2 + d20
		{"history", "", 10, 0},      // a knowledge cannot be tried
	} {
		trial := rulestest.Prepare(t, s, rules.Attempt{Check: c.check, With: c.with, Target: &c.target})
		assert.InDelta(t, float64(c.faces)/20, trial.Chance, 1e-9, "%s: %s", c.check, trial.Working)
	}
}

func TestAWorkingAsksForNoRollThatTheDieLacks(t *testing.T) {
	s := rulestest.Character(t, "yags", `"name": "Ann"`) // with 12 against fear
	for target, says := range map[int]string{8: "may show as little as 1.", 20: "must show at least 8.",
		32: "must show at least 20.", 33: "would need more than 20."} {
		assert.Contains(t, rulestest.Prepare(t, s, rules.Attempt{Check: "fear", Target: &target}).Working, says)
	}
}

func TestATraitCheckNeverFumbles(t *testing.T) {
	s := rulestest.Playing(t, rulestest.Newest(t, "yags", ""),
		`"traits": [{"id": "restraint", "level": 2}], "skills": [{"id": "intimidation", "level": 4}]`)
	for _, check := range []string{"will", "fear", "persuasion"} {
		assert.InDelta(t, 1, rulestest.Prepare(t, s, rules.Attempt{Check: check, Target: new(10)}).Chance, 1e-12, check)
	}
	calm := rulestest.Prepare(t, s, rules.Attempt{Check: "will", Ticked: []string{"Keeping their temper"}})
	assert.InDelta(t, 1, calm.Chance, 1e-12)
	assert.Contains(t, calm.Working, "cannot be fumbled.")
	others := []rules.Attempt{{Check: "strength"}, {Check: "intimidation"}, {Check: "will", With: "intimidation"}}
	for _, attempt := range others {
		attempt.Target = new(10)
		assert.InDelta(t, 0.95, rulestest.Prepare(t, s, attempt).Chance, 1e-12, attempt)
	}
}

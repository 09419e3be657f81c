package systems_test

import (
	"fmt"
	"slices"
	"testing"

	"traitsmith/rules/internal/rulestest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/generate"
)

func levels(s *rules.Sheet) map[string]int {
	all := map[string]int{}
	for _, t := range s.Traits {
		all[t.ID] = t.Level
	}
	for _, skill := range s.Skills {
		all[skill.ID] = skill.Level
	}
	for _, score := range s.Scores {
		all[score.Def.ID] = score.Number
	}
	return all
}

func distinct(sheets []*rules.Sheet) int {
	seen := map[string]bool{}
	for _, s := range sheets {
		var traits []string
		for _, t := range s.Traits {
			traits = append(traits, t.ID)
		}
		slices.Sort(traits)
		seen[fmt.Sprint(levels(s), traits)] = true
	}
	return len(seen)
}

func TestEveryArchetypeAtEveryPowerIsLegalSpentAndTrueToItself(t *testing.T) {
	for _, rs := range rulestest.Registry.FirstEditions() {
		for _, archetype := range rs.Archetypes.All() {
			for seed, power := range append([]string{"", ""}, rs.Powers.IDs()...) {
				t.Run(fmt.Sprint(rs.ID, "/", archetype.ID, "/", power), func(t *testing.T) {
					dozen := rulestest.Generate(t, rs, generate.Brief{
						Archetype: archetype.ID,
						Power:     power,
						Seed:      uint64(seed),
					}, 12)
					assert.Equal(t, 12, distinct(dozen))
					for _, s := range dozen {
						checkGenerated(t, s, archetype)
					}
				})
			}
		}
	}
}

func checkGenerated(t *testing.T, s *rules.Sheet, archetype *gamefile.Archetype) {
	require.Empty(t, s.Errors())
	assert.NotEmpty(t, s.Build.Name)
	for _, code := range []string{
		"detail-missing",
		"log-disagrees",
		"log-broken",
		"aptitude-unused",
		"odd-pair",
		"descriptor-count",
		"too-little-pedhetl",
	} {
		assert.NotContains(t, rulestest.Codes(s.Problems), code)
	}
	for _, v := range s.Values {
		assert.True(t, !v.Def.Budget || v.Number >= 0 && v.Number <= 2, "%s is %d", v.Def.ID, v.Number)
	}
	held := levels(s)
	for id, least := range archetype.Must {
		assert.GreaterOrEqual(t, held[id], least, id)
	}
	for _, choices := range archetype.OneOf {
		assert.True(t, slices.ContainsFunc(choices, func(id string) bool { return held[id] > 0 }), "%v", choices)
	}
	assert.ElementsMatch(t, archetype.Roles, s.Build.Roles)
	if procedure := s.Rules.Creation; procedure != nil {
		assert.True(t, procedure.Step(s).Done)
	}
	assert.Equal(t, rulestest.Encode(t, s), rulestest.Encode(t, rulestest.Parse(t, []byte(rulestest.Encode(t, s)))))
}

func TestResultsVaryAndASeedRepeatsThem(t *testing.T) {
	for _, rs := range rulestest.Registry.FirstEditions() {
		first := rulestest.Generate(t, rs, generate.Brief{Seed: 7}, 200)
		again := rulestest.Generate(t, rs, generate.Brief{Seed: 7}, 200)
		assert.GreaterOrEqual(t, distinct(first), 190, rs.Name)
		for i := range first {
			require.Equal(t, rulestest.Encode(t, first[i]), rulestest.Encode(t, again[i]))
		}
	}
}

func finish(t *testing.T, start *rules.Sheet, seed uint64) (*rules.Sheet, error) {
	g, err := generate.New(start.Rules, generate.Brief{Seed: seed})
	require.NoError(t, err)
	return g.Finish(start)
}

func TestFinishingKeepsWhatTheGMChose(t *testing.T) {
	for _, c := range []struct{ system, keys string }{
		{"petal-throne", `"scores": {"strength": 2}, "traits": [{"id": "vow", "detail": "Silence"}],
			"skills": [{"id": "ritual-magic", "level": 2}]`},
		{"petal-throne", `"traits": [{"id": "addicted", "level": 2}]`},
		{"joyous-heroes", `"scores": {"body": 3}, "traits": [{"id": "streetfighter"}, {"id": "scholar-of-note"}]`},
		{"joyous-heroes", `"roles": ["priest"]`},
		{"dark-eye", `"roles": ["elf"]`},
		{"dark-eye", `"roles": ["dwarf"], "scores": {"wisdom": 13}`},
		{"dark-eye", `"creation-log": [{"step": "virtues", "choice": "roll", "dice": [1,1,1,1,1,1,1,2]},
			{"step": "flaws", "choice": "roll", "dice": [6,6,6,6,6,6,6]}]`},
		{"yags", `"scores": {"will": 2}, "traits": [{"id": "cursed", "level": 3}]`},
		{"manners", `"scores": {"grace": 4}, "traits": [{"id": "lore", "detail": "Bees"}]`},
	} {
		for seed := range uint64(8) {
			start := rulestest.Character(t, c.system, `"name": "Kept", `+c.keys)
			done, err := finish(t, start, seed)
			require.NoError(t, err, c.keys)
			assert.Empty(t, done.Errors(), c.keys)
			assert.Equal(t, "Kept", done.Build.Name)
			assert.Subset(t, done.Build.Roles, start.Build.Roles)
			for id, number := range start.Build.Scores {
				assert.Equal(t, number, done.Score(id))
			}
			for i, trait := range start.Build.Traits {
				assert.Equal(t, trait.Level, done.Build.Traits[i].Level)
				assert.Contains(t, done.Build.Traits[i].Detail, trait.Detail)
			}
		}
	}
}

func TestFinishingNamesTheChoiceInTheWay(t *testing.T) {
	_, err := finish(
		t,
		rulestest.Character(t, "petal-throne", `"scores": {"strength": 9}, "traits": [{"id": "small-build"}]`),
		1,
	)
	assert.ErrorContains(t, err, "Small Build 1 allows Strength 7")
}

func TestTheGeneratorObeysHouseRules(t *testing.T) {
	rs := rulestest.Rules(t, "petal-throne", `budget.points.amount = 40
		ruling.defect-cap.value = 1
		skill.sword.banned = true
		trait.tough.banned = true`)
	for _, s := range rulestest.Generate(t, rs, generate.Brief{Archetype: "warrior"}, 20) {
		assert.Empty(t, s.Errors())
		assert.LessOrEqual(t, s.Value("points-left").Number, 2)
		assert.GreaterOrEqual(t, s.Value("points-left").Of, 40)
		assert.NotContains(t, levels(s), "sword")
	}
}

func TestAnUnknownArchetypeListsTheKnownOnes(t *testing.T) {
	_, err := generate.New(rulestest.Rules(t, "yags", ""), generate.Brief{Archetype: "pilot"})
	assert.ErrorContains(t, err, "soldier, rogue")
}

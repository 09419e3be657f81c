package systems_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/edition"
	"traitsmith/rules/fight"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/generate"
	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/words"
)

// eachNewest runs a test for the newest edition of each built-in game.
func eachNewest(t *testing.T, test func(*testing.T, *rules.RuleSet)) {
	for _, id := range rulestest.Registry.IDs() {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			test(t, rulestest.Newest(t, id, ""))
		})
	}
}

func people(rs *rules.RuleSet) []string {
	return slices.DeleteFunc(rs.Archetypes.IDs(), func(id string) bool {
		return slices.ContainsFunc(rs.Creatures(), func(c *gamefile.Archetype) bool { return c.ID == id })
	})
}

func TestEveryNPCIsAPersonWithoutAProblem(t *testing.T) {
	eachNewest(t, func(t *testing.T, rs *rules.RuleSet) {
		require.Contains(t, people(rs), "leader")
		require.Contains(t, rs.Powers.IDs(), "ordinary")
		for _, archetype := range people(rs) {
			for _, power := range append(rs.Powers.IDs(), "") {
				brief := generate.Brief{Archetype: archetype, Power: power, Seed: 2}
				for _, s := range rulestest.Generate(t, rs, brief, 3) {
					for _, detail := range []string{"gender", "age", "appearance", "manner", "want"} {
						assert.Regexp(t, `^[^{}]+$`, s.Build.Details[detail], "%s of %s", detail, archetype)
					}
					for _, problem := range s.Problems {
						assert.Contains(t, []string{
							"unspent",
							"see-gm",
							"odd-pair",
							"school-advice",
						}, problem.Code, "%s %s: %s", power, archetype, problem.Message)
					}
					assert.True(t, s.Legal())
					assert.NotEmpty(t, s.Build.Items, archetype)
				}
			}
		}
	})
}

func TestLooksDifferAndNamesBeginDifferently(t *testing.T) {
	eachNewest(t, func(t *testing.T, rs *rules.RuleSet) {
		for _, archetype := range []string{"", "leader"} {
			looks := map[string]bool{}
			beginnings := map[string]bool{}
			for i, s := range rulestest.Generate(t, rs, generate.Brief{Archetype: archetype, Seed: 5}, 60) {
				looks[s.Build.Details["appearance"]] = true
				if i < 12 {
					beginnings[string([]rune(words.Fold(s.Build.Name))[:2])] = true
				}
			}
			assert.GreaterOrEqual(t, len(looks), 55)
			assert.Len(t, beginnings, 12)
		}
	})
}

func TestOnlyWhatDefinesAnArchetypeIsSharedByMoreThanTwoThirds(t *testing.T) {
	eachNewest(t, func(t *testing.T, rs *rules.RuleSet) {
		for _, id := range people(rs) {
			holders := map[string]int{}
			archetype := rs.Archetypes.Get(id)
			for _, s := range rulestest.Generate(t, rs, generate.Brief{Archetype: id, Seed: 6}, 12) {
				chosen := map[string]bool{}
				for _, trait := range s.Traits {
					chosen[trait.ID] = trait.Level > trait.Start && rs.Scores.Get(trait.ID) == nil
				}
				for _, skill := range s.Skills {
					chosen[skill.ID] = skill.Index >= 0 && (skill.Level > skill.Start || skill.Start == 0)
				}
				for entry, is := range chosen {
					_, must := archetype.Must[entry]
					if is && !must && !slices.Contains(slices.Concat(archetype.OneOf...), entry) {
						holders[entry]++
					}
				}
			}
			for entry, count := range holders {
				assert.LessOrEqual(t, count, 8, "%s in %s", entry, id)
			}
		}
	})
}

func TestALookAgreesWithTheTraitsAndANameWithTheGender(t *testing.T) {
	rs := rulestest.Newest(t, "petal-throne", "")
	g, err := generate.New(rs, generate.Brief{Archetype: "guard"})
	require.NoError(t, err)
	for range 12 {
		s, err := g.Finish(rulestest.Under(
			t,
			rs,
			`"traits": [{"id": "large-build"}], "details": {"gender": "female", "age": "58"}`,
		))
		require.NoError(t, err)
		build, rest, _ := strings.Cut(s.Build.Details["appearance"], ",")
		assert.Contains(t, rs.Names.Get("usual-large").Parts, build)
		assert.Regexp(t, "grey|white|silvery", rest)
		assert.Regexp(t, "(a|e|i) hi", s.Build.Name)
	}
}

func TestEveryCasterHasSpellsThatItCanRollFor(t *testing.T) {
	for _, caster := range [][2]string{
		{"petal-throne", "sorcerer"},
		{"joyous-heroes", "sorcerer"},
		{"dark-eye", "magician"},
		{"dark-eye", "witch"},
	} {
		rs := rulestest.Newest(t, caster[0], "")
		for _, s := range rulestest.Generate(t, rs, generate.Brief{Archetype: caster[1], Seed: 8}, 12) {
			spells := 0
			for _, check := range s.Checks() {
				isSpell := strings.HasPrefix(check.Name, "Cast ")
				if isSpell && rulestest.Prepare(t, s, rules.Attempt{Check: check.ID}).Chance > 0.1 {
					spells++
				}
			}
			assert.GreaterOrEqual(t, spells, 2, caster)
		}
	}
}

func TestEveryCheckCanBeWorkedOutAndRolled(t *testing.T) {
	eachNewest(t, func(t *testing.T, rs *rules.RuleSet) {
		for i := 0; i < len(rs.Archetypes.All()); i += 3 {
			s := rulestest.Generate(t, rs, generate.Brief{Archetype: rs.Archetypes.IDs()[i]}, 1)[0]
			for j, check := range s.Checks() {
				if len(s.Checks()) > 60 && j%5 != i%5 { // a hundred talents are all alike
					continue
				}
				attempt := rules.Attempt{Check: check.ID}
				if check.Opposed {
					attempt.Against = s
				}
				_, says := rulestest.Prepare(t, s, attempt).Roll(rand.New(rand.NewPCG(1, 1)))
				assert.Regexp(t, `^[^{}]+$`, says, check.ID)
			}
		}
	})
}

func TestACreatureHasNoBudgetAndOnlyItsOwnWeapons(t *testing.T) {
	eachNewest(t, func(t *testing.T, rs *rules.RuleSet) {
		assert.Equal(t, rs.ID == "manners", len(rs.Creatures()) == 0)
		for _, creature := range rs.Creatures() {
			s := rulestest.Parse(
				t,
				[]byte(rulestest.Encode(t, rulestest.Generate(t, rs, generate.Brief{Archetype: creature.ID}, 1)[0])),
			)
			assert.Empty(t, s.Problems, creature.ID)
			assert.Len(t, fight.Attacks(s), 1, creature.ID)
			assert.LessOrEqual(t, len(s.Skills), 2, creature.ID)
		}
	})
}

func TestAnOldCharacterMovesWithItsValuesAndItsTypedGear(t *testing.T) {
	eachNewest(t, func(t *testing.T, rs *rules.RuleSet) {
		for _, list := range rulestest.Rules(t, rs.ID, "").Lists.All() {
			assert.Subset(t, rs.Lists.Get(list.ID).Columns, list.Columns)
		}
		for _, old := range rulestest.Generate(t, rulestest.Rules(t, rs.ID, ""), generate.Brief{Seed: 9}, 20) {
			old = old.Try(func(b *character.Build) {
				b.Items = append(b.Items, character.Item{
					List:   "gear",
					Name:   "Odd thing",
					Fields: map[string]string{"notes": "Hums"},
				})
			})
			moved, _, err := edition.Character(old, rs.Edition, edition.KeepHouseRules)
			require.NoError(t, err)
			for _, value := range old.Values {
				if value.Def.ID != "points-left" || rs.ID != "yags" { // in which a 5 has become dearer
					assert.Equal(t, value.Number, moved.Value(value.Def.ID).Number, value.Def.ID)
				}
			}
			require.Len(t, moved.Build.Items, len(old.Build.Items))
			for i, item := range old.Build.Items {
				assert.Equal(t, item.Name, rs.ItemName(&moved.Build.Items[i]))
				for column, text := range item.Fields {
					assert.Equal(t, text, rs.ItemField(&moved.Build.Items[i], column))
				}
			}
		}
	})
}

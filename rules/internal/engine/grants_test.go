package engine_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/generate"
	"traitsmith/rules/internal/rulestest"
)

const guilds = `
budget.levels = { name = "Levels", score = "level" }
budget.picks = { name = "Picks", amount = 0 }
group.rank = { name = "Rank", of = "score", min = 1, max = 9, fixed = true }
group.oath = { name = "Oath", of = "role", single = true }
group.class = { name = "Class", of = "role", single = true }
group.people = { name = "People", of = "role", single = true }
group.order = { name = "Order", of = "role", single = true }
group.feature = { name = "Feature", of = "trait" }
group.craft = { name = "Craft", of = "skill", min = 1, max = 2, budget = "picks", cost = "this.level * this.level" }
score.level = { name = "Level", group = "rank" }
value.grit = { name = "Grit", formula = "10" }
power.veteran = { name = "Veteran", awards.levels = 2 }

[trait]
hardy = { name = "Hardy", group = "feature", levels = ["+2.", "+5."], effects = [{ on = ["grit"], by = [2, 5] }] }
archer = { name = "Archer", group = "feature" }
fencer = { name = "Fencer", group = "feature" }

[skill]
climb = { name = "Climb", group = "craft" }
ride = { name = "Ride", group = "craft" }
swim = { name = "Swim", group = "craft" }
sing = { name = "Sing", group = "craft" }

[role]
scholar = { name = "Scholar", group = "class" }
elf = { name = "Elf", group = "people", grants = [{ from = ["climb"] }] }
human = { name = "Human", group = "people" }
warden = { name = "Warden", group = "order", needs = ["fighter"], grants = [{ from = ["craft"] }] }
sworn = { name = "Sworn", group = "oath", needs = ["fighter"] }
choir = { name = "Choir", group = "oath", needs = ["sing"] }

[role.fighter]
name = "Fighter"
group = "class"
grants = [
  { level = 1, gives = ["hardy"], choose = 2, from = ["climb", "ride", "swim"] },
  { level = 2, from = ["archer", "fencer"] },
  { level = 3, gives = ["hardy"], from = ["order"] },
]
`

func inGuilds(t *testing.T, houseRules, keys string) *rules.Sheet {
	rs, err := rulestest.Game(t, guilds).With(houseRules)
	require.NoError(t, err)
	return rulestest.Under(t, rs, keys)
}

func messages(s *rules.Sheet) (all []string) {
	for _, problem := range s.Problems {
		all = append(all, problem.Message)
	}
	return all
}

func TestARoleGrantsEachLevelsTraitsAndOpensItsChoices(t *testing.T) {
	s := inGuilds(t, "", `"roles": ["fighter"]`)
	assert.Equal(t, "10 + Hardy bonus 2", s.Value("grit").Working.String())
	assert.Equal(t, []string{"Fighter: choose 2 of Climb, Ride and Swim."}, messages(s))

	s = inGuilds(t, "", `"roles": ["fighter"], "scores": {"level": 3}, "skills": [{"id": "ride"}]`)
	assert.Equal(t, 15, s.Value("grit").Number)
	assert.Equal(t, []string{
		"Fighter: choose 1 more of Climb and Swim.",
		"Fighter, level 2: choose 1 of Archer and Fencer.",
		"Fighter, level 3: choose 1 of Warden.",
	}, messages(s))
}

func TestWhatIsChosenIsFreeOnceWhetherOrNotTheCostSaysSo(t *testing.T) {
	const held = `"roles": ["fighter"], "skills": [{"id": "ride", "level": 2}, {"id": "swim"}, {"id": "climb"}]`
	assert.Equal(t, -(4-1)-1, inGuilds(t, "", held).Value("picks-left").Number)
	assert.Equal(t, -2, inGuilds(t, `group.craft.cost = "this.level - this.free"`, held).Value("picks-left").Number)
}

func TestChoicesThatOverlapAreAllFilledIfTheyCanBe(t *testing.T) {
	s := inGuilds(t, "", `"roles": ["fighter", "elf"], "skills": [{"id": "climb"}, {"id": "ride"}, {"id": "swim"}]`)
	assert.Empty(t, s.Problems)
	assert.Equal(t, []string{"climb"}, s.Choices[1].Taken)
}

func TestOneChoiceTooManyGetsANoteWhereNoBudgetPays(t *testing.T) {
	s := inGuilds(t, "", `"roles": ["fighter"], "scores": {"level": 2}, "skills": [{"id": "ride"}, {"id": "swim"}],
		"traits": [{"id": "archer"}, {"id": "fencer"}]`)
	require.Equal(t, []string{"choice-exceeded"}, rulestest.Codes(s.Problems))
	assert.Equal(t, []string{"fencer"}, s.Problems[0].About)
}

func TestAChoiceWithNothingLeftToChooseIsNotOpen(t *testing.T) {
	s := inGuilds(t, "skill.climb.banned = true\nskill.swim.banned = true", `"roles": ["fighter"],
		"skills": [{"id": "ride"}]`)
	assert.Empty(t, s.Problems)
}

func TestARoleNeedsOneOfSomeOthers(t *testing.T) {
	assert.Equal(t, []string{"Sworn needs Fighter. Add that, or remove Sworn."},
		messages(inGuilds(t, "", `"roles": ["scholar", "sworn"]`)))
	assert.Empty(t, inGuilds(t, "", `"roles": ["sworn", "fighter"]`).Errors())
}

func TestTheGeneratorMakesEveryChoiceAndGivesNobodyAnotherRolesTraits(t *testing.T) {
	rs, err := rulestest.Game(t, guilds).With("budget.picks.amount = 1")
	require.NoError(t, err)
	seen := map[string]bool{}
	for _, power := range []string{"", "veteran"} {
		for _, s := range rulestest.Generate(t, rs, generate.Brief{Power: power}, 30) {
			isFighter := slices.Contains(s.Build.Roles, "fighter")
			assert.Subset(t, []string{"unspent"}, rulestest.Codes(s.Problems), messages(s))
			assert.Equal(t, isFighter, len(s.Traits) > 0)
			assert.Equal(t, isFighter && power != "", slices.Contains(s.Build.Roles, "warden"))
			for _, id := range s.Build.Roles {
				seen[id] = true
			}
			for _, trait := range s.Traits {
				seen[trait.ID] = true
			}
		}
	}
	assert.Len(t, seen, 10, "every role and trait comes up")
}

func TestMistakesInGrantsNameTheirCause(t *testing.T) {
	rs := rulestest.Game(t, guilds)
	for text, want := range map[string]string{
		`role.elf.grants = [{ choose = 2 }]`:         "a choice needs the traits, skills or roles to choose from",
		`role.elf.grants = [{ gives = ["hardly"] }]`: `Did you mean "hardy"?`,
		`role.elf.grants = [{ from = ["rank"] }]`:    "contains scores, which cannot be chosen",
		`group.class.level = "grit"`:                 `can use only scores and classes, and "grit" is neither`,
		`role.elf.grants = [{ level = -1 }]`:         "it must be 0 or more",
	} {
		_, err := rs.With(text)
		assert.ErrorContains(t, err, want, text)
	}
	_, err := rulestest.Registry.ReadGame("mine", `group.class = { name = "Class", of = "role" }
role.monk = { name = "Monk", group = "class", grants = [{ level = 2 }] }`)
	assert.ErrorContains(t, err, "need a score called Level")
}

package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/fight"
	"traitsmith/rules/history"
	"traitsmith/rules/internal/rulestest"
)

const dwarves = `
budget.points = { name = "Points", amount = 10 }
budget.levels = { name = "Levels", score = "level" }
group.rank = { name = "Rank", of = "score", min = 1, max = 9, fixed = true }
group.people = { name = "People", of = "role", single = true }
group.knack = { name = "Knack", of = "trait" }
group.craft = { name = "Craft", of = "skill", max = 99 }
score.might = { name = "Might", group = "stat" }
score.level = { name = "Level", group = "rank" }
value.load = { name = "Load", formula = "might * 2" }
value.guard = { name = "Guard", formula = "10" }
value.grit = { name = "Grit", formula = "10", track = true }
value.bought = { name = "Bought", formula = "own.might + sum(stat, each.own)" }
skill.lift = { name = "Lift", group = "craft", base = "might" }
target.luck.name = "Luck"
column.plus.kind = "number"
list.worn = { name = "Worn", columns = ["plus"] }
check.save = { roll = "d20", succeeds = "roll + modifier > 10" }
attack.blow = { attack = "might", defence = "guard", damage = "1" }
fight.brawl = { initiative = "d6", hits = "d20 > 10", harm.grit = "1", out = "lost.grit >= grit" }
condition.weak = { scores = { might = -3 }, lasting = true }

[group.stat]
name = "Stat"
of = "score"
min = 3
max = 18
default = 10
budget = "points"
cost = "this.level - 10"

[role.dwarf]
name = "Dwarf"
group = "people"
bonuses = { might = 2 }
effects = [{ on = ["grit"], by = [1, 3, 6] }, { by = "level + 1", when = "Against poison" }]

[trait.burly]
name = "Burly"
group = "knack"
levels = ["Strong.", "Stronger."]
bonuses = { might = [1, 3] }
effects = [{ on = ["guard"], by = "load / 20 * this.level" }]

[item]
belt = { name = "Belt", list = "worn", bonuses = { might = "max(25 - might, 0)" } }
ring = { name = "Ring", list = "worn", fields.plus = "1", effects = [{ on = ["guard", "save"], by = "this.plus" }] }
charm = { name = "Charm", list = "gear", effects = [{ on = ["guard"], by = 4 }] }
`

func dwarf(t *testing.T, keys string) *rules.Sheet {
	const own = `"roles": ["dwarf"], "scores": {"might": 18, "level": 2}`
	return rulestest.Playing(t, rulestest.Game(t, dwarves), own+keys)
}

func TestABonusRaisesAScoreBeyondItsRangeAndForNothing(t *testing.T) {
	s := dwarf(t, `, "traits": [{"id": "burly", "level": 2}]`)
	assert.Empty(t, s.Errors())
	assert.Equal(t, 23, s.Score("might"))
	assert.Equal(t, "18 + Dwarf 2 + Burly 3", s.Scores[0].Working())
	assert.Equal(t, "Might 23 × 2", s.Value("load").Working.String())
	assert.Equal(t, 2, s.Value("points-left").Number)
	assert.Equal(t, 36, s.Value("bought").Number)
	assert.Equal(t, 23, s.Skills[0].Level)
	assert.Equal(t, 23, fight.Attacks(s)[0].Attack)
	assert.Equal(t, "10 + Burly bonus 4", s.Value("guard").Working.String())
}

func TestAnItemsBonusReadsTheScoreWithTheBonusesBeforeIt(t *testing.T) {
	s := dwarf(t, `, "items": [{"list": "worn", "id": "belt"}]`)
	assert.Equal(t, "18 + Dwarf 2 + Belt 5", s.Scores[0].Working())
	assert.Equal(t, "Might +5, already counted.", s.Rules.Engine.InfluenceOfItem(s, 0))
}

func TestAnItemCountsOnlyWhileItIsInUse(t *testing.T) {
	for item, guard := range map[string]int{
		`{"list": "worn", "id": "ring"}`:                          11,
		`{"list": "worn", "id": "ring", "quantity": 3}`:           11,
		`{"list": "worn", "id": "ring", "fields": {"plus": "3"}}`: 13,
		`{"list": "worn", "id": "ring", "quantity": 0}`:           10,
		`{"list": "gear", "id": "ring", "from": "worn"}`:          10,
		`{"list": "gear", "id": "ring"}`:                          10,
		`{"list": "gear", "id": "charm"}`:                         14,
	} {
		assert.Equal(t, guard, dwarf(t, `, "items": [`+item+`]`).Value("guard").Number, item)
	}
	s := dwarf(t, `, "items": [{"list": "gear", "from": "worn", "id": "belt"}]`)
	assert.Equal(t, 20, s.Score("might"))
	assert.Equal(t, "When equipped: Might +5.", s.Rules.Engine.InfluenceOfItem(s, 0))
}

func TestTheEffectsOfRolesAndItemsCountInValuesAndChecks(t *testing.T) {
	s := dwarf(t, `, "items": [{"list": "worn", "id": "ring"}]`)
	assert.Equal(t, "10 + Dwarf bonus 3", s.Value("grit").Working.String())
	assert.Equal(t, []rules.Situation{{ID: "against-poison", Name: "Against poison", Total: "+3", Sources: "Dwarf"}},
		s.Situations())
	assert.InDelta(t, 0.55, rulestest.Prepare(t, s, rules.Attempt{Check: "save"}).Chance, 1e-12)
	poisoned := rules.Attempt{Check: "save", Ticked: []string{"against-poison"}}
	assert.InDelta(t, 0.7, rulestest.Prepare(t, s, poisoned).Chance, 1e-12)
	assert.Equal(t, "Might +2, Grit +3, already counted. Any roll +3 (Against poison).",
		s.Rules.Engine.InfluenceOfRole(s, s.Rules.Roles.Get("dwarf")))
}

func TestACharacterOpensAloneWithWhatItsItemsDo(t *testing.T) {
	s := dwarf(t, `, "items": [{"list": "worn", "id": "belt"}, {"list": "worn", "id": "ring"}]`)
	alone := rulestest.Parse(t, []byte(rulestest.Encode(t, s)))
	require.Nil(t, alone.Rules.Items.Get("charm"))
	assert.Equal(t, 25, alone.Score("might"))
	assert.Equal(t, 11, alone.Value("guard").Number)
}

func TestAnOpponentWhoseFileWasOpenedAloneBringsItsOwnItems(t *testing.T) {
	rs := rulestest.Game(t, dwarves+`horseshoe = { name = "Shoe", list = "worn", effects = [{ on = ["luck"], by = 9 }] }
[check.duel]
opposed = true
on = ["luck"]
roll = "d2"
total = "roll + modifier"
succeeds = "total >= opponent.total"`)
	alone := func(keys string) *rules.Sheet {
		return rulestest.Parse(t, []byte(rulestest.Encode(t, rulestest.Playing(t, rs, keys))))
	}
	lucky := alone(`"items": [{"list": "worn", "id": "horseshoe"}]`)
	assert.Zero(t, rulestest.Prepare(t, alone(`"name": "Bo"`), rules.Attempt{Check: "duel", Against: lucky}).Chance)
}

func TestAConditionLowersAScoreWithoutCountingItsBonusTwice(t *testing.T) {
	s := dwarf(t, `, "lost": {"weak": 1}`)
	assert.Equal(t, 17, fight.AtRest(s).Affected().Score("might"))
}

func TestPuttingOnABeltChangesNoScoreInTheHistory(t *testing.T) {
	s := history.BeginPlay(dwarf(t, ""), "2030-01-01")
	s = rulestest.InPlay(s, "2030-01-02", func(b *character.Build) {
		b.Items = append(b.Items, character.Item{List: "worn", ID: "belt"})
	})
	var changed []string
	for _, event := range s.Build.History {
		changed = append(changed, event.ID)
	}
	assert.Contains(t, changed, "worn")
	assert.NotContains(t, changed, "might")
}

func TestABonusThatDividesByZeroIsAProblem(t *testing.T) {
	rs, err := rulestest.Game(t, dwarves).With(`role.dwarf.bonuses.might = "4 / (level - 1)"`)
	require.NoError(t, err)
	problems := rulestest.Under(t, rs, `"roles": ["dwarf"]`).Errors()
	require.Len(t, problems, 1)
	assert.Contains(t, problems[0].Message, "A bonus of Dwarf has a mistake")
}

func TestMistakesInBonusesAndEffectsNameTheirCause(t *testing.T) {
	rs := rulestest.Game(t, dwarves)
	for text, want := range map[string]string{
		`role.dwarf.bonuses.might = "load"`:                          `"load" is none of these`,
		`role.dwarf.bonuses.might = "target.luck"`:                   `"luck" is none of these`,
		`role.dwarf.bonuses.might = "held.lift"`:                     `"lift" is none of these`,
		`role.dwarf.bonuses.might = "count(skills)"`:                 `"skills" is none of these`,
		`role.dwarf.bonuses.load = 1`:                                `there is no score called "load"`,
		`role.dwarf.bonuses.might = true`:                            "must be a whole number or a formula",
		`role.dwarf.bonuses.might = 2000000`:                         "beyond the limit",
		`item.belt.bonuses.might = [1, 2]`:                           "an item has no levels",
		`item.ring.effects = [{ on = ["might"], by = 1 }]`:           "among the bonuses to scores",
		`item.ring.effects = [{ on = ["guard"] }]`:                   "needs an amount",
		`item.ring.effects = [{ on = ["guard"], by = 1, dice = 3 }]`: "dice must be true or false",
		`item.ring.effects = [{ on = ["load"], by = "guard" }]`: `item.ring.effects: ` +
			`these formulas depend on each other ` +
			`in a circle: "load" → an effect of "ring" → "guard" → an effect of "burly" → "load"`,
		`item.ring.effects = [{ on = ["luck"], by = "target.luck" }]`: "in a circle",
	} {
		_, err := rs.With(text)
		assert.ErrorContains(t, err, want, text)
	}
}

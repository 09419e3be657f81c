package fight_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules"
	"traitsmith/rules/fight"
	"traitsmith/rules/internal/rulestest"
)

// duellists are two of a tiny game, whose fight has some further keys.
func duellists(t *testing.T, keys, first, second string) (one, other []*rules.Sheet) {
	rs := rulestest.Game(t, `name = "Duel"
		value.grit = { name = "Grit", formula = "4", track = true }
		attack.blow = { name = "Blow", attack = "0", defence = "0", damage = "1" }
		[fight.bout]
		initiative = "d100"
		hits = "d2 = 1"
		harm.grit = "line.damage"
		`+keys)
	return []*rules.Sheet{rulestest.Playing(t, rs, first)}, []*rules.Sheet{rulestest.Playing(t, rs, second)}
}

func TestTheDiceOfGoingDownAreRolledOnlyAfterHarm(t *testing.T) {
	hurt, fresh := duellists(t, `out = "lost.grit and d20 <= 15"`, `"lost": {"grit": 1}`, `"name": "Bo"`)
	assert.InDelta(t, 0.5, rulestest.Fight(t, 10_000, hurt, fresh).Wins[0], 0.02)
}

func TestABacklashBelowZeroHeals(t *testing.T) {
	const keys = "out = 'lost.grit >= grit'\nbacklash.grit = '0 - stat-block'"
	vampire, mortal := duellists(t, keys, `"stat-block": true`, `"name": "Bo"`)
	assert.Equal(t, 1.0, rulestest.Fight(t, 1000, vampire, mortal).Wins[0])
}

func TestOnlyASideWithMoraleFleesAndThatIsNotGoingDown(t *testing.T) {
	one, other := duellists(t, "out = 'lost.grit >= grit'\nflees = 'lost.grit >= 2'", `"name": "Ann"`, `"name": "Bo"`)
	field := fieldOf(t, one, other)
	assert.Zero(t, rulestest.FightOn(t, 1000, field).Flees[0][0])

	field.Sides[0].HasMorale = true
	result := rulestest.FightOn(t, 1000, field)
	assert.Zero(t, result.Out[0][0])
	assert.Equal(t, result.Wins[1], result.Flees[0][0])
	assert.Greater(t, result.Wins[1], 0.7)
}

func TestAFighterTakesItsBestWeaponWhereverThatIsListed(t *testing.T) {
	s := rulestest.Playing(t, rulestest.Newest(t, "yags", ""), `"skills": [{"id": "single-weapon", "level": 4}],
		"items": [{"list": "weapons", "id": "knife"}, {"list": "weapons", "id": "broad-sword"}]`)
	tactics := rulestest.Fight(t, 10, []*rules.Sheet{s}, []*rules.Sheet{s}).Tactics[0][0].String()
	assert.Contains(t, tactics, "Broad sword")
	assert.NotContains(t, tactics, "Knife")
}

func TestImpactCountsInAMeleeOfJoyousHeroes(t *testing.T) {
	rs := rulestest.Newest(t, "joyous-heroes", "")
	armed := rulestest.Playing(t, rs, rulestest.Hero+`[], "items": [{"list": "weapons", "id": "two-handed-sword"}]`)
	unarmed := rulestest.Playing(t, rs, rulestest.Hero+"[]")
	assert.Greater(t, duel(t, armed, unarmed).Wins[0], 0.65)
}

func TestABadFightEndsNoBetterThanATypicalOne(t *testing.T) {
	one, other := duellists(t, "out = 'lost.grit >= grit'", `"name": "Ann", "set": {"grit": 6}`, `"name": "Bo"`)
	result := rulestest.Fight(t, 1000, one, other)
	assert.Equal(t, []int{0, 1}, []int{result.Typical.Winner, result.Bad.Winner})
	lastRound := strings.Join(result.Bad.Rounds[len(result.Bad.Rounds)-1], " ")
	assert.Contains(t, lastRound, "Bo hits Ann with Blow. Ann loses 1 Grit, and has 0 left. Ann is incapacitated.")
	assert.Equal(t, "Grit", result.Costs[0].Tracks[0].Name)
	assert.InDelta(t, 3, result.Costs[0].Tracks[0].Lost, 0.5)
}

func TestAListSaysWhenAWeaponGivesWayToWhatFollows(t *testing.T) {
	const keys = "out = 'lost.grit >= grit'\n[action.zap]\nname = 'Zap'\nharm.grit = 1"
	one, _ := duellists(t, keys, `"name": "Ann"`, `"name": "Bo"`)
	blow, zap := fight.Tactic{With: "Blow"}, fight.Tactic{Action: "zap", Aim: "strongest"}
	assert.Equal(t, "Zap at the strongest foe; when that is not possible, attack with Blow.",
		fight.Say(one[0], []fight.Tactic{zap, blow}).String())
	assert.Equal(t, "Attack with Blow if a foe is in reach; otherwise Zap at the strongest foe.",
		fight.Say(one[0], []fight.Tactic{blow, zap}).String())
}

func TestACostSaysHowManyAreLeftDown(t *testing.T) {
	cost := fight.Cost{Down: 0.2, Tracks: []fight.TrackCost{{Name: "Grit", Lost: 5, Of: 20}}}
	assert.Equal(t, "25% of its Grit, and sometimes leaves one fighter down", cost.String())
	cost.Down = 1.7
	assert.Equal(t, "25% of its Grit, and leaves 2 fighters down", cost.String())
}

func TestACostCountsWhatOnlyAFewSpendInPoints(t *testing.T) {
	cost := fight.Cost{Tracks: []fight.TrackCost{{Name: "Grit", Lost: 5, Of: 20}, {Name: "Mana", Lost: 7.6, Of: 9}}}
	assert.Equal(t, "25% of its Grit and 8 points of Mana", cost.String())
}

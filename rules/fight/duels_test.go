package fight_test

import (
	"cmp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/fight"
	"traitsmith/rules/internal/rulestest"
)

// The duels here are computed from the games' rules, without their formulas.

const runs, tolerance = 40_000, 0.01 // four standard errors

func duel(t *testing.T, a, b *rules.Sheet) fight.Result {
	return rulestest.Fight(t, runs, []*rules.Sheet{a}, []*rules.Sheet{b})
}

// felling is the chance that it takes exactly so many attacks, from 1, to do some damage.
func felling(damage map[int]float64, needed int) (chances []float64) {
	done := map[int]float64{0: 1}
	for range 400 {
		next := map[int]float64{}
		fell := 0.0
		for before, p := range done {
			for amount, q := range damage {
				if before+amount >= needed {
					fell += p * q
				} else {
					next[before+amount] += p * q
				}
			}
		}
		done = next
		chances = append(chances, fell)
	}
	return chances
}

// race gives the first fighter's chance and the mean of the rounds.
func race(own, other []float64, actsFirst float64) (wins, rounds float64) {
	for i, p := range own {
		for j, q := range other {
			rounds += p * q * float64(min(i, j)+1)
			if i < j {
				wins += p * q
			} else if i == j {
				wins += p * q * actsFirst
			}
		}
	}
	return wins, rounds
}

// firstBy is the chance to act first with a lead on two dice, if a tie is settled by chance.
func firstBy(lead, sides int) (chance float64) {
	for own := range sides {
		for other := range sides {
			chance += float64(cmp.Compare(own+lead, other)+1) / 2 / float64(sides*sides)
		}
	}
	return chance
}

func TestADuelInTekumel(t *testing.T) {
	const plain = "[ruling]\nwound-penalty.value = 0\nstunning-blow.value = 0\nfelling-blow.value = 0"
	rs := rulestest.Newest(t, "petal-throne", plain)
	a := rulestest.Playing(t, rs,
		`"scores": {"strength": 6, "dexterity": 5, "willpower": 4}, "skills": [{"id": "sword", "level": 2}],
		"items": [{"list": "weapons", "id": "sword"}]`)
	b := rulestest.Playing(t, rs,
		`"scores": {"strength": 7, "dexterity": 4, "willpower": 3}, "skills": [{"id": "mace", "level": 1}],
		"items": [{"list": "weapons", "id": "club"}, {"list": "armour", "id": "medium-armour"},
			{"list": "shields", "id": "shield"}]`)
	blows := func(attack, defence, figure, armour int) map[int]float64 {
		damage := map[int]float64{}
		for blow := 1; blow <= 10; blow++ {
			for guard := 1; guard <= 10; guard++ {
				lead := max(attack-blow-max(defence-guard, 0), 0)
				if blow == 1 {
					lead = max(lead, 1)
				}
				damage[max(lead*figure-armour, 0)] += 0.01
			}
		}
		return damage
	}
	wins, rounds := race(felling(blows(13, 13, 8, 4), 50), felling(blows(12, 13, 6, 0), 50), firstBy(2, 10))

	result := duel(t, a, b)
	assert.InDelta(t, wins, result.Wins[0], tolerance)
	assert.InEpsilon(t, rounds, result.Rounds, 0.02)
	assert.True(t, result.StandIn)
}

func TestADuelInTheDarkEye(t *testing.T) {
	rs := rulestest.Newest(t, "dark-eye", "")
	a := rulestest.Playing(t, rs,
		rulestest.Warrior+`, "items": [{"list": "weapons", "id": "sword"}, {"list": "armour", "id": "mail-shirt"}]`)
	b := rulestest.Playing(t, rs,
		rulestest.Warrior+`, "items": [{"list": "weapons", "id": "greatsword", "fields": {"damage": "1W+7"}}]`)
	blows := func(attack, parry, bonus int) map[int]float64 {
		hits := float64(attack) / 20 * float64(20-parry) / 20
		damage := map[int]float64{0: 1 - hits}
		for die := 1; die <= 6; die++ {
			damage[die+bonus] += hits / 6
		}
		return damage
	}
	wins, rounds := race(felling(blows(11, 9, 4), 25), felling(blows(10, 8, 7-3), 25), 0.5)

	result := duel(t, a, b)
	assert.InDelta(t, wins, result.Wins[0], tolerance)
	assert.InEpsilon(t, rounds, result.Rounds, 0.02)
	assert.False(t, result.StandIn)
}

func TestADuelOfJoyousHeroesCanBeOneDecisiveChallenge(t *testing.T) {
	const decisive = "ruling.melee-impact.value = 6\nruling.threatened.value = 0\nstep.struck-down.formula = 'true'"
	rs := rulestest.Newest(t, "joyous-heroes", decisive)
	a := rulestest.Playing(t, rs, rulestest.Hero+`[{"id": "weapons-master", "detail": "Sword"}, {"id": "unlucky"}],
		"items": [{"list": "weapons", "id": "sword"}]`)
	b := rulestest.Playing(t, rs, rulestest.Hero+`[{"id": "slow-reactions"}]`)
	trial := rulestest.Prepare(t, a,
		rules.Attempt{Check: "melee", Against: b, Ticked: []string{"Fighting with: Sword"}})
	require.Contains(t, trial.Working, "6 dice against 4")

	assert.InDelta(t, trial.Chance/(1-trial.Others[0].Chance), duel(t, a, b).Wins[0], tolerance)
}

// hurt is the wounds and the fatigue of two fighters of YAGS, who have Size 5 and Health 3.
type hurt [2]struct{ wounds, fatigue int }

func (h hurt) penalty(who int) int {
	steps := []int{0, 0, 5, 10, 15, 25, 40}
	return steps[min(h[who].wounds, 6)] + steps[min(h[who].fatigue, 6)]
}

// stays is the chance to fight on, which is asked after each harm.
func (h hurt) stays(who int) float64 {
	switch own := h[who]; {
	case own.fatigue >= 6:
		return 0
	case own.wounds >= 6:
		return float64(max(21-(30+5*(own.wounds-6)-12), 0)) / 20
	}
	return 1
}

type swordsman struct{ attack, defence, damage int }

// strike gives the states after one attack, and adds those in which someone is out to wins.
func strike(states map[hurt]float64, by int, fighters [2]swordsman, wins *[2]float64) map[hurt]float64 {
	next := map[hurt]float64{}
	target := 1 - by
	harm := func(h hurt, who int, p float64) {
		next[h] += p * h.stays(who)
		wins[1-who] += p * (1 - h.stays(who))
	}
	for h, p := range states {
		if p < 1e-9 {
			continue
		}
		hits := 0.0
		for swing := 2; swing <= 20; swing++ {
			for parry := 1; parry <= 20; parry++ {
				total := fighters[by].attack + swing - h.penalty(by)
				if total >= 15 && (parry == 1 || total >= fighters[target].defence+parry-h.penalty(target)) {
					hits += 1.0 / 400
				}
			}
		}
		tired := h
		tired[by].fatigue++
		harm(tired, by, p/20)
		next[h] += p * (0.95 - hits)
		for dice := -19; dice <= 19; dice++ {
			q := p * hits * float64(20-max(dice, -dice)) / 400
			wounded := h
			if over := fighters[by].damage + dice - 12; over >= 0 {
				wounded[target].wounds += 1 + over/5
				harm(wounded, target, q)
			} else {
				next[h] += q
			}
		}
	}
	return next
}

func TestADuelInYAGS(t *testing.T) {
	rs := rulestest.Newest(t, "yags", "[action]\naggressive-stance.banned = true\ndefensive-stance.banned = true")
	a := rulestest.Playing(t, rs,
		`"skills": [{"id": "single-weapon", "level": 4}], "items": [{"list": "weapons", "id": "scramasax"}]`)
	b := rulestest.Playing(t, rs,
		`"skills": [{"id": "single-weapon", "level": 3}], "items": [{"list": "weapons", "id": "broad-sword"}]`)
	fighters := [2]swordsman{{16, 15, 19}, {14, 14, 24}}

	var wins [2]float64
	for first := range 2 {
		for _, fumbled := range []int{0, 1, 2} { // so many lose the first round, and they act last
			chance := []float64{0.95 * 0.95, 2 * 0.95 * 0.05, 0.05 * 0.05}[fumbled] / 2
			states := map[hurt]float64{{}: chance}
			for turn := range 80 {
				if turn >= 2 || turn < 2-fumbled {
					states = strike(states, (first+turn)%2, fighters, &wins)
				}
			}
		}
	}
	require.InDelta(t, 1, wins[0]+wins[1], 0.002)
	assert.InDelta(t, wins[0], duel(t, a, b).Wins[0], tolerance)
}

package systems_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/fight"
	"traitsmith/rules/internal/rulestest"
)

// bout is a fight in which something should count. The first of the own side is the one who has it.
type bout struct {
	own, foes []string // the keys of each
	ground    func(*fight.Field)
	measure   func(fight.Result) float64 // none is the first side's chance
}

func (b bout) with(t *testing.T, rs *rules.RuleSet, change edit) float64 {
	const runs = 12_000
	sides := make([][]*rules.Sheet, 2)
	for side, keys := range [][]string{b.own, b.foes} {
		for _, own := range keys {
			sides[side] = append(sides[side], rulestest.Playing(t, rs, own))
		}
	}
	sides[0][0] = sides[0][0].Try(change)
	field, err := fight.FaceToFace(sides...)
	require.NoError(t, err)
	if b.ground != nil {
		b.ground(&field)
	}
	result := rulestest.FightOn(t, runs, field)
	if b.measure != nil {
		return b.measure(result)
	}
	return result.Wins[0]
}

func twins(keys string) bout { return against(keys, keys) }

func against(own string, foes ...string) bout { return bout{own: []string{own}, foes: foes} }

func teams(keys string) bout {
	return bout{own: []string{keys, keys, keys}, foes: []string{keys, keys, keys}}
}

func (b bout) on(ground func(*fight.Field)) bout {
	b.ground = ground
	return b
}

func (b bout) by(measure func(fight.Result) float64) bout {
	b.measure = measure
	return b
}

func staying(r fight.Result) float64  { return 1 - r.Flees[0][0] }
func standing(r fight.Result) float64 { return 1 - r.Costs[0].Down }

func apart(field *fight.Field)     { field.Distance = 3 }
func surprised(field *fight.Field) { field.Sides[0].Fighters[0].Surprised = true }
func shaky(field *fight.Field)     { field.Sides[0].HasMorale = true }

// underFire has the foe shoot for as long as the fight lasts.
func underFire(field *fight.Field) {
	field.Distance = 1
	field.Sides[1].Fighters[0].Tactics = []fight.Tactic{{With: "Crossbow"}}
}

// holding adds items to some keys, each written as "list id".
func holding(keys string, items ...string) string {
	for i, item := range items {
		list, id, _ := strings.Cut(item, " ")
		items[i] = fmt.Sprintf(`{"list": %q, "id": %q}`, list, id)
	}
	return keys + `, "items": [` + strings.Join(items, ", ") + "]"
}

// assertTraitsCount takes each trait at its highest level. A minus before its id means that it should hinder, and
// what follows a colon is its detail.
func assertTraitsCount(t *testing.T, game string, bouts map[string]bout) {
	rs := rulestest.Newest(t, game, "")
	for traits, b := range bouts {
		without := b.with(t, rs, func(*character.Build) {})
		for trait := range strings.FieldsSeq(traits) {
			signed, detail, _ := strings.Cut(trait, ":")
			id, hinders := strings.CutPrefix(signed, "-")
			gain := b.with(t, rs, func(b *character.Build) {
				b.SetTrait(id, len(rs.Traits.Get(id).Levels)).Detail = detail
			}) - without
			if hinders {
				gain = -gain
			}
			t.Logf("%s: %.3f", trait, gain)
			assert.GreaterOrEqual(t, gain, 0.01, trait)
		}
	}
}

const tekumelFighter = `"scores": {"strength": 5, "dexterity": 5, "intelligence": 4, "psyche": 4, "willpower": 5},
	"skills": [{"id": "sword", "level": 1}, {"id": "dagger", "level": 1}, {"id": "bow", "level": 1}]`

func TestEveryTraitOfTekumelThatMattersInAFightMovesIt(t *testing.T) {
	swordsman := holding(tekumelFighter, "weapons sword")
	archer := holding(tekumelFighter, "weapons bow")
	twoBlades := holding(tekumelFighter, "weapons sword", "weapons dagger")
	handy := twoBlades + `, "traits": [{"id": "multiple-weapon-use"}]`
	assertTraitsCount(t, "petal-throne", map[string]bout{
		"decisive large-build small-build tough resolute -combat-limitation -fragile -indecisive": twins(swordsman),

		"multiple-weapon-use":  twins(twoBlades),
		"multiple-weapon-use:": twins(holding(tekumelFighter, "weapons sword", "shields shield")),
		"ambidextrous":         twins(handy),
		"veteran":              twins(swordsman).on(surprised),
		"veteran:":             twins(swordsman).on(shaky).by(staying),

		"physical-advantage:hand-eye-coordination": twins(archer).on(apart),
		"physical-advantage:built-for-speed":       against(swordsman, archer).on(apart),

		"magic-dampener high-pedhetl -low-pedhetl": against(swordsman, holding(psychic, "spells mind-blow")),
	})
}

const joyousHero = `"scores": {"body": 4, "intellect": 4, "pedhetl": 4, "spirit-soul": 4, "shadow-self": 4}`

func TestEveryTraitOfJoyousHeroesThatMattersInAFightMovesIt(t *testing.T) {
	swordsman := holding(joyousHero, "weapons sword")
	archer := holding(joyousHero, "weapons crossbow")
	const gifts = `, "traits": [{"id": "nerves-of-steel"}], "set": {"melee-dice": 12}`
	plodder := holding(joyousCaster+gifts, "weapons sword")
	const helps = "battle-hardened weapons-master:Sword elite-training:Sword streetfighter fast-reactions large-size " +
		"high-strength agile fast intuitive"
	const hinders = "-slow-reactions -untrained -timid -unlucky -small-size -weak -dull-witted"
	assertTraitsCount(t, "joyous-heroes", map[string]bout{
		helps:   twins(swordsman),
		hinders: twins(swordsman),

		"accurate nerves-of-steel -faint-hearted -inaccurate": twins(archer),

		"keen-senses -oblivious":     twins(swordsman).on(surprised),
		"-slow -clumsy":              against(plodder, archer+`, "traits": [{"id": "accurate"}]`).on(underFire),
		"born-leader":                teams(archer),
		"endurance -frail":           teams(swordsman).by(standing),
		"magic-dampener":             against(swordsman, holding(joyousCaster, "spells fire-bolt")),
		"strong-willed -weak-willed": against(swordsman, holding(joyousCaster, "spells compel")),
		"high-pedhetl -low-pedhetl":  against(holding(joyousCaster, "spells fire-bolt"), swordsman),
	})
}

const yagsFighter = `"skills": [{"id": "weapon-and-shield", "level": 4}, {"id": "bow", "level": 4}]`

func TestEveryTraitOfYAGSThatMattersInAFightMovesIt(t *testing.T) {
	swordsman := holding(yagsFighter, "weapons broad-sword", "shields round-shield")
	wall := teams(swordsman)
	wall.own[1] = swordsman + `, "traits": [{"id": "shield-wall"}]`
	const helps = "reflexes combat-reflexes high-pain-threshold"
	assertTraitsCount(t, "yags", map[string]bout{
		helps: twins(swordsman),

		"-slow -weak -low-pain-threshold -non-combatant -combat-paralysis": twins(swordsman),

		"heavily-built":     twins(`"skills": [{"id": "brawl", "level": 4}]`),
		"hard-to-kill":      teams(`"skills": [{"id": "brawl", "level": 5}]`).by(standing),
		"shield-wall":       wall,
		"valour -cowardice": twins(swordsman).on(shaky),
		"-missing-eye":      twins(holding(yagsFighter, "weapons short-bow")).on(apart),
	})
}

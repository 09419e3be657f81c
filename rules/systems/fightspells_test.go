package systems_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/resources"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/fight"
	"traitsmith/rules/internal/rulestest"
)

const (
	psychic = `"scores": {"strength": 4, "dexterity": 5, "intelligence": 6, "psyche": 7, "willpower": 5},
		"traits": [{"id": "magical-ability", "level": 2}, {"id": "high-pedhetl", "level": 2}],
		"skills": [{"id": "psychic-magic", "level": 3}, {"id": "ritual-magic", "level": 4}, {"id": "brawling"}]`
	joyousCaster = `"scores": {"body": 3, "intellect": 5, "pedhetl": 5, "spirit-soul": 4, "shadow-self": 4}`
	darkEyeMage  = `"roles": ["magician"], "scores": {"courage": 13, "wisdom": 13, "intuition": 13, "charisma": 13,
		"dexterity": 13, "agility": 13, "strength": 13, "superstition": 3}`
)

// behindAFriend is a caster who stands behind one fighter, against some others.
func behindAFriend(caster, friend string, foes ...string) bout {
	b := bout{own: []string{caster, friend}, foes: foes}
	return b.on(func(field *fight.Field) { field.Sides[0].Fighters[0].Behind = true })
}

func assertSpellCounts(t *testing.T, rs *rules.RuleSet, b bout, name string, without float64, learn edit) {
	gain := b.with(t, rs, learn) - without
	t.Logf("%s: %.3f", name, gain)
	assert.GreaterOrEqual(t, gain, 0.01, "%s in %s", name, rs.Name)
}

// assertSpellsCount tries every spell of a list that has an effect in a fight. Some need a fight of their own.
func assertSpellsCount(t *testing.T, rs *rules.RuleSet, usual bout, special map[string]bout, peaceful ...string) {
	nothing := func(*character.Build) {}
	usually := usual.with(t, rs, nothing)
	for _, spell := range rs.Catalogue("spells", false) {
		if !rs.DoesSomethingInAFight(spell) {
			assert.Contains(t, peaceful, spell.ID)
			continue
		}
		learn := func(b *character.Build) { b.Items = append(b.Items, character.Item{List: "spells", ID: spell.ID}) }
		if own, isSpecial := special[spell.ID]; isSpecial {
			assertSpellCounts(t, rs, own, spell.Name, own.with(t, rs, nothing), learn)
		} else {
			assertSpellCounts(t, rs, usual, spell.Name, usually, learn)
		}
	}
}

func TestEverySpellOfTekumelThatMattersInAFightMovesIt(t *testing.T) {
	swordsman := holding(tekumelFighter, "weapons sword")
	pair := behindAFriend(psychic, swordsman, swordsman)
	assertSpellsCount(t, rulestest.Newest(t, "petal-throne", ""), pair,
		map[string]bout{
			"mist": against(holding(psychic, "spells mind-blow"), swordsman),
			"calm": behindAFriend(psychic, swordsman, swordsman, swordsman),
		},
		"light", "seal", "sense-life", "far-speech", "read-mood")
}

func TestEverySpellOfJoyousHeroesThatMattersInAFightMovesIt(t *testing.T) {
	swordsman := holding(joyousHero, "weapons sword")
	archer := holding(joyousHero, "weapons crossbow")
	brute := holding(`"scores": {"body": 4, "intellect": 3, "pedhetl": 3, "spirit-soul": 3, "shadow-self": 4}`,
		"weapons sword")
	assertSpellsCount(t, rulestest.Newest(t, "joyous-heroes", ""),
		behindAFriend(joyousCaster, swordsman, swordsman, swordsman),
		map[string]bout{
			"mist":       behindAFriend(joyousCaster, swordsman, archer, archer),
			"mend-flesh": behindAFriend(joyousCaster, swordsman, swordsman),
			"calm":       behindAFriend(joyousCaster, swordsman, brute, brute),
			"daze":       behindAFriend(joyousCaster, swordsman, brute),
		},
		"light", "sense-life", "far-speech")
}

func TestEverySpellOfClassesAndLevelsThatMattersInAFightMovesIt(t *testing.T) {
	mage := `"roles": ["mage"], "scores": {"learning": 14, "level": 5}`
	soldier := holding(`"roles": ["soldier"], "scores": {"strength": 14, "level": 3}`, "weapons sword")
	assertSpellsCount(t, rulestest.Game(t, resources.Starter("classes-and-levels")),
		behindAFriend(mage, soldier, soldier, soldier), nil, "glow", "long-step")
}

func TestEverySpellOfTheDarkEyeThatMattersInAFightMovesIt(t *testing.T) {
	rs := rulestest.Newest(t, "dark-eye", "")
	warrior := holding(rulestest.Warrior, "weapons sword")
	alone := against(holding(darkEyeMage, "weapons sword"), holding(`"name": "Thug"`, "weapons sword"))
	pair := behindAFriend(darkEyeMage, warrior, warrior)
	apace := behindAFriend(darkEyeMage, holding(rulestest.Warrior, "weapons light-crossbow"), warrior).on(apart)
	special := map[string]bout{"armatrutz": alone, "duplicatus": alone, "visibili": alone, "scharfes-auge": apace}
	var spells []string
	for _, skill := range rs.Skills.All() {
		if skill.Group == "spell" && skill.ID != "adleraug" {
			spells = append(spells, skill.ID)
		}
	}
	knowing := func(known string) edit {
		return func(b *character.Build) {
			for _, id := range spells {
				b.SetSkill(id, map[bool]int{true: 14, false: -20}[id == known])
			}
		}
	}
	usually := pair.with(t, rs, knowing(""))
	for _, id := range spells {
		if own, isSpecial := special[id]; isSpecial {
			assertSpellCounts(t, rs, own, id, own.with(t, rs, knowing("")), knowing(id))
		} else {
			assertSpellCounts(t, rs, pair, id, usually, knowing(id))
		}
	}
}

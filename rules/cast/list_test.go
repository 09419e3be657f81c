package cast_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/cast"
	"traitsmith/rules/generate"
	"traitsmith/rules/internal/rulestest"
	"traitsmith/rules/systems"
	"traitsmith/rules/words"
)

func entry(count int, power, archetype string) cast.Entry {
	return cast.Entry{Count: count, Kind: cast.Kind{Archetype: archetype, Power: power}}
}

func TestAListIsReadHoweverItIsTyped(t *testing.T) {
	rs := rulestest.Newest(t, "petal-throne", "")
	for _, text := range []string{
		"4 Guard, 1 Elite Sorcerer, 2 Wolf",
		"4 guards, an elite sorcerer and 2 wolves.",
		"  4x GUARD;elite   sorcerer;\r\n2 × wolf,",
		"4 guard 1 elite sorcerer 2 wolf",
		"Guard x4 + Elite Sorcerer + Wolves (2)",
		"four guards, an elite sorcerer and two wolves",
		"four guards\none elite-sorcerer\ntwo wolves",
		"4\u00a0Guard, 1\tÉlite Sorcerer, 2Wolf",
	} {
		entries, err := cast.Parse(rs, text)
		require.NoError(t, err, text)
		assert.Equal(t, []cast.Entry{
			entry(4, "", "guard"),
			entry(1, "elite", "sorcerer"),
			entry(2, "", "wolf"),
		}, entries, text)
	}
}

func TestEveryKindIsReadBackFromItsName(t *testing.T) {
	for _, id := range systems.All().IDs() {
		rs := rulestest.Newest(t, id, "")
		for _, archetype := range append(rs.Archetypes.IDs(), "") {
			for _, power := range cast.Powers(rs) {
				if kind := entry(3, power, archetype); power == "" || !cast.IsStatBlock(rs, archetype) {
					entries, err := cast.Parse(rs, "3 "+kind.Name(rs))
					require.NoError(t, err)
					assert.Equal(t, []cast.Entry{kind}, entries)
				}
			}
		}
		_, err := cast.Parse(rs, cast.Example(rs))
		assert.NoError(t, err)
	}
}

func TestIrregularPluralsAreKnown(t *testing.T) {
	for game, texts := range map[string]map[string]string{
		"dark-eye": {
			"2 thieves":            "thief",
			"2 witches":            "witch",
			"2 mercenaries":        "mercenary",
			"2 veteran lizard men": "veteran-lizard-man",
		},
		"yags": {"2 men-at-arms": "man-at-arms", "2 riding horses": "riding-horse", "2 rogues": "rogue"},
	} {
		for text, archetype := range texts {
			entries, err := cast.Parse(rulestest.Newest(t, game, ""), text)
			require.NoError(t, err)
			assert.Equal(t, []cast.Entry{entry(2, "", archetype)}, entries)
		}
	}
}

func TestAMistakeNamesWhatIsNearest(t *testing.T) {
	rs := rulestest.Newest(t, "petal-throne", "")
	for text, want := range map[string]string{
		"2 wolf, 4 gaurd":  "has no archetype “gaurd”. The nearest is Guard",
		"1 elite sorceror": "The nearest is Sorcerer",
		"1 elyte sorcerer": "The nearest archetype is Sorcerer, " +
			"and the power levels are Ordinary, Starting, Seasoned and Elite",
		"2 elite wolf":            "Wolf is a stat block, which has no power levels",
		"0 guard":                 "the count must be from 1",
		"-2 guard":                "the count must be from 1",
		"99999999999999999999999": "the count must be from 1",
		" , ":                     "the cast is empty; write it as “4 Guard, 1 Elite Warrior, 2 Wolf”",
	} {
		entries, err := cast.Parse(rs, text)
		assert.ErrorContains(t, err, want)
		assert.Nil(t, entries)
	}
}

func TestOneMakerKeepsAllItsKindsApart(t *testing.T) {
	names := func() (names []string) {
		maker := generate.Seeded(rulestest.Newest(t, "petal-throne", ""), 7)
		for _, archetype := range []string{"wolf", "guard", "priest", "wolf", "guard"} {
			s, err := maker.Make(archetype, "")
			require.NoError(t, err)
			names = append(names, s.Build.Name)
		}
		return names
	}
	made := names()
	assert.Equal(t, made, names())
	assert.Equal(t, []string{"Wolf", "Wolf 2"}, []string{made[0], made[3]})
	assert.NotEqual(t, words.Fold(made[1])[:2], words.Fold(made[2])[:2])
}

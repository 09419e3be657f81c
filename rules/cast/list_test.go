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
		"4 × Guard, 1 × Elite Sorcerer, 2 × Wolf",
		"4 guards, an elite sorcerer and 2 wolves.",
		"  4x GUARD;elite   sorcerer;\r\n2 × wolf,",
		"4 guard 1 elite sorcerer 2 wolf",
		"Guard x4 + Elite Sorcerer + Wolves (2)",
		"four guards, an elite sorcerer and two wolves",
		"four guards\none elite-sorcerer\ntwo wolves",
		"4\u00a0Guard, 1\tÉlite Sorcerer, 2Wolf",
	} {
		entries, err := cast.Parse(rs, text, 1)
		require.NoError(t, err, text)
		assert.Equal(t, []cast.Entry{
			entry(4, "", "guard"),
			entry(1, "elite", "sorcerer"),
			entry(2, "", "wolf"),
		}, entries, text)
	}
}

func TestDiceInAListAreReadHoweverTheyAreTyped(t *testing.T) {
	rs := rulestest.Newest(t, "petal-throne", "")
	for _, text := range []string{
		"3d1+1 guards, 1 elite sorcerer, 2d1 wolves",
		"2D1 + 2 guards + d1 elite sorcerer + 1 + 1d1 wolves",
		"5d1d1 guards d1 elite sorcerer 3d1-1 wolves",
		"2d1x2 guards and d1 elite sorcerer and 2W1 x wolf",
		"Guard x4d1; elite sorcerer d1; Wolves (1d1+1)",
		"guard4, 1d1-1 priests, an elite sorcerer, d1+d1wolves",
	} {
		entries, err := cast.Parse(rs, text, 1)
		require.NoError(t, err, text)
		want := []cast.Entry{entry(4, "", "guard"), entry(1, "elite", "sorcerer"), entry(2, "", "wolf")}
		assert.Equal(t, want, entries, text)
	}
}

func TestACountIsRolledFromTheSeed(t *testing.T) {
	rs := rulestest.Newest(t, "petal-throne", "")
	counts := map[int]bool{}
	for seed := range uint64(40) {
		entries, err := cast.Parse(rs, "1d4+1 guards", seed)
		require.NoError(t, err)
		again, _ := cast.Parse(rs, "1d4+1 guards", seed)
		assert.Equal(t, entries, again)
		counts[cast.Count(entries)] = true
	}
	assert.Equal(t, map[int]bool{2: true, 3: true, 4: true, 5: true}, counts)
}

func TestAnArchetypeMayLookLikeDice(t *testing.T) {
	rs := rulestest.Newest(t, "petal-throne", `archetype.guard.name = "D20 Golem"`)
	for text, count := range map[string]int{"D20 Golem": 1, "3 d20 golems": 3, "1d1 + 1 D20 Golems": 2} {
		entries, err := cast.Parse(rs, text, 1)
		require.NoError(t, err, text)
		assert.Equal(t, []cast.Entry{entry(count, "", "guard")}, entries, text)
	}
}

func TestEveryKindIsReadBackFromItsName(t *testing.T) {
	for _, id := range systems.All().IDs() {
		rs := rulestest.Newest(t, id, "")
		for _, archetype := range append(rs.Archetypes.IDs(), "") {
			for _, power := range cast.Powers(rs) {
				if kind := entry(3, power, archetype); power == "" || !cast.IsStatBlock(rs, archetype) {
					entries, err := cast.Parse(rs, "3 "+kind.Name(rs), 1)
					require.NoError(t, err)
					assert.Equal(t, []cast.Entry{kind}, entries)
				}
			}
		}
		_, err := cast.Parse(rs, cast.Example(rs), 1)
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
			entries, err := cast.Parse(rulestest.Newest(t, game, ""), text, 1)
			require.NoError(t, err)
			assert.Equal(t, []cast.Entry{entry(2, "", archetype)}, entries)
		}
	}
}

func TestAPowerLevelIsKnownByItsIDAndByItsName(t *testing.T) {
	rs := rulestest.Newest(t, "petal-throne", "")
	want := cast.Kind{Archetype: "guard", Power: "ordinary"}
	for _, name := range []string{"ordinary guards", "weak guards"} {
		entries, err := cast.Parse(rs, "2 "+name, 1)
		require.NoError(t, err)
		assert.Equal(t, want, entries[0].Kind)
		assert.Equal(t, want, cast.KindsByStem(rs)[cast.Stem(name)])
	}
}

func TestAMistakeNamesWhatIsNearest(t *testing.T) {
	rs := rulestest.Newest(t, "petal-throne", "")
	for text, want := range map[string]string{
		"2 wolf, 4 gaurd":  "creature called “gaurd” for Tékumel. The nearest name is Guard",
		"3 ssu":            "creature called “ssu” for Tékumel. The names that you can use are Guard, Warrior",
		"1 elite sorceror": "The nearest name is Sorcerer",
		"1 elyte sorcerer": "The nearest archetype is Sorcerer, " +
			"and the power levels are Weak, Starting, Seasoned and Elite",
		"2 elite wolf":            "Wolf has fixed numbers and no power levels",
		"0 guard":                 "the count must be from 1",
		"-2 guard":                "the count must be from 1",
		"99999999999999999999999": "the count must be from 1",
		"101d6 guards":            "in “101d6 guards”, at most 100 dice can be rolled together; use fewer dice",
		"1d4 gaurds":              "no ready-made NPC or creature called “gaurds”",
		"1d1-1 gaurds":            "no ready-made NPC or creature called “gaurds”",
		"1d4-9 guards":            "the dice came to 0",
		" , ":                     "the list is empty; write a list such as “4 guards, 1 elite warrior, 2 wolves”",
	} {
		entries, err := cast.Parse(rs, text, 1)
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

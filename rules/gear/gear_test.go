package gear_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/fight"
	"traitsmith/rules/gear"
	"traitsmith/rules/internal/rulestest"
)

func list(rs *rules.RuleSet, id string) gear.List {
	lists := gear.Lists(rs)
	return lists[slices.IndexFunc(lists, func(l gear.List) bool { return l.ID == id })]
}

func TestATableIsReadAsSpreadsheetsWriteIt(t *testing.T) {
	s := rulestest.Newest(t, "dark-eye", "").NewCharacter()
	want := []character.Item{
		{List: "weapons", Name: "Säbel, old", Fields: map[string]string{"skill": "Swords", "damage": "1W+4"}},
		{List: "weapons", ID: "dagger", Fields: map[string]string{"damage": "d6+2"}},
	}
	for _, text := range []string{
		"Säbel, old\tSwords\t1W+4\r\ndagger\t\td6+2\r\n",
		"Name,Talent,Damage\n\"Säbel, old\", Swords, 1W+4\n,,\nDagger,daggers,d6+2",
		"sep=;\rDAMAGE (TP);Weapon;skill\r1W+4;Sa\u0308bel,\u00a0old ;Swords\rd6+2;Dagger;–",
		"Arms of the guild\n\nName;Talent;Damage\nSäbel, old;Swords;1W+4\nDagger;;d6+2\nTotal;;",
		"\nWaffe\tDamage\tTalent\tQty\nSäbel, old\t1W+4\tSwords\t1\nDagger\td6+2",
	} {
		items, err := list(s.Rules, "weapons").ReadTable(s, text)
		require.NoError(t, err, text)
		assert.Equal(t, want, items, text)
	}
}

func TestWhatHasNoColumnIsKeptInTheNotes(t *testing.T) {
	s := rulestest.Newest(t, "yags", "").NewCharacter()
	items, err := list(s.Rules, "gear").ReadTable(s,
		"Name,Quantity,Colour,Notes\nRope,a few,Red,Frayed,spare\nNail,x12")
	require.NoError(t, err)
	assert.Equal(t, "Frayed; Quantity: a few; Colour: Red; spare", items[0].Fields["notes"])
	assert.Equal(t, 12, items[1].Count())
}

func TestATableThatCannotBeUsedSaysWhy(t *testing.T) {
	s := rulestest.Newest(t, "yags", "").NewCharacter()
	for text, cause := range map[string]string{
		" \n":                          "no rows",
		"Name,What it does":            "no rows",
		"Bite\n\"Sting,ouch":           "line 2: a quotation mark",
		"Bite,Poison,Deadly":           `no column for "Deadly"`,
		strings.Repeat("Bite\n", 1001): "1001 rows",
	} {
		_, err := list(s.Rules, "one-off-traits").ReadTable(s, text)
		assert.ErrorContains(t, err, cause)
	}
}

func TestWhatIsOnlyCarriedWeighsButDoesNotProtect(t *testing.T) {
	s := rulestest.Playing(t, rulestest.Newest(t, "yags", ""), `"items": [{"list": "armour", "id": "mail-shirt"}]`)
	armour := list(s.Rules, "armour")
	carried := s.Try(func(b *character.Build) { armour.SetInUse(&b.Items[0], false) })
	assert.Equal(t, []int{16, 12, 4},
		[]int{s.Value("soak").Number, carried.Value("soak").Number, carried.Value("load").Number})
	assert.True(t, armour.Holds(s.Rules, &carried.Build.Items[0]))
	assert.False(t, list(s.Rules, "gear").Holds(s.Rules, &carried.Build.Items[0]))
}

func TestAnItemFollowsTheCatalogueUnlessItHasItsOwnFigure(t *testing.T) {
	const items = `"items": [{"list": "weapons", "id": "sword"},
		{"list": "weapons", "id": "sword", "fields": {"damage": "x3"}}]`
	for house, want := range map[string]string{"": "8", `item.sword.fields.damage = "11"`: "11"} {
		s := rulestest.Playing(t, rulestest.Newest(t, "petal-throne", house), items)
		assert.Equal(t, []string{want, "3"}, []string{fight.Attacks(s)[0].Damage, fight.Attacks(s)[1].Damage})
		assert.Equal(t, house == "", gear.IsStandIn(s.Rules, &s.Build.Items[0]))
		assert.False(t, gear.IsStandIn(s.Rules, &s.Build.Items[1]))
	}
}

func TestAFigureThatCannotBeReadStaysAsTextWithANote(t *testing.T) {
	s := rulestest.Playing(t, rulestest.Newest(t, "dark-eye", ""),
		`"items": [{"list": "weapons", "id": "sword", "fields": {"damage": "a lot"}}]`)
	shown, wanted := gear.Figure(s, &s.Build.Items[0], "damage")
	assert.Equal(t, []string{"a lot", "dice, such as d6+4."}, []string{shown, wanted})
	assert.Contains(t, rulestest.Codes(s.Problems), "unreadable-figure")
	assert.True(t, s.Legal())
}

func TestClawsAreOfferedOnlyToAStatBlock(t *testing.T) {
	rs := rulestest.Newest(t, "petal-throne", "")
	bite := character.Item{List: "weapons", ID: "bite"}
	assert.NotContains(t, list(rs, "weapons").Catalogue(rs.NewCharacter()), bite)
	assert.Contains(t, list(rs, "weapons").Catalogue(rulestest.Playing(t, rs, `"stat-block": true`)), bite)
}

func TestAnItemNamedLikeItsListIsNoHeading(t *testing.T) {
	s := rulestest.Newest(t, "petal-throne", "").NewCharacter()
	items, err := list(s.Rules, "shields").ReadTable(s, "Shield\t3")
	require.NoError(t, err)
	assert.Equal(t, []character.Item{{List: "shields", ID: "shield", Fields: map[string]string{"cover": "3"}}}, items)
}

package gear_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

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

package generate_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/generate"
	"traitsmith/rules/internal/rulestest"
)

func TestAnAptitudeIsForASkillThatIsHeld(t *testing.T) {
	rs := rulestest.Newest(t, "petal-throne", "")
	aptitudes := 0
	for _, s := range rulestest.Generate(t, rs, generate.Brief{Archetype: "warrior"}, 12) {
		for _, trait := range s.Traits {
			if trait.ID == "aptitude" {
				aptitudes++
				assert.Contains(t, []string{"sword", "polearm", "axe", "mace"}, trait.Skill)
			}
		}
		assert.NotContains(t, rulestest.Codes(s.Problems), "aptitude-unused")
	}
	assert.Positive(t, aptitudes)
}

func TestAnAddictGetsTheRelatedSkill(t *testing.T) {
	start := rulestest.Character(t, "petal-throne", `"traits": [{"id": "addicted", "level": 2}]`)
	s, err := generate.Seeded(start.Rules, 1).Finish(start)
	require.NoError(t, err)
	at := slices.IndexFunc(s.Skills, func(skill rules.HeldSkill) bool { return skill.Related })
	require.GreaterOrEqual(t, at, 0)
	assert.Equal(t, "intoxicants", s.Skills[at].ID)
}

func TestBudgetsCountTheDescriptorsAndOnlyACasterHasAMagicalOne(t *testing.T) {
	rs := rulestest.Newest(t, "manners", "budget.specialities.amount = 3")
	isMagical := func(trait rules.HeldTrait) bool { return trait.Magical }
	for _, archetype := range []string{"mage", "rogue"} {
		for _, s := range rulestest.Generate(t, rs, generate.Brief{Archetype: archetype}, 6) {
			assert.Len(t, s.Traits, 5)
			assert.Equal(t, archetype == "mage", slices.ContainsFunc(s.Traits, isMagical))
		}
	}
}

func TestATraitThatBringsANoteIsPassedOver(t *testing.T) {
	rs := rulestest.Game(t, `budget.points = {name = "Points", amount = 4}
		group.stat = {name = "Stat", of = "score", max = 9, budget = "points", cost = "this.level"}
		group.gift = {name = "Gift", of = "trait", budget = "points", cost = "1"}
		score.wits = {name = "Wits", group = "stat"}
		trait.rider = {name = "Rider", group = "gift", levels = ["Rides."]}
		rule.no-horse = {holds = "not rider", says = "There are no horses.", note = true}`)
	for _, s := range rulestest.Generate(t, rs, generate.Brief{}, 20) {
		assert.Empty(t, s.Traits)
		assert.Equal(t, 4, s.Score("wits"))
	}
}

func TestAVastCatalogueOfWhichNothingFitsIsNotTriedWhole(t *testing.T) {
	var text strings.Builder
	text.WriteString(`list.relics = {name = "Relics", columns = ["notes"], stock = "2"}
		rule.no-relics = {holds = "count(relics) = 0", says = "Nobody has one."}`)
	for i := range 20_000 {
		fmt.Fprintf(&text, "\nitem.relic%d = {name = 'Relic %[1]d', list = 'relics'}", i)
		fmt.Fprintf(&text, "\narchetype.kind%d = {name = 'Kind %[1]d'}", i)
	}
	g := generate.Seeded(rulestest.Game(t, text.String()), 1)
	allocations := testing.AllocsPerRun(3, func() {
		s, err := g.Next()
		require.NoError(t, err)
		assert.Empty(t, s.Build.Items)
	})
	assert.Less(t, allocations, 40_000.0, "each item that is tried takes dozens")
}

func TestASecretItemComesOnlyWithAKitThatNamesIt(t *testing.T) {
	rs := rulestest.Game(t, `name = "Own"
list.gear = {name = "Gear", stock = 5}
item.rope = {name = "Rope", list = "gear"}
item.crown = {name = "Crown", list = "gear", secret = true}
archetype.serf.name = "Serf"
archetype.king = {name = "King", kit = [{list = "gear", names = ["crown"]}]}`)
	for archetype, want := range map[string][]string{"serf": {"rope"}, "king": {"crown", "rope"}} {
		var held []string
		for _, item := range rulestest.Generate(t, rs, generate.Brief{Archetype: archetype}, 1)[0].Build.Items {
			held = append(held, item.ID)
		}
		assert.ElementsMatch(t, want, held, archetype)
	}
}

func TestABannedListOfNamesTakesNoOthersPlace(t *testing.T) {
	rs := rulestest.Game(t, `name = "Own"
names.name.parts = ["Ann"]
names.grand = {parts = ["Maximilian"], instead = "name", when = 1, banned = true}`)
	assert.Equal(t, "Ann", rulestest.Generate(t, rs, generate.Brief{}, 1)[0].Build.Name)
}

package character

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/limit"
)

func veteran() *Build {
	return &Build{
		Tags:        []string{"crew"},
		Roles:       []string{"soldier"},
		Scores:      map[string]int{"might": 3},
		Traits:      []Trait{{ID: "tough", Level: 1}},
		Skills:      []Skill{{ID: "sword", Level: 2}},
		Items:       []Item{{List: "gear", Name: "Rope", Fields: map[string]string{"weight": "2"}}},
		Details:     map[string]string{"clan": "Red Reed"},
		Waivers:     []Waiver{{Code: "overspent"}},
		Adjustments: []Adjustment{{Value: "health", Amount: 2}},
		Log:         []Move{{Step: "age"}},
		Growth:      []Move{{Step: "level"}},
		History:     []Event{{Kind: Awarded, ID: "points", Amount: 3}, {Kind: Changed, ID: "points"}},
		Set:         map[string]int{"health": 9},
		Lost:        map[string]int{"health": 4},
	}
}

func TestEditingACloneLeavesTheOriginalAlone(t *testing.T) {
	original := veteran()
	clone := original.Clone()
	clone.Tags[0] = "foe"
	clone.Roles[0] = "priest"
	clone.Scores["might"]++
	clone.Traits[0].Level++
	clone.Skills[0].Level++
	clone.Items[0].Fields["weight"] = "9"
	clone.Details["clan"] = "None"
	clone.Waivers[0].Code = "other"
	clone.Adjustments[0].Amount++
	clone.Log[0].Step = "other"
	clone.Growth[0].Step = "other"
	clone.History[0].Amount++
	clone.SetValue("health", 1)
	clone.SetLost("health", 1)
	assert.Equal(t, veteran(), original)
}

func TestSettingALevelAddsAnEntryOnlyOnce(t *testing.T) {
	b := veteran()
	b.SetTrait("tough", 3)
	b.SetSkill("bow", 1)
	b.SetSkill("bow", 2).Detail = "long"
	b.SetRole("soldier", true)
	assert.Equal(t, []Trait{{ID: "tough", Level: 3}}, b.Traits)
	assert.Equal(t, []Skill{{ID: "sword", Level: 2}, {ID: "bow", Level: 2, Detail: "long"}}, b.Skills)
	assert.Equal(t, []string{"soldier"}, b.Roles)
}

func TestRemoveTakesAwardsButLeavesTheRestOfTheHistory(t *testing.T) {
	b := veteran()
	for _, id := range []string{"might", "soldier", "tough", "sword", "health", "points"} {
		b.Remove(id)
	}
	assert.Zero(t, len(b.Scores)+len(b.Roles)+len(b.Traits)+len(b.Skills)+len(b.Set)+len(b.Adjustments))
	assert.Equal(t, []Event{{Kind: Changed, ID: "points"}}, b.History)
}

func TestALossStaysWithinWhatAFileCanHold(t *testing.T) {
	b := veteran()
	b.SetLost("health", -2)
	b.SetLost("energy", limit.Number+1)
	assert.Equal(t, map[string]int{"energy": limit.Number}, b.Lost)
}

func TestAQuantityOfOneIsNotStored(t *testing.T) {
	var item Item
	item.SetCount(0)
	assert.Equal(t, 0, item.Count())
	item.SetCount(1)
	assert.Equal(t, 1, item.Count())
	assert.Nil(t, item.Quantity)
}

func TestATraitIsTheSameWhateverItsLevelAndLetterCase(t *testing.T) {
	fear := Trait{ID: "phobia", Level: 1, Detail: "Spiders"}
	assert.True(t, fear.Same(Trait{ID: "phobia", Level: 2, Detail: " spiders "}))
	assert.False(t, fear.Same(Trait{ID: "phobia", Level: 1, Detail: "Heights"}))
}

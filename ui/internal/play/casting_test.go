package play

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/model"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
	"traitsmith/ui/internal/uitest"
)

func TestCastingOffersToSpendTheEnergyAndApplyTheResult(t *testing.T) {
	healer := uitest.Document(t, registry, `{"format": 2, "system": "petal-throne", "edition": 2, "name": "Ann",
		"stat-block": true, "scores": {"dexterity": 10, "psyche": 10}, "skills": [{"id": "ritual-magic", "level": 5}],
		"items": [{"list": "spells", "id": "mend-flesh"}]}`)
	friend := uitest.Document(t, registry, `{"format": 2, "system": "petal-throne", "edition": 2, "name": "Bo",
		"scores": {"strength": 5}, "lost": {"health": 14}}`)
	u := uitest.Show(t, func() kit.Object {
		return Checks(live.New(healer), func() []*model.Document { return []*model.Document{healer, friend} })
	})
	u.Press(healer.Sheet().Checks()[0].Name)
	u.Types("mend\n")
	u.Press("Roll")
	u.Shows("Ann loses 4 Energy Pool")
	u.Press("Don't apply")
	assert.Empty(t, healer.Sheet().Build.Lost)

	u.Press("Someone else (not open")
	u.Types("↓↓\n")
	u.Press("Roll")
	u.Shows("Bo regains 10 Health")
	u.Press("Pay and apply")
	assert.Equal(t, map[string]int{"energy-pool": 4}, healer.Sheet().Build.Lost)
	assert.Equal(t, map[string]int{"health": 4}, friend.Sheet().Build.Lost)
	assert.NotContains(t, uitest.Shown(kit.Front()), "Pay the spell's cost")
}

package editor

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/character"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

func TestEnterTakesATraitAndThenRaisesItUntilItIsRemoved(t *testing.T) {
	document := tekumel(t, `"name": "Ann"`)
	u := editing(t, document, "Attributes")
	u.Shows("None yet.")
	u.Types("tough\n\n")
	assert.Equal(t, []character.Trait{{ID: "tough", Level: 2}}, document.Sheet().Build.Traits)
	assert.NotContains(t, uitest.Shown(kit.Front()), "None yet.")
	u.PressBeside("Tough", "Remove")
	assert.Empty(t, document.Sheet().Build.Traits)
	u.Shows("None yet.")
}

func TestADescriptorIsMadeMagicalAndRemoved(t *testing.T) {
	document := sheetOf(t, "manners", `"traits": [{"id": "grace", "detail": "Floats"}]`)
	u := editing(t, document, "Descriptors")
	u.Press("Magical")
	assert.True(t, document.Sheet().Build.Traits[0].Magical)
	u.Press("Remove")
	assert.Empty(t, document.Sheet().Build.Traits)
}

func TestATraitForCreaturesIsOfferedOnlyToAStatBlock(t *testing.T) {
	document := newIn(t, `group.feature = { name = "Feature", of = "trait" }
trait.claws = { name = "Claws", group = "feature", natural = true }
trait.lucky = { name = "Lucky", group = "feature" }`)
	u := editing(t, document, "Features")
	u.Shows("Lucky")
	assert.NotContains(t, uitest.Shown(kit.Window().Content()), "Claws")
	document.Edit(func(b *character.Build) { b.StatBlock = true })
	u.Shows("Claws")
}

package editor

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

func TestAStatBlocksValueIsTypedAndAnEmptyOneFollowsItsFormula(t *testing.T) {
	document := tekumel(t, `"name": "Ogre"`)
	usual := document.Sheet().Value("health").Number
	u := editing(t, document, "GM only")
	u.Press("Type in the values directly")
	u.Fills("Health", "77")
	assert.Equal(t, 77, document.Sheet().Value("health").Number)
	u.Types("x")
	u.Sees("Type a whole number")
	assert.Equal(t, 77, document.Sheet().Value("health").Number)
	u.Fills("Type a whole number", "")
	assert.Equal(t, usual, document.Sheet().Value("health").Number)
}

func TestAStatBlockIsSentToTheCatalogueOnlyIfItsEditionHasOne(t *testing.T) {
	editing(t, tekumel(t, `"stat-block": true`), "GM only").Shows("claws and hides")

	u := editing(t, sheetOf(t, "petal-throne", `"name": "Ogre"`), "GM only")
	u.Press("Type in the values directly")
	u.Shows("Type a number to set a value.")
	assert.NotContains(t, uitest.Shown(kit.Front()), "claws and hides")
}

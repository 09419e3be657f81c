package editor

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/links"
	"traitsmith/ui/internal/uitest"
)

func TestADueRollLeadsToWhereItIsRolledOrTyped(t *testing.T) {
	document := newIn(t, `value.grit = { name = "Grit", formula = "2", roll = "d6 + 10" }`)
	var e *Editor
	u := uitest.Show(t, func() kit.Object {
		e = New(document, links.Links{})
		return e.Container
	})
	e.Reveal(document.Sheet().Problems[0])
	u.Shows("It has not been rolled yet.")
	u.Types("4")
	u.Shows("6 = 2 + rolled 4")
	u.Types("x")
	u.Shows("as one whole number")
	assert.Equal(t, 6, document.Sheet().Value("grit").Number)

	u.Press("Roll d6+10")
	assert.InDelta(t, 15.5, document.Sheet().Value("grit").Number, 2.5)
	assert.Empty(t, document.Sheet().Problems)
}

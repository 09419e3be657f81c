package stage

import (
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

func TestRerollIsOfferedOnlyForTheGeneratedAndUnhurt(t *testing.T) {
	g := fighting(t, "petal-throne", "wolf", "wolf")
	offered := func(id scene.ID) bool {
		m, _ := g.scene().Member(id)
		return slices.ContainsFunc(g.actionsOn(m), func(a kit.Answer) bool { return a.Label == "Generate again" })
	}
	g.Types("-3\nj")
	g.Press("Type in an NPC's numbers")
	g.Types("Ogre\n")
	g.Idle()
	assert.False(t, offered(1), "it is hurt")
	assert.True(t, offered(2))
	assert.False(t, offered(3), "it was made by numbers")
}

func TestSomeoneByNumbersShowsOnlyWhatWasTyped(t *testing.T) {
	g := staged(t, "petal-throne")
	g.Press("Type in an NPC's numbers")
	g.Types("Ogre\t\t\t\t\t6\n")
	g.Idle()
	assert.Contains(t, g.shown(), "Attack 6 · Defence 15 · Damage ×8 · Initiative 15 · Health 90")
	assert.NotRegexp(t, "Combat|Energy", g.shown())
}

func TestABlankNumberIsToldBelowTheFormAndIsNotReplaced(t *testing.T) {
	g := staged(t, "petal-throne")
	g.Press("Type in an NPC's numbers")
	g.Types("Ogre\t\t\t\t")
	kit.Window().Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace})
	g.Types("\t\n")
	require.Empty(t, g.scene().Members)
	assert.Equal(t, 1, strings.Count(strings.ToLower(g.shown()), "a whole number"), "no hint floats over a field")
	assert.Greater(t, g.At("Defence against missiles: type a whole number.").Y, g.At("Damage").Y)

	g.Types("9")
	assert.NotContains(t, g.shown(), "a whole number")
	g.Types("\n")
	assert.Equal(t, 9, g.scene().Members[0].Sheet.Value("missile-defence").Number)
}

package stage

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

func TestRerollIsOfferedOnlyForTheGeneratedAndUnhurt(t *testing.T) {
	g := fighting(t, "petal-throne", "wolf", "wolf")
	offered := func(id scene.ID) bool {
		m, _ := g.scene().Member(id)
		return slices.ContainsFunc(g.actionsOn(m), func(a kit.Answer) bool { return a.Label == "Re-roll" })
	}
	g.Types("-3\nj")
	g.Press("By numbers")
	g.Types("Ogre\n")
	g.Idle()
	assert.False(t, offered(1), "it is hurt")
	assert.True(t, offered(2))
	assert.False(t, offered(3), "it was made by numbers")
}

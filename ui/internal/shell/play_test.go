package shell

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/character"
)

func TestRemovingAStrayEntryLeavesItsNamesakes(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", `{"format": 1, "system": "petal-throne", "scores": {"strength": 6, "tough": 2},
		"traits": [{"id": "tough"}],
		"adjustments": [{"value": "strength", "amount": 1}]}`))
	u.page("GM only")
	u.Press("Remove")
	u.Press("Remove")
	b := u.Current().Sheet().Build
	assert.Equal(t, map[string]int{"strength": 6}, b.Scores)
	assert.Len(t, b.Traits, 1)
	assert.Empty(t, b.Adjustments)
}

func TestAMarkAndADescriptorCanBeSetRightByTheGM(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", `{"format": 1, "system": "manners", "stage": "play", "traits": [{"id": "grace",
		"detail": "Calm", "marked": true}]}`))
	u.page("Descriptors")
	u.Press("Remove its advancement mark")
	u.Sees("Traits marked: 0 of 1")
	u.Press("Add a descriptor")
	u.Types("lore\n")
	u.Current().Edit(func(b *character.Build) { b.Traits[1].Detail = "Bees" })
	u.Sees("was added in play without being earned")
	u.Press("Approve it")
	assert.Empty(t, u.Current().Sheet().Problems)
}

func TestBeginningPlayCanBeTakenBack(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", ann))
	u.page("Advancement")
	u.Press("Character creation is finished")
	assert.True(t, u.Current().Sheet().Build.InPlay())
	u.Press("Character creation is finished")
	assert.False(t, u.Current().Modified())
}

func TestADieThatThePlayerHasPlacedStays(t *testing.T) {
	u := newUser(t)
	u.create("Dark", "")
	u.Press("Let me type in my own dice")
	u.Press("Roll eight dice")
	u.Types("33344451\n")
	u.Press("Roll seven dice")
	u.Types("6225616\n")
	u.Sees("Flaws: 2, 3, 3, 6, 7, 7, 7")
	u.PressBeside("Superstition", "3|")
	u.PressBeside("Irascibility", "3|")
	s := u.Current().Sheet()
	assert.Equal(t, []int{3, 3}, []int{s.Score("superstition"), s.Score("irascibility")})
}

package shell

import (
	"testing"

	"traitsmith/rules"

	"github.com/stretchr/testify/assert"
)

func TestRemovingAStrayEntryLeavesItsNamesakes(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", `{"format": 1, "system": "petal-throne", "scores": {"strength": 6, "tough": 2}, "traits": [{"id": "tough"}],
		"adjustments": [{"value": "strength", "amount": 1}]}`))
	u.page("GM")
	u.press("Remove")
	u.press("Remove")
	b := u.Current().Sheet().Build
	assert.Equal(t, map[string]int{"strength": 6}, b.Scores)
	assert.Len(t, b.Traits, 1)
	assert.Empty(t, b.Adjustments)
}

func TestAMarkAndADescriptorCanBeSetRightByTheGM(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", `{"format": 1, "system": "manners", "stage": "play", "traits": [{"id": "grace", "detail": "Calm", "marked": true}]}`))
	u.page("Descriptors")
	u.press("Clear the mark")
	u.sees("Traits marked: 0 of 1")
	u.press("Add a descriptor")
	u.types("lore\n")
	u.Current().Edit(func(b *rules.Build) { b.Traits[1].Detail = "Bees" })
	u.sees("came in play, but not as a reward")
	u.press("Grant it")
	assert.Empty(t, u.Current().Sheet().Problems)
}

func TestBeginningPlayCanBeTakenBack(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", ann))
	u.page("Growth")
	u.press("Begin play")
	u.press("Back to creation")
	assert.False(t, u.Current().Modified())
}

func TestADieThatThePlayerHasPlacedStays(t *testing.T) {
	u := newUser(t)
	u.create("Dark", "")
	u.press("I roll real dice")
	u.press("Roll eight dice")
	u.types("33344451\n")
	u.press("Roll seven dice")
	u.types("6225616\n")
	u.sees("Flaws: 2, 3, 3, 6, 7, 7, 7")
	u.pressBeside("Superstition", "3|")
	u.pressBeside("Irascibility", "3|")
	s := u.Current().Sheet()
	assert.Equal(t, []int{3, 3}, []int{s.Score("superstition"), s.Score("irascibility")})
}

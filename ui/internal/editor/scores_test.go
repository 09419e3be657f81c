package editor

import (
	"maps"
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/character"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

func TestATypedScoreIsOneUndoStepAndShowsItsPrice(t *testing.T) {
	document := tekumel(t, `"scores": {"strength": 4}`)
	u := editing(t, document, "Stats")
	u.Types("11")
	assert.Equal(t, 11, document.Sheet().Score("strength"))
	u.Sees(price(document.Sheet().Scores[0].Cost))
	document.Undo()
	assert.Equal(t, 4, document.Sheet().Score("strength"))
}

func TestAPriceSaysWhichWayThePointsGo(t *testing.T) {
	assert.Equal(t, "costs 3 points", price(3))
	assert.Equal(t, "free", price(0))
	assert.Equal(t, "gives 2 points", price(-2))
}

func TestAdviceTellsOverspendingFromABrokenRule(t *testing.T) {
	s := tekumel(t, `"scores": {"strength": 4, "dexterity": 4}`).Sheet()
	adviceOn := func(scores map[string]int) stepAdvice {
		return adviceOnRaising(s, func(b *character.Build) { maps.Copy(b.Scores, scores) })
	}
	assert.Zero(t, adviceOn(map[string]int{"strength": 5}))
	assert.Contains(t, adviceOn(map[string]int{"strength": 13}).broken, "If you raise this: ")
	dear := map[string]int{"strength": 10, "dexterity": 10, "intelligence": 10, "psyche": 10}
	assert.Equal(t, stepAdvice{overspent: "cannot afford more"}, adviceOn(dear))
}

const dwarves = `
group.stat = { name = "Stat", of = "score", min = 3, max = 18, default = 10 }
group.people = { name = "People", of = "role", single = true }
score.might = { name = "Might", group = "stat" }
role.dwarf = { name = "Dwarf", group = "people", bonuses.might = 2 }
`

func TestAScoreIsEditedWithoutItsBonusAndShownWithIt(t *testing.T) {
	document := newIn(t, dwarves)
	u := editing(t, document, "Peoples")
	u.Shows("Might +2")
	u.Press("Dwarf")
	u = editing(t, document, "Stats")
	u.Shows("12 = 10 + Dwarf 2")
	assert.Contains(t, uitest.Drawn(kit.Window().Content()), "Might", "its name has room beside that")
	u.Click("+")
	u.Shows("13 = 11 + Dwarf 2")
	assert.Equal(t, 11, document.Sheet().Build.Scores["might"])
}

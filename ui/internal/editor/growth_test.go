package editor

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnAwardEntersTheHistoryAndIsTakenBack(t *testing.T) {
	document := tekumel(t, `"stage": "play"`)
	u := editing(t, document, "Advancement")
	u.Under("Give an award")
	u.Types("4\t\t\tThe tomb\n")
	events := document.Sheet().Build.History
	require.Len(t, events, 1)
	assert.Equal(t, 4, events[0].Amount)
	assert.Equal(t, "The tomb", events[0].Reason)
	u.Press("Remove")
	u.Shows("Nothing has happened yet.")
}

func TestAnAwardEndsTheCreation(t *testing.T) {
	document := tekumel(t, `"name": "Ann"`)
	u := editing(t, document, "Advancement")
	u.Press("Award|")
	assert.True(t, document.Sheet().Build.InPlay())
	document.Undo()
	assert.False(t, document.Sheet().Build.InPlay())
}

func TestAnAwardNeedsADate(t *testing.T) {
	document := tekumel(t, `"stage": "play"`)
	u := editing(t, document, "Advancement")
	u.Under("Give an award")
	u.Types("\t\tsoon\n")
	u.Shows("Write the date as year, month and day")
	assert.False(t, document.Modified())
}

func TestPlayBeginsWithABrokenRuleOnlyAfterAQuestion(t *testing.T) {
	document := tekumel(t, `"scores": {"strength": 50}`)
	u := editing(t, document, "Advancement")
	u.Press("Character creation is finished")
	u.Shows("Finish a character that breaks a rule?")
	assert.False(t, document.Sheet().Build.InPlay())
	u.Types("\n")
	assert.True(t, document.Sheet().Build.InPlay())
}

func TestAHealedTrackKeepsItsRow(t *testing.T) {
	document := tekumel(t, `"stage": "play", "lost": {"health": 4}`)
	u := editing(t, document, "Advancement")
	u.Press("Recover fully")
	assert.Empty(t, document.Sheet().Build.Lost)
	u.Shows("Health lost (")
}

package model

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/history"
	"traitsmith/rules/journal"
	"traitsmith/rules/party"
)

func TestAnEntryIsNotLostWithTheUnsavedEditsOfTheJournal(t *testing.T) {
	f, at := campaignOfNotes(t, map[string]string{"journal.md": "Old\n"})
	opened, err := f.Open(at("journal.md"))
	require.NoError(t, err)
	document := opened.(*NoteDocument)
	document.Replace(NewNote("Old, and unsaved\n"))

	require.NoError(t, f.AddToJournal(journal.OfRemark("2027-01-03", "Bo left.", false)))
	const day = "\n## 2027-01-03\n\n- Bo left.\n"
	assert.Equal(t, "Old\n"+day, textAt(t, at("journal.md")))
	assert.Equal(t, "Old, and unsaved\n"+day, document.Content().Text())
	document.Undo()
	assert.Equal(t, "Old\n"+day, document.Content().Text())
	assert.False(t, document.Modified())
}

func TestAStepStandsThoughTheJournalCannotBeRead(t *testing.T) {
	const inANSI = "Caf\xe9"
	f, at := campaignOfNotes(t, map[string]string{
		JournalName: inANSI,
		"Bo.tsmith": personCalled("Bo", `, "tags": ["party"]`),
	})
	var told error
	f.OnFailure = func(err error) { told = err }
	on := NewOccasion("")
	step, err := party.ShareOut(f.Party(""), 7, on)
	require.NoError(t, err)
	_, err = f.Take(step, journal.OfStep(step, on, true))
	require.NoError(t, err)
	assert.Contains(t, textAt(t, at("Bo.tsmith")), `"money": 7`)
	assert.ErrorContains(t, told, "save the file as UTF-8")
	assert.Equal(t, inANSI, textAt(t, at(JournalName)))
}

func TestAnAwardOnACharactersOwnPageEntersTheJournalWhenItIsSaved(t *testing.T) {
	f, at := campaignOfNotes(t, map[string]string{"Bo.tsmith": personCalled("Bo", `, "tags": ["party"]`)})
	opened, err := f.Open(at("Bo.tsmith"))
	require.NoError(t, err)
	bo := opened.(*Document)
	save := func() string {
		follow := f.AfterSaving(bo)
		require.NoError(t, f.Save(bo))
		require.NoError(t, follow())
		return textAt(t, at(JournalName))
	}
	budget := party.Awardable(bo.Sheet().Rules)[0]
	bo.Replace(history.Award(bo.Sheet(), budget, 3, "2027-01-03", "The bridge"))
	save()
	assert.Equal(t, 1, strings.Count(save(), "- "+budget.Name+" +3 for Bo. The reason: The bridge\n"))
	bo.Undo()
	assert.Equal(t, journal.Opening, save())
}

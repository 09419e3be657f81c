package model

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/character"
	"traitsmith/rules/scene"
)

func linkedCampaign(t *testing.T) (*Files, func(string) string) {
	return campaignOfNotes(t, map[string]string{
		"Aríya.tsmith": personCalled("Aríya", `, "gm-notes": "Lives at [[Inn]]"`),
		"Bo.tsmith":    personCalled("Bo", `, "notes": "Owes 400 to [[ariya]]"`),
		"Town/Inn.md":  "[[Aríya|She]] owns [[Inn]].\r\nSee [[Raid]], [[Old Tam]] and [[#Cellar]].\r\n",
		"Keep/Inn.md":  "",
		"Keep/Hall.md": "[[Inn]], [[Town/Inn#Cellar]] and [there](../Town/Inn.md)",
		"Raid.tscene": `{"scene-format": 2, "system": "yags", "title": "Raid", "secret-notes": "[[Aríya]] pays",
			"sides": ["A", "B"], "cast": [{"id": 1, "side": 2, "character": ` + personCalled("Old Tam", "") + `},
			{"id": 2, "side": 1, "file": "Bo.tsmith", "character": ` + personCalled("Bo", "") + `}]}`,
	})
}

func TestEveryoneShowsWhereTheyAreMentioned(t *testing.T) {
	f, at := linkedCampaign(t)
	mentionsOf := func(file string, member scene.ID) map[string][]string {
		found := map[string][]string{}
		for _, mention := range f.Library().Index().Mentions(at(file), member) {
			found[mention.Title()] = mention.Lines
		}
		return found
	}
	assert.Equal(t, map[string][]string{"Bo": {"Owes 400 to ariya"}, "Inn": {"She owns Inn."}, "Raid": {"Aríya pays"}},
		mentionsOf("Aríya.tsmith", 0))
	assert.Equal(t, map[string][]string{"Raid": nil}, mentionsOf("Bo.tsmith", 0))
	assert.Equal(t, map[string][]string{"Inn": {"See Raid, Old Tam and Cellar."}}, mentionsOf("Raid.tscene", 1))
}

func TestRenamingACharacterMendsTheLinksInEveryKindOfFile(t *testing.T) {
	f, at := linkedCampaign(t)
	moved, err := f.Rename(at("Aríya.tsmith"), "Lady Aríya")
	require.NoError(t, err)
	assert.Contains(t, textAt(t, moved), `"name": "Lady Aríya"`)
	assert.Contains(t, textAt(t, at("Bo.tsmith")), "Owes 400 to [[Lady Aríya]]")
	assert.Contains(t, textAt(t, at("Raid.tscene")), "[[Lady Aríya]] pays")
	assert.Equal(t, "[[Lady Aríya|She]] owns [[Inn]].\r\nSee [[Raid]], [[Old Tam]] and [[#Cellar]].\r\n",
		textAt(t, at("Town/Inn.md")))
}

func TestRenamingANoteLeavesTheLinksToItsNamesake(t *testing.T) {
	f, at := linkedCampaign(t)
	opened, err := f.Open(at("Town/Inn.md"))
	require.NoError(t, err)
	moved, err := f.Rename(at("Town/Inn.md"), "The Red Lamp")
	require.NoError(t, err)
	assert.Equal(t, moved, opened.Path())
	assert.Contains(t, textAt(t, moved), "owns [[The Red Lamp]].")
	assert.Equal(t, "[[Inn]], [[Town/The Red Lamp#Cellar]] and [there](../Town/The%20Red%20Lamp.md)",
		textAt(t, at("Keep/Hall.md")))
}

func TestANameThatIsEditedInATabMendsTheLinksWhenItIsSaved(t *testing.T) {
	f, at := linkedCampaign(t)
	opened, err := f.Open(at("Raid.tscene"))
	require.NoError(t, err)
	raid := opened.(*SceneDocument)
	raid.Replace(raid.Scene().Try(func(s *scene.Scene) {
		s.Title = "Night raid"
		s.Members[0].Sheet = s.Members[0].Sheet.Try(func(b *character.Build) { b.Name = "Tam" })
	}))
	unsaved := Notes.New(NewNote("After [[Raid]]"))
	f.Add(unsaved)

	mend := f.AfterSaving(raid)
	require.NoError(t, f.Save(raid))
	require.NoError(t, mend())
	assert.Contains(t, textAt(t, at("Town/Inn.md")), "See [[Night raid]], [[Tam]] and")
	assert.Equal(t, "After [[Night raid]]", unsaved.(*NoteDocument).Content().Text())
}

func TestAnAdventureIsPrintedWithANewNameThatIsNotSavedYet(t *testing.T) {
	f, at := linkedCampaign(t)
	opened, err := f.Open(at("Aríya.tsmith"))
	require.NoError(t, err)
	opened.(*Document).Edit(func(b *character.Build) { b.Name = "Lady Red" })
	adventure, err := f.AdventureReader(at("Town"))(t.Context())
	require.NoError(t, err)
	assert.Contains(t, adventure.Parts[0].Note().Text(), "[[Lady Red|She]]")
	assert.Contains(t, textAt(t, at("Town/Inn.md")), "[[Aríya|She]]")
}

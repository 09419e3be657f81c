package shell

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

func person(system, name, concept string) string {
	return fmt.Sprintf(`{"format": 1, "system": %q, "name": %q, "details": {"concept": %q}}`, system, name, concept)
}

func withGuards(t *testing.T) *user {
	u := newUser(t)
	u.campaignWith(map[string]string{
		"a.tsmith":      person("petal-throne", "Arjai", "Sorcerer"),
		"r.tsmith":      person("yags", "Reto", "Smith, retired"),
		"Gate/b.tsmith": person("petal-throne", "Baru", "Guard"),
		"Gate/c.tsmith": person("petal-throne", "Chaegosh", "Guard"),
	})
	return u
}

func TestARowSaysWhatACharacterIsAndItsGameOnlyIfThatIsUnusual(t *testing.T) {
	u := withGuards(t)
	u.At("Reto")
	rows := uitest.Drawn(u.campaign.Box)
	for _, want := range []string{"Arjai|Sorcerer|", "Baru|Guard|", "Reto|Smith|YAGS · "} {
		assert.Contains(t, rows, want)
	}
	assert.NotContains(t, rows, "Tékumel")
}

func TestARightClickActsOnItsCharacterOrOnTheSelectionThatItIsIn(t *testing.T) {
	u := withGuards(t)
	kit.Focus(u.campaign.Search)
	u.Types("\t\t\t ↓ ")
	u.Shows("2 selected")
	u.RightClick("Baru")
	u.Click("Delete Baru")
	u.listed(3)
	u.RightClick("Reto")
	u.Shows("2 characters|")
	u.Click("Open")
	assert.Len(t, u.tabs, 2)
}

func TestARightClickOnAPlaceActsOnWhatIsInIt(t *testing.T) {
	u := withGuards(t)
	u.RightClick("Gate")
	u.Click("New folder inside")
	u.Types("Cells\n")
	assert.DirExists(t, u.path("c/Gate/Cells"))
	u.RightClick("Gate|")
	u.Click("Export")
	text := u.exported()
	assert.Contains(t, text, "Baru")
	assert.Contains(t, text, "Chaegosh")
	assert.NotContains(t, text, "Arjai")
}

func TestARightClickOnATabActsOnThatTab(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", ann))
	u.create("YAGS", "Edited")
	u.Open(u.write("b.tsmith", person("yags", "Bo", "")))
	u.RightClick("Ann")
	u.Click("Copy as text")
	assert.Contains(t, u.app.Clipboard().Content(), "Ann")
	u.RightClick("Ann")
	u.Click("Close the others")
	u.Press("Cancel")
	assert.Len(t, u.tabs, 3)
	u.Find("Ann").OnMenu()
	u.Types("close the\n")
	u.Press("Discard")
	assert.Len(t, u.tabs, 1)
	assert.Equal(t, "Ann", u.Current().Sheet().Build.Name)
}

func TestExportOffersTheLibrarysSelectionFirst(t *testing.T) {
	u := withGuards(t)
	u.Open(u.path("c/a.tsmith"))
	u.ClickAt(u.At("Reto").SubtractXY(kit.Em(3), 0))
	u.menu("Export")
	u.Shows("Selected characters (1)")
	text := u.exported()
	assert.Contains(t, text, "Reto")
	assert.NotContains(t, text, "Arjai")
}

func TestF1OpensTheManualFromAFieldAndItKeepsItsPlace(t *testing.T) {
	u := newUser(t)
	u.create("YAGS", "Ann")
	u.window.Canvas().Focused().TypedKey(&fyne.KeyEvent{Name: fyne.KeyF1})
	u.Types("take player changes\n")
	u.Shows("Take in a player's changes|")
	u.Press("Ann")
	u.menu("Manual")
	u.Shows("Take in a player's changes|")
}

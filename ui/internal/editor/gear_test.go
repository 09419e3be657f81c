package editor

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/fight"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

func TestAnItemIsFoundInTheCatalogueAndRemoved(t *testing.T) {
	document := tekumel(t, `"name": "Ann"`)
	u := editing(t, document, "Gear")
	u.PressBeside("Weapons", "Add from the catalogue")
	u.Types("dagger\n")
	items := document.Sheet().Build.Items
	require.Len(t, items, 1)
	assert.Equal(t, "dagger", items[0].ID)
	u.Press("Remove")
	assert.Empty(t, document.Sheet().Build.Items)
}

func TestSeveralSpellsAreTakenInOneVisitAndEachIsShownOnce(t *testing.T) {
	document := tekumel(t, `"name": "Ann"`)
	u := editing(t, document, "Spells")
	u.Press("Add from the catalogue")
	u.Click("Bind")
	u.Types("fire bolt")
	u.Click("Fire Bolt")
	u.Sees("2 ticked")
	u.Press("Add|")
	require.Len(t, document.Sheet().Build.Items, 2)
	assert.Equal(t, 1, strings.Count(uitest.Shown(kit.Front()), "Fire Bolt"))
	u.Sees("Fire Bolt|Explain the roll|Edit|Remove|Level")
	u.Press("Add from the catalogue")
	assert.NotContains(t, uitest.Drawn(kit.Front()), "Bind|")
	u.Types("⎋")
	document.Undo()
	assert.Empty(t, document.Sheet().Build.Items, "they are one step")
}

func TestAWeaponShowsItsAttackAndEditChangesIt(t *testing.T) {
	document := tekumel(t, `"items": [{"list": "weapons", "id": "dagger"}]`)
	u := editing(t, document, "Gear")
	u.Sees("Damage\u00a0×5")
	u.Press("Edit")
	u.Fills("Damage multiplier|", "9")
	u.Sees("Damage\u00a0×9")
	u.Press("Done")
	assert.NotContains(t, uitest.Shown(kit.Front()), "Grey text")
}

func TestACharacterOfEditionOneHasQuantitiesItemsOutOfUseAndMoney(t *testing.T) {
	document := sheetOf(t, "petal-throne", `"items": [{"list": "weapons", "name": "Javelin"}]`)
	u := editing(t, document, "Gear")
	u.Under("Quantity")
	u.Types("3")
	u.Press("Equipped")
	u.Under("Money")
	u.Types("25")
	b := document.Sheet().Build
	assert.Equal(t, 3, b.Items[0].Count())
	assert.Equal(t, "weapons", b.Items[0].From, "it is put away")
	assert.Equal(t, 25, b.Money)
}

func TestPastedCellsAreShownBeforeTheyAreAdded(t *testing.T) {
	document := tekumel(t, `"name": "Ann"`)
	u := editing(t, document, "Gear")
	fyne.CurrentApp().Clipboard().SetContent("Name\tNotes\nPin\tBent\nFork\tSilver\n")
	u.PressBeside("Weapons", "Paste from a spreadsheet")
	u.Sees("Found 2 items.")
	assert.Empty(t, document.Sheet().Build.Items)
	u.Press("Import")
	assert.Len(t, document.Sheet().Build.Items, 2)
}

func TestAnAttackOfAStatBlockKeepsItsWrittenFiguresUntilTheyAreChanged(t *testing.T) {
	document := tekumel(t, `"stat-block": true,
		"items": [{"list": "weapons", "name": "Claws", "line": {"attack": 13, "damage": "5"}}]`)
	u := editing(t, document, "Gear")
	u.Sees("As its stat block says: attack 13, damage 5")
	u.Press("Change…")
	u.Fills("Attack", "high\n")
	u.Sees(`The attack of "Claws" must be a whole number.`)
	u.Fills("Attack", "9\n")
	assert.Equal(t, "attack 9, damage 5", document.Sheet().Build.Items[0].Line.Figures())

	u.Press("Edit")
	uitest.Walk(kit.Front(), func(o kit.Object) {
		if field, isField := o.(*kit.Field); isField && field.Text == "5" {
			field.SetText("7")
		}
	})
	assert.Equal(t, "7", fight.Attacks(document.Sheet())[0].Damage)
}

func TestASpellExplainsItsCastingRoll(t *testing.T) {
	u := editing(t, tekumel(t, `"scores": {"psyche": 6, "intelligence": 6, "dexterity": 6},
		"traits": [{"id": "magical-ability"}, {"id": "high-pedhetl", "level": 2}],
		"skills": [{"id": "ritual-magic", "level": 2}], "items": [{"list": "spells", "id": "fire-bolt"}]`), "Spells")
	u.Press("Explain the roll")
	u.Sees("+2 for skill in Ritual Magic")
}

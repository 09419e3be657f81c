package shell

import (
	"runtime"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"traitsmith/ui/internal/generator"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
	"traitsmith/ui/internal/partypage"
	"traitsmith/ui/internal/platform"
)

const (
	command = fyne.KeyModifierShortcutDefault // Cmd on a Mac, and Ctrl elsewhere
	shifted = command | fyne.KeyModifierShift
)

func key(modifier fyne.KeyModifier, name fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: name, Modifier: modifier}
}

// item makes a menu item. Every shortcut is on the menu, since a field with the focus swallows any other.
// Fyne fires those even while a dialog is open, so the item looks for itself.
func item(label string, shortcut fyne.Shortcut, action func()) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, Shortcut: shortcut, Action: func() {
		if !kit.DialogOpen() {
			kit.Guard(action)
		} else if field, ok := kit.Window().Canvas().Focused().(fyne.Shortcutable); ok && shortcut != nil {
			field.TypedShortcut(shortcut) // so that Undo works in a dialog's field
		}
	}}
}

func (s *Shell) menu() *fyne.MainMenu {
	line, on, onCharacter := fyne.NewMenuItemSeparator(), s.onCurrent, s.onCharacter
	quit := &fyne.MenuItem{Label: "Quit", Shortcut: key(command, fyne.KeyQ), IsQuit: true, Action: func() { kit.Guard(s.Quit) }}
	stepPage := func(by int) func() {
		return on(func(t tab) {
			s.folds.Middle.Unfold()
			t.pages().Enter(t.pages().Current() + by)
		})
	}
	panel := func(index int) func() {
		return func() {
			if t, ok := s.current.(*rulesTab); ok {
				s.folds.Right.Unfold()
				t.panels().Enter(index)
			} else {
				onCharacter(func(t *characterTab) { s.folds.Right.Unfold(); t.panels.Enter(index) })()
			}
		}
	}
	menu := fyne.NewMainMenu(
		fyne.NewMenu("File",
			item("New…", key(command, fyne.KeyN), s.chooseNew),
			item("New Scene…", key(command, fyne.KeyJ), s.NewScene),
			item("New Game…", key(shifted, fyne.KeyJ), s.NewGame),
			item("Open…", key(command, fyne.KeyO), s.chooseOpen),
			item("Generate NPCs…", key(command, fyne.KeyG), s.generate), line,
			item("Save", key(command, fyne.KeyS), on(s.saveAndSay)),
			item("Save As…", key(shifted, fyne.KeyS), on(func(t tab) { s.saveAs(t, func() {}) })),
			item("Save a Player's Copy…", nil, onCharacter(s.savePlayersCopy)),
			item("Duplicate", key(command, fyne.KeyD), on(tab.duplicate)), line,
			item("Export…", key(command, fyne.KeyE), s.export),
			item("Print", key(command, fyne.KeyP), s.orOnParty(on(tab.print), printParty)),
			item("Blank Sheet…", nil, s.blankSheet), line,
			item("Close", key(command, fyne.KeyW), on(s.close)), quit),
		fyne.NewMenu("Edit",
			item("Undo", &fyne.ShortcutUndo{}, s.orOnParty(on(func(t tab) { s.notice.Set(t.undo()) }), (*partypage.Page).Undo)),
			item("Redo", redoShortcut(), s.orOnParty(on(func(t tab) { s.notice.Set(t.redo()) }), (*partypage.Page).Redo)), line,
			item("Move to a Newer Edition…", nil, on(tab.offerNewestEdition)),
			item("Finish This Character…", key(shifted, fyne.KeyG), onCharacter(func(t *characterTab) { generator.Finish(t.Document) })),
			item("Copy as Text", key(shifted, fyne.KeyC), onCharacter(s.copyAsText))),
		fyne.NewMenu("Campaign",
			item("Start a Campaign…", key(shifted, fyne.KeyN), s.startCampaign),
			item("Open a Campaign…", key(shifted, fyne.KeyO), s.chooseCampaign),
			item("The Party", key(shifted, fyne.KeyP), s.showParty),
			item("Search the Library", key(command, fyne.KeyF), s.inCampaign(s.searchLibrary)),
			item("Library Actions…", key(command, fyne.KeyL), s.inCampaign(func() { s.campaign.Actions() })),
			item("House Rules…", key(command, fyne.KeyR), s.inCampaign(s.EditHouseRules)),
			item("Type in the Book's Figures…", nil, s.inCampaign(s.typeBookFigures)),
			item("Edit a Game…", key(shifted, fyne.KeyE), s.inCampaign(s.editGame)),
			item("Add a Game's File…", nil, s.inCampaign(s.chooseGame)),
			item("Move the Campaign to a Newer Edition…", nil, s.inCampaign(s.moveCampaign)),
			item("Import Players' Files…", key(command, fyne.KeyI), s.inCampaign(func() { s.campaign.Import() })), line,
			item("Close the Campaign", nil, s.closeCampaign)),
		fyne.NewMenu("View",
			item("Next Page", key(command, fyne.KeyPageDown), stepPage(+1)),
			item("Previous Page", key(command, fyne.KeyPageUp), stepPage(-1)),
			item("Next Tab", key(shifted, fyne.KeyPageDown), func() { s.stepTab(+1) }),
			item("Previous Tab", key(shifted, fyne.KeyPageUp), func() { s.stepTab(-1) }),
			item("Go to a Tab…", key(command, fyne.KeyT), s.pickTab),
			item("Welcome Page", nil, func() { s.show(nil) }),
			item("Hide or Show the Library", key(command, fyne.KeyB), s.inCampaign(s.ToggleLibrary)), line,
			item("Values", key(command, fyne.Key1), panel(0)),
			item("Preview", key(command, fyne.Key2), panel(1)),
			item("Checks or Conflict", key(command, fyne.Key3), panel(2)),
			item("Dice Roller…", key(shifted, fyne.KeyR), s.rollDice),
			item("Problems", key(command, fyne.Key4), onCharacter(func(t *characterTab) { s.folds.Right.Unfold(); kit.Focus(t.problems) })), line,
			item("Larger Text", key(command, fyne.KeyPlus), func() { s.setZoom(s.zoom() + 10) }),
			item("Smaller Text", key(command, fyne.KeyMinus), func() { s.setZoom(s.zoom() - 10) }),
			item("Usual Text", key(command, fyne.Key0), func() { s.setZoom(100) }), line,
			item("Light Theme", nil, s.setMode(look.Light)),
			item("Dark Theme", nil, s.setMode(look.Dark)),
			item("The System's Theme", nil, s.setMode(look.System))),
		fyne.NewMenu("Help",
			item("Manual", key(0, fyne.KeyF1), s.showManual),
			item("Find a Command…", key(command, fyne.KeyK), s.findCommand),
			item("Keyboard Shortcuts", key(command, fyne.KeySlash), s.shortcuts),
			item("About", nil, about)))
	if file := menu.Items[0]; platform.CanAssociate {
		file.Items = slices.Insert(file.Items, len(file.Items)-2, item(doubleClick, nil, s.offerAssociation), line)
	}
	return menu
}

func redoShortcut() fyne.Shortcut {
	if runtime.GOOS == "darwin" {
		return key(shifted, fyne.KeyZ)
	}
	return &fyne.ShortcutRedo{}
}

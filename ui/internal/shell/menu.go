package shell

import (
	"fmt"
	"runtime"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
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
			field.TypedShortcut(forField(shortcut)) // so that Undo works in a dialog's field
		}
	}}
}

var separator = fyne.NewMenuItemSeparator

func mainMenu(s *Shell) *fyne.MainMenu {
	return fyne.NewMainMenu(fileMenu(s), editMenu(s), campaignMenu(s), viewMenu(s), helpMenu(s))
}

func fileMenu(s *Shell) *fyne.Menu {
	quit := fyne.NewMenuItem("Quit", func() { kit.Guard(s.quit) })
	quit.Shortcut = key(command, fyne.KeyQ)
	quit.IsQuit = true
	menu := fyne.NewMenu("File",
		item("New Character…", key(command, fyne.KeyN), s.games.newCharacter),
		item("New Scene", key(command, fyne.KeyJ), s.games.newScene),
		item("New Note…", key(shifted, fyne.KeyM), s.newNote),
		item("New Adventure…", key(shifted, fyne.KeyA), s.newAdventure),
		item("Generate NPCs…", key(command, fyne.KeyG), s.games.generate),
		item("New Character or Scene for Another Game…", nil, s.games.newInAnyGame),
		item("Create Your Own Game…", key(shifted, fyne.KeyJ), s.games.newGame),
		separator(),
		item("Open…", key(command, fyne.KeyO), s.opener.choose),
		item("Save", key(command, fyne.KeyS), s.saveInView),
		item("Save As…", key(shifted, fyne.KeyS), s.onCurrent(s.saver.saveAs)),
		item("Save All", key(shifted, fyne.KeyL), s.saveAll),
		item("Save a Player's Copy…", nil, s.perform(savePlayersCopy)),
		item("Add to the Bestiary…", nil, s.perform(saveIntoCollection)),
		item("Duplicate", key(command, fyne.KeyD), s.perform(duplicate)),
		separator(),
		item("Export or Print…", key(command, fyne.KeyE), func() { exportInView(s) }),
		item("Print", key(command, fyne.KeyP), s.perform(printIt)),
		item("Blank Sheet…", nil, s.games.blankSheet),
		separator(),
		item("Close Tab", key(command, fyne.KeyW), s.onCurrent(s.close)),
		quit)
	if platform.CanAssociate {
		associate := item(doubleClick, nil, func() { offerAssociation(s) })
		menu.Items = slices.Insert(menu.Items, len(menu.Items)-2, associate, separator())
	}
	return menu
}

func editMenu(s *Shell) *fyne.Menu {
	return fyne.NewMenu("Edit",
		item("Undo", &fyne.ShortcutUndo{}, s.perform(undo)),
		item("Redo", redoShortcut(), s.perform(redo)),
		separator(),
		item("Update to the Newest Rules…", nil, s.perform(moveToNewestEdition)),
		item("Finish This Character at Random…", key(shifted, fyne.KeyG), s.perform(finishCharacter)),
		item("Copy as Text", key(shifted, fyne.KeyC), s.perform(copyAsText)))
}

func campaignMenu(s *Shell) *fyne.Menu {
	search := func() {
		s.folds.Left.Unfold()
		kit.Focus(s.campaign.Search)
		s.campaign.Search.SelectAll()
	}
	return fyne.NewMenu("Campaign",
		item("Home", key(shifted, fyne.KeyH), s.inCampaign(func() { s.show(nil) })),
		item("Party", key(shifted, fyne.KeyP), s.showParty),
		item("Bestiary", key(shifted, fyne.KeyB), s.openBestiary),
		item("Journal", nil, s.showJournal),
		item("Add to the Journal…", key(shifted, fyne.KeyK), s.addRemark),
		item("Recap for the Players…", nil, s.inCampaign(s.showRecap)),
		separator(),
		item("Search the Library", key(command, fyne.KeyF), s.inCampaign(search)),
		item("House Rules…", key(command, fyne.KeyR), s.inCampaign(s.games.editHouseRules)),
		item("Replace Made-up Numbers…", nil, s.inCampaign(s.games.typeBookFigures)),
		importMenu(s),
		upkeepMenu(s),
		separator(),
		item("Start a Campaign…", key(shifted, fyne.KeyN), s.folders(nil).Start),
		item("Open a Campaign…", key(shifted, fyne.KeyO), s.folders(nil).Choose),
		item("Close the Campaign", nil, s.closeCampaign))
}

func submenu(label string, items ...*fyne.MenuItem) *fyne.MenuItem {
	return &fyne.MenuItem{Label: label, ChildMenu: fyne.NewMenu(label, items...)}
}

func importMenu(s *Shell) *fyne.MenuItem {
	return submenu("Import",
		item("Import Players' Characters…", key(command, fyne.KeyI), s.inCampaign(func() { s.campaign.Import() })),
		item("Import Creatures, Items or Tables…", key(shifted, fyne.KeyI), func() { s.importIntoCampaign(nil) }),
		item("Import Creatures That Another GM Shared…", nil, s.inCampaign(s.chooseCollection)),
		item("Import a Game That Another GM Shared…", nil, s.inCampaign(s.games.chooseFile)))
}

func upkeepMenu(s *Shell) *fyne.MenuItem {
	return submenu("More",
		item("Actions for the Ticked Files…", key(command, fyne.KeyL), s.inCampaign(func() { s.campaign.Actions() })),
		item("Edit Your Own Game…", key(shifted, fyne.KeyE), s.inCampaign(s.games.editOwn)),
		item("Update Old Characters to the Newest Rules…", nil, s.inCampaign(s.games.moveCampaign)))
}

func viewMenu(s *Shell) *fyne.Menu {
	stepPage := func(by int) func() {
		return s.onCurrent(func(t tab) {
			s.folds.Middle.Unfold()
			pages := t.screen().pages
			pages.Enter(pages.Current() + by)
		})
	}
	panel := func(index int) func() {
		return func() {
			if s.inView == nil || s.inView.panels == nil {
				s.askForCharacter()
				return
			}
			s.folds.Right.Unfold()
			s.inView.panels.Enter(index)
		}
	}
	zoom := func(percent int) {
		s.prefs.setZoom(percent)
		s.notice.Set(fmt.Sprintf("The text size is %d%%.", s.prefs.zoom()))
	}
	mode := func(mode look.Mode) func() { return func() { s.prefs.setMode(mode) } }
	return fyne.NewMenu("View",
		item("Next Page of This Tab", key(command, fyne.KeyPageDown), stepPage(+1)),
		item("Previous Page of This Tab", key(command, fyne.KeyPageUp), stepPage(-1)),
		item("Next Tab", key(shifted, fyne.KeyPageDown), func() { s.stepTab(+1) }),
		item("Previous Tab", key(shifted, fyne.KeyPageUp), func() { s.stepTab(-1) }),
		item("Go to a Tab…", key(command, fyne.KeyT), s.pickTab),
		item("Welcome Page", nil, s.showWelcome),
		item("Hide or Show the Library", key(command, fyne.KeyB), s.inCampaign(s.folds.Left.Toggle)),
		separator(),
		item("Values Panel", key(command, fyne.Key1), panel(0)),
		item("Preview Panel", key(command, fyne.Key2), panel(1)),
		item("Rolls Panel", key(command, fyne.Key3), panel(2)),
		item("Roll Dice…", key(shifted, fyne.KeyR), s.rollDice),
		item("Go to the Problems", key(command, fyne.Key4), s.perform(goToProblems)),
		separator(),
		item("Larger Text", key(command, fyne.KeyPlus), func() { zoom(s.prefs.zoom() + 10) }),
		item("Smaller Text", key(command, fyne.KeyMinus), func() { zoom(s.prefs.zoom() - 10) }),
		item("Normal Text Size", key(command, fyne.Key0), func() { zoom(100) }),
		separator(),
		item("Light Theme", nil, mode(look.Light)),
		item("Dark Theme", nil, mode(look.Dark)),
		item("Same Theme as the System", nil, mode(look.System)))
}

func helpMenu(s *Shell) *fyne.Menu {
	return fyne.NewMenu("Help",
		item("Manual", key(0, fyne.KeyF1), s.showManual),
		item("Find a Command…", key(command, fyne.KeyK), findCommand),
		item("Keyboard Shortcuts", key(command, fyne.KeySlash), showShortcuts),
		item("About", nil, showAbout))
}

func redoShortcut() fyne.Shortcut {
	if runtime.GOOS == "darwin" {
		return key(shifted, fyne.KeyZ)
	}
	return &fyne.ShortcutRedo{}
}

package shell

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"

	"traitsmith/ui/internal/kit"
)

func keysOf(shortcut fyne.Shortcut) string {
	keys, ok := shortcut.(fyne.KeyboardShortcut)
	if !ok {
		return ""
	}
	text := "Ctrl+"
	if keys.Mod() == 0 {
		text = ""
	} else if runtime.GOOS == "darwin" {
		text = "Cmd+"
	}
	if keys.Mod()&fyne.KeyModifierShift != 0 {
		text += "Shift+"
	}
	return text + strings.NewReplacer("Prior", "Page Up", "Next", "Page Down").Replace(string(keys.Key()))
}

func commands() (items []*fyne.MenuItem) {
	for _, menu := range kit.Window().MainMenu().Items {
		items = append(items, commandsOf(menu)...)
	}
	return items
}

func commandsOf(menu *fyne.Menu) (items []*fyne.MenuItem) {
	for _, item := range menu.Items {
		if item.ChildMenu != nil {
			items = append(items, commandsOf(item.ChildMenu)...)
		} else if !item.IsSeparator {
			items = append(items, item)
		}
	}
	return items
}

// findCommand reaches every menu item from the keyboard.
func findCommand() {
	var options []kit.OptionOf[*fyne.MenuItem]
	for _, item := range commands() {
		options = append(options, kit.OptionOf[*fyne.MenuItem]{ID: item, Name: item.Label})
	}
	kit.Pick("Find a command", options, nil, func(item *fyne.MenuItem) { item.Action() })
}

func showShortcuts() {
	grid := kit.Grid(29, 0.25)
	add := func(keys, does string) {
		grid.Objects = append(
			grid.Objects,
			kit.Row(
				0.5,
				kit.Sized(11, 0, kit.Strong(keys).Sized(0.9)),
				kit.Body(strings.TrimSuffix(does, "…")).Sized(0.9),
			),
		)
	}
	add("Tab, Shift+Tab", "Next or previous field")
	add("Space, Enter", "Use a button or tick box")
	add("Up, Down", "Raise or lower a number")
	add("Page Up, Page Down", "Scroll")
	add("Escape", "Close a dialog or a list")
	add("Menu, Shift+F10", "Open the right-click menu")
	for _, item := range commands() {
		if item.Shortcut != nil {
			add(keysOf(item.Shortcut), item.Label)
		}
	}
	d := kit.NewDialog("Keyboard shortcuts", kit.Scroll(grid))
	d.Width = 66
	d.Height = 42
	d.Open(kit.Primary("Close", d.Close))
}

func showAbout() {
	const text = "Characters, fights and adventures for game masters. It works offline, and saves plain files.\n\n" +
		"An unofficial fan tool: each publisher keeps the rights to its game's name.\n\n" +
		"MIT licence. The fonts Charis SIL, Alegreya, Noto Sans, Noto Serif and Inter " +
		"are under the SIL Open Font License."
	kit.Tell("Traitsmith "+fyne.CurrentApp().Metadata().Version, text)
}

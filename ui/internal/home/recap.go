package home

import (
	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/rules/journal"
	"traitsmith/rules/note"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/links"
	"traitsmith/ui/internal/notepage"
	"traitsmith/ui/internal/paper"
)

// ShowRecap shows what the players may know of the last days, to read aloud, to copy or to print.
func ShowRecap(files *model.Files) {
	const title = "Recap for the players"
	text, err := files.Journal()
	if kit.Failed("The journal cannot be read", err) {
		return
	}
	recaps := journal.Recaps(text, model.Today())
	if recaps == nil {
		kit.Tell(title, "The journal has nothing for the players yet. Fights, awards and loot are added as they "+
			"happen. To add your own words, tick “Include in the players' recap” when you add to the journal.")
		return
	}
	var markdown string
	shown := kit.Column(0)
	status := kit.Small("The players get only this text. To change it, edit the journal.").Limited(1)
	show := func(first int) {
		markdown = journal.Markdown(recaps[first:])
		kit.Swap(shown, notepage.ShowJournal(note.New(markdown).Blocks(), links.Links{Files: files}))
	}
	first := len(recaps) - 1
	show(first)
	since := kit.NewChoice("Begin with which day?", beginnings(recaps), first, show)
	d := kit.NewDialog(title, kit.Column(0.4, since.Pressable, kit.Grow(kit.Card(kit.Scroll(shown))), status))
	d.Width, d.Height = 44, 34
	copyIt := func() {
		fyne.CurrentApp().Clipboard().SetContent(markdown)
		status.Set("Copied. Paste it into a message to your players.")
	}
	printIt := func() { paper.PrintText("Recap", markdown) }
	d.Open(kit.Spacer(), kit.Button("Close", d.Close), kit.Button("Print", printIt), kit.Primary("Copy", copyIt))
}

func beginnings(recaps []journal.Recap) (options []kit.OptionOf[int]) {
	for first := len(recaps) - 1; first >= 0; first-- {
		options = append(options, kit.OptionOf[int]{ID: first, Name: "Since " + journal.InWords(recaps[first].Date)})
	}
	return options
}

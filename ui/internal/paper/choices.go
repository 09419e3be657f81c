package paper

import (
	"encoding/json"
	"path/filepath"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/lang"

	"traitsmith/export"
	"traitsmith/model"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/kit"
)

const choicesKey = "export"

// choices is what the export dialog remembers.
type choices struct {
	export.Options
	Extension string
}

func lastChoices() choices {
	first := choices{
		export.Options{Layout: export.Sheet, Paper: export.PaperFor(string(lang.SystemLocale())), SquadSize: 6},
		".pdf",
	}
	last := first
	if json.Unmarshal([]byte(fyne.CurrentApp().Preferences().String(choicesKey)), &last) != nil || last.Check() != nil {
		return first
	}
	return last
}

func (c choices) remember() {
	encoded, _ := json.Marshal(c) // it holds only texts, numbers and flags
	fyne.CurrentApp().Preferences().SetString(choicesKey, string(encoded))
}

// sheetOptions gives the last choices, for the full sheets of some characters.
func sheetOptions() func(Reading) export.Options {
	options := lastChoices().Options
	options.Layout = export.Sheet
	return func(reading Reading) export.Options { return withDefaultAudience(options, reading) }
}

// paperAndKind asks for the paper, and for the kind of file among the usual ones and any more.
func (c *choices) paperAndKind(changed func(), more ...kit.Option) kit.Object {
	usual := []kit.Option{{ID: ".pdf", Name: "PDF"}, {ID: ".md", Name: "Markdown"}, {ID: ".txt", Name: "Text"}}
	kinds := append(usual, more...)
	kind := kit.NewChoice("Which file type?", kinds, c.Extension, func(id string) {
		c.Extension = id
		changed()
	})
	return kit.Row(0.4,
		kit.Grow(paperChoice(&c.Paper, changed)),
		kit.Grow(kit.Labelled("File type", kind.Pressable)),
	)
}

func paperChoice(chosen *export.Paper, changed func()) kit.Object {
	papers := []kit.OptionOf[export.Paper]{{ID: export.A4, Name: "A4"}, {ID: export.Letter, Name: "Letter"}}
	return kit.Labelled("Paper size", kit.NewChoice("Which paper size?", papers, *chosen, func(paper export.Paper) {
		*chosen = paper
		changed()
	}).Pressable)
}

// reopenCheck stays folded away while it is ticked, since few GMs have a reason to change it.
func (c *choices) reopenCheck(changed func()) kit.Object {
	store := kit.Ticked("Store the character files in the PDF", !c.PaperOnly, func(on bool) {
		c.PaperOnly = !on
		changed()
	})
	option := kit.Column(0, store, kit.Small("You can then import the characters from the PDF later.").Wrapped())
	option.Hidden = !c.PaperOnly
	more := kit.Link("More options", nil)
	more.Hidden = c.PaperOnly
	more.Action = func() {
		more.Hide()
		option.Show()
		kit.LayOutAll(kit.Front())
	}
	return kit.Column(0, kit.Row(0, more), option)
}

func (c *choices) workingCheck(changed func()) kit.Object {
	return kit.Ticked("Show how values are worked out", !c.NoWorking, func(on bool) {
		c.NoWorking = !on
		changed()
	})
}

// askForPath asks where to save a file of the chosen kind. Its name may pick one of the usual kinds, or of any more.
func (c *choices) askForPath(files *model.Files, name string, chosen func(path string), more ...string) {
	request := chooser.Request{Kind: chooser.Save, Title: "Export", Verb: "Export"}
	request.Name = model.SafeName(name) + c.Extension
	request.Extensions = append([]string{c.Extension, ".pdf", ".md", ".txt"}, more...)
	if c.PlayersCopy && model.IsNote(request.Name) { // in the campaign it would become a note
		request.Avoid = func(folder string) bool { return files.Library().Holds(filepath.Join(folder, request.Name)) }
	}
	request.Show(chosen)
}

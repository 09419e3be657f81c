package paper

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"traitsmith/export"
	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/kit"
)

type exportDialog struct {
	choices
	files          *model.Files
	sources        []*Source
	characters     Reading // of the chosen source, once it is read
	reading        kit.Latest
	audienceChosen bool // the GM has ticked or cleared the player's copy, so its default no longer holds

	source         *kit.ChoiceOf[*Source]
	playersCopy    *kit.Check
	preview        *preview
	note, secrets  *kit.Text
	leftOut        *kit.Text
	squad, reopens kit.Object
	dialog         *kit.Dialog
}

// askForFolder is offered after the sources, and stands for one that is yet to be chosen.
var askForFolder = &Source{Name: "Choose a folder…"}

// Export opens the dialog that exports one of the sources, or a folder.
func Export(files *model.Files, sources ...Source) { openDialog(files, lastChoices(), sources) }

// ExportBlank opens the dialog for a game's blank sheet.
func ExportBlank(files *model.Files, rs *rules.RuleSet) {
	first := lastChoices()
	first.Layout = export.Blank
	first.Extension = ".pdf"
	openDialog(files, first, []Source{{Name: rs.Name, FileName: rs.Name + " sheet", Read: Sheet(rs.NewCharacter())}})
}

func openDialog(files *model.Files, first choices, sources []Source) {
	d := &exportDialog{
		choices: first,
		files:   files,
		preview: newPreview(),
		note:    kit.Small("").Wrapped(),
		secrets: kit.Warning("").Sized(1),
		leftOut: kit.Warning("").Limited(5),
	}
	for i := range sources {
		d.sources = append(d.sources, &sources[i])
	}
	d.playersCopy = kit.NewCheck(kit.Body("Player's copy: hide what is GM only"), func(on bool) {
		d.PlayersCopy = on
		d.audienceChosen = true
		d.update()
	})
	d.source = kit.NewChoice("Which characters?", nil, nil, func(source *Source) {
		if source == askForFolder {
			d.source.Set(nil, nil)
			d.chooseFolder()
		}
		d.read()
	})
	layouts := []kit.OptionOf[export.Layout]{
		{ID: export.Sheet, Name: "Character sheet", About: "The whole character, on one page or more"},
		{ID: export.Cards, Name: "NPC cards", About: "Six cards to a page, ready to cut out"},
		{ID: export.Squad, Name: "Squad card", About: "One stat block, with health boxes for several identical foes"},
		{ID: export.Party, Name: "Party table", About: "Compares about a dozen characters on one page"},
		{ID: export.Who, Name: "Who's who", About: "Twelve characters to a page, described without numbers"},
		{ID: export.Blank, Name: "Blank sheet", About: "An empty sheet to fill in by hand"},
	}
	d.squad = kit.Labelled("How many in the squad", kit.NewStepper(1, export.MaxSquad, d.SquadSize, func(n int) {
		d.SquadSize = n
		d.update()
	}).Box)
	d.reopens = d.reopenCheck(d.update)
	form := kit.Column(
		0.5,
		kit.Labelled("Characters", d.source.Pressable),
		kit.Labelled(
			"Layout",
			kit.NewChoice("Which layout?", layouts, d.Layout, func(layout export.Layout) {
				d.Layout = layout
				d.update()
			}).Pressable,
		),
		d.squad,
		d.paperAndKind(d.update, kit.Option{ID: ".csv", Name: "CSV"}),
		d.workingCheck(d.update),
		kit.Ticked("Large print", d.LargePrint, func(on bool) {
			d.LargePrint = on
			d.update()
		}),
		d.playersCopy.Pressable, d.reopens, d.secrets, d.leftOut, d.note,
	)
	d.read()
	d.dialog = d.preview.openBeside("Export or print", form, d.print, d.save)
}

func (d *exportDialog) chosen() Source {
	if source := d.source.ID(); source != nil {
		return *source
	}
	return Source{Read: func() Reading { return Reading{} }}
}

func (d *exportDialog) sourceOptions() (options []kit.OptionOf[*Source]) {
	for _, source := range d.sources {
		options = append(options, kit.OptionOf[*Source]{ID: source, Name: source.Name})
	}
	if len(options) == 0 {
		options = []kit.OptionOf[*Source]{{Name: "Choose…"}}
	}
	return append(options, kit.OptionOf[*Source]{ID: askForFolder, Name: askForFolder.Name})
}

func (d *exportDialog) read() {
	d.source.Offer(d.sourceOptions())
	d.update()
	source := d.chosen()
	d.reading.Request(func() func() {
		reading := source.Read()
		return func() {
			d.characters = reading
			d.leftOut.Set("")
			if reading.LeftOut != nil {
				d.leftOut.Set("Not included: " + reading.LeftOut.Error())
			}
			d.update()
		}
	})
}

// optionsFor gives the function that settles the options, once the characters are known.
func (d *exportDialog) optionsFor() func(Reading) export.Options {
	options := d.Options
	insisted := d.audienceChosen
	return func(reading Reading) export.Options {
		settled := options
		settled.Folder = reading.Folder
		if insisted {
			return settled
		}
		return withDefaultAudience(settled, reading)
	}
}

func (d *exportDialog) update() {
	const mostPreviewed = 60
	options := d.optionsFor()(d.characters)
	sheets := d.characters.Sheets
	kit.SetVisible(d.squad, d.Layout == export.Squad)
	kit.SetVisible(d.reopens, d.Layout == export.Sheet && d.Extension == ".pdf")
	d.playersCopy.Set(options.PlayersCopy)
	d.secrets.Set(secretsWarning(choices{options, d.Extension}, sheets))
	d.preview.show(sheets[:min(len(sheets), mostPreviewed)], options, slices.Concat(sheets, d.characters.Others))
	switch {
	case d.Extension != ".pdf":
		d.note.Set("The preview shows the PDF version. " +
			"In a text or Markdown file, NPC cards and the party table become short stat blocks.")
	case len(sheets) > mostPreviewed:
		d.note.Set(fmt.Sprintf("The preview shows only the first %d characters.", mostPreviewed))
	default:
		d.note.Set("")
	}
}

func (d *exportDialog) chooseFolder() {
	request := chooser.Request{
		Kind:       chooser.Folder,
		Title:      "Choose a folder of characters",
		Verb:       "Choose",
		Extensions: []string{model.Extension},
	}
	request.Show(func(folder string) {
		paths, _ := model.CharacterFiles(folder) // reading them tells what fails
		name := filepath.Base(folder)
		source := &Source{Name: fmt.Sprintf("%s (%d)", name, len(paths)), FileName: name, Read: Folder(d.files, folder)}
		d.sources = append(d.sources, source)
		d.source.Set(d.sourceOptions(), source)
		d.read()
	})
}

func (d *exportDialog) save() {
	if kit.Failed("Cannot export", export.Request{Options: d.Options, Path: d.Extension}.Check()) {
		return
	}
	d.remember()
	settled := choices{d.optionsFor()(d.characters), d.Extension}
	settled.askForPath(d.files, d.chosen().FileName, func(path string) {
		// The name may pick another kind of file.
		typed := choices{d.optionsFor()(d.characters), strings.ToLower(filepath.Ext(path))}
		if warning := secretsWarning(typed, d.characters.Sheets); warning != "" && warning != d.secrets.String() {
			kit.Ask("Export with secrets?", warning, kit.Answer{Label: "Export", Action: func() { d.saveTo(path) }})
		} else {
			d.saveTo(path)
		}
	}, ".csv")
}

func (d *exportDialog) saveTo(path string) {
	d.chosen().job(d.optionsFor()).export(d.files, path, d.dialog.Close)
}

func (d *exportDialog) print() {
	d.remember()
	d.chosen().job(d.optionsFor()).print(d.chosen().FileName, d.dialog.Close)
}

package paper

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"traitsmith/export"
	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

// Source is some characters that can be exported together.
type Source struct {
	Name     string // as the dialog offers it
	FileName string
	Sheets   []*rules.Sheet
}

type exportDialog struct {
	choices
	registry *rules.Registry
	sources  []Source
	source   *kit.Choice
	preview  *preview
	note     *kit.Text
	squad    kit.Object
	dialog   *kit.Dialog
}

const folderSource = "folder"

// Export opens the dialog that exports one of the sources, or a folder.
func Export(registry *rules.Registry, sources ...Source) { openDialog(registry, remembered(), sources) }

// ExportBlank opens the dialog for a game's blank sheet.
func ExportBlank(registry *rules.Registry, rs *rules.RuleSet) {
	first := remembered()
	first.Layout, first.Extension = export.Blank, ".pdf"
	openDialog(registry, first, []Source{{Name: rs.Name, FileName: rs.Name + " sheet", Sheets: []*rules.Sheet{rs.NewCharacter()}}})
}

func openDialog(registry *rules.Registry, first choices, sources []Source) {
	d := &exportDialog{choices: first, registry: registry, sources: sources, preview: newPreview(), note: kit.Small("").Wrapped()}
	d.source = kit.NewChoice("Which characters?", nil, "", func(id string) {
		if id == folderSource {
			d.source.Set(nil, "")
			d.chooseFolder()
		}
		d.update()
	})
	layouts := []kit.Option{
		{ID: string(export.Sheet), Name: "Character sheet", About: "Everything, on a page or more each"},
		{ID: string(export.Cards), Name: "NPC cards", About: "Six to a page, with cut marks"},
		{ID: string(export.Squad), Name: "Squad card", About: "One stat block, and health boxes for several alike"},
		{ID: string(export.Party), Name: "Party table", About: "A dozen compared on one page"},
		{ID: string(export.Blank), Name: "Blank sheet", About: "To fill in by pencil"},
	}
	papers := []kit.Option{{ID: string(export.A4), Name: "A4"}, {ID: string(export.Letter), Name: "Letter"}}
	kinds := []kit.Option{{ID: ".pdf", Name: "PDF"}, {ID: ".md", Name: "Markdown"}, {ID: ".txt", Name: "Text"}, {ID: ".csv", Name: "CSV"}}
	d.squad = kit.Labelled("How many alike", kit.NewStepper(1, export.MaxSquad, d.SquadSize, func(n int) { d.SquadSize = n; d.update() }).Box)
	form := kit.Column(
		0.5,
		kit.Labelled("Characters", d.source.Pressable),
		kit.Labelled(
			"Layout",
			kit.NewChoice("Which layout?", layouts, string(d.Layout), func(id string) { d.Layout = export.Layout(id); d.update() }).Pressable,
		),
		d.squad,
		kit.Row(
			0.4,
			kit.Grow(
				kit.Labelled(
					"Paper",
					kit.NewChoice("Which paper?", papers, string(d.Paper), func(id string) { d.Paper = export.Paper(id); d.update() }).Pressable,
				),
			),
			kit.Grow(
				kit.Labelled(
					"Kind of file",
					kit.NewChoice("Which kind?", kinds, d.Extension, func(id string) { d.Extension = id; d.update() }).Pressable,
				),
			),
		),
		kit.Ticked("Show the working", !d.NoWorking, func(on bool) { d.NoWorking = !on; d.update() }),
		kit.Ticked("Large print", d.LargePrint, func(on bool) { d.LargePrint = on; d.update() }),
		kit.Ticked("Player's copy: no GM's notes", d.PlayersCopy, func(on bool) { d.PlayersCopy = on; d.update() }),
		d.note,
	)
	d.dialog = kit.NewDialog("Export", kit.Panes(1, kit.Sized(19, 0, form), kit.Grow(kit.NewBox(look.Panel, d.preview.Container))))
	d.dialog.Width, d.dialog.Height = 66, 60
	d.update()
	save := kit.Primary("Export…", d.save)
	d.dialog.Open(d.dialog.Cancel(), kit.Button("Print", d.print), save)
	kit.Focus(save)
}

func (d *exportDialog) chosen() Source {
	if at, err := strconv.Atoi(d.source.ID()); err == nil {
		return d.sources[at]
	}
	return Source{}
}

func (d *exportDialog) update() {
	const mostPreviewed = 60
	var options []kit.Option
	for i, source := range d.sources {
		options = append(options, kit.Option{ID: strconv.Itoa(i), Name: source.Name})
	}
	if len(options) == 0 {
		options = []kit.Option{{Name: "Choose…"}}
	}
	d.source.Offer(append(options, kit.Option{ID: folderSource, Name: "A folder…"}))
	kit.SetVisible(d.squad, d.Layout == export.Squad)
	sheets := d.chosen().Sheets
	d.preview.show(sheets[:min(len(sheets), mostPreviewed)], d.Options)
	switch {
	case d.Extension != ".pdf":
		d.note.Set("The preview is of the PDF. As text or Markdown, cards and the party table give short stat blocks.")
	case len(sheets) > mostPreviewed:
		d.note.Set(fmt.Sprintf("The preview shows the first %d.", mostPreviewed))
	default:
		d.note.Set("")
	}
}

func (d *exportDialog) chooseFolder() {
	chooser.Request{Kind: chooser.Folder, Title: "Export a folder", Verb: "Choose", Extensions: []string{model.Extension}}.Show(func(folder string) {
		kit.Progress("Reading the folder", func(ctx context.Context, report func(float64)) func() {
			paths, failures := model.CharacterFiles(folder)
			source := Source{FileName: filepath.Base(folder)}
			for i, path := range paths {
				if report(float64(i) / float64(len(paths))); ctx.Err() != nil {
					return func() {}
				}
				if sheet, err := model.Load(d.registry, path); err != nil {
					failures = append(failures, err)
				} else {
					source.Sheets = append(source.Sheets, sheet)
				}
			}
			return func() {
				source.Name = fmt.Sprintf("%s (%d)", source.FileName, len(source.Sheets))
				d.sources = append(d.sources, source)
				d.source.Set(nil, strconv.Itoa(len(d.sources)-1))
				d.update()
				kit.Failed("Some files are left out", errors.Join(failures...))
			}
		})
	})
}

func (d *exportDialog) save() {
	source := d.chosen()
	if kit.Failed("That cannot be exported", export.Request{Options: d.Options, Path: d.Extension}.Check()) {
		return
	}
	d.remember()
	extensions := []string{d.Extension, ".pdf", ".md", ".txt", ".csv"}
	request := chooser.Request{
		Kind:       chooser.Save,
		Title:      "Export",
		Verb:       "Export",
		Name:       model.SafeName(source.FileName) + d.Extension,
		Extensions: extensions,
	}
	request.Show(func(path string) {
		write(export.Request{Options: d.Options, Path: path}, source.Sheets, func(warnings string) {
			d.dialog.Close()
			kit.Offer(
				"Exported",
				strings.TrimSpace(path+"\n\n"+warnings),
				kit.Answer{Label: "Open it", Action: func() { view(path) }},
				kit.Answer{Label: "Done"},
			)
		})
	})
}

func (d *exportDialog) print() {
	d.remember()
	printWith(d.Options, d.chosen(), d.dialog.Close)
}

func write(request export.Request, sheets []*rules.Sheet, done func(warnings string)) {
	kit.Progress("Exporting", func(ctx context.Context, report func(float64)) func() {
		request.Progress = func(count int) { report(float64(count) / float64(len(sheets))) }
		warnings, err := request.Write(ctx, sheets)
		return func() {
			if !errors.Is(err, context.Canceled) && !kit.Failed("The export failed", err) {
				done(strings.Join(warnings, "\n"))
			}
		}
	})
}

package campaign

import (
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2/theme"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/kit"
)

// Import asks for a player's file, or a folder of them, and shows each before it is taken in.
func (p *Panel) Import() {
	request := chooser.Request{
		Kind:       chooser.OpenAnything,
		Title:      "Import players' files",
		Verb:       "Look at it",
		Extensions: []string{model.Extension},
	}
	request.Show(func(path string) {
		const mostAtOnce = 100
		paths, failures := []string{path}, []error(nil)
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			paths, failures = model.CharacterFiles(path)
		}
		if len(paths) == 0 || len(paths) > mostAtOnce {
			kit.Tell(
				"Nothing was imported",
				"Choose a file, or a folder with 1 to 100 characters. Larger folders can be copied into the campaign.",
			)
			return
		}
		cards := kit.Column(0.4)
		for _, path := range paths {
			sheet, err := model.Load(p.registry, path)
			if failures = append(failures, err); err == nil {
				cards.Objects = append(cards.Objects, p.arrivalCard(p.library.Receive(sheet)))
			}
		}
		for _, err := range failures {
			if err != nil {
				cards.Objects = append(cards.Objects, kit.Card(kit.Warning(kit.Sentence(err))))
			}
		}
		d := kit.NewDialog("Import into "+filepath.Base(p.library.Folder), kit.Scroll(cards))
		d.Width, d.Height = 52, 36
		d.Open(kit.Button("Close", d.Close))
	})
}

func (p *Panel) replace(old *model.Listing, with *rules.Sheet, done func()) {
	trash, err := p.library.Trash()
	if err == nil {
		_, err = trash.Add(p.current(old).Build)
	}
	if !kit.Failed("Nothing was replaced", err) {
		p.change([]*model.Listing{old}, func(*rules.Sheet) *rules.Sheet { return with }, done)
	}
}

func (p *Panel) arrivalCard(arrival model.Arrival) kit.Object {
	s := arrival.Sheet
	card := kit.Column(0.2, kit.Title(s.Build.Title(), 1.3).Limited(1), kit.Small(s.Summary()).Limited(1))
	add := func(object kit.Object) { card.Objects = append(card.Objects, object) }
	if s.Legal() {
		add(kit.Body("Legal under this campaign's rules.").Colored(theme.ColorNameSuccess))
	}
	for _, problem := range s.Errors() {
		add(kit.Warning("Illegal: " + problem.Message).Sized(1))
	}
	if arrival.Claims != nil {
		add(kit.Small("Left out, since only the GM grants them: " + strings.Join(arrival.Claims, ", ") + ".").Wrapped())
	}
	if arrival.Known != nil {
		add(kit.Strong("A new version of " + filepath.Base(arrival.Known.Path)).Wrapped())
		if arrival.Changes == nil {
			add(kit.Body("Nothing has changed."))
		}
	}
	add(kit.Body(strings.Join(arrival.Changes, "\n")).Wrapped())

	buttons := kit.Row(0.4)
	done := func(what string) { kit.Fill(buttons, kit.Strong(what)) }
	addAs := func(sheet *rules.Sheet) func() {
		return func() {
			folder, err := model.OpenFolder(p.library.Folder)
			if err == nil {
				_, err = folder.Add(sheet.Build)
			}
			if !kit.Failed("It could not be added", err) {
				done("Added to the campaign.")
			}
		}
	}
	if buttons.Objects = []kit.Object{kit.Primary("Add to the campaign", addAs(s))}; arrival.Known != nil {
		buttons.Objects = []kit.Object{
			kit.Primary("Replace the old version", func() {
				p.replace(arrival.Known, s, func() { done("Replaced. The old version is in the campaign's .trash folder.") })
			}),
			kit.Button("Add as another character", addAs(arrival.Apart)),
		}
	}
	add(buttons)
	return kit.Card(card)
}

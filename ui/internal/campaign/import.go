package campaign

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"traitsmith/model"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/kit"
)

const mostAtOnce = 100

// Import asks for players' files, or a folder of them, and shows each before it is taken in.
func (p *Panel) Import() {
	request := chooser.Request{
		Kind:       chooser.OpenAnything,
		Title:      "Import players' characters",
		Verb:       "Compare",
		Extensions: []string{model.Extension, model.PDFExtension},
	}
	request.ShowSeveral(func(paths []string) {
		var failures []error
		if info, err := os.Stat(paths[0]); err == nil && info.IsDir() && len(paths) == 1 {
			paths, failures = playersFiles(paths[0])
		}
		if len(paths) == 0 || len(paths) > mostAtOnce {
			refuseCount()
			return
		}
		kit.Progress("Comparing", func(ctx context.Context, _ func(float64)) func() {
			imports, err := p.files.Receive(paths...)
			if ctx.Err() != nil {
				return func() {}
			}
			if len(imports) > mostAtOnce {
				return refuseCount
			}
			return func() { p.showImports(imports, errors.Join(append(failures, err)...)) }
		})
	})
}

// playersFiles lists the characters in a folder and below it, and the PDFs in the folder itself.
func playersFiles(folder string) (paths []string, failures []error) {
	paths, failures = model.CharacterFiles(folder)
	entries, _ := model.Visible(folder) // a failure is among those
	for _, entry := range entries {
		if model.IsPDF(entry.Name()) {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths, failures
}

func refuseCount() {
	const advice = "Choose between 1 and 100 characters to import. " +
		"If you have more, copy their files into the campaign's folder, or open their PDF with File > Open."
	kit.Tell("Nothing was imported", advice)
}

func (p *Panel) showImports(imports []*model.Import, failure error) {
	var cards []*importCard
	column := kit.Column(0.4)
	scroll := kit.Scroll(column)
	d := kit.NewDialog("Import into "+filepath.Base(p.library.Folder), scroll)
	d.Width = 66
	d.Height = 70
	done := kit.Button("Close", d.Close)
	focusNext := func() {
		if !slices.ContainsFunc(cards, func(card *importCard) bool { return kit.Focus(card.next) }) {
			kit.Focus(done)
		}
	}
	if failure != nil {
		column.Objects = append(column.Objects, kit.Card(kit.Warning(kit.Sentence(failure))))
	}
	for _, one := range imports {
		card := newImportCard(p.files, one, focusNext)
		cards = append(cards, card)
		column.Objects = append(column.Objects, kit.Card(card.Container))
	}
	d.Open(done)
	focusNext()
	scroll.ScrollToTop()
}

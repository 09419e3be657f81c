package paper

import (
	"context"
	"path/filepath"

	"traitsmith/export"
	"traitsmith/model"
)

// ExportAdventure opens the dialog that exports a folder as one booklet.
func ExportAdventure(files *model.Files, folder string) {
	adventureSource(files, folder).openDialog(files, false)
}

// ExportHandouts opens that dialog for only the folder's handouts.
func ExportHandouts(files *model.Files, folder string) {
	adventureSource(files, folder).openDialog(files, true)
}

// PrintAdventure hands a folder's booklet to the system's PDF viewer.
func PrintAdventure(files *model.Files, folder string) { adventureSource(files, folder).print(false) }

func adventureSource(files *model.Files, folder string) bookletSource {
	name := filepath.Base(folder)
	if place, found := files.Library().PlaceOf(folder); found {
		name = files.Library().Outline(place).Title
	}
	reader := func() bookletReader {
		read := files.AdventureReader(folder)
		return func(ctx context.Context, playersCopy bool, report func(float64)) (*export.Booklet, error) {
			adventure, err := read(ctx)
			if err != nil {
				return nil, err
			}
			whole := export.Adventure{Adventure: adventure, Systems: files.Systems(), Progress: report}
			return whole.Booklet(ctx, playersCopy)
		}
	}
	const about = "The booklet is the whole adventure in one PDF: a table of contents, the notes and scenes " +
		"in order, a who's who, the stat blocks, and the handouts. A handout is a page to give to the players."
	return bookletSource{name, about, reader}
}

package shell

import (
	"traitsmith/model"
	"traitsmith/ui/internal/campaign"
)

// windowKind is what the window adds to a kind of document.
type windowKind struct {
	newTab func(*Shell, model.AnyDocument) tab
	row    campaign.RowKind
}

var kinds = map[*model.Kind]windowKind{}

func init() {
	register(&model.Characters.Kind, newCharacterTab, campaign.RowKind{}) // the library draws these itself
	register(&model.Scenes.Kind, newSceneTab, campaign.SceneRow)
	register(&model.Notes.Kind, newNoteTab, campaign.NoteRow)
	register(&model.RulesFiles.Kind, newRulesTab, campaign.RowKind{})
}

// register gives a kind of document its tab, and its row in the library. D is the type of its documents.
func register[D model.AnyDocument](kind *model.Kind, newTab func(*Shell, D) tab, row campaign.RowKind) {
	kinds[kind] = windowKind{
		newTab: func(s *Shell, document model.AnyDocument) tab { return newTab(s, document.(D)) },
		row:    row,
	}
}

func rowKindOf(kind *model.Kind) campaign.RowKind { return kinds[kind].row }

// openableExtensions lists what a dialog for opening shows.
func openableExtensions() (extensions []string) {
	for _, kind := range model.ListedKinds() {
		extensions = append(extensions, kind.Extension)
	}
	return append(extensions, model.PDFExtension)
}

package shell

import (
	"cmp"
	"path/filepath"

	"traitsmith/model"
	"traitsmith/ui/internal/adventurepage"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

func (s *Shell) adventures() adventurepage.Host {
	return adventurepage.Host{
		Files:      s.files,
		RowKind:    rowKindOf,
		Open:       s.opener.open,
		OpenNew:    s.enterFile,
		ShowFolder: s.showAdventure,
		PickGame:   s.games.pickToPlay,
		AddPeople:  s.games.generate,
		IsInView:   s.isInView,
	}
}

// showAdventure shows a folder of the open campaign as an adventure.
func (s *Shell) showAdventure(folder string) {
	shown := adventurepage.New(folder, s.adventures())
	shown.Renew()
	s.showPage(page{content: shown.Container, renew: shown.Renew, folder: folder, actions: actions{
		undo:     shown.Undo,
		redo:     func() { s.notice.Set("Redo is not available on an adventure's page.") },
		printIt:  shown.Print,
		exportIt: shown.Export,
	}})
	shown.TakeKeyboard()
}

// newAdventure asks for a name, makes a folder of it, and shows its page.
func (s *Shell) newAdventure() { s.withCampaign(s.adventures().Start) }

// enterFile opens a file that has just been made, with the focus in it.
func (s *Shell) enterFile(path string) {
	document, err := s.files.Open(path)
	if kit.Failed("The adventure cannot be opened", err) {
		return
	}
	s.enter(s.tabOf(document))
	if title, isField := s.window.Canvas().Focused().(*kit.Field); isField && model.IsSceneFile(path) {
		title.OnEnter() // it has its title, so the cast comes next
	}
}

// adventureOf is the outline of the campaign's folder that a document is in.
func (s *Shell) adventureOf(document model.AnyDocument) (outline model.Outline, isInOne bool) {
	library := s.files.Library()
	path, err := filepath.Rel(library.Folder, document.Path())
	if library.Folder == "" || err != nil || !filepath.IsLocal(path) {
		return outline, false
	}
	place, _ := filepath.Split(path)
	if place != "" {
		place = filepath.Clean(place)
	}
	return library.Outline(place), true
}

// adventureBanner leads from a scene or a note to the next one, and back to its adventure, while it is wanted.
func (s *Shell) adventureBanner(document model.AnyDocument, isWanted func() bool) banner {
	says := func() string {
		isAtTheTop := filepath.Dir(document.Path()) == s.campaignFolder()
		if outline, isInOne := s.adventureOf(document); isInOne && !isAtTheTop && isWanted() {
			return "In the adventure “" + outline.Title + "”"
		}
		return ""
	}
	inFolder := func(action func(folder string)) func() {
		return func() { action(filepath.Dir(document.Path())) }
	}
	text := kit.Small("").Limited(1)
	row := kit.Row(0.2, kit.Grow(text),
		kit.Link("Add a scene…", inFolder(s.adventures().AddScene)),
		kit.Link("Add a note…", inFolder(s.adventures().AddNote)),
		kit.Link("Show the adventure", inFolder(s.showAdventure)))
	return banner{kit.NewBox(look.Panel, kit.Pad(0.9, 0, row)), text, says}
}

// adventureInView is the folder of the adventure whose page, scene or note is in view. It is empty if there is none,
// and for a scene or a note at the top of the campaign.
func (s *Shell) adventureInView() string {
	switch {
	case s.page != nil:
		return s.page.folder
	case s.current == nil || s.character() != nil:
		return ""
	}
	if outline, isInOne := s.adventureOf(s.current.document()); isInOne && outline.Place != "" {
		return outline.Folder
	}
	return ""
}

func (s *Shell) folderForNew() string { return cmp.Or(s.adventureInView(), s.campaignFolder()) }

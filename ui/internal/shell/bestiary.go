package shell

import (
	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/bestiarypage"
	"traitsmith/ui/internal/collections"
)

// showBestiary shows the page at a game and a creature of it. Either may be empty.
func (s *Shell) showBestiary(system, creatureID string) {
	s.withCampaign(func() {
		if s.bestiary == nil {
			s.bestiary = bestiarypage.New(s.bestiaryHost())
		}
		s.showPage(page{content: s.bestiary.Container, renew: s.bestiary.Renew})
		s.bestiary.Show(system, creatureID)
		s.bestiary.TakeKeyboard()
	})
}

func (s *Shell) bestiaryHost() bestiarypage.Host {
	return bestiarypage.Host{
		Files:     s.files,
		Games:     s.games.all,
		Import:    func(rs *rules.RuleSet) { s.games.underHouseRules(rs, s.importInto) },
		ShowScene: func(document *model.SceneDocument) { s.show(s.tabOf(document)) },
		AddScene:  func(document *model.SceneDocument) { s.add(document) },
	}
}

// openBestiary shows the creatures for the tab in view, or else the page as it was left.
func (s *Shell) openBestiary() {
	var system string
	if s.current != nil {
		system = s.current.document().System()
	}
	s.showBestiary(system, "")
}

func (s *Shell) bestiaryInView() bool {
	return s.bestiary != nil && s.isInView(s.bestiary.Container)
}

func (s *Shell) saveIntoCollection(sheet *rules.Sheet) {
	s.withCampaign(func() { collections.Save(s.files, sheet) })
}

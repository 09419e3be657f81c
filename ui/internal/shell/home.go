package shell

import (
	"traitsmith/ui/internal/home"
	"traitsmith/ui/internal/kit"
)

// homePage is made anew each time that it comes into view, so that it forgets the to-dos that were ticked on it.
func (s *Shell) homePage() *page {
	p := home.New(home.Host{
		Files:         s.files,
		Draft:         &s.remark,
		Open:          s.goTo,
		NewScene:      s.games.newScene,
		NewNote:       s.newNote,
		NewAdventure:  s.newAdventure,
		NewCharacter:  s.games.newCharacter,
		Generate:      s.games.generate,
		ShowAdventure: s.showAdventure,
		ShowParty:     s.showParty,
		ShowWelcome:   s.showWelcome,
		EditGame:      s.games.editOwn,
		ShowJournal:   s.showJournal,
	})
	renew := func() { p.Renew(s.files.Library()) }
	renew()
	return &page{content: p.Container, isHome: true, renew: renew}
}

// showWelcome shows the games and their examples, even while a campaign is open.
func (s *Shell) showWelcome() {
	if s.campaign == nil {
		s.show(nil)
		return
	}
	s.showPage(page{content: s.welcome.build(), renew: func() {
		if s.welcome.isOutdated() {
			s.showWelcome()
		}
	}})
}

func (s *Shell) showJournal() {
	s.withCampaign(func() {
		if path, err := s.files.BeginJournal(); !kit.Failed("The journal cannot be created", err) {
			s.opener.open(path)
		}
	})
}

func (s *Shell) addRemark() {
	s.withCampaign(func() { home.AskForRemark(s.files, func() { s.notice.Set("Added to the journal.") }) })
}

func (s *Shell) showRecap() { home.ShowRecap(s.files) }

// keepRemark is called before the campaign closes.
func (s *Shell) keepRemark() {
	kit.Failed("The text that you were typing could not be added to the journal", s.remark.Keep(s.files))
}

package shell

import (
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/paper"
	"traitsmith/ui/internal/partypage"
)

func (s *Shell) showParty() {
	s.withCampaign(func() {
		if s.party == nil {
			s.party = partypage.New(s.files, s.Open)
		}
		s.party.Renew()
		s.current, s.page = nil, s.party.Container
		s.showAgain()
		s.party.TakeKeyboard()
	})
}

func (s *Shell) partyInView() bool { return s.party != nil && s.page == kit.Object(s.party.Container) }

// forgetParty drops the page with its campaign, since its steps are about that one's files.
func (s *Shell) forgetParty() {
	if s.partyInView() {
		s.page = nil
	}
	s.party = nil
}

// orOnParty makes an action that means something else while the party is in view.
func (s *Shell) orOnParty(usual func(), onParty func(*partypage.Page)) func() {
	return func() {
		if s.partyInView() {
			onParty(s.party)
		} else {
			usual()
		}
	}
}

func printParty(p *partypage.Page) { paper.Print(p.Source()) }

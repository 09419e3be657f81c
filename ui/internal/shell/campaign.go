package shell

import (
	"path/filepath"
	"slices"

	"traitsmith/model"
	"traitsmith/ui/internal/campaign"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/links"
	"traitsmith/ui/internal/paper"
	"traitsmith/ui/internal/partypage"
)

// folders asks for a campaign, opens it, and then goes on.
func (s *Shell) folders(then func()) campaign.Folders {
	return campaign.Folders{Extensions: openableExtensions(), Open: func(folder string) {
		s.openCampaignThen(folder, then)
	}}
}

// openCampaign shows a folder's library.
func (s *Shell) openCampaign(folder string) { s.openCampaignThen(folder, nil) }

// openCampaignThen goes on, with a then that is not nil, once the campaign is open.
func (s *Shell) openCampaignThen(folder string, then func()) {
	hadOne := s.campaign != nil
	open := func() {
		if !s.loadCampaign(folder) {
			return
		}
		if hadOne {
			s.show(nil)
		}
		s.folds.Left.Unfold()
		if then != nil {
			then()
		}
	}
	if whole, _ := filepath.Abs(folder); whole == s.campaignFolder() {
		open()
	} else {
		s.leaveCampaign(open)
	}
}

// leaveCampaign closes the campaign's tabs, and then goes on. One that was never saved would otherwise be saved into
// the next campaign.
func (s *Shell) leaveCampaign(then func()) {
	isOwn := func(t tab) bool {
		path := t.document().Path()
		return s.campaign != nil && (path == "" || s.files.Library().Holds(path))
	}
	own := slices.DeleteFunc(slices.Clone(s.tabs), func(t tab) bool { return !isOwn(t) })
	s.files.Refresh()
	s.confirmAll(modified(own), func() {
		for _, t := range own {
			s.remove(t)
		}
		then()
	})
}

func (s *Shell) loadCampaign(folder string) (loaded bool) {
	s.keepRemark()
	folder, _ = filepath.Abs(folder)
	panel := campaign.New(s.files, folder, campaign.Host{
		RowKind:        rowKindOf,
		Open:           s.opener.openListed,
		OpenGuest:      func(guest model.Target) { s.goTo(links.Place{Path: guest.Path, Member: guest.Member}) },
		ShowAdventure:  s.showAdventure,
		NewAdventure:   s.newAdventure,
		EditHouseRules: s.games.editHouseRules,
		EditRules:      s.games.edit,
		NewGame:        s.games.newGame,
		NewScene:       s.games.newScene,
		Hide:           s.folds.Left.Toggle,
	})
	dispatch := kit.Dispatch
	err := s.files.Watch(folder, func(library *model.Library) {
		dispatch(func() {
			kit.Guard(func() {
				panel.SetLibrary(library)
				s.campaignChanged()
			})
		})
	})
	if kit.Failed("That campaign cannot be opened", err) {
		return false
	}
	s.prefs.addToRecent(recentCampaignsKey, folder)
	s.setCampaign(panel, kit.Panes(0, kit.Grow(panel.Box), kit.Rule()))
	return true
}

func (s *Shell) closeCampaign() {
	s.leaveCampaign(func() {
		s.keepRemark()
		s.files.Unwatch()
		s.setCampaign(nil)
	})
}

// setCampaign drops the party's page and the bestiary, since they are about the files of the campaign before.
func (s *Shell) setCampaign(panel *campaign.Panel, shown ...kit.Object) {
	s.campaign = panel
	if s.page != nil && s.page.renew != nil {
		s.page = nil
	}
	if s.bestiary != nil {
		s.bestiary.Hide()
	}
	s.party = nil
	s.bestiary = nil
	s.folds.Left.Set(shown...)
	s.showAgain()
}

func (s *Shell) campaignChanged() {
	switch {
	case s.inView != nil:
		s.inView.onCampaign()
		s.inView.showBanners()
	case s.page != nil && s.page.renew != nil:
		s.page.renew()
	}
	s.finishStart()
}

func (s *Shell) campaignFolder() string {
	if s.campaign == nil {
		return ""
	}
	return s.campaign.Library().Folder
}

// inCampaign makes an action that needs a campaign.
func (s *Shell) inCampaign(action func()) func() {
	return func() {
		if s.campaign == nil {
			s.folders(nil).Require()
		} else {
			action()
		}
	}
}

// withCampaign is for an action that can go on as soon as there is one, before its library has been read.
func (s *Shell) withCampaign(action func()) {
	if s.campaign == nil {
		s.folders(action).Require()
	} else {
		action()
	}
}

func (s *Shell) showParty() {
	s.withCampaign(func() {
		if s.party == nil {
			s.party = partypage.New(s.files, s.opener.open)
		}
		s.party.Renew()
		s.showPage(page{content: s.party.Container, renew: s.party.Renew, actions: actions{
			undo:     s.party.Undo,
			redo:     s.party.Redo,
			printIt:  func() { paper.Print(s.party.Source()) },
			exportIt: s.party.Export,
		}})
		s.party.TakeKeyboard()
	})
}

package shell

import (
	"path/filepath"
	"strings"

	"traitsmith/model"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/campaign"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/paper"
)

func (s *Shell) campaignFolder() string {
	if s.campaign == nil {
		return ""
	}
	return s.campaign.Library().Folder
}

func (s *Shell) chooseCampaign() { chooseFolder(s.openCampaign) }
func (s *Shell) startCampaign()  { makeFolder(s.openCampaign) }

func chooseFolder(open func(folder string)) {
	request := chooser.Request{
		Kind:       chooser.Folder,
		Title:      "Open a campaign's folder",
		Verb:       "Use this folder",
		Extensions: openedFiles,
	}
	request.Show(func(folder string) {
		if _, err := model.OpenFolder(folder); !kit.Failed("That folder cannot be used", err) {
			open(folder)
		}
	})
}

// makeFolder asks for a campaign's name, and makes a folder of it.
func makeFolder(open func(folder string)) {
	parent := chooser.Documents()
	name, where, problem := kit.NewField("Such as “The Salt Coast”", nil), kit.Body("").Limited(1), kit.Warning("").Fixed(2)
	setParent := func(folder string) {
		parent = folder
		where.Set(kit.ShortenedPath(folder, 44))
	}
	setParent(parent)
	elsewhere := kit.Button("Elsewhere…", func() {
		chooser.Request{Kind: chooser.Folder, Title: "Where to keep the campaign", Verb: "Keep it here", Start: parent}.Show(setParent)
	})
	d := kit.NewDialog("Start a campaign", kit.Column(0.5, kit.Body(aboutCampaigns).Wrapped(), kit.Labelled("Name", name),
		kit.Labelled("Its folder is made in", kit.Row(0.5, kit.Grow(where), elsewhere)), problem))
	name.OnEnter = func() {
		if strings.TrimSpace(name.Text) == "" {
			problem.Set("Give it a name.")
			return
		}
		folder := filepath.Join(parent, model.SafeName(name.Text))
		if taken, _ := model.Visible(folder); len(taken) > 0 {
			kit.Ask("That folder is already there", folder+" is not empty. Nothing in it is changed by opening it.",
				kit.Answer{Label: "Open it as the campaign", Action: d.Then(func() { open(folder) })})
		} else if _, err := model.OpenFolder(folder); err != nil {
			problem.Set(kit.Sentence(err))
		} else {
			d.Close()
			open(folder)
		}
	}
	d.Open(d.Cancel(), kit.Primary("Start it", name.OnEnter))
}

const aboutCampaigns = "A campaign is an ordinary folder for your characters, scenes, house rules and games."

// openCampaign shows a folder's library.
func (s *Shell) openCampaign(folder string) {
	if s.loadCampaign(folder) {
		s.folds.Left.Unfold()
	}
}

func (s *Shell) loadCampaign(folder string) (loaded bool) {
	folder, _ = filepath.Abs(folder)
	panel, dispatch := campaign.New(s.files, s, folder), kit.Dispatch
	err := s.files.Watch(folder, func(library *model.Library) {
		dispatch(func() {
			kit.Guard(func() {
				panel.SetLibrary(library)
				s.showBanners()
				if s.current != nil {
					s.current.followCampaign()
				}
				if s.partyInView() {
					s.party.Renew()
				}
				s.renewWelcome()
				s.finishStart()
			})
		})
	})
	if kit.Failed("That campaign cannot be opened", err) {
		return false
	}
	s.campaign = panel
	s.forgetParty()
	s.folds.Left.Set(kit.Panes(0, kit.Grow(panel.Box), kit.Rule()))
	s.showAgain()
	return true
}

func (s *Shell) closeCampaign() {
	s.files.Unwatch()
	s.campaign = nil
	s.forgetParty()
	s.folds.Left.Set()
	s.showAgain()
}

// OpenListed opens characters from the library, which stays under the pointer if it has room beside them.
func (s *Shell) OpenListed(paths []string) {
	if s.folds.Left.Open() {
		s.folds.Left.Unfold()
	}
	s.openAll(paths)
}

// ToggleLibrary folds the library away, or brings it back.
func (s *Shell) ToggleLibrary() { s.folds.Left.Toggle() }

func (s *Shell) searchLibrary() {
	s.folds.Left.Unfold()
	kit.Focus(s.campaign.Search)
	s.campaign.Search.SelectAll()
}

// inCampaign makes an action that needs a campaign.
func (s *Shell) inCampaign(action func()) func() {
	return func() {
		if s.campaign == nil {
			s.askForCampaign(func() {})
		} else {
			action()
		}
	}
}

// withCampaign is for an action that can go on as soon as there is one, before its library has been read.
func (s *Shell) withCampaign(action func()) {
	if s.campaign == nil {
		s.askForCampaign(action)
	} else {
		action()
	}
}

func (s *Shell) askForCampaign(then func()) {
	open := func(folder string) {
		s.openCampaign(folder)
		if s.campaign != nil {
			then()
		}
	}
	kit.Ask("This needs a campaign", aboutCampaigns,
		kit.Answer{Label: "Open one…", Action: func() { chooseFolder(open) }}, kit.Answer{Label: "Start one…", Action: func() { makeFolder(open) }})
}

func (s *Shell) generate() { s.generator.Show(s.likelySystem()) }

// generated offers the next step for characters that have just been saved.
func (s *Shell) generated(folder string, paths []string) {
	var answers []kit.Answer
	if s.campaign == nil {
		answers = append(answers, kit.Answer{Label: "Show the folder as a campaign", Action: func() { s.openCampaign(folder) }})
	}
	source := paper.Source{Name: "Those just saved", FileName: filepath.Base(folder), Read: paper.Paths(s.files, paths)}
	answers = append(answers, kit.Answer{Label: "Print…", Action: func() { paper.Export(s.files, source) }}, kit.Answer{Label: "Done"})
	kit.Offer("Saved "+words.Count(len(paths), "character"), "They are in "+folder+".", answers...)
}

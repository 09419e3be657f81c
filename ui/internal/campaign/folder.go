package campaign

import (
	"path/filepath"
	"strings"

	"traitsmith/model"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/kit"
)

const aboutCampaigns = "A campaign is a folder on your computer that holds your characters, scenes, " +
	"notes and house rules."

// Folders asks the GM for a campaign's folder.
type Folders struct {
	Extensions []string // of the files that a dialog shows in the folders
	Open       func(folder string)
}

// Require says that a campaign is needed, and offers to open one or to start one.
func (f Folders) Require() {
	kit.Ask("Start or open a campaign first", aboutCampaigns,
		kit.Answer{Label: "Open a campaign…", Action: f.Choose},
		kit.Answer{Label: "Start a campaign…", Action: f.Start})
}

// Choose asks for a folder that is there.
func (f Folders) Choose() {
	request := chooser.Request{
		Kind:       chooser.Folder,
		Title:      "Choose the campaign's folder",
		Verb:       "Use this folder",
		Extensions: f.Extensions,
	}
	request.Show(func(folder string) {
		if _, err := model.OpenFolder(folder); !kit.Failed("That folder cannot be opened as a campaign", err) {
			f.Open(folder)
		}
	})
}

// Start asks for a campaign's name, and makes a folder of it.
func (f Folders) Start() {
	parent := chooser.Documents()
	name := kit.NewField("For example, The Salt Coast", nil)
	where := kit.Body("").Limited(1)
	problem := kit.Warning("").Fixed(2)
	setParent := func(folder string) {
		parent = folder
		where.Set(kit.ShortenedPath(folder, 44))
	}
	setParent(parent)
	elsewhere := kit.Button("Change…", func() {
		const title = "Choose where to save the campaign"
		chooser.Request{Kind: chooser.Folder, Title: title, Verb: "Save here", Start: parent}.Show(setParent)
	})
	about := kit.Body(aboutCampaigns).Wrapped()
	d := kit.NewDialog("Start a campaign", kit.Column(0.5, about, kit.Labelled("Campaign name", name),
		kit.Labelled("Create the campaign's folder in", kit.Row(0.5, kit.Grow(where), elsewhere)), problem))
	name.OnEnter = func() {
		if strings.TrimSpace(name.Text) == "" {
			problem.Set("Type a name for the campaign.")
			return
		}
		folder := filepath.Join(parent, model.SafeName(name.Text))
		if taken, _ := model.Visible(folder); len(taken) > 0 {
			kit.Ask("That folder already exists", folder+" already has files in it. "+
				"You can open this folder as your campaign, which changes none of those files.",
				kit.Answer{Label: "Open the folder", Action: d.Then(func() { f.Open(folder) })})
		} else if _, err := model.OpenFolder(folder); err != nil {
			problem.Set(kit.Sentence(err))
		} else {
			d.Close()
			f.Open(folder)
		}
	}
	d.Open(d.Cancel(), kit.Primary("Start campaign", name.OnEnter))
}

package campaign

import (
	"path/filepath"
	"strings"

	"traitsmith/model"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/kit"
)

const aboutCampaigns = "A campaign is an ordinary folder for your characters, scenes, house rules and games."

// Folders asks the GM for a campaign's folder.
type Folders struct {
	Extensions []string // of the files that a dialog shows in the folders
	Open       func(folder string)
}

// Require says that a campaign is needed, and offers to open one or to start one.
func (f Folders) Require() {
	kit.Ask("This needs a campaign", aboutCampaigns,
		kit.Answer{Label: "Open one…", Action: f.Choose},
		kit.Answer{Label: "Start one…", Action: f.Start})
}

// Choose asks for a folder that is there.
func (f Folders) Choose() {
	request := chooser.Request{
		Kind:       chooser.Folder,
		Title:      "Open a campaign's folder",
		Verb:       "Use this folder",
		Extensions: f.Extensions,
	}
	request.Show(func(folder string) {
		if _, err := model.OpenFolder(folder); !kit.Failed("That folder cannot be used", err) {
			f.Open(folder)
		}
	})
}

// Start asks for a campaign's name, and makes a folder of it.
func (f Folders) Start() {
	parent := chooser.Documents()
	name := kit.NewField("Such as “The Salt Coast”", nil)
	where := kit.Body("").Limited(1)
	problem := kit.Warning("").Fixed(2)
	setParent := func(folder string) {
		parent = folder
		where.Set(kit.ShortenedPath(folder, 44))
	}
	setParent(parent)
	elsewhere := kit.Button("Elsewhere…", func() {
		const title = "Where to keep the campaign"
		chooser.Request{Kind: chooser.Folder, Title: title, Verb: "Keep it here", Start: parent}.Show(setParent)
	})
	about := kit.Body(aboutCampaigns).Wrapped()
	d := kit.NewDialog("Start a campaign", kit.Column(0.5, about, kit.Labelled("Name", name),
		kit.Labelled("Its folder is made in", kit.Row(0.5, kit.Grow(where), elsewhere)), problem))
	name.OnEnter = func() {
		if strings.TrimSpace(name.Text) == "" {
			problem.Set("Give it a name.")
			return
		}
		folder := filepath.Join(parent, model.SafeName(name.Text))
		if taken, _ := model.Visible(folder); len(taken) > 0 {
			kit.Ask("That folder is already there", folder+" is not empty. Nothing in it is changed by opening it.",
				kit.Answer{Label: "Open it as the campaign", Action: d.Then(func() { f.Open(folder) })})
		} else if _, err := model.OpenFolder(folder); err != nil {
			problem.Set(kit.Sentence(err))
		} else {
			d.Close()
			f.Open(folder)
		}
	}
	d.Open(d.Cancel(), kit.Primary("Start it", name.OnEnter))
}

package shell

import (
	"io/fs"
	"path/filepath"

	"traitsmith/model"
	"traitsmith/ui/internal/chooser"
	"traitsmith/ui/internal/kit"
)

const exampleCampaign = "Heron Ford"

// openExample opens the GM's own copy of the campaign that we ship, since playing it changes its files.
func (s *Shell) openExample() {
	folder := filepath.Join(chooser.Documents(), exampleCampaign)
	open := func() {
		shipped, _ := fs.Sub(s.Examples, exampleCampaign) // the name is valid
		if !kit.Failed("The example cannot be copied", model.CopyCampaign(shipped, folder)) {
			s.openCampaignThen(folder, func() { s.show(nil) })
		}
	}
	if isFolder(folder) {
		open()
		return
	}
	text := "Heron Ford is a small example campaign for Tékumel. " +
		"It has a party and one adventure, called The Drowned Toll.\n\n" +
		"You get a copy of your own, which you may change as you like, in the folder " + folder + "."
	if s.campaign != nil {
		text += "\n\nThis closes your campaign " + filepath.Base(s.campaignFolder()) + ". " +
			"You can open it again from the Welcome page."
	}
	kit.Ask("Open the example campaign", text, kit.Answer{Label: "Open the example", Action: open})
}

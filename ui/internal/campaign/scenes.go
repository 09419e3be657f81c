package campaign

import (
	"cmp"

	"traitsmith/model"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/paper"
)

// sceneCaption says how far a scene has come, and who is in it.
func sceneCaption(listing *model.SceneListing) string {
	s := listing.Scene
	switch {
	case s == nil:
		return "Unreadable: " + reason(listing.Err)
	case s.Ended():
		return "Played · " + s.List(s.Members)
	case s.Round() > 0:
		return "In round " + words.Number(s.Round()) + " · " + s.List(s.Members)
	}
	return cmp.Or(s.List(s.Members), "Nobody yet")
}

func (p *Panel) actionsOnScene(listing *model.SceneListing) []kit.Answer {
	paths := []string{listing.Path}
	return []kit.Answer{
		{Label: "Open", Action: func() { p.host.OpenListed(paths) }},
		{Label: "Export or print…", Action: func() {
			if s, notes, err := p.files.NewestScene(listing.Path); !kit.Failed("That cannot be exported", err) {
				paper.ExportScene(paper.Scene{Scene: s, LeftOut: notes})
			}
		}},
		{Label: "Move to a place…", Action: func() { p.move(paths) }},
		{Label: "Delete " + kit.Shortened(listing.Title(), 24), Action: func() { p.delete(paths, "scene") }},
	}
}

package shell

import (
	"traitsmith/model"
	"traitsmith/ui/internal/links"
)

// linksFrom is the campaign as a document sees it.
func (s *Shell) linksFrom(document model.AnyDocument) links.Links {
	return links.Links{Files: s.files, From: document.Path, Open: s.goTo}
}

// goTo shows what a link leads to.
func (s *Shell) goTo(place links.Place) {
	if place.Path != "" {
		s.opener.open(place.Path)
	}
	switch t := s.current.(type) {
	case *noteTab:
		if place.Heading != "" {
			t.pages.GoTo(place.Heading)
		}
	case *sceneTab:
		if t.Path() == place.Path {
			t.stage.ShowMember(place.Member)
		}
	}
}

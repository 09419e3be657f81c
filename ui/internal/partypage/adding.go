package partypage

import (
	"slices"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/ui/internal/kit"
)

// candidate is a character who could join: a file of the campaign, or a tab that has not been saved yet.
type candidate struct {
	path    string
	unsaved *model.Document
}

func (p *Page) candidates() (options []kit.OptionOf[candidate]) {
	add := func(who candidate, name, about string) {
		options = append(options, kit.OptionOf[candidate]{ID: who, Name: name, About: about})
	}
	for _, document := range p.files.OpenCharacters() {
		if document.Path() == "" {
			add(candidate{unsaved: document}, document.Title(), "Not saved yet. Adding this character also saves it.")
		}
	}
	library := p.files.Library()
	members := library.Party("")
	for _, listing := range library.Search(model.Query{}) {
		if listing.Sheet != nil && !slices.Contains(members, listing) {
			add(candidate{path: listing.Path}, listing.Title(), listing.Sheet.Summary())
		}
	}
	return options
}

func (p *Page) add() {
	options := p.candidates()
	if options == nil {
		kit.Tell("There is nobody to add", "Make your players' characters first, with New… in the toolbar. "+
			"If your players have sent you their files, choose Import in the Campaign menu.")
		return
	}
	kit.PickSeveral("Who joins the party?", "Add", options, func(chosen []candidate) {
		kit.Failed("Nobody was added to the party", p.join(chosen))
	})
}

func (p *Page) join(chosen []candidate) error {
	var changes []model.FileChange
	for _, who := range chosen {
		if who.unsaved != nil {
			if err := p.files.SaveInCampaign(who.unsaved); err != nil {
				return err
			}
			who.path = who.unsaved.Path()
		}
		changes = append(changes, model.FileChange{Path: who.path, Change: withPartyTag})
	}
	return p.files.ChangeTogether("Adding characters to the party.", changes)
}

func withPartyTag(s *rules.Sheet) (*rules.Sheet, error) {
	return s.Try(func(b *character.Build) {
		if !slices.Contains(b.Tags, model.PartyTag) {
			b.Tags = append(b.Tags, model.PartyTag)
		}
	}), nil
}

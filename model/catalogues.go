package model

import (
	"path/filepath"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
)

// evaluate judges a character by the rules that it carries. If those are the campaign's, it has the campaign's
// catalogues. Reading other rules together with those catalogues is slow, so it is done here only for an item that the
// character lacks.
func (c CampaignRules) evaluate(registry *rules.Registry, b *character.Build) (*rules.Sheet, error) {
	campaign := c.inEditionOf(registry, b).Rules
	if campaign != nil && campaign.IsCarriedBy(b) { // as most are, so nothing need be compiled
		return campaign.Evaluate(b), nil
	}
	sheet, err := registry.Evaluate(b)
	if err != nil || campaign == nil {
		return sheet, err
	}
	isThere := func(id string) bool { return campaign.Items.Get(id) != nil }
	if Follows(sheet, campaign) || slices.ContainsFunc(unknownItems(sheet), isThere) {
		return c.withCatalogues(registry, sheet), nil
	}
	return sheet, nil
}

// unknownItems lists the ids of the items that a character holds and its rules lack.
func unknownItems(s *rules.Sheet) (ids []string) {
	for _, item := range s.Build.Items {
		if item.ID != "" && s.Rules.Items.Get(item.ID) == nil {
			ids = append(ids, item.ID)
		}
	}
	return ids
}

// inEditionOf gives the campaign's rules for a character. It gives none if the campaign lacks that game or edition.
func (c CampaignRules) inEditionOf(registry *rules.Registry, b *character.Build) HouseRules {
	if book := registry.BuiltIn(b.System, max(b.Edition, 1)); book != nil && c.game == nil {
		return c.Over(book)
	}
	book, err := c.Book(registry, b.System)
	if err == nil {
		book, err = book.InEdition(max(b.Edition, 1))
	}
	if err != nil {
		return HouseRules{}
	}
	return c.Over(book)
}

// withCatalogues gives a character the campaign's catalogues, and leaves its values as they are. A character keeps
// catalogues of its own, as in a player's file, unless the campaign's replace them.
func (c CampaignRules) withCatalogues(registry *rules.Registry, s *rules.Sheet) *rules.Sheet {
	campaign := c.inEditionOf(registry, s.Build)
	if campaign.Rules == nil || !s.Rules.IsCarriedBy(s.Build) && !c.replaces(s.Rules, campaign, s.Build) {
		return s
	}
	rs := registry.WithCatalogues(s.Rules, campaign.Rules, s.Build)
	if rs == s.Rules && rs.IsCarriedBy(s.Build) {
		return s
	}
	b := s.Build.Clone()
	rs.Needs(b).PutIn(b)
	return rs.Evaluate(b)
}

// replaces reports whether the campaign has a good file in place of each of some rules' catalogues, or all that is in
// them.
func (c CampaignRules) replaces(own *rules.RuleSet, campaign HouseRules, holders ...*character.Build) bool {
	if campaign.Err != nil {
		return false
	}
	hasGame := c.GamePath != ""
	hasHouseRules := c.HousePath != "" && campaign.OtherEdition == 0
	if (hasGame || own.Game == nil) && (hasHouseRules || own.HouseRules == nil) {
		return true
	}
	covered := own.CataloguesAreIn(campaign.Rules, holders...)
	return (hasGame || covered.Game) && (hasHouseRules || covered.HouseRules)
}

func (c CampaignRules) hasFiles() bool {
	return c.GamePath != "" || c.HousePath != "" || c.HasCollections()
}

// rulesAround gives those of the campaign that a file is in, or without a file, of the open one.
func (f *Files) rulesAround(path, system string) CampaignRules {
	folder := f.Library().Folder
	if path != "" {
		folder = filepath.Dir(path)
	}
	if folder == "" {
		return CampaignRules{}
	}
	return FindRules(f.registry, folder, system)
}

func (f *Files) withCatalogues(path string, s *rules.Sheet) *rules.Sheet {
	return f.rulesAround(path, s.Build.System).withCatalogues(f.registry, s)
}

// FollowCatalogues gives an open character the catalogues that its campaign has now. That is no edit.
func (f *Files) FollowCatalogues(document *Document) {
	if sheet := f.withCatalogues(document.path, document.current); sheet != document.current {
		document.CatchUp(sheet)
	}
}

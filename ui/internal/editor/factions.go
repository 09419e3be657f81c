package editor

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
)

func (p *page) factions() kit.Object {
	own := func(s *rules.Sheet) []int { return kit.Indexes(s.Build.Factions) }
	rows := live.Rows(p.View, kit.Column(0.25), own, func() (kit.Object, func(int)) {
		var at int
		name := kit.Strong("").Limited(1)
		leave := p.Link("Leave", func(b *character.Build) { b.Factions = slices.Delete(b.Factions, at, at+1) })
		return kit.Card(kit.Row(0.5, kit.Grow(name), leave)), func(index int) {
			at = index
			name.Set(p.Sheet().Build.Factions[at])
		}
	})
	join := kit.Button("Join a faction…", p.askWhichFaction)
	p.Bind(func(s *rules.Sheet) { join.SetEnabled(len(s.Build.Factions) < limit.Entries) })
	hint := kit.Small("A faction is a group, such as a guild or a cult. " +
		"Membership may be a secret, so factions are left out of a player's copy.").Wrapped()
	return kit.Column(0.3, kit.Row(0.5, join, kit.Grow(hint)), rows.Container)
}

func (p *page) askWhichFaction() {
	var options []kit.Option
	for _, faction := range p.campaign.Files.Factions(p.Sheet().Rules) {
		if !p.Sheet().Build.IsIn(faction.Name) {
			about := words.Count(faction.Members, "member")
			options = append(options, kit.Option{ID: faction.Name, Name: faction.Name, About: about})
		}
	}
	kit.PickOrType("Which faction?", "Search, or type a new name", options, func(name string) {
		p.Edit(func(b *character.Build) { b.Join(name) })
	})
}

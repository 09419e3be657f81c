package merge

import (
	"slices"

	"traitsmith/rules/character"
	"traitsmith/rules/note"
	"traitsmith/rules/people"
)

// ties gives a facet for each tie that is not secret. The secret ones are never sent, and so are never missed.
func (c *comparison) ties() (facets []facet[character.Build]) {
	var compared []character.Tie
	for _, tie := range slices.Concat(c.builds.ours.Ties, c.builds.theirs.Ties) {
		if !tie.Secret && !slices.ContainsFunc(compared, tie.Same) {
			compared = append(compared, tie)
			facets = append(facets, openTie(tie))
		}
	}
	return facets
}

func openTie(tie character.Tie) facet[character.Build] {
	find := func(b *character.Build) int {
		return slices.IndexFunc(b.Ties, func(own character.Tie) bool { return !own.Secret && own.Same(tie) })
	}
	read := func(b *character.Build) string {
		if at := find(b); at >= 0 {
			return people.Outgoing(b.Ties[at]).String()
		}
		return ""
	}
	take := func(to, from *character.Build) {
		ours := find(to)
		theirs := find(from)
		switch {
		case theirs < 0:
			to.Ties = slices.Delete(to.Ties, ours, ours+1)
		case ours < 0:
			to.Ties = append(to.Ties, from.Ties[theirs])
		default:
			to.Ties[ours].Remark = withLinksOf(to.Ties[ours].Remark, from.Ties[theirs].Remark)
		}
	}
	return facet[character.Build]{"Relationship with " + people.Outgoing(tie).Other, read, take}
}

// factions gives a facet for each faction that the player has written down. The GM's are never sent.
func (c *comparison) factions() (facets []facet[character.Build]) {
	for _, name := range c.builds.theirs.Factions {
		facets = append(facets, facet[character.Build]{"Faction: " + name,
			func(b *character.Build) string { return yes(b.IsIn(name)) },
			func(to, _ *character.Build) { to.Join(name) }})
	}
	return facets
}

// notes are compared as a player reads them, since a player's copy has no links.
var notes = facet[character.Build]{"Notes",
	func(b *character.Build) string { return note.WithoutLinks(b.Notes) },
	func(to, from *character.Build) { to.Notes = withLinksOf(to.Notes, from.Notes) }}

package model

import (
	"path/filepath"
	"slices"

	"traitsmith/rules/note"
	"traitsmith/rules/scene"
)

// Mention is a file that speaks of someone or something.
type Mention struct {
	*Listing
	Lines    []string // on which the links stand
	IsInCast bool     // the file is a scene that has the person in it
}

// Mentions lists the other files that link to a file, and the scenes that have its character in their cast.
// With a member, it lists the links to that person in the file's scene. It takes a moment in a large campaign.
func (x *Index) Mentions(path string, member scene.ID) (mentions []Mention) {
	for _, listing := range slices.Concat(x.library.Others, x.library.Listings) {
		mention := Mention{Listing: listing, IsInCast: x.isCast(path, listing)}
		for _, text := range listing.prose {
			for _, link := range note.LinksIn(text) {
				if x.leadsTo(link, listing.Path, path, member) {
					mention.Lines = append(mention.Lines, link.LineIn(text))
				}
			}
		}
		mention.Lines = slices.Compact(mention.Lines)
		if listing.Path != path && (mention.Lines != nil || mention.IsInCast) {
			mentions = append(mentions, mention)
		}
	}
	return mentions
}

func (x *Index) leadsTo(link note.Link, from, path string, member scene.ID) bool {
	target, found := x.Find(link, from)
	return found && target.Path == path && target.Member == member
}

func (x *Index) isCast(path string, listing *Listing) bool {
	s := Scenes.Listed(listing)
	return s != nil && slices.ContainsFunc(s.Members, func(m scene.Member) bool {
		return m.File != "" && filepath.Join(x.library.Folder, m.File) == path
	})
}

package book

import (
	"cmp"
	"strings"

	"traitsmith/export/internal/page"
	"traitsmith/rules/note"
	"traitsmith/rules/words"
)

// followLinks comes last, when everything has its anchor.
func (g *gatherer) followLinks() {
	for _, p := range g.parts {
		for block := range note.All(p.Blocks) {
			for text := range textsOf(block) {
				g.follow(text, p.path)
			}
		}
	}
	for _, linked := range g.later {
		g.follow(linked.text, linked.from)
	}
}

// follow notes where the links of a text in a file lead.
func (g *gatherer) follow(text note.Text, from string) {
	for _, span := range text {
		if _, isKnown := g.Leads[span.Link]; span.Link != nil && !isKnown {
			g.Leads[span.Link] = g.anchorOf(*span.Link, from)
		}
	}
}

// anchorOf gives none for what is not in the book.
func (g *gatherer) anchorOf(link note.Link, from string) page.Anchor {
	target, found := g.index.Find(link, from)
	if !found {
		return g.headings[headingKey{heading: words.Fold(link.Name)}] // a table may be named by its heading alone
	}
	if target.Person() != nil {
		return g.byKey[memberKey{target.Path, target.Member}].anchor()
	}
	if chapter := g.chapterOf[target.Path]; chapter != nil {
		return cmp.Or(g.headings[headingKey{chapter, words.Fold(link.Heading)}], chapter.At)
	}
	return 0
}

// leadTo gives a span that is followed by the page of an anchor, if there is one.
func (b *Book) leadTo(anchor page.Anchor, span note.Span) note.Span {
	span.Link = &note.Link{}
	b.Leads[span.Link] = anchor
	return span
}

// linkedText is a text whose links can be followed once everything has its place.
type linkedText struct {
	text note.Text
	from string
}

func plainSpan(text string) note.Span { return note.Span{Text: text} }

func plain(text string) note.Text { return note.Text{plainSpan(text)} }

var wikiLink = words.Pattern(`\[\[[^\[\]\n]+\]\]`)

// withLinks reads a field of notes, in which nothing but a link has a meaning.
func withLinks(notes string) (text note.Text) {
	notes = strings.TrimSpace(notes)
	done := 0
	for _, at := range wikiLink().FindAllStringIndex(notes, -1) {
		written := notes[at[0]:at[1]]
		if links := note.LinksIn(written); len(links) == 1 {
			link := note.Span{Text: note.WithoutLinks(written), Link: &links[0]}
			text = append(text, plainSpan(notes[done:at[0]]), link)
			done = at[1]
		}
	}
	return append(text, plainSpan(notes[done:]))
}

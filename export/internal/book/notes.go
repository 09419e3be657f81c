package book

import (
	"slices"

	"traitsmith/rules/note"
	"traitsmith/rules/words"
)

// AddNote adds a note as a chapter. If it begins with its only heading of the first level, that is its title.
func (b *Book) AddNote(name string, n *note.Note) *Chapter {
	chapter := &Chapter{At: b.newAnchor(), Title: name, Blocks: n.Blocks()}
	if title := ownTitle(name, chapter.Blocks); title != "" {
		chapter.Title = title
		chapter.Blocks = chapter.Blocks[1:]
	}
	b.addChapter(chapter)
	return chapter
}

func (b *Book) addChapter(chapter *Chapter) {
	for block := range note.All(chapter.Blocks) {
		if heading, isHeading := block.(*note.Heading); isHeading {
			b.Places[heading] = b.newAnchor()
			folded := words.Fold(heading.Text.String())
			for _, key := range []headingKey{{chapter, folded}, {nil, folded}} {
				if folded != "" && b.headings[key] == 0 {
					b.headings[key] = b.Places[heading]
				}
			}
		}
	}
	b.Chapters = append(b.Chapters, chapter)
}

func ownTitle(name string, blocks []note.Block) string {
	isTopHeading := func(block note.Block) bool {
		heading, isHeading := block.(*note.Heading)
		return isHeading && heading.Level == 1
	}
	if len(blocks) == 0 || !isTopHeading(blocks[0]) {
		return ""
	}
	title := blocks[0].(*note.Heading).Text.String()
	if title != name && slices.ContainsFunc(blocks[1:], isTopHeading) {
		return ""
	}
	return title
}

// AddHandouts adds the parts of a note that are for the players, and gives them.
func (b *Book) AddHandouts(n *note.Note) []Handout {
	first := len(b.Handouts)
	for _, quote := range n.Handouts() {
		b.Handouts = append(b.Handouts, Handout{At: b.newAnchor(), Title: quote.Title.String(), Blocks: quote.Blocks})
	}
	added := b.Handouts[first:]
	if quotes := quotesForPlayers(n.Blocks()); len(quotes) == len(added) { // or else a comment hides some
		for i, quote := range quotes {
			b.Handed[quote] = added[i].At
		}
	}
	return added
}

// quotesForPlayers leaves out those that are within another.
func quotesForPlayers(blocks []note.Block) (quotes []*note.Quote) {
	within := map[note.Block]bool{}
	for block := range note.All(blocks) {
		if quote, isQuote := block.(*note.Quote); isQuote && quote.IsForPlayers() && !within[quote] {
			quotes = append(quotes, quote)
			for inner := range note.All(quote.Blocks) {
				within[inner] = true
			}
		}
	}
	return quotes
}

// TopLevel is the level of a chapter's largest headings.
func TopLevel(blocks []note.Block) int {
	level := 6
	for _, block := range blocks {
		if heading, isHeading := block.(*note.Heading); isHeading {
			level = min(level, heading.Level)
		}
	}
	return level
}

package note

import (
	"path"
	"strings"

	"traitsmith/rules/words"
)

// comment finds Obsidian's comments and those of HTML. One that is not closed runs to the end.
var comment = words.Pattern(`(?s)%%.*?(?:%%|\z)|<!--.*?(?:-->|\z)`)

// Handouts gives the quotations that begin "> [!players]", which is all of a note that players may see.
// They have no comments, no quotations of another kind, and of a link only the text that it shows.
func (n *Note) Handouts() (handouts []*Quote) {
	if !strings.Contains(n.text, "[!") {
		return nil
	}
	return handoutsIn(parse(WithoutComments(n.text)))
}

// WithoutComments is for a text that is to be cut into parts, since a comment may run through several of them.
func WithoutComments(text string) string { return comment().ReplaceAllString(text, "") }

func handoutsIn(blocks []Block) (handouts []*Quote) {
	for _, block := range blocks {
		if quote, isQuote := block.(*Quote); isQuote && quote.IsForPlayers() {
			handouts = append(handouts, playersQuote(quote))
		} else {
			handouts = append(handouts, handoutsIn(block.inner())...)
		}
	}
	return handouts
}

func playersQuote(quote *Quote) *Quote {
	return &Quote{Kind: quote.Kind, Title: playersText(quote.Title), Blocks: playersBlocks(quote.Blocks)}
}

// playersBlocks is built up, so that a new kind of block stays with the GM until it is named here.
func playersBlocks(blocks []Block) (shown []Block) {
	for _, block := range blocks {
		switch block := block.(type) {
		case *Heading:
			shown = append(shown, &Heading{Level: block.Level, Text: playersText(block.Text)})
		case *Paragraph:
			shown = append(shown, &Paragraph{Text: playersText(block.Text)})
		case *List:
			shown = append(shown, playersList(block))
		case *Table:
			shown = append(shown, playersTable(block))
		case *Quote:
			if block.Kind == "" || block.IsForPlayers() {
				shown = append(shown, playersQuote(block))
			}
		case *Picture, *Code, *Rule:
			shown = append(shown, block)
		}
	}
	return shown
}

func playersList(list *List) *List {
	shown := &List{Ordered: list.Ordered, Start: list.Start}
	for _, item := range list.Items {
		shown.Items = append(shown.Items, Item{Blocks: playersBlocks(item.Blocks), Box: item.Box})
	}
	return shown
}

// playersTable has no name, since the heading above it may be the GM's.
func playersTable(table *Table) *Table {
	shown := &Table{Head: playersCells(table.Head)}
	for _, row := range table.Rows {
		shown.Rows = append(shown.Rows, playersCells(row))
	}
	return shown
}

func playersCells(cells []Text) (shown []Text) {
	for _, cell := range cells {
		shown = append(shown, playersText(cell))
	}
	return shown
}

// playersText leaves out the folders of a link's name too, since they may say what someone is.
func playersText(text Text) (shown Text) {
	for _, span := range text {
		if span.Link != nil && span.Text == span.Link.Name {
			span.Text = path.Base(span.Text)
		}
		span.Link = nil
		shown = append(shown, span)
	}
	return shown
}

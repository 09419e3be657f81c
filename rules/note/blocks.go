package note

import "strings"

// Block is a *Heading, *Paragraph, *List, *Quote, *Table, *Picture, *Code or *Rule.
type Block interface{ inner() []Block }

// leaf is part of each block that has no blocks within it.
type leaf struct{}

func (leaf) inner() []Block { return nil }

// Heading has a level from 1 to 6.
type Heading struct {
	leaf
	Level int
	Text  Text
	Line  int // from 1
}

// Paragraph is a passage of text.
type Paragraph struct {
	leaf
	Text Text
}

// List has numbers if it is ordered, and bullets otherwise.
type List struct {
	Ordered bool
	Start   int
	Items   []Item
}

// Item is an entry of a list.
type Item struct {
	Blocks []Block
	Box    *Box // if it is a to-do
}

// Box is the "[ ]" of a to-do.
type Box struct {
	Ticked bool
	At     int // where its mark is in the note's text, in bytes
}

func (l *List) inner() (blocks []Block) {
	for _, item := range l.Items {
		blocks = append(blocks, item.Blocks...)
	}
	return blocks
}

// Quote is a quotation. One that begins "> [!kind] Title" has a kind, in lower case, and may have a title.
type Quote struct {
	Kind   string
	Title  Text
	Blocks []Block
}

func (q *Quote) inner() []Block { return q.Blocks }

// IsForPlayers reports whether the GM wrote it for the players. Give them only what [Note.Handouts] gives.
func (q *Quote) IsForPlayers() bool { return q.Kind == "players" }

// Table is named by the heading above it. Each row has as many cells as the head.
type Table struct {
	leaf
	Name string
	Line int // of its head, from 1; each row has one line, after the line of dashes
	Head []Text
	Rows [][]Text
}

// Picture names a file as the note has it. It may name anything, so look for it only in the campaign.
type Picture struct {
	leaf
	File, Description string
}

// Code is text that keeps its spaces and its lines.
type Code struct {
	leaf
	Text string
}

// Rule is a line across the page.
type Rule struct{ leaf }

// Text is what a paragraph, a heading or a cell says. A new line in it is "\n".
type Text []Span

// Span is some text in one style.
type Span struct {
	Text                       string
	Bold, Italic, Code, Struck bool
	Link                       *Link
}

// String gives the text without its styles.
func (t Text) String() string {
	var plain strings.Builder
	for _, span := range t {
		plain.WriteString(span.Text)
	}
	return plain.String()
}

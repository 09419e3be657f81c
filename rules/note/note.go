// Package note reads a GM's Markdown as blocks of text, for the window and for paper. It fetches and runs nothing.
package note

import (
	"iter"
	"strings"
	"sync"

	"traitsmith/rules/words"
)

// Note is a text in Markdown. It never changes, and is safe for concurrent use.
type Note struct {
	text   string
	blocks func() []Block
	links  func() []Link
}

// New takes a text as it is. It is taken apart only when that is needed, since a campaign may have thousands.
func New(text string) *Note {
	return &Note{
		text:   text,
		blocks: sync.OnceValue(func() []Block { return parse(text) }),
		links:  sync.OnceValue(func() []Link { return LinksIn(text) }),
	}
}

// Text is the Markdown, with the line ends that it was written with.
func (n *Note) Text() string { return n.text }

// Blocks gives all but the front matter. Do not change them.
func (n *Note) Blocks() []Block { return n.blocks() }

// Links lists the links in the whole text.
func (n *Note) Links() []Link { return n.links() }

// Opening is the start of the first line that says anything, without its marks.
func (n *Note) Opening() string {
	const mostLetters = 60
	for line := range strings.Lines(strings.TrimSpace(string(withPlainLineEnds(n.text)))) {
		line = marksInFront().ReplaceAllString(line[:min(len(line), 10*mostLetters)], "")
		if text := []rune(Line(line).String()); len(text) > mostLetters {
			return strings.TrimSpace(string(text[:mostLetters])) + "…"
		} else if len(text) > 0 {
			return string(text)
		}
	}
	return ""
}

var marksInFront = words.Pattern(`^(?:[\s#>|+-]|\*\s|\[[ xX]\]|\[!\w+\])*`)

// Tables lists the tables, wherever they stand.
func (n *Note) Tables() (tables []*Table) {
	for block := range All(n.Blocks()) {
		if table, isTable := block.(*Table); isTable {
			tables = append(tables, table)
		}
	}
	return tables
}

// All visits some blocks and those within them, in the order of the text.
func All(blocks []Block) iter.Seq[Block] {
	return func(yield func(Block) bool) { visit(blocks, yield) }
}

func visit(blocks []Block, yield func(Block) bool) bool {
	for _, block := range blocks {
		if !yield(block) || !visit(block.inner(), yield) {
			return false
		}
	}
	return true
}

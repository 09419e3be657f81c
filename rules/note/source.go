package note

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"traitsmith/rules/words"
)

// What is past one of these limits is shown as it was typed, since the parser's time grows with their squares.
const (
	mostMarks   = 500     // in a line or a paragraph
	mostNesting = 200     // bytes of marks and spaces at the start of a line
	mostCells   = 100_000 // in a table
)

const (
	inlineMarks  = "*_[<~`"
	nestingMarks = ">*+-.)"
)

// mask stands for a sign that the parser is to take for a letter. What is shown is read from the unmasked text.
const mask = '\x1f'

var frontMatter = words.Pattern(`\A---[ \t]*\n(?:(?s:.*?)\n)??(?:---|\.\.\.)[ \t]*(?:\n|\z)`)

// withPlainLineEnds also blanks the front matter. Every byte keeps its place, so positions hold for the note's text.
func withPlainLineEnds(note string) []byte {
	source := []byte(note)
	for at, letter := range source {
		if letter == '\r' && strings.HasPrefix(note[at+1:], "\n") {
			source[at] = ' '
		} else if letter == '\r' {
			source[at] = '\n'
		}
	}
	for at, letter := range frontMatter().Find(source) {
		if letter != '\n' {
			source[at] = ' '
		}
	}
	return source
}

// masked gives what the parser is to read. The bar of [[Name|text]] would end a table's cell.
func masked(shown []byte) []byte {
	source := bytes.Clone(shown)
	for line := range bytes.Lines(source) {
		nesting := len(line) - len(bytes.TrimLeft(line, nestingMarks+" \t0123456789"))
		if nesting > mostNesting {
			maskAll(line, nestingMarks)
		}
		if countOf(line, inlineMarks) > mostMarks {
			maskAll(line, inlineMarks)
		}
	}
	if bytes.Contains(source, []byte("[[")) {
		for _, at := range wikiLink().FindAllIndex(source, -1) {
			maskAll(source[at[0]:at[1]], "|")
		}
	}
	return source
}

func countOf(text []byte, signs string) (count int) {
	for _, sign := range []byte(signs) {
		count += bytes.Count(text, []byte{sign})
	}
	return count
}

func maskAll(text []byte, signs string) {
	for at, letter := range text {
		if strings.IndexByte(signs, letter) >= 0 {
			text[at] = mask
		}
	}
}

// sourceOf is all of a paragraph, with the marks of any quotation around it.
func sourceOf(paragraph *ast.Paragraph, reader text.Reader) []byte {
	lines := paragraph.Lines()
	if lines.Len() == 0 {
		return nil
	}
	return reader.Source()[lines.At(0).Start:lines.At(lines.Len()-1).Stop]
}

// cellLimit comes before tables are found. Each row is filled up to the width of the head.
type cellLimit struct{}

func (cellLimit) Transform(paragraph *ast.Paragraph, reader text.Reader, _ parser.Context) {
	source := sourceOf(paragraph, reader)
	for line := range bytes.Lines(source) {
		if countOf(line, "|")*paragraph.Lines().Len() > mostCells {
			maskAll(source, "|")
			return
		}
	}
}

// markLimit comes after tables are found, since each of their cells is read by itself.
type markLimit struct{}

func (markLimit) Transform(paragraph *ast.Paragraph, reader text.Reader, _ parser.Context) {
	if source := sourceOf(paragraph, reader); countOf(source, inlineMarks) > mostMarks {
		maskAll(source, inlineMarks)
	}
}

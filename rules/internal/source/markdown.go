package source

import (
	"regexp"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tableast "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// Line is one line of Markdown or of plain text, without its marks. It is never empty.
type Line struct {
	Text         string
	Heading      int    // its level, if it is one
	Bold         string // the bold words that it begins with
	BeginsABlock bool   // such as a paragraph
	Table        *Table // that it is a row of
}

// Page is Markdown or plain text, taken apart.
type Page struct {
	Lines      []Line
	Tables     []*Table
	StatBlocks []string // the YAML of each block of code that is marked as one
}

// Markdown reads a text, which may just as well be plain.
func Markdown(markdown string) (*Page, error) {
	if err := checkMarkdown(markdown); err != nil {
		return nil, err
	}
	markdown = brokenBrackets.ReplaceAllString(markdown, "$1 $2")
	if strings.Contains(markdown, "-\n") {
		markdown = brokenWord.ReplaceAllString(markdown, "$1$2$3")
	}
	r := &pageReader{source: []byte(markdown), Page: &Page{}}
	parser := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser()
	r.readBlock(parser.Parse(text.NewReader(r.source)))
	return r.Page, nil
}

// brokenBrackets finds dice that a line's end has parted, as in "(2d6" and "+ 1)", whose rest would pass for a list.
var brokenBrackets = regexp.MustCompile(`(\([^()\n]{1,12})\n([^()\n]{1,12}\))`)

// brokenWord finds a word that a printer has parted with a hyphen. After a number, as in "15-foot", the hyphen stays.
var brokenWord = regexp.MustCompile(`(?:(\p{Ll})-|(\d-))\n(\p{Ll})`)

type pageReader struct {
	*Page
	source  []byte
	heading string // the latest
}

func (r *pageReader) readBlock(node ast.Node) {
	switch block := node.(type) {
	case *ast.Heading:
		r.readHeading(block)
	case *ast.Paragraph, *ast.TextBlock:
		r.Lines = append(r.Lines, r.linesOf(block)...)
	case *tableast.Table:
		r.readTable(block)
	case *ast.FencedCodeBlock:
		if strings.EqualFold(string(block.Language(r.source)), "statblock") {
			r.StatBlocks = append(r.StatBlocks, string(block.Lines().Value(r.source)))
		} else {
			r.readAsItIs(block)
		}
	case *ast.CodeBlock, *ast.HTMLBlock:
		r.readAsItIs(block)
	default:
		for child := node.FirstChild(); child != nil; child = child.NextSibling() {
			r.readBlock(child)
		}
	}
}

// readHeading makes no heading of several lines, since those are plain text with a rule below it.
func (r *pageReader) readHeading(heading *ast.Heading) {
	lines := r.linesOf(heading)
	if len(lines) == 1 {
		lines[0].Heading = heading.Level
		r.heading = lines[0].Text
	}
	r.Lines = append(r.Lines, lines...)
}

var tag = regexp.MustCompile(`</?[a-zA-Z][^<>]*>`)

func (r *pageReader) readAsItIs(block ast.Node) {
	for line := range strings.Lines(string(block.Lines().Value(r.source))) {
		if text := singleSpaced(tag.ReplaceAllString(line, " ")); text != "" {
			r.Lines = append(r.Lines, Line{Text: text})
		}
	}
}

func (r *pageReader) readTable(block *tableast.Table) {
	table := &Table{Title: r.heading, HasHeadings: true}
	for row := block.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []Cell
		var texts []string
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			var parts []string
			for _, line := range r.linesOf(cell) {
				parts = append(parts, line.Text)
			}
			cells = append(cells, Cell{Text: strings.Join(parts, " ")})
			texts = append(texts, strings.Join(parts, " "))
		}
		table.Rows = append(table.Rows, cells)
		if text := singleSpaced(strings.Join(texts, " ")); text != "" {
			r.Lines = append(r.Lines, Line{Text: text, BeginsABlock: true, Table: table})
		}
	}
	r.Tables = append(r.Tables, table)
}

// linesOf gives the lines of a block of text.
func (r *pageReader) linesOf(block ast.Node) []Line {
	w := &lineWriter{source: r.source}
	w.writeChildren(block, false)
	w.endLine()
	return w.lines
}

type lineWriter struct {
	source     []byte
	lines      []Line
	text, bold strings.Builder
}

func (w *lineWriter) writeChildren(parent ast.Node, isBold bool) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch inline := node.(type) {
		case *ast.Text:
			value := util.UnescapePunctuations(inline.Value(w.source))
			w.write(string(util.ResolveNumericReferences(util.ResolveEntityNames(value))), isBold)
			if inline.SoftLineBreak() || inline.HardLineBreak() {
				w.endLine()
			}
		case *ast.AutoLink:
			w.write(string(inline.Label(w.source)), isBold)
		case *ast.RawHTML:
			w.writeTag(string(inline.Segments.Value(w.source)), isBold)
		case *ast.Emphasis:
			w.writeChildren(inline, isBold || inline.Level == 2)
		default:
			w.writeChildren(inline, isBold)
		}
	}
}

var knownTag = regexp.MustCompile(`(?i)^</?(?:(br)|b|i|u|em|strong|span|sup|sub|div|p)\b`)

// writeTag keeps what only looks like HTML, such as <unknown>.
func (w *lineWriter) writeTag(html string, isBold bool) {
	switch found := knownTag.FindStringSubmatch(html); {
	case found == nil:
		w.write(html, isBold)
	case found[1] != "":
		w.endLine()
	}
}

func (w *lineWriter) write(text string, isBold bool) {
	if isBold && w.bold.Len() == w.text.Len() {
		w.bold.WriteString(text)
	}
	w.text.WriteString(text)
}

func (w *lineWriter) endLine() {
	text := w.text.String()
	if strings.Contains(text, "**") { // they were meant as marks, and lack only a space beside them
		text = strings.ReplaceAll(text, "*", " ")
	}
	text = singleSpaced(text)
	if strings.Trim(text, ":{}") != "" { // Homebrewery lays its pages out with those
		w.lines = append(w.lines, Line{Text: text, Bold: singleSpaced(w.bold.String()), BeginsABlock: w.lines == nil})
	}
	w.text.Reset()
	w.bold.Reset()
}

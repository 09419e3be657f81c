package note

import (
	"bytes"
	"strings"

	"github.com/yuin/goldmark/ast"
	extra "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"

	"traitsmith/rules/words"
)

// reading turns the parser's tree into blocks.
type reading struct {
	source  []byte
	heading string // the last one so far

	counted, lines int // so many lines end in the first so many bytes
}

func parse(note string) []Block {
	r := &reading{source: withPlainLineEnds(note)}
	return r.blocksIn(markdown().Parse(text.NewReader(masked(r.source))))
}

func (r *reading) blocksIn(parent ast.Node) (blocks []Block) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		blocks = append(blocks, r.blocksOf(node)...)
	}
	return blocks
}

func (r *reading) blocksOf(node ast.Node) []Block {
	switch node := node.(type) {
	case *ast.Heading:
		heading := &Heading{Level: node.Level, Text: r.textOf(node), Line: r.lineAt(node.Pos())}
		r.heading = heading.Text.String()
		return []Block{heading}
	case *ast.Paragraph, *ast.TextBlock:
		return r.paragraph(node)
	case *ast.List:
		return []Block{r.list(node)}
	case *ast.Blockquote:
		return []Block{&Quote{Blocks: r.blocksIn(node)}}
	case *quoteNode:
		return []Block{&Quote{Kind: node.kind, Title: Line(node.title), Blocks: r.blocksIn(node)}}
	case *extra.Table:
		return []Block{r.table(node)}
	case *ast.ThematicBreak:
		return []Block{&Rule{}}
	case *ast.CodeBlock, *ast.FencedCodeBlock:
		return []Block{&Code{Text: r.linesOf(node.Lines().Value(r.source))}}
	case *ast.HTMLBlock:
		html := node.Lines().Value(r.source)
		if node.HasClosure() {
			html = append(html, node.ClosureLine.Value(r.source)...)
		}
		return []Block{&Paragraph{Text: Text{{Text: r.linesOf(html)}}}}
	}
	return nil // such as the definition of a link
}

// linesOf gives text that is shown as it was written.
func (r *reading) linesOf(source []byte) string {
	var lines []string
	for line := range strings.Lines(string(source)) {
		lines = append(lines, strings.TrimRight(line, " \n"))
	}
	return strings.Join(lines, "\n")
}

var box = words.Pattern(`^\[([ xX])\](?:\s|$)`)

func (r *reading) list(node *ast.List) *List {
	list := &List{Ordered: node.IsOrdered(), Start: node.Start}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		item := Item{Blocks: r.blocksIn(child), Box: r.boxOf(child.FirstChild())}
		if item.Box != nil {
			first := item.Blocks[0].(*Paragraph)
			first.Text = first.Text.without(len("[ ]"))
		}
		list.Items = append(list.Items, item)
	}
	return list
}

// boxOf finds the box of a to-do in the first block of a list's item.
func (r *reading) boxOf(first ast.Node) *Box {
	isText := first != nil && (first.Kind() == ast.KindTextBlock || first.Kind() == ast.KindParagraph)
	if !isText || first.Lines().Len() == 0 || first.FirstChild() == nil || first.FirstChild().Kind() != ast.KindText {
		return nil
	}
	line := first.Lines().At(0)
	found := box().FindSubmatch(r.source[line.Start:line.Stop])
	if found == nil {
		return nil
	}
	return &Box{Ticked: found[1][0] != ' ', At: line.Start + len("[")}
}

func (r *reading) table(node *extra.Table) *Table {
	table := &Table{Name: r.heading, Line: r.lineAt(node.FirstChild().Pos())}
	for row := node.FirstChild(); row != nil; row = row.NextSibling() {
		var cells []Text
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			cells = append(cells, r.textOf(cell))
		}
		if row == node.FirstChild() {
			table.Head = cells
		} else {
			table.Rows = append(table.Rows, cells)
		}
	}
	return table
}

// lineAt is asked in the order of the text.
func (r *reading) lineAt(offset int) int {
	if offset > r.counted {
		r.lines += bytes.Count(r.source[r.counted:offset], []byte("\n"))
		r.counted = offset
	}
	return r.lines + 1
}

// Line reads one line of Markdown, such as a title, as text.
func Line(line string) Text {
	const heading = "# " // under which nothing is taken for a list or the like
	line = strings.Join(strings.Fields(line), " ")
	return parse(heading + line)[0].(*Heading).Text
}

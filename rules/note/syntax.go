package note

import (
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"traitsmith/rules/words"
)

// markdown is CommonMark with tables and struck text, and with Obsidian's links and kinds of quotation.
// A parser with a lower number is asked first.
var markdown = sync.OnceValue(func() parser.Parser {
	return parser.NewParser(
		parser.WithBlockParsers(parser.DefaultBlockParsers()...),
		parser.WithBlockParsers(
			util.Prioritized(quoteParser{parser.NewBlockquoteParser()}, 790),
			util.Prioritized(afterQuoteParser{parser.NewParagraphParser()}, 990)),
		parser.WithInlineParsers(parser.DefaultInlineParsers()...),
		parser.WithInlineParsers(
			util.Prioritized(wikiLinkParser{}, 190),
			util.Prioritized(extension.NewStrikethroughParser(), 500)),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
		parser.WithParagraphTransformers(
			util.Prioritized(cellLimit{}, 190),
			util.Prioritized(extension.NewTableParagraphTransformer(), 200),
			util.Prioritized(markLimit{}, 300)),
	)
})

var quoteKind = words.Pattern(`^[ \t]*>[ \t]*\[![ \t]*([^\]\s]+)[ \t]*\][-+]?(.*)`)

// quoteParser reads a quotation's kind and title. A line with a kind always begins a new quotation.
type quoteParser struct{ parser.BlockParser }

type quoteNode struct {
	ast.Blockquote
	kind, title string
}

func (q quoteParser) Open(parent ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	line, _ := reader.PeekLine()
	found := quoteKind().FindSubmatch(line)
	if found == nil {
		return q.BlockParser.Open(parent, reader, context)
	}
	reader.AdvanceToEOL()
	return &quoteNode{kind: strings.ToLower(string(found[1])), title: string(found[2])}, parser.HasChildren
}

func (q quoteParser) Continue(node ast.Node, reader text.Reader, context parser.Context) parser.State {
	if line, _ := reader.PeekLine(); quoteKind().Match(line) {
		return parser.Close
	}
	return q.BlockParser.Continue(node, reader, context)
}

// afterQuoteParser ends a quotation at the first line without a ">". CommonMark would take that line in, and so hand
// the players what the GM wrote under their text.
type afterQuoteParser struct{ parser.BlockParser }

func (afterQuoteParser) CanInterruptParagraph() bool { return true }

func (p afterQuoteParser) Open(parent ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	for open := context.LastOpenedBlock().Node; open != nil && open != parent; open = open.Parent() {
		if open.Kind() == ast.KindBlockquote {
			return p.BlockParser.Open(parent, reader, context)
		}
	}
	return nil, parser.NoChildren
}

func (afterQuoteParser) CanAcceptIndentedLine() bool { return true }

// wikiLinkParser reads [[Name]], and ![[map.png]].
type wikiLinkParser struct{}

type wikiLinkNode struct {
	ast.BaseInline
	link       Link
	isEmbedded bool
}

var (
	wikiLinkKind    = ast.NewNodeKind("WikiLink")
	wikiLinkInFront = words.Pattern(`^!?` + wikiLinkPattern)
)

func (*wikiLinkNode) Kind() ast.NodeKind { return wikiLinkKind }

func (*wikiLinkNode) Dump([]byte, int) {}

func (wikiLinkParser) Trigger() []byte { return []byte{'!', '['} }

func (wikiLinkParser) Parse(_ ast.Node, reader text.Reader, _ parser.Context) ast.Node {
	line, _ := reader.PeekLine()
	found := wikiLinkInFront().FindSubmatch(line)
	if found == nil {
		return nil
	}
	link := readLink(string(found[1]))
	if link.Label() == "" {
		return nil
	}
	reader.Advance(len(found[0]))
	return &wikiLinkNode{link: link, isEmbedded: line[0] == '!'}
}

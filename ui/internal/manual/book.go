// Package manual shows the project's Markdown pages in the window.
package manual

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

const (
	index    = "README.md"
	contents = "the-manual" // the section of the index that lists the pages, in groups under its subheadings
)

// address is a file of the book, and perhaps a heading in it.
type address struct{ file, heading string }

// page is a parsed file.
type page struct {
	file     string
	group    string // the title of the group that begins with this page, if one does
	source   []byte
	root     ast.Node
	sections []section // the first is under the page's title
}

// section is a heading, with what is said up to the next.
type section struct {
	address
	title, text string
	level       int
	links       []address
}

func (p *page) title() string { return p.sections[0].title }

// follow gives where a link on the page leads.
func (p *page) follow(destination []byte) address {
	file, heading, _ := strings.Cut(string(destination), "#")
	if file == "" {
		return address{p.file, heading}
	}
	return address{path.Join(path.Dir(p.file), file), heading}
}

func parse(files fs.FS, file string) (*page, error) {
	source, err := fs.ReadFile(files, file)
	if err != nil {
		return nil, err
	}
	markdown := goldmark.New(
		goldmark.WithExtensions(extension.Table),
		goldmark.WithParserOptions(parser.WithAutoHeadingID()),
	)
	p := &page{file: file, source: source, root: markdown.Parser().Parse(text.NewReader(source))}
	for block := p.root.FirstChild(); block != nil; block = block.NextSibling() {
		if heading, ok := block.(*ast.Heading); ok {
			p.sections = append(p.sections, section{
				address: address{file, idOf(heading)},
				title:   p.plain(heading),
				level:   heading.Level,
			})
		} else if last := len(p.sections) - 1; last >= 0 {
			p.sections[last].text += p.plain(block) + " "
			p.sections[last].links = append(p.sections[last].links, p.links(block)...)
		}
	}
	if p.sections == nil {
		p.sections = []section{{address: address{file: file}, title: path.Base(file), level: 1}}
	}
	return p, nil
}

func idOf(heading *ast.Heading) string {
	id, _ := heading.AttributeString("id")
	text, _ := id.([]byte)
	return string(text)
}

func (p *page) links(node ast.Node) (all []address) {
	if link, ok := node.(*ast.Link); ok {
		return []address{p.follow(link.Destination)}
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		all = append(all, p.links(child)...)
	}
	return all
}

// plain is a node's text without its marks.
func (p *page) plain(node ast.Node) string {
	if isCode(node) {
		return strings.TrimRight(string(node.Lines().Value(p.source)), "\n")
	}
	var all strings.Builder
	for _, span := range p.spans(node, span{}) {
		all.WriteString(span.text)
	}
	return strings.TrimSpace(all.String())
}

func isCode(node ast.Node) bool {
	return node.Kind() == ast.KindFencedCodeBlock || node.Kind() == ast.KindCodeBlock
}

// listing gives the links under the index's heading for the contents, and each group's title by its first file.
func listing(front *page) (links []address, groups map[string]string) {
	groups = map[string]string{}
	level := 0 // of that heading, once it is found
	for _, section := range front.sections {
		switch {
		case section.heading == contents:
			level = section.level
		case level == 0:
			continue
		case section.level <= level:
			return links, groups
		case len(section.links) > 0:
			groups[section.links[0].file] = section.title
		}
		links = append(links, section.links...)
	}
	return links, groups
}

// readBook gives the pages that the index lists, each folder's own index followed by its pages, and
// last the index itself.
func readBook(files fs.FS) (book []*page, err error) {
	front, err := parse(files, index)
	if err != nil {
		return nil, err
	}
	waiting, groups := listing(front)
	for seen := map[string]bool{index: true}; len(waiting) > 0; {
		file := waiting[0].file
		waiting = waiting[1:]
		if seen[file] || path.Ext(file) != ".md" {
			continue
		}
		next, err := parse(files, file)
		if err != nil {
			return nil, err
		}
		next.group = groups[file]
		book = append(book, next)
		seen[file] = true
		if path.Base(file) == index {
			inFolder := slices.DeleteFunc(next.links(next.root), func(link address) bool {
				return path.Dir(link.file) != path.Dir(file)
			})
			waiting = append(inFolder, waiting...)
		}
	}
	return append(book, front), nil
}

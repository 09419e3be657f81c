package note

import (
	"cmp"
	"path"
	"strings"

	"github.com/yuin/goldmark/ast"
	extra "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/util"

	"traitsmith/rules/words"
)

// paragraph gives each picture in a paragraph a block of its own.
func (r *reading) paragraph(node ast.Node) (blocks []Block) {
	var pending spans
	flush := func() {
		if text := pending.text(); len(text) > 0 {
			blocks = append(blocks, &Paragraph{Text: text})
		}
		pending = nil
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		if picture := r.pictureOf(child); picture != nil {
			flush()
			blocks = append(blocks, picture)
		} else {
			pending = r.add(pending, child, Span{})
		}
	}
	flush()
	return blocks
}

var size = words.Pattern(`(^|\|)\s*\d+(x\d+)?\s*$`) // which Obsidian writes after a picture's description

func (r *reading) pictureOf(node ast.Node) *Picture {
	var file, description string
	if image, isImage := node.(*ast.Image); isImage {
		file = unescaped(string(image.Destination))
		description = r.textOf(image).String()
	} else if wiki, isWiki := node.(*wikiLinkNode); isWiki && wiki.isEmbedded && IsPicture(wiki.link.Name) {
		file = wiki.link.Name
		description = wiki.link.Shown
	} else {
		return nil
	}
	return &Picture{File: file, Description: size().ReplaceAllString(description, "")}
}

func (r *reading) textOf(parent ast.Node) Text { return r.addAll(nil, parent, Span{}).text() }

// spans is a text as the parser gives it, in many small pieces.
type spans []Span

func (r *reading) addAll(all spans, parent ast.Node, like Span) spans {
	for child := parent.FirstChild(); child != nil; child = child.NextSibling() {
		all = r.add(all, child, like)
	}
	return all
}

var lineBreak = words.Pattern(`(?i)^<br\s*/?>$`)

// add appends what a node says. like gives the style around it.
func (r *reading) add(all spans, node ast.Node, like Span) spans {
	switch node := node.(type) {
	case *ast.Text:
		like.Text = r.plain(node)
		return append(all, like)
	case *wikiLinkNode:
		like.Text = node.link.Label()
		like.Link = &node.link
		return append(all, like)
	case *ast.AutoLink:
		like.Text = string(node.Label(r.source))
		return append(all, like)
	case *ast.RawHTML:
		like.Text = lineBreak().ReplaceAllString(string(node.Segments.Value(r.source)), "\n")
		return append(all, like)
	case *ast.Link:
		like.Link = linkToAddress(string(node.Destination), r.textOf(node).String())
	case *ast.CodeSpan:
		like.Code = true
	case *extra.Strikethrough:
		like.Struck = true
	case *ast.Emphasis:
		like.Bold = like.Bold || node.Level > 1
		like.Italic = like.Italic || node.Level == 1
	}
	return r.addAll(all, node, like)
}

var escape = words.Pattern(`\\.|&#?\w+;`)

// plain keeps the end of a line, as Obsidian does.
func (r *reading) plain(node *ast.Text) string {
	text := node.Value(r.source)
	if node.IsRaw() && node.Parent().Parent().Kind() == extra.KindTableCell {
		return strings.ReplaceAll(string(text), `\|`, "|")
	} else if node.IsRaw() {
		return strings.NewReplacer(" \n", " ", "\n", " ").Replace(string(text))
	}
	text = escape().ReplaceAllFunc(text, func(found []byte) []byte {
		if found[0] == '&' {
			return util.ResolveEntityNames(util.ResolveNumericReferences(found))
		}
		return util.UnescapePunctuations(found)
	})
	if node.SoftLineBreak() || node.HardLineBreak() {
		return strings.TrimSuffix(string(text), `\`) + "\n"
	}
	return string(text)
}

// linkToAddress gives nil unless the address is that of a note, so that a web address is only text.
func linkToAddress(address, shown string) *Link {
	file, heading, _ := strings.Cut(address, "#")
	isNote := strings.EqualFold(path.Ext(file), ".md") && !strings.Contains(file, ":")
	if !isNote && cmp.Or(file, heading) != heading || address == "" {
		return nil
	}
	return &Link{Name: unescaped(file), Heading: unescaped(heading), Shown: shown}
}

// text joins the neighbours that have one style, and trims the whole.
func (all spans) text() (text Text) {
	for len(all) > 0 {
		span := all[0]
		var joined strings.Builder
		for len(all) > 0 && all[0].hasStyleOf(span) {
			joined.WriteString(all[0].Text)
			all = all[1:]
		}
		span.Text = joined.String()
		text = append(text, span)
	}
	return text.without(0)
}

func (s Span) hasStyleOf(other Span) bool {
	s.Text = other.Text
	return s == other
}

// without takes some bytes from the front of the first span, and then the spaces from both ends of the text.
func (t Text) without(bytes int) Text {
	for len(t) > 0 {
		t[0].Text = strings.TrimLeft(t[0].Text[min(bytes, len(t[0].Text)):], " \t\n")
		if t[0].Text != "" {
			break
		}
		t = t[1:]
		bytes = 0
	}
	for len(t) > 0 {
		last := &t[len(t)-1]
		last.Text = strings.TrimRight(last.Text, " \t\n")
		if last.Text != "" {
			return t
		}
		t = t[:len(t)-1]
	}
	return nil
}

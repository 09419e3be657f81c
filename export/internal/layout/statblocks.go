package layout

import (
	"slices"
	"strings"

	"traitsmith/export/internal/book"
	"traitsmith/export/internal/digest"
	"traitsmith/export/internal/page"
	"traitsmith/rules"
	"traitsmith/rules/note"
	"traitsmith/rules/words"
)

var statBox = boxStyle{fill: page.Tint, rules: page.Accent, tallestWhole: 520}

// statBlocks says once what a mark in them means.
func (s setter) statBlocks(blocks []*book.StatBlock) []strip {
	var footnotes []string
	for _, block := range blocks {
		s.boxed(statBox, func(inner setter) {
			for _, footnote := range inner.statBlock(block) {
				if !slices.Contains(footnotes, footnote) {
					footnotes = append(footnotes, footnote)
				}
			}
		})
	}
	for _, footnote := range footnotes {
		s.footnote(footnote)
	}
	return *s.set
}

func (s setter) statBlock(block *book.StatBlock) (footnotes []string) {
	name := words.Cut(block.Name, longestTitle)
	head := s.line(cell{x: s.x, width: s.width, style: sized(nameStyle, 14), text: name})
	head[0].Places = []page.Place{{Anchor: block.At, Title: s.Bookmark(name), Level: 1}}
	if block.About != "" && !strings.HasPrefix(block.About, name) {
		about := s.cell(toned(sized(workingStyle, 8.4), page.Accent))
		head = append(head, s.lines(plainText(words.Cut(block.About, longestName)), about)...)
	}
	under := strip{height: 4}
	under.Line(s.x, 2, s.width, 0, page.Accent, 0.5)
	glued(s.add(append(head, under)...))
	first := len(*s.set)
	blocks := digest.StatBlock(s.printoutOf(block.Sheet).blocks, block.HasNotes)
	for _, figures := range blocks {
		if digest.IsFootnote(figures) {
			footnotes = append(footnotes, figures.Rows[0].Text)
			continue
		}
		if figures.Style == rules.Tracks && !block.IsInFight && digest.AreAmong(figures.Rows, blocks) {
			continue // nobody will tick the boxes
		}
		// What a common trait does is in the rulebook, and would be repeated for half of the cast.
		hasEffects := block.Sheet.Build.StatBlock || figures.Style == rules.Grid
		from := len(*s.set)
		for _, set := range s.compact(figures, s.width, hasEffects) {
			moved := strip{height: set.height, space: set.space}
			moved.Insert(&set.Drawing, s.x, 0)
			s.add(moved)
		}
		together((*s.set)[from:]...)
		if digest.IsFigures(figures) {
			(*s.set)[len(*s.set)-1].glued = true
		}
	}
	if block.Variants != nil {
		s.add(strip{height: under.height, Drawing: under.Drawing, glued: true})
	}
	for _, variant := range block.Variants {
		line := note.Text{{Text: words.Cut(variant.Name, longestName) + "  ", Bold: true}, {Text: variant.Text}}
		s.paragraph(line, cardStyle)
		s.gap(2)
	}
	continued := s.cell(sized(nameStyle, 11))
	continued.text = continued.style.Shorten(s.Bookmark(name), s.width-70) + ", continued"
	resume := s.in(s.width).add(append(padded(s.cells(continued)), under)...)
	for i := first; i < len(*s.set); i++ {
		(*s.set)[i].resume = resume
	}
	return footnotes
}

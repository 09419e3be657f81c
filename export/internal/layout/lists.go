package layout

import (
	"slices"
	"strconv"

	"traitsmith/export/internal/page"
	"traitsmith/rules/note"
)

func (s setter) list(list *note.List) {
	indent := s.body.Size * 1.35
	if list.Ordered {
		indent = max(indent, s.body.Width(strconv.Itoa(list.Start+len(list.Items)-1)+". ")+2)
	}
	inner := s.indented(indent, 0)
	for i, item := range list.Items {
		first := len(*s.set)
		s.add(strip{glued: true}) // which bears the mark, and lets no gap come before the item
		inner.blocks(item.Blocks)
		if len(*s.set) == first+1 {
			s.add(strip{height: s.body.Size * proseLeading})
		}
		if inner.x > s.x {
			s.itemMark(&(*s.set)[first+1].Drawing, list, i, indent)
		}
		s.dropGap()
		s.gap(2)
	}
}

func (s setter) itemMark(d *page.Drawing, list *note.List, index int, indent float64) {
	size := s.body.Size
	switch box := list.Items[index].Box; {
	case box != nil:
		side := size * 0.75
		top := size * 0.3
		d.Mark(page.Box, s.x+0.5, top, side, page.Ink, page.None)
		if box.Ticked {
			d.Line(s.x+0.5+side*0.18, top+side*0.5, side*0.25, side*0.3, page.Accent, 1.1)
			d.Line(s.x+0.5+side*0.43, top+side*0.8, side*0.42, -side*0.62, page.Accent, 1.1)
		}
	case list.Ordered:
		number := strconv.Itoa(list.Start+index) + "."
		style := toned(s.body, page.Accent)
		x := s.x + indent - 4 - style.Width(number)
		d.Texts = slices.Insert(d.Texts, 0, page.Text{Style: style, X: x, Y: size, String: number})
	default:
		d.Mark(page.Circle, s.x+size*0.3, size*0.58, size*0.3, page.None, page.Accent)
	}
}

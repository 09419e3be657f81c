package layout

import (
	"fmt"
	"strconv"

	"traitsmith/export/internal/digest"
	"traitsmith/export/internal/page"
	"traitsmith/rules"
)

// Squad lays out one stat block, and a row of boxes for each of so many alike.
func (pm *PageMaker) Squad(s *rules.Sheet, size int) []*page.Page {
	text := pm.printoutOf(s)
	large := pm.squad(text, size, 1.2) // the card has a page to itself
	usual := pm.squad(text, size, 1)
	if len(usual) < len(large) && !pm.Enlarged {
		return usual
	}
	return large
}

func (pm *PageMaker) squad(text *printout, size int, zoom float64) []*page.Page {
	f := pm.zoomedFlow(text.name, zoom)
	strips := pm.cardHead(text, f.textWidth())
	var tracks []rules.Row
	var footnote []strip
	for _, block := range text.essentials() {
		switch {
		case block.Style == rules.Tracks:
			tracks = block.Rows
		case digest.IsFootnote(block):
			footnote = pm.compact(block, f.textWidth(), true)
		default:
			strips = append(strips, pm.compact(block, f.textWidth(), true)...)
		}
	}
	strips = append(strips, footnote...)
	var members []strip
	for member := 1; member <= size; member++ {
		boxes := pm.smallTrack("No. "+strconv.Itoa(member), tracks[0], f.textWidth(), 8)
		for _, track := range tracks[1:] {
			if hasPenalties(track) { // no blow can be settled without it
				boxes = append(boxes, pm.smallTrack(digest.Short(track), track, f.textWidth(), 8)...)
			}
		}
		members = append(members, together(append(boxes, rule(f.textWidth(), 7, page.Faint, 0.3))...)...)
	}
	f.addFullWidth(append(strips, space(6)))
	f.addFullWidth(pm.titled(fmt.Sprintf("%s, for a squad of %d", tracks[0].Label, size), f.textWidth(), nil, members))
	return f.finish(text.game + madeWith)
}

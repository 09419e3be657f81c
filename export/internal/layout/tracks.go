package layout

import (
	"cmp"
	"strconv"

	"traitsmith/export/internal/page"
	"traitsmith/rules"
)

func (pm *PageMaker) tracks(rows []rules.Row, width float64) (all []strip) {
	const labelWidth = 74
	for _, row := range rows {
		if pm.Blank && !hasPenalties(row) {
			row.Cells = nil
			row.Number = blankBoxes(row)
		}
		strips := pm.trackBoxes(row, labelWidth, width, 8.6, 11)
		pm.writeFitted(&strips[0].Drawing, cell{width: labelWidth - 6, style: labelStyle, text: row.Label}, 8.5)
		all = append(append(all, together(strips...)...), space(3))
	}
	return all
}

// blankBoxes is how many boxes a track has on a blank sheet. One that starts with only a few never grows long.
func blankBoxes(track rules.Row) int {
	const few, most = 4, 80
	if track.Max == 0 && track.Number > 0 && track.Number <= few {
		return 10
	}
	return min((cmp.Or(track.Max, most)+4)/5*5, most)
}

// trackBoxes sets the boxes of a track. Those that show a penalty have a size of their own.
func (pm *PageMaker) trackBoxes(track rules.Row, x, width, size, penaltySize float64) []strip {
	if hasPenalties(track) {
		return pm.penaltyBoxes(track, x, width, penaltySize)
	}
	return pm.boxes(track.Number, track.Ticked, x, width, size)
}

// boxes sets boxes to tick, in fives, from x to the width. Too many to tick get a line to write on.
func (pm *PageMaker) boxes(count, ticked int, x, width, size float64) []strip {
	const mostBoxes = 300
	if count > mostBoxes {
		s := strip{height: size + 5}
		s.Line(x+46, size+1, width-x-46, 0, page.Faint, 0.4)
		left := cell{x: x, width: 42, style: sized(bodyStyle, size), text: strconv.Itoa(count - ticked)}
		pm.writeFitted(&s.Drawing, left, size)
		return []strip{s}
	}
	pitch := size * 1.14
	five := 5*pitch + size*0.45
	perLine := 5 * max(int((width-x+size*0.55)/five), 1)
	strips := make([]strip, max((count+perLine-1)/perLine, 1))
	for i := range strips {
		strips[i].height = size * 1.3
	}
	for i := range count {
		line := i / perLine
		at := i % perLine
		if count%perLine == 1 && count > perLine && perLine > 5 && i >= count-6 { // five more go with a last box
			line = len(strips) - 1
			at = i - (count - 6)
		}
		group := at / 5
		if i == count-1 && at%5 == 0 && group > 0 { // and it joins those five, with no gap
			group--
		}
		left := x + float64(group)*five + float64(at-5*group)*pitch
		strips[line].Mark(page.Box, left, 0.5, size, page.Muted, shaded(i < ticked))
	}
	return strips
}

// shaded is the fill of a box, light enough to write over.
func shaded(ticked bool) page.Tone {
	if ticked {
		return page.Faint
	}
	return page.None
}

func hasPenalties(track rules.Row) bool {
	return len(track.Cells) > 0 && len(track.Cells) == track.Number
}

// penaltyBoxes sets boxes that each show what they cost once they are ticked.
func (pm *PageMaker) penaltyBoxes(track rules.Row, x, width, size float64) (strips []strip) {
	pitch := size * 2.2
	ticked := track.Ticked
	for _, chunk := range evenLines(track.Cells, max(int((width-x)/pitch), 1)) {
		s := strip{height: size * 1.2}
		for i, penalty := range chunk {
			box := cell{
				x:     x + float64(i)*pitch,
				width: pitch - 2,
				style: toned(sized(bodyStyle, size*0.7), page.Muted),
				text:  penalty,
				align: centre,
			}
			s.Add(page.Shape{
				Kind:   page.Box,
				X:      box.x,
				W:      box.width,
				H:      size,
				Stroke: page.Muted,
				Fill:   shaded(ticked > 0),
				Weight: 0.5,
			})
			ticked--
			pm.writeFitted(&s.Drawing, box, size*0.76)
		}
		strips = append(strips, s)
	}
	return strips
}

package layout

import (
	"cmp"
	"slices"
	"strconv"

	"traitsmith/export/internal/page"
	"traitsmith/rules"
)

// band sets a block that takes the page's whole width. It returns nil for any other.
func (pm *PageMaker) band(block rules.Block, width float64) []strip {
	switch block.Style {
	case rules.Tiles:
		return append(pm.tiles(block.Rows, width, 6, false), space(3))
	case rules.Pools:
		return pm.titled(block.Title, width, nil, pm.tiles(block.Rows, width, 4, true))
	case rules.Ratings:
		return pm.titled(block.Title, width, nil, pm.ratings(block.Rows, width))
	case rules.Tracks:
		return append(pm.tracks(block.Rows, width), space(5))
	case rules.Facing:
		return pm.titled(block.Title, width, pm.facingLabels(block.Columns, width), pm.facing(block.Rows, width))
	case rules.Scales:
		return pm.titled(block.Title, width, nil, pm.scales(block.Rows, width))
	}
	return nil
}

// evenLines deals things into as few lines as hold them, of nearly equal length, so that none is left alone on the last.
func evenLines[T any](things []T, most int) (lines [][]T) {
	for left := (len(things) + most - 1) / most; left > 0; left-- {
		count := (len(things) + left - 1) / left
		lines, things = append(lines, things[:count]), things[count:]
	}
	return lines
}

// tiles sets large figures in frames, each with its working.
func (pm *PageMaker) tiles(rows []rules.Row, width float64, perLine int, withDice bool) (all []strip) {
	const gap, padding = 7, 4
	for _, chunk := range evenLines(rows, perLine) {
		count := float64(len(chunk))
		each := (width - gap*(count-1)) / count
		var labels, workings []cell
		figures, dice := strip{height: 27}, strip{}
		for i, row := range chunk {
			box := cell{x: float64(i)*(each+gap) + padding, width: each - 2*padding, align: centre}
			labels = append(labels, box.with(sized(toned(labelStyle, page.Accent), 8.5), row.Label))
			workings = append(workings, box.with(workingStyle, pm.working(row)))
			pm.fitted(&figures.Drawing, box.with(figureStyle, pm.figure(row)), 21)
			if withDice && !pm.Blank {
				dice.height = 12
				drawDice(&dice.Drawing, box, row.Number)
			}
		}
		strips := slices.Concat([]strip{{height: 4}}, pm.cells(labels...), []strip{figures, dice}, pm.cells(workings...), []strip{{height: 4}})
		for i := range chunk {
			frame(strips, float64(i)*(each+gap), each)
		}
		all = append(append(all, together(strips...)...), space(gap))
	}
	return all
}

func (c cell) with(style page.Style, text string) cell {
	c.style, c.text = style, text
	return c
}

// frame draws a box around part of some strips, a piece on each, so that the box may run over a page's end.
func frame(strips []strip, x, width float64) {
	for i := range strips {
		if s := &strips[i]; s.height > 0 {
			s.Line(x, 0, 0, s.height, page.Faint, 0.6)
			s.Line(x+width, 0, 0, s.height, page.Faint, 0.6)
		}
	}
	last := &strips[len(strips)-1]
	last.Line(x, last.height, width, 0, page.Faint, 0.6)
	strips[0].Line(x-0.3, 0, width+0.6, 0, page.Accent, 1.6)
}

func drawDice(d *page.Drawing, box cell, count int) {
	const size, pitch = 7.5, 9.5
	if float64(count)*pitch > box.width {
		return // the figure says it
	}
	for i := range count {
		x := box.x + (box.width-float64(count)*pitch+pitch-size)/2 + float64(i)*pitch
		d.Mark(page.Box, x, 1, size, page.Ink, page.None)
		d.Mark(page.Circle, x+size/2-0.9, 1+size/2-0.9, 1.8, page.None, page.Ink)
	}
}

// ringedFigure draws a figure in a ring.
func (pm *PageMaker) ringedFigure(d *page.Drawing, middle, top, size float64, row rules.Row, fill page.Tone) {
	d.Add(page.Shape{Kind: page.Circle, X: middle - size/2, Y: top, W: size, H: size, Stroke: page.Accent, Fill: fill, Weight: 1})
	box := cell{x: middle - size*0.42, width: size * 0.84, align: centre}
	pm.fitted(d, box.with(sized(figureStyle, size*0.54), pm.figure(row)), top+size*0.68)
}

func (pm *PageMaker) ratings(rows []rules.Row, width float64) (all []strip) {
	const perLine, size = 8, 31
	for _, chunk := range evenLines(rows, perLine) {
		each := width / float64(len(chunk))
		rings := strip{height: size + 3}
		var labels []cell
		for i, row := range chunk {
			pm.ringedFigure(&rings.Drawing, (float64(i)+0.5)*each, 1, size, row, page.None)
			labels = append(
				labels,
				cell{x: float64(i)*each + 1, width: each - 2, style: sized(labelStyle, min(each/6.6, 9)), text: row.Label, align: centre},
			)
		}
		all = append(all, together(append([]strip{rings}, pm.cells(labels...)...)...)...)
	}
	return all
}

func (pm *PageMaker) tracks(rows []rules.Row, width float64) (all []strip) {
	const labelWidth, onBlankSheet = 74, 80
	for _, row := range rows {
		if pm.Blank && !hasPenalties(row) {
			row.Cells = nil
			row.Number = min((cmp.Or(row.Max, onBlankSheet)+4)/5*5, onBlankSheet)
		}
		strips := pm.trackBoxes(row, labelWidth, width, 8.6, 11)
		pm.fitted(&strips[0].Drawing, cell{width: labelWidth - 6, style: labelStyle, text: row.Label}, 8.5)
		all = append(append(all, together(strips...)...), space(3))
	}
	return all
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
		pm.fitted(&s.Drawing, cell{x: x, width: 42, style: sized(bodyStyle, size), text: strconv.Itoa(count - ticked)}, size)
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
		line, at := i/perLine, i%perLine
		if count%perLine == 1 && count > perLine && perLine > 5 && i >= count-6 { // five more go with a last box
			line, at = len(strips)-1, i-(count-6)
		}
		group := at / 5
		if i == count-1 && at%5 == 0 && group > 0 { // and it joins those five, with no gap
			group--
		}
		strips[line].Mark(page.Box, x+float64(group)*five+float64(at-5*group)*pitch, 0.5, size, page.Muted, shaded(i < ticked))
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
	pitch, ticked := size*2.2, track.Ticked
	for _, chunk := range evenLines(track.Cells, max(int((width-x)/pitch), 1)) {
		s := strip{height: size * 1.2}
		for i, penalty := range chunk {
			box := cell{x: x + float64(i)*pitch, width: pitch - 2, style: toned(sized(bodyStyle, size*0.7), page.Muted), text: penalty, align: centre}
			s.Add(page.Shape{Kind: page.Box, X: box.x, W: box.width, H: size, Stroke: page.Muted, Fill: shaded(ticked > 0), Weight: 0.5})
			ticked--
			pm.fitted(&s.Drawing, box, size*0.76)
		}
		strips = append(strips, s)
	}
	return strips
}

const facingGap = 46.0 // from the middle to the texts

func (pm *PageMaker) facingLabels(columns []string, width float64) []strip {
	side := width/2 - 10
	return append(pm.cells(cell{width: side, style: captionStyle, text: columns[0], align: right},
		cell{x: width - side, width: side, style: captionStyle, text: columns[1]}), strip{height: 2})
}

func (pm *PageMaker) facing(rows []rules.Row, width float64) (all []strip) {
	const size = 26
	left, other := cell{width: width/2 - facingGap, align: right}, cell{x: width/2 + facingGap, width: width/2 - facingGap}
	for _, row := range rows {
		name := sized(labelStyle, 11)
		strips := slices.Concat([]strip{{height: 3}},
			pm.line(left.with(name, row.Label), other.with(name, row.Opposite.Label)),
			pm.line(left.with(sized(workingStyle, 8.5), row.Text), other.with(sized(workingStyle, 8.5), row.Opposite.Text)), []strip{{height: 3}})
		pm.ringedFigure(&strips[0].Drawing, width/2-10-size/2, 2.5, size, row, page.None)
		pm.ringedFigure(&strips[0].Drawing, width/2+10+size/2, 2.5, size, *row.Opposite, page.Tint)
		for i := range strips {
			strips[i].Line(width/2, 0, 0, strips[i].height, page.Faint, 0.6)
		}
		all = append(all, together(strips...)...)
	}
	return all
}

func (pm *PageMaker) scales(rows []rules.Row, width float64) (all []strip) {
	side := width * 0.2
	for _, row := range rows {
		low, lowest := "", 0
		if row.Opposite != nil {
			low, lowest = row.Opposite.Label, -row.Max
		}
		name := sized(labelStyle, 11)
		strips := append([]strip{{height: 3}}, pm.line(cell{width: side, style: name, text: low, align: right},
			cell{x: width - side, width: side, style: name, text: row.Label})...)
		pitch := (width - 2*side - 8) / float64(2*row.Max+1)
		size, d := min(pitch*0.8, 15), &strips[1].Drawing
		for level := lowest; level <= row.Max; level++ {
			x := width/2 + float64(level)*pitch - size/2
			if level > lowest {
				d.Line(x-pitch+size, size/2, pitch-size, 0, page.Faint, 0.8)
			}
			stroke, fill, style := page.Muted, page.None, sized(captionStyle, size*0.56)
			if !pm.Blank && level == row.Number {
				stroke, fill, style.Tone = page.Accent, page.Accent, page.Tint
			}
			d.Mark(page.Circle, x, 0, size, stroke, fill)
			pm.fitted(d, cell{x: x, width: size, style: style, text: strconv.Itoa(max(level, -level)), align: centre}, size*0.69)
		}
		strips = append(strips, strip{height: 3})
		if !pm.Blank {
			strips = append(strips, pm.cells(cell{width: width, style: effectStyle, text: row.Text, align: centre})...)
		}
		all = append(append(all, together(strips...)...), space(4))
	}
	return all
}

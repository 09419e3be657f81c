package layout

import (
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

// evenLines deals things into as few lines as hold them, of nearly equal length, so that none is
// left alone on the last.
func evenLines[T any](things []T, most int) (lines [][]T) {
	for left := (len(things) + most - 1) / most; left > 0; left-- {
		count := (len(things) + left - 1) / left
		lines = append(lines, things[:count])
		things = things[count:]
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
		figures := strip{height: 27}
		dice := strip{}
		for i, row := range chunk {
			box := cell{x: float64(i)*(each+gap) + padding, width: each - 2*padding, align: centre}
			labels = append(labels, box.with(sized(toned(labelStyle, page.Accent), 8.5), row.Label))
			workings = append(workings, box.with(workingStyle, pm.working(row)))
			pm.writeFitted(&figures.Drawing, box.with(figureStyle, pm.figure(row)), 21)
			if withDice && !pm.Blank {
				dice.height = 12
				drawDice(&dice.Drawing, box, row.Number)
			}
		}
		strips := slices.Concat(
			[]strip{{height: 4}},
			pm.cells(labels...),
			[]strip{figures, dice},
			pm.cells(workings...),
			[]strip{{height: 4}},
		)
		for i := range chunk {
			frame(strips, float64(i)*(each+gap), each)
		}
		all = append(append(all, together(strips...)...), space(gap))
	}
	return all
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
	ring := page.Shape{
		Kind:   page.Circle,
		X:      middle - size/2,
		Y:      top,
		W:      size,
		H:      size,
		Stroke: page.Accent,
		Fill:   fill,
		Weight: 1,
	}
	d.Add(ring)
	box := cell{x: middle - size*0.42, width: size * 0.84, align: centre}
	pm.writeFitted(d, box.with(sized(figureStyle, size*0.54), pm.figure(row)), top+size*0.68)
}

func (pm *PageMaker) ratings(rows []rules.Row, width float64) (all []strip) {
	const perLine, size = 8, 31
	for _, chunk := range evenLines(rows, perLine) {
		each := width / float64(len(chunk))
		rings := strip{height: size + 3}
		var labels, workings []cell
		for i, row := range chunk {
			pm.ringedFigure(&rings.Drawing, (float64(i)+0.5)*each, 1, size, row, page.None)
			if working := pm.working(row); working != "" && row.Max > 0 { // a score with bonuses
				box := cell{x: float64(i)*each + 1, width: each - 2, align: centre}
				workings = append(workings, box.with(workingStyle, working))
			}
			labels = append(
				labels,
				cell{
					x:     float64(i)*each + 1,
					width: each - 2,
					style: sized(labelStyle, min(each/6.6, 9)),
					text:  row.Label,
					align: centre,
				},
			)
		}
		strips := slices.Concat([]strip{rings}, pm.cells(labels...), pm.cells(workings...))
		all = append(all, together(strips...)...)
	}
	return all
}

const facingGap = 46.0 // from the middle to the texts

func (pm *PageMaker) facingLabels(columns []string, width float64) []strip {
	side := width/2 - 10
	return append(pm.cells(cell{width: side, style: captionStyle, text: columns[0], align: right},
		cell{x: width - side, width: side, style: captionStyle, text: columns[1]}), strip{height: 2})
}

func (pm *PageMaker) facing(rows []rules.Row, width float64) (all []strip) {
	const size = 26
	left := cell{width: width/2 - facingGap, align: right}
	other := cell{x: width/2 + facingGap, width: width/2 - facingGap}
	for _, row := range rows {
		name := sized(labelStyle, 11)
		remark := sized(workingStyle, 8.5)
		strips := slices.Concat([]strip{{height: 3}},
			pm.line(left.with(name, row.Label), other.with(name, row.Opposite.Label)),
			pm.line(left.with(remark, row.Text), other.with(remark, row.Opposite.Text)),
			[]strip{{height: 3}})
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
		low := ""
		lowest := 0
		if row.Opposite != nil {
			low = row.Opposite.Label
			lowest = -row.Max
		}
		name := sized(labelStyle, 11)
		strips := append([]strip{{height: 3}}, pm.line(cell{width: side, style: name, text: low, align: right},
			cell{x: width - side, width: side, style: name, text: row.Label})...)
		pitch := (width - 2*side - 8) / float64(2*row.Max+1)
		size := min(pitch*0.8, 15)
		d := &strips[1].Drawing
		for level := lowest; level <= row.Max; level++ {
			x := width/2 + float64(level)*pitch - size/2
			if level > lowest {
				d.Line(x-pitch+size, size/2, pitch-size, 0, page.Faint, 0.8)
			}
			stroke := page.Muted
			fill := page.None
			style := sized(captionStyle, size*0.56)
			if !pm.Blank && level == row.Number {
				stroke = page.Accent
				fill = page.Accent
				style.Tone = page.Tint
			}
			d.Mark(page.Circle, x, 0, size, stroke, fill)
			number := cell{x: x, width: size, style: style, text: strconv.Itoa(max(level, -level)), align: centre}
			pm.writeFitted(d, number, size*0.69)
		}
		strips = append(strips, strip{height: 3})
		if !pm.Blank {
			strips = append(strips, pm.cells(cell{width: width, style: effectStyle, text: row.Text, align: centre})...)
		}
		all = append(append(all, together(strips...)...), space(4))
	}
	return all
}

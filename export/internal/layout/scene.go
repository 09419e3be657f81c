package layout

import (
	"slices"
	"strings"

	"traitsmith/export/internal/digest"
	"traitsmith/export/internal/page"
	"traitsmith/rules/words"
)

// Scene lays out a scene's own page: its notes, its roster and any log. It prints smaller if that keeps the first
// two to one page.
func (pm *PageMaker) Scene(r digest.Roster) []*page.Page {
	r = pm.withinLimits(r)
	f := pm.flowScene(r, 1)
	for _, smaller := range []float64{0.9, 0.8} {
		if len(f.pages) > 1 {
			if tried := pm.flowScene(r, smaller); len(tried.pages) == 1 {
				f = tried
			}
		}
	}
	if r.Log == nil {
		f.addFullWidth(f.pencilLines())
	} else {
		f.addInColumns(pm.log(r.Log, f.columnWidth()))
	}
	return f.finish(r.Game + madeWith)
}

func (pm *PageMaker) log(entries []digest.Entry, width float64) []strip {
	var rows []strip
	for _, entry := range entries {
		line := cell{width: width, style: sized(bodyStyle, 8.6), text: entry.Text}
		switch {
		case entry.BeginsRound:
			heading := pm.cells(line.with(sized(labelStyle, 8.6), entry.Text))
			rows = append(append(rows, space(3)), glued(heading)...)
		case entry.IsRemark:
			rows = append(rows, pm.cells(line.with(sized(workingStyle, 8.6), entry.Text))...)
		default:
			rows = append(rows, pm.cells(line)...)
		}
	}
	return pm.titled("Log", width, nil, rows)
}

func (pm *PageMaker) flowScene(r digest.Roster, zoom float64) *flow {
	f := pm.zoomedFlow(r.Title, zoom)
	width := f.textWidth()
	f.addFullWidth(slices.Concat(
		pm.cells(cell{width: width, style: toned(labelStyle, page.Accent), text: r.Game + " · " + r.Kind}),
		pm.cells(cell{width: width, style: sized(nameStyle, 24), text: r.Title}),
		doubleRule(width),
	))
	const sideWidth = 84
	for _, side := range r.Sides {
		name := cell{width: sideWidth - 6, style: labelStyle, text: side.Name}
		members := cell{x: sideWidth, width: width - sideWidth, style: bodyStyle, text: side.Text}
		f.addFullWidth(pm.cells(name, members))
	}
	f.addFullWidth([]strip{space(6)})
	for _, passage := range r.Passages() {
		lines := pm.cells(cell{width: width, style: sized(bodyStyle, 9), text: passage.Text})
		f.addFullWidth(pm.titled(passage.Name, width, nil, lines))
	}
	if r.IsFight {
		f.addFullWidth(pm.roster(r, width))
	} else {
		f.addFullWidth(pm.people(r.Seats, width))
	}
	return f
}

func (pm *PageMaker) people(seats []digest.Seat, width float64) []strip {
	const nameWidth = 130
	var rows []strip
	for _, seat := range seats {
		lines := []string{seat.About}
		for _, fact := range seat.Person {
			lines = append(lines, fact.Name+": "+fact.Text)
		}
		lines = slices.DeleteFunc(append(lines, seat.Fate, seat.Conditions), words.IsBlank)
		name := cell{width: nameWidth - 6, style: sized(labelStyle, 10.5), text: seat.Sheet.Build.Title()}
		facts := cell{x: nameWidth, width: width - nameWidth}.with(sized(bodyStyle, 9), strings.Join(lines, "\n"))
		rows = append(append(rows, together(pm.cells(name, facts)...)...), rule(width, 6, page.Faint, 0.3))
	}
	if rows == nil {
		return nil
	}
	return pm.titled("Who is there", width, nil, rows)
}

func (pm *PageMaker) roster(r digest.Roster, width float64) []strip {
	var rows []strip
	for _, seat := range r.Seats {
		rows = append(rows, pm.seat(seat, width)...)
	}
	if rows == nil {
		return nil
	}
	labels := []cell{{width: initiativeWidth, style: captionStyle, text: "Initiative"}}
	if slices.ContainsFunc(r.Seats, func(seat digest.Seat) bool { return seat.Attacks != nil }) {
		legend := "Weapons are listed as " + digest.AttackLegend
		legendCell := cell{x: initiativeWidth, width: width - initiativeWidth, style: captionStyle, text: legend}
		labels = append(labels, legendCell)
	}
	footnote := pm.cells(cell{width: width, style: workingStyle, text: r.Footnote})
	return pm.titled("Fighters", width, pm.cells(labels...), append(rows, footnote...))
}

const initiativeWidth = 38.0

func (pm *PageMaker) seat(seat digest.Seat, width float64) []strip {
	const trackLabel = 62
	text := cell{x: initiativeWidth, width: width - initiativeWidth}
	head := strip{height: 15}
	name := sized(labelStyle, 10.5)
	used := min(name.Width(pm.Clean(seat.Sheet.Build.Title()))+1, text.width*0.4)
	figures := min(effectStyle.Width(pm.Clean(seat.Figures))+1, text.width*0.45)
	pm.writeFitted(&head.Drawing, cell{x: text.x, width: used, style: name, text: seat.Sheet.Build.Title()}, 12)
	aboutWidth := text.width - used - figures - 12
	about := cell{x: text.x + used + 6, width: aboutWidth, style: sized(workingStyle, 8.2), text: seat.About}
	pm.writeFitted(&head.Drawing, about, 12)
	defences := cell{x: width - figures, width: figures, style: effectStyle, text: seat.Figures, align: right}
	pm.writeFitted(&head.Drawing, defences, 12)

	box := cell{width: initiativeWidth - 9, align: centre}
	head.Add(page.Shape{Kind: page.Box, Y: 3, W: box.width, H: 15, Stroke: page.Accent, Weight: 0.8})
	pm.writeFitted(&head.Drawing, box.with(name, seat.Initiative), 14.3)
	pm.writeFitted(&head.Drawing, box.with(sized(captionStyle, 7), seat.Dice), 26)

	state := strings.Trim(seat.Fate+", "+seat.Conditions, ", ")
	strips := slices.Concat([]strip{head}, pm.cells(text.with(sized(bodyStyle, 9), digest.AttackLine(seat.Attacks))),
		pm.cells(text.with(sized(workingStyle, 8.2), state)), []strip{{height: 1.5}})
	for _, track := range seat.Tracks {
		boxes := pm.trackBoxes(track, text.x+trackLabel, width, 6.4, 8.5)
		label := cell{x: text.x, width: trackLabel - 4, style: captionStyle, text: track.Label + " " + track.Figure}
		pm.writeFitted(&boxes[0].Drawing, label, 6.5)
		strips = append(strips, boxes...)
	}
	return together(append(strips, strip{height: max(28-heightOf(strips), 0)}, rule(width, 4, page.Faint, 0.3))...)
}

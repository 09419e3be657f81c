package layout

import (
	"traitsmith/export/internal/digest"
	"traitsmith/export/internal/page"
	"traitsmith/rules"
	"traitsmith/rules/fight"
)

const (
	cardColumns, cardRows = 2, 3
	cardMargin            = 30.0
	smallestCard          = 0.84
	lastRankCutForZoom    = 5 // a card is printed smaller sooner than make a cut of this rank
	cardPadding           = 11.0

	// CardsPerPage is how many characters [PageMaker.Cards] takes.
	CardsPerPage = cardColumns * cardRows
)

var (
	cardStyle      = sized(bodyStyle, 8.2)
	cardTitleStyle = sized(toned(labelStyle, page.Accent), cardStyle.Size)
)

// Card is a character, with its tactics if a scene has given it any.
type Card struct {
	Sheet   *rules.Sheet
	Tactics fight.Tactics
	InFight bool
}

// Cards lays out one page of cards.
func (pm *PageMaker) Cards(cards []Card) *page.Page {
	p := &page.Page{Width: pm.Width, Height: pm.Height}
	width, height := (pm.Width-2*cardMargin)/cardColumns, (pm.Height-2*cardMargin)/cardRows
	for i, c := range cards {
		x, y := cardMargin+float64(i%cardColumns)*width, cardMargin+float64(i/cardColumns)*height
		border := page.Shape{
			Kind:   page.Box,
			X:      x + 4,
			Y:      y + 4,
			W:      width - 8,
			H:      height - 8,
			Stroke: page.Faint,
			Weight: 0.6,
		}
		p.Add(border)
		text := pm.printoutOf(c.Sheet)
		text.addTactics(c.Tactics)
		blocks := digest.PersonFirst(c.Sheet, text.essentials(), c.InFight)
		card := pm.largestCard(text, blocks, width-2*cardPadding, height-2*cardPadding+2)
		p.Insert(&card, x+cardPadding, y+cardPadding-2)
		p.Bookmarks = append(p.Bookmarks, pm.Bookmark(text.name))
	}
	const gap, length = 4, 10 // of a cut mark
	for column := range cardColumns + 1 {
		p.Line(cardMargin+float64(column)*width, cardMargin-gap, 0, -length, page.Ink, 0.5)
		p.Line(cardMargin+float64(column)*width, pm.Height-cardMargin+gap, 0, length, page.Ink, 0.5)
	}
	for row := range cardRows + 1 {
		p.Line(cardMargin-gap, cardMargin+float64(row)*height, -length, 0, page.Ink, 0.5)
		p.Line(pm.Width-cardMargin+gap, cardMargin+float64(row)*height, length, 0, page.Ink, 0.5)
	}
	return p
}

// largestCard draws a card at its best size. What room is left when it holds everything is ruled.
func (pm *PageMaker) largestCard(text *printout, blocks []rules.Block, width, height float64) (d page.Drawing) {
	const pencilLine = 13
	card := bestCard(func(zoom float64) *cardFit { return pm.card(text, blocks, width/zoom, height/zoom) })
	card.fill()
	for y := stack(&d, card.strips(), 0, 0) + pencilLine; y <= card.height; y += pencilLine {
		d.Line(0, y-1, card.width, 0, page.Faint, 0.3)
	}
	d.Scale(width / card.width)
	return d
}

// bestCard is larger if it then still holds everything, and smaller if it then holds every block or would lose much.
func bestCard(fitted func(zoom float64) *cardFit) *cardFit {
	for _, zoom := range []float64{1.3, 1.15} {
		if larger := fitted(zoom); larger.cutAt == uncut {
			return larger
		}
	}
	usual := fitted(1)
	losesMuch := usual.cutAt <= lastRankCutForZoom
	if usual.maker.Enlarged || !losesMuch && usual.holdsEveryBlock() {
		return usual
	}
	if smaller := fitted(smallestCard); losesMuch || smaller.holdsEveryBlock() {
		return smaller
	}
	return usual
}

func (pm *PageMaker) cardHead(text *printout, width float64) []strip {
	head := strip{height: 31}
	pm.writeFitted(&head.Drawing, cell{width: width, style: sized(nameStyle, 15), text: text.name}, 14)
	pm.writeFitted(&head.Drawing, cell{width: width, style: toned(captionStyle, page.Accent), text: text.summary}, 24)
	head.Line(0, 28, width, 0, page.Accent, 1)
	return []strip{head}
}

// compact sets a block in little room.
func (pm *PageMaker) compact(block rules.Block, width float64, effects bool) (strips []strip) {
	switch {
	case digest.IsFigures(block):
		rows := digest.Rows(block)
		perLine := 8
		if block.Style == rules.Facing {
			perLine = len(block.Rows)
		}
		size := 12.0
		if block.Style == rules.Pools { // "5 dice" is wider than a number
			size = 8.5
		}
		for _, chunk := range evenLines(rows, perLine) {
			s := strip{height: 21}
			each := width / float64(len(chunk))
			for i, row := range chunk {
				box := cell{x: float64(i)*each + 1, width: each - 2, align: centre}
				pm.writeFitted(&s.Drawing, box.with(sized(captionStyle, 6.5), digest.Short(row)), 6.5)
				pm.writeFitted(&s.Drawing, box.with(sized(figureStyle, size), row.Figure), 18)
			}
			s.Line(0, 20.5, width, 0, page.Faint, 0.3)
			strips = append(strips, s)
		}
	case block.Style == rules.Tracks:
		for _, row := range block.Rows {
			if !row.Minor {
				strips = append(strips, pm.smallTrack(digest.Short(row), row, width, 6.2)...)
			}
		}
	case digest.IsFootnote(block):
		return pm.cells(cell{width: width, style: workingStyle, text: block.Rows[0].Text})
	case isTable(block):
		strips = pm.smallGrid(block, width, effects)
	default:
		var title strip
		titleCell := cell{width: width / 2, style: cardTitleStyle, text: block.Title}
		pm.writeFitted(&title.Drawing, titleCell, cardStyle.Size*0.97)
		indent := 4.0
		for _, text := range title.Texts {
			indent += text.Width(text.String)
		}
		phrases := page.Bind(digest.Line(block, effects))
		strips = pm.line(cell{width: width, style: cardStyle, text: phrases, indent: indent})
		strips[0].Texts = append(title.Texts, strips[0].Texts...) // first, for whoever copies the text or has it read
	}
	return append(strips, space(2))
}

func (pm *PageMaker) smallTrack(label string, track rules.Row, width, size float64) []strip {
	const labelWidth = 34
	strips := pm.trackBoxes(track, labelWidth, width, size, size*1.25)
	caption := cell{width: labelWidth - 3, style: sized(captionStyle, min(size+0.5, 8)), text: label}
	pm.writeFitted(&strips[0].Drawing, caption, size)
	strips[len(strips)-1].height += 1.5
	return strips
}

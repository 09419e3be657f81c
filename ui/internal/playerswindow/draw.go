package playerswindow

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"traitsmith/model"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

// faces keeps the portraits that have been decoded, by their bytes. One that cannot be read is nil.
type faces map[string]image.Image

func (f faces) of(portrait []byte) image.Image {
	face, isKnown := f[string(portrait)]
	if !isKnown && len(portrait) > 0 {
		face, _ = model.DecodePortrait(bytes.NewReader(portrait)) // an initial stands in for it
		f[string(portrait)] = face
	}
	return face
}

// The most that can be read from across a room.
const mostInAColumn, mostColumns = 7, 3

// draw makes the type as large as a window of some size allows.
func draw(table model.Table, size fyne.Size, faces faces) kit.Object {
	seats := inView(table.Seats)
	columns := max((len(seats)+mostInAColumn-1)/mostInAColumn, 1)
	rows := max((len(seats)+columns-1)/columns, 4)
	width, height := size.Width/kit.Em(1), size.Height/kit.Em(1)
	unit := max(min(height/(float32(rows)*3.4+4), width/float32(columns)/17), 0.6) // the size of a name, in ems
	grid := container.NewGridWithRows(rows)
	for _, seat := range seats {
		grid.Add(seatCard(seat, unit, faces))
	}
	for len(grid.Objects) < rows*columns {
		grid.Add(kit.Spacer())
	}
	return kit.Pad(unit/2, unit/4, kit.Column(unit/4, head(table, unit), kit.Grow(grid)))
}

// inView begins with the acting one where there are too many to show.
func inView(seats []model.Seat) []model.Seat {
	const most = mostInAColumn * mostColumns
	if len(seats) > most {
		seats = slices.DeleteFunc(slices.Clone(seats), func(seat model.Seat) bool { return seat.IsOut })
	}
	if len(seats) <= most {
		return seats
	}
	acting := max(slices.IndexFunc(seats, func(seat model.Seat) bool { return seat.IsActing }), 0)
	return slices.Concat(seats[acting:], seats[:acting])[:most]
}

func head(table model.Table, unit float32) kit.Object {
	title := "The party"
	if table.Round > 0 {
		title = "Round " + words.Number(table.Round)
	} else if len(table.Seats) == 0 {
		title = "Nothing to show yet"
	}
	row := kit.Row(unit/2, kit.Grow(kit.Strong(title).Sized(1.3*unit).Colored(theme.ColorNamePrimary).Limited(1)))
	for _, tally := range table.Counters {
		name := kit.Body(kit.Shortened(tally.Name, 24)).Sized(0.8 * unit)
		if tally.Segments == 0 {
			row.Add(kit.Row(unit/4, name, kit.Strong(words.Number(tally.Count)).Sized(1.2*unit)))
			continue
		}
		clock := kit.NewClock(nil)
		clock.Draw(tally.Count, tally.Segments, 2*unit)
		row.Add(kit.Row(unit/4, name, clock))
	}
	return row
}

func seatCard(seat model.Seat, unit float32, faces faces) kit.Object {
	ground := look.Card
	ink := theme.ColorNameForeground
	switch {
	case seat.IsActing:
		ground = theme.ColorNamePrimary
		ink = theme.ColorNameForegroundOnPrimary
	case seat.IsOut:
		ground = ""
		ink = theme.ColorNameDisabled
	}
	name := kit.Strong(seat.Name).Sized(unit).Colored(ink).Limited(1)
	state := kit.Body(stateOf(seat)).Sized(0.75 * unit).Colored(ink).Limited(1)
	row := kit.Row(unit/2, face(seat, unit, faces), kit.Grow(kit.Column(-unit/8, name, state)))
	return kit.NewBox(ground, kit.Pad(unit/4, 0, row))
}

// stateOf puts conditions first, since they are what a player must not miss.
func stateOf(seat model.Seat) string {
	parts := slices.DeleteFunc(slices.Concat([]string{seat.State}, seat.Conditions), words.IsBlank)
	for i, track := range seat.Tracks {
		if i == 0 || track.Left != track.Max {
			parts = append(parts, fmt.Sprintf("%s %s/%d", track.Name, words.Number(track.Left), track.Max))
		}
	}
	return strings.Join(parts, " · ")
}

// face is the portrait, or an initial on the colour of the side.
func face(seat model.Seat, unit float32, faces faces) kit.Object {
	side := 2.6 * unit
	if picture := faces.of(seat.Portrait); picture != nil {
		return kit.Sized(side, side, &canvas.Image{Image: picture, FillMode: canvas.ImageFillContain})
	}
	colour := theme.ColorNameWarning
	switch {
	case seat.IsOut:
		colour = theme.ColorNameDisabled
	case seat.IsOfParty:
		colour = theme.ColorNameSuccess
	}
	initial := kit.Strong("").Sized(1.2 * unit).Colored(theme.ColorNameBackground).Centered()
	if letters := []rune(seat.Name); len(letters) > 0 {
		initial.Set(string(letters[0]))
	}
	return kit.NewBox(colour, kit.Sized(side, side, kit.Row(0, kit.Grow(initial))))
}

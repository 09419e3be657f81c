package stage

import (
	"cmp"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

func (r *roster) fighterRow() (kit.Object, func(seat)) {
	box := kit.Icon(theme.CheckButtonIcon())
	side := stripe("")
	initiative := kit.Strong("").Sized(0.9).Centered()
	badge := kit.NewBox("", kit.Sized(2.1, 0, initiative))
	name := kit.Strong("").Sized(0.95).Limited(1)
	status := kit.Small("").Sized(0.8).Limited(1)
	target, showTarget := r.targetMarks()
	cells := kit.NewRows(kit.Row(trackGap), trackCell)
	who := kit.Column(-0.25, name, status)
	return kit.Row(0.35, box, badge, side, kit.Grow(who), target, cells.Container), func(place seat) {
		s := r.scene()
		m, found := s.Member(place.Who)
		if !found { // Fyne may draw a row between a change and its showing
			return
		}
		f := s.Fighter(m.ID)
		ink := theme.ColorNameForeground
		if s.IsOut(m.ID) || s.IsWaiting(m.ID) {
			ink = theme.ColorNameDisabled
		}
		name.Colored(ink).Set(m.Name())
		text, colour := statusOf(s, m, f)
		status.Colored(colour).Set(text)
		showInitiativeBadge(badge, initiative, place, s.Acting() == m.ID && !s.Ended())
		kit.Tick(box, r.ticked[m.ID])
		side.Paint(sideColour(s.SideOf(m.ID)), "", 0)
		showTarget(m.ID)
		var shown []cell
		for _, track := range r.inColumns(f.Tracks()) {
			shown = append(shown, cell{track, f.Temporary[track.ID]})
		}
		cells.Set(shown)
	}
}

func showInitiativeBadge(badge *kit.Box, figure *kit.Text, place seat, isActing bool) {
	number := "–"
	if place.Initiative != nil {
		number = words.Number(place.Rank())
	}
	figure.Set(number)
	if isActing {
		figure.Colored(theme.ColorNameForegroundOnPrimary)
		badge.Paint(theme.ColorNamePrimary, "", 0)
	} else {
		figure.Colored(theme.ColorNameForeground)
		badge.Paint("", "", 0)
	}
}

// statusOf is the line under a member's name: whatever is out of the ordinary, or else its side and kind.
func statusOf(s *scene.Scene, m scene.Member, f fight.Fighter) (text string, colour fyne.ThemeColorName) {
	switch {
	case s.FateOf(m.ID) == scene.Down:
		text = scene.Down.Title()
		colour = theme.ColorNameError
	case s.IsOut(m.ID):
		text = strings.TrimSuffix(s.FateOf(m.ID).Title()+", "+f.ConditionsText(), ", ")
		colour = theme.ColorNameError
	case s.IsWaiting(m.ID):
		text = "Arrives in round " + words.Number(m.Arrives)
		colour = look.Muted
	case f.Conditions != nil:
		text = f.ConditionsText()
		colour = theme.ColorNameWarning
	case woundPenalty(f) != 0:
		text = "Wound penalty " + words.Number(-woundPenalty(f))
		colour = theme.ColorNameWarning
	case m.Behind && s.IsFight():
		text = "Back line · " + kindOrSide(s, m)
		colour = look.Muted
	case s.IsFight():
		text = kindOrSide(s, m)
		colour = look.Muted
	default:
		text = s.About(m)
		colour = look.Muted
	}
	switch {
	case m.IsHidden:
		text = "Hidden · " + text
	case m.Alias != "":
		text = "“" + m.Alias + "” · " + text
	}
	return text, colour
}

func woundPenalty(f fight.Fighter) (total int) {
	for _, track := range f.Tracks() {
		total += track.Penalty
	}
	return total
}

// kindOrSide fits the narrow row of a fight, whose stripe has the side's colour.
func kindOrSide(s *scene.Scene, m scene.Member) string { return cmp.Or(s.Kind(m), s.SideName(m.Side)) }

// cell is a track in a row, with its temporary points.
type cell struct {
	fight.Track
	temporary int
}

func trackCell() (kit.Object, func(cell)) {
	left := kit.Strong("").Sized(0.9)
	whole := kit.Small("").Sized(0.8)
	note := kit.Strong("").Sized(0.8).Colored(theme.ColorNameSuccess).Limited(1).Trailing()
	meter := kit.NewMeter()
	noteRoom := kit.Grow(note)
	bar := kit.Column(0, kit.Row(0.05, left, whole, noteRoom), meter)
	return kit.Sized(trackWidth, 1.7, bar), func(c cell) {
		kit.SetVisible(bar, c.ID != "")
		left.Set(words.Number(c.Left))
		whole.Set("/" + words.Number(c.Max))
		share := float64(c.Left) / float64(max(c.Max, 1))
		meter.Set(share, look.OfShare(share))
		note.Set("")
		if c.temporary > 0 {
			note.Set(words.Signed(c.temporary))
		}
		kit.SetVisible(noteRoom, note.String() != "")
	}
}

// personRow shows someone in a scene that is no fight.
func (r *roster) personRow() (kit.Object, func(seat)) {
	box := kit.Icon(theme.CheckButtonIcon())
	name := kit.Strong("").Limited(1)
	status := kit.Small("").Sized(0.8).Limited(1).Trailing()
	target, showTarget := r.targetMarks()
	lines := kit.Column(-0.15, kit.Row(0.4, kit.Grow(name), kit.Grow(status), target))
	texts := make([]*kit.Text, 3)
	for i := range texts {
		texts[i] = kit.Body("").Sized(0.85).Limited(1)
		lines.Add(texts[i])
	}
	return kit.Row(0.5, box, kit.Grow(lines)), func(place seat) {
		s := r.scene()
		m, found := s.Member(place.Who)
		if !found {
			return
		}
		name.Set(m.Name())
		text, colour := statusOf(s, m, s.Fighter(m.ID))
		status.Colored(colour).Set(text)
		kit.Tick(box, r.ticked[m.ID])
		showTarget(m.ID)
		facts := m.Person()
		for i, text := range texts {
			if i < len(facts) {
				text.Set(kit.Shortened(facts[i].Name+": "+facts[i].Text, 200))
			} else {
				text.Set("")
			}
		}
	}
}

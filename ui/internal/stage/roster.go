package stage

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

// roster is everyone in the order of initiative. One is marked, and any may be ticked.
type roster struct {
	*Stage
	content kit.Object
	list    *kit.List[seat]
	heads   *kit.Rows[fight.Track]
	tracks  []fight.Track // that anyone has: a column for each
	ticked  map[scene.ID]bool
	turn    scene.Turn // as last shown
	changed func()
}

// seat is a row of the roster.
type seat = scene.Place

const trackWidth = 5.6 // ems

func newRoster(st *Stage, changed func()) *roster {
	r := &roster{Stage: st, ticked: map[scene.ID]bool{}, changed: changed}
	r.list = kit.NewList(r.row)
	r.list.OnCurrent = func(seat) { changed() }
	r.list.OnSweep = func(seats []seat) {
		for _, s := range seats {
			r.ticked[s.Who] = false
			r.tick(s.Who)
		}
	}
	r.heads = kit.NewRows(kit.Row(0.5), func() (kit.Object, func(fight.Track)) {
		name := kit.Small("").Sized(0.8).Limited(1)
		return kit.Sized(trackWidth, 0, name), func(track fight.Track) { name.Set(track.Name) }
	})
	r.content = kit.Column(0, kit.Pad(0.7, 0, kit.Row(0, kit.Spacer(), r.heads.Container)), kit.Grow(r.list.Pressable))
	return r
}

// marked is 0 in an empty scene.
func (r *roster) marked() scene.ID {
	current, _ := r.list.Current()
	return current.Who
}

// chosen lists the ticked ones, or else the marked one.
func (r *roster) chosen() (ids []scene.ID) {
	for _, s := range r.list.Items() {
		if r.ticked[s.Who] {
			ids = append(ids, s.Who)
		}
	}
	if ids == nil {
		return []scene.ID{r.marked()}
	}
	return ids
}

func (r *roster) tick(id scene.ID) {
	r.ticked[id] = !r.ticked[id]
	r.list.Set(r.list.Items())
	r.changed()
}

func (r *roster) untick() {
	clear(r.ticked)
	r.list.Set(r.list.Items())
	r.changed()
}

// show keeps the mark on its member, and moves it to the acting one when the turn passes.
func (r *roster) show(s *scene.Scene) {
	r.tracks = nil
	for _, m := range s.Members {
		for _, track := range s.Fighter(m.ID).Tracks() {
			if !slices.ContainsFunc(r.tracks, func(known fight.Track) bool { return known.ID == track.ID }) {
				r.tracks = append(r.tracks, track)
			}
		}
	}
	r.heads.Set(r.tracks)
	marked := r.marked()
	order := s.LikelyOrder()
	if s.Round() != r.turn.Round || s.Acting() != r.turn.Who {
		r.turn = scene.Turn{Round: s.Round(), Who: s.Acting()}
		marked = s.Acting()
	}
	r.list.Set(order)
	if at := slices.IndexFunc(order, func(p seat) bool { return p.Who == marked }); at >= 0 {
		r.list.MoveTo(at)
	}
}

func (r *roster) row() (kit.Object, func(seat)) {
	box := kit.Icon(theme.CheckButtonIcon())
	side := stripe("")
	initiative := kit.Strong("").Sized(0.9).Centered()
	name := kit.Strong("").Sized(0.95).Limited(1)
	status := kit.Small("").Limited(1)
	badge := kit.NewBox("", kit.Sized(2.2, 0, kit.Pad(0, 0.1, initiative)))
	cells := kit.NewRows(kit.Row(0.5), trackCell)
	return kit.Row(0.4, box, badge, side, kit.Grow(name), kit.Grow(status), cells.Container), func(place seat) {
		s := r.scene()
		m, found := s.Member(place.Who)
		if !found { // Fyne may draw a row between a change and its showing
			return
		}
		f := s.Fighter(m.ID)
		ink := theme.ColorNameForeground
		ground := fyne.ThemeColorName("")
		number := "–"
		if place.Initiative != nil {
			number = words.Number(*place.Initiative)
		}
		initiative.Colored(ink).Set(number)
		if s.Acting() == m.ID && !s.Ended() {
			ground = theme.ColorNamePrimary
			initiative.Colored(theme.ColorNameForegroundOnPrimary)
		}
		switch {
		case s.IsOut(m.ID):
			ink = theme.ColorNameDisabled
			status.Colored(theme.ColorNameError).Set(strings.TrimSuffix(s.FateOf(m.ID).Title()+", "+f.ConditionsText(), ", "))
		case s.IsWaiting(m.ID):
			ink = theme.ColorNameDisabled
			status.Colored(look.Muted).Set("Arrives in round " + words.Number(m.Arrives))
		case f.Conditions != nil:
			status.Colored(theme.ColorNameWarning).Set(f.ConditionsText())
		default:
			status.Colored(look.Muted).Set(s.About(m))
		}
		kit.Tick(box, r.ticked[m.ID])
		badge.Paint(ground, "", 0)
		side.Paint(sideColour(s.SideOf(m.ID)), "", 0)
		name.Colored(ink).Set(m.Name())
		cells.Set(r.inColumns(f.Tracks()))
	}
}

// inColumns leaves a gap for each track that someone lacks.
func (r *roster) inColumns(own []fight.Track) []fight.Track {
	cells := make([]fight.Track, len(r.tracks))
	for _, track := range own {
		if at := slices.IndexFunc(r.tracks, func(column fight.Track) bool { return column.ID == track.ID }); at >= 0 {
			cells[at] = track
		}
	}
	return cells
}

func trackCell() (kit.Object, func(fight.Track)) {
	left := kit.Strong("").Sized(0.9)
	whole := kit.Small("").Sized(0.8)
	penalty := kit.Strong("").Sized(0.8).Colored(theme.ColorNameError).Limited(1)
	meter := kit.NewMeter()
	figures := kit.Row(0.1, left, whole, kit.Grow(kit.Pad(0.25, 0, penalty)))
	return kit.Sized(trackWidth, 1.7, kit.Column(0, figures, meter.Container)), func(track fight.Track) {
		var figure, of, minus string
		share := float64(track.Left) / float64(max(track.Max, 1))
		colour := theme.ColorNameSuccess
		switch {
		case track.ID == "":
			colour = ""
		case share <= 0.25:
			colour = theme.ColorNameError
		case share <= 0.5:
			colour = theme.ColorNameWarning
		}
		if track.ID != "" {
			figure = words.Number(track.Left)
			of = "/" + words.Number(track.Max)
		}
		if track.Penalty != 0 {
			minus = words.Number(-track.Penalty)
		}
		left.Set(figure)
		whole.Set(of)
		penalty.Set(minus)
		meter.Show(share, colour)
	}
}

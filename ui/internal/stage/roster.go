package stage

import (
	"slices"

	"fyne.io/fyne/v2"

	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

// roster is everyone in the order of initiative. One is marked, and any may be ticked.
type roster struct {
	*table
	content *fyne.Container
	list    *kit.List[seat]
	order   *kit.Text
	heads   *kit.Rows[fight.Track]
	tracks  []fight.Track // that anyone has: a column for each
	ticked  map[scene.ID]bool
	shown   scene.Turn
}

// seat is a row of the roster.
type seat = scene.Place

// The room of a track's column, in ems.
const trackWidth, trackGap = 5, 0.5

func (t *table) newRoster(row func(*roster) (kit.Object, func(seat))) *roster {
	r := &roster{table: t, ticked: map[scene.ID]bool{}}
	r.list = kit.NewList(func() (kit.Object, func(seat)) { return row(r) })
	r.list.OnCurrent = func(seat) { r.changed() }
	r.list.UsuallyHasFocus = true
	r.list.OnRune = t.letter
	steer := r.list.OnKey
	r.list.OnKey = func(name fyne.KeyName) bool { return t.key(name) || steer(name) }
	r.list.OnClick = r.click
	r.list.OnTick = func(s seat) {
		if t.amount.Text == "" || !kit.Focus(t.amount) {
			t.refocus()
		}
		r.tick(s.Who)
	}
	r.list.OnSweep = func(seats []seat) {
		for _, s := range seats {
			r.ticked[s.Who] = false
			r.tick(s.Who)
		}
	}
	r.list.OnRowMenu = func(seat) { t.refocused(t.whileOn(t.memberMenu))() }
	r.heads = kit.NewRows(kit.Row(trackGap), func() (kit.Object, func(fight.Track)) {
		name := kit.Small("").Sized(0.8).Limited(1)
		return kit.Sized(trackWidth, 0, name), func(track fight.Track) { name.Set(track.Name) }
	})
	r.order = kit.Small("").Sized(0.8).Limited(1)
	heads := kit.Pad(0.7, 0, kit.Row(0, kit.Grow(r.order), r.heads.Container))
	r.content = kit.Grow(kit.Column(0, heads, kit.Grow(r.list.Pressable)))
	return r
}

// click edits a bar, unless the GM is choosing a target.
func (r *roster) click(s seat, fromRight float32) bool {
	if r.amount.Text != "" { // the GM is saying whom it is for
		return kit.Focus(r.amount)
	}
	r.refocus()
	column := len(r.tracks) - 1 - int(max(fromRight, 0)/(trackWidth+trackGap))
	switch {
	case r.scene().Ended():
	case column < 0 || r.turn.isAwaitingTarget():
		r.turn.pressed(s.Who)
	default:
		if track := r.inColumns(r.scene().Fighter(s.Who).Tracks())[column]; track.ID != "" {
			r.editTrack(r.chosenWith(s.Who), track, scene.Wound)
		}
	}
	return true
}

func (r *roster) changed() {
	r.showHint()
	r.aside.showMarked()
	r.turn.followMark()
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

// chosenWith is a member that the mouse is on, and if that one is ticked, all who are.
func (r *roster) chosenWith(id scene.ID) []scene.ID {
	if r.ticked[id] {
		return r.chosen()
	}
	return []scene.ID{id}
}

func (r *roster) tick(id scene.ID) {
	r.ticked[id] = !r.ticked[id]
	r.redraw()
	r.changed()
}

func (r *roster) untick() {
	if len(r.ticked) > 0 {
		clear(r.ticked)
		r.redraw()
		r.changed()
	}
}

func (r *roster) redraw() { r.list.Set(r.list.Items()) }

// show keeps the mark on its member, and moves it to the acting one when the turn passes.
func (r *roster) show(s *scene.Scene) {
	r.tracks = nil
	for i := 0; i < len(s.Members) && s.IsFight(); i++ {
		for _, track := range s.Fighter(s.Members[i].ID).Tracks() {
			if !slices.ContainsFunc(r.tracks, func(known fight.Track) bool { return known.ID == track.ID }) {
				r.tracks = append(r.tracks, track)
			}
		}
	}
	r.heads.Set(r.tracks)
	r.order.Set("")
	if s.IsFight() && s.Round() == 0 {
		r.order.Set("Initiative not rolled yet")
	} else if s.IsFight() {
		r.order.Set("Turn order, by initiative")
	}
	marked := r.marked()
	order := s.Order()
	if s.IsFight() {
		order = s.LikelyOrder()
	}
	if s.Round() != r.shown.Round || s.Acting() != r.shown.Who {
		r.shown = scene.Turn{Round: s.Round(), Who: s.Acting()}
		marked = s.Acting()
	}
	r.list.SetAt(order, slices.IndexFunc(order, func(p seat) bool { return p.Who == marked }))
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

package partypage

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"traitsmith/rules"
	"traitsmith/rules/display"
	"traitsmith/rules/fight"
	"traitsmith/rules/party"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

// figure is a line of a card.
type figure struct {
	name, number string
	ink          fyne.ThemeColorName
}

func figureRow() (kit.Object, func(figure)) {
	name := kit.Small("").Limited(1)
	number := kit.Strong("")
	return kit.Row(0.3, kit.Grow(name), number), func(f figure) {
		name.Set(f.name)
		number.Colored(cmp.Or(f.ink, theme.ColorNameForeground)).Set(f.number)
	}
}

func trackRow() (kit.Object, func(fight.Track)) {
	row, show := figureRow()
	meter := kit.NewMeter()
	return kit.Column(0.05, row, meter), func(track fight.Track) {
		f := figure{name: track.Name, number: fmt.Sprintf("%s of %d", words.Number(track.Left), track.Max)}
		share := float64(track.Left) / float64(max(track.Max, 1))
		if track.Left < track.Max {
			f.ink = theme.ColorNameWarning
		}
		show(f)
		meter.Set(share, look.OfShare(share))
	}
}

// card has its parts in an order in which those of one game line up across the page.
func (p *Page) card() (kit.Object, func(party.Member)) {
	var shown party.Member
	name := kit.Title("", 1.3).Limited(1)
	about := kit.Small("").Limited(1)
	fault := kit.Warning("").Limited(2)
	lasting := kit.Caution()
	present := kit.NewCheck(kit.Small("Present this session"), func(on bool) { p.away[shown.File] = !on })
	main := kit.NewRows(kit.Column(0), figureRow)
	tracks := kit.NewRows(kit.Column(0.2), trackRow)
	purse := kit.NewRows(kit.Column(0), figureRow)
	things := kit.NewRows(kit.Column(0), func() (kit.Object, func(party.Thing)) {
		var thing party.Thing
		label := kit.Small("").Colored(theme.ColorNameForeground).Limited(1)
		hand := func() { p.handOver(belonging{shown, &thing}) }
		return kit.NewPressable(kit.Pad(0.1, 0.05, label), hand), func(t party.Thing) {
			thing = t
			label.Set(t.Times(t.Count()))
		}
	})
	title := kit.NewPressable(kit.Column(0, name, about), func() { p.open(shown.File) })
	content := kit.Column(0.35,
		title,
		present.Pressable,
		kit.Rule(),
		main.Container,
		tracks.Container,
		kit.Rule(),
		purse.Container,
		lasting,
		fault,
		kit.Rule(),
		things.Container,
	)
	return kit.Card(content), func(m party.Member) {
		shown = m
		all := p.tracksOf(m)
		name.Set(m.Name())
		about.Set(p.about(m))
		present.Set(!p.away[m.File])
		main.Set(mainFigures(m.Sheet, all))
		tracks.Set(all)
		purse.Set(unspent(m))
		things.Set(m.Things())
		lasting.Set(party.Ailments(m.Sheet))
		fault.Set("")
		if broken := m.Sheet.Errors(); len(broken) > 0 {
			fault.Set(broken[0].Message)
		}
	}
}

// about tells namesakes apart by their files, since one may be a stray copy.
func (p *Page) about(m party.Member) string {
	isNamesake := func(other party.Member) bool { return other.File != m.File && other.Name() == m.Name() }
	if slices.ContainsFunc(p.members, isNamesake) {
		return filepath.Base(m.File)
	}
	return strings.Trim(m.Sheet.Build.Details["player"]+" · "+m.Sheet.Kind(), " ·")
}

// tracksOf adds to a member's tracks those that only others use up, such as a caster's energy, so
// that the rows line up.
func (p *Page) tracksOf(m party.Member) []fight.Track {
	tracks := ownTracks(m.Sheet)
	for _, track := range p.tracks {
		if value := m.Sheet.Value(track.ID); value.Def != nil && !hasTrack(tracks, track.ID) {
			tracks = append(tracks, fight.Track{ID: track.ID, Name: track.Name, Left: value.Number, Max: value.Number})
		}
	}
	return tracks
}

func ownTracks(s *rules.Sheet) []fight.Track {
	return fight.AtRest(s).Tracks()
}

func hasTrack(tracks []fight.Track, id string) bool {
	return slices.ContainsFunc(tracks, func(track fight.Track) bool { return track.ID == id })
}

func mainFigures(s *rules.Sheet, tracks []fight.Track) (figures []figure) {
	for _, value := range s.Values {
		if value.Def.Main && !value.Hidden && !value.Def.Budget && !hasTrack(tracks, value.Def.ID) {
			figures = append(figures, figure{name: value.Def.Name, number: value.Text()})
		}
	}
	return figures
}

func unspent(m party.Member) (figures []figure) {
	for _, value := range display.Values(m.Sheet) {
		f := figure{name: value.Def.Name, number: value.Text()}
		if value.Number != 0 {
			f.ink = theme.ColorNamePrimary
		}
		if value.Def.Budget {
			figures = append(figures, f)
		}
	}
	return append(figures, figure{name: m.MoneyName(), number: words.Number(m.Sheet.Build.Money)})
}

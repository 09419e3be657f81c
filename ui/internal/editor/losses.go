package editor

import (
	"fmt"
	"maps"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// losses shows the wounds and the spent energy that a scene has left the character with, so that they can heal.
func (p *page) losses() kit.Object {
	var tracks []string // one that heals keeps its row, which may be under the pointer
	rows := kit.NewRows(kit.Grid(14, 0.4), func() (kit.Object, func(string)) {
		var track string
		label := kit.Small("").Limited(1)
		lost := p.Stepper(0, limit.Number, func(b *character.Build, n int) { b.SetLost(track, n) })
		return kit.Column(0.1, label, kit.Row(0, lost.Box)), func(id string) {
			s := p.Sheet()
			track = id
			name := s.Rules.Values.Name(id)
			label.Set(fmt.Sprintf("%s lost (%s left)", name, words.Number(s.Value(id).Number-s.Build.Lost[id])))
			if s.Rules.Lasting(id) != nil {
				label.Set(s.Rules.LossName(id) + ", at this level")
			}
			lost.Set(s.Build.Lost[id])
		}
	})
	rest := kit.Button("Recover fully", func() { p.Edit(func(b *character.Build) { b.Lost = nil }) })
	all := kit.Column(0.2, kit.Heading("Wounds and spent energy"), kit.Row(0.5, kit.Grow(rows.Container), rest))
	p.Bind(func(s *rules.Sheet) {
		for _, id := range slices.Sorted(maps.Keys(s.Build.Lost)) {
			if !slices.Contains(tracks, id) {
				tracks = append(tracks, id)
			}
		}
		rows.Set(tracks)
		kit.SetVisible(all, tracks != nil)
	})
	return all
}

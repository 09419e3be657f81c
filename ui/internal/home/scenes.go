package home

import (
	"cmp"
	"fmt"

	"traitsmith/model"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/links"
	"traitsmith/ui/internal/paper"
)

// scenes lists those that have not been played to their end, under their adventures.
type scenes struct {
	content kit.Object
	rows    *kit.Rows[sceneRow]
	remark  *kit.Text
}

// sceneRow is a scene, or without a listing, the adventure that the next ones belong to.
type sceneRow struct {
	*model.Listing
	adventure, folder string
}

func newScenes(host Host) *scenes {
	s := &scenes{remark: kit.Small("").Wrapped()}
	s.rows = kit.NewRows(kit.Column(0.3), func() (kit.Object, func(sceneRow)) {
		var shown sceneRow
		title := kit.Strong("").Limited(1)
		about := kit.Small("").Limited(1)
		tile := kit.Tile(kit.Column(0, title, about), func() { host.Open(links.Place{Path: shown.Path}) })
		link := kit.Link("", func() { host.ShowAdventure(shown.folder) })
		booklet := kit.Link("Print booklet…", func() { paper.ExportAdventure(host.Files, shown.folder) })
		adventure := kit.Flow(0, link, booklet)
		return kit.Column(0, adventure, tile), func(row sceneRow) {
			shown = row
			kit.SetVisible(adventure, row.Listing == nil)
			kit.SetVisible(tile, row.Listing != nil)
			link.Label.Set("Adventure: " + kit.Shortened(row.adventure, 36))
			if row.Listing != nil {
				title.Set(row.Title())
				about.Set(progressOf(newest(host.Files, row.Listing)))
			}
		}
	})
	s.content = section(heading("Scenes to play"), nil, s.rows.Container, s.remark)
	return s
}

func (s *scenes) renew(library *model.Library) {
	const mostShown = 12
	var rows []sceneRow
	count := 0
	for _, outline := range library.Outlines("") {
		head := []sceneRow{{adventure: outline.Title, folder: outline.Folder}}
		for _, part := range outline.Parts {
			if part.Scene() == nil || part.Scene().Ended() {
				continue
			}
			count++
			if count <= mostShown {
				rows = append(append(rows, head...), sceneRow{Listing: part.Listing})
				head = nil
			}
		}
	}
	s.rows.Set(rows)
	const none = "There is no scene to play. Each scene that you save is listed here until you end it."
	s.remark.Set(remarkOn(count, mostShown, none))
}

// newest is a scene as its tab has it, if it is open.
func newest(files *model.Files, listing *model.Listing) *scene.Scene {
	for _, document := range files.Documents() {
		if open, isScene := document.(*model.SceneDocument); isScene && open.Path() == listing.Path {
			return open.Scene()
		}
	}
	return model.Scenes.Listed(listing)
}

func progressOf(s *scene.Scene) string {
	var others []scene.Member
	for _, m := range s.Members {
		if m.Side != scene.Party {
			others = append(others, m)
		}
	}
	state := s.Activity.Title()
	if s.Round() > 0 {
		state = fmt.Sprintf("Under way, in round %s", words.Number(s.Round()))
	}
	return state + " · " + cmp.Or(s.List(others), "No NPCs yet")
}

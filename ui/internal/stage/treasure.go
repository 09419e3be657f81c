package stage

import (
	"path/filepath"
	"strings"

	"traitsmith/model"
	"traitsmith/rules/randomtable"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

// treasureCard is where a scene's treasure is typed and rolled.
func (st *Stage) treasureCard() (kit.Object, func(*scene.Scene)) {
	typed := st.typing("treasure", func(s *scene.Scene, text string) { s.Treasure = text })
	text := kit.NewArea("Such as: a sword and 3d6 × 10 coins", 2, typed)
	trouble := kit.Warning("")
	roll := func(s *scene.Scene) {
		rolled, troubles := st.rolledTreasure(s, st.random.Uint64())
		trouble.Set(strings.Join(troubles, " "))
		if rolled != st.scene().Treasure {
			st.edit(func(s *scene.Scene) { s.Treasure = rolled })
		}
	}
	fromTable := func() {
		st.pickTable(func(t *randomtable.Table) {
			result := st.Files.Tables().Roll(t, st.random.Uint64())
			trouble.Set(strings.Join(result.Troubles, " "))
			st.document.Replace(st.scene().WithTreasure(randomtable.Typed(result.Text)))
		})
	}
	rollNow := kit.Link("Roll the dice now", func() { roll(st.scene()) })
	head := kit.Row(0.4, kit.Strong("Treasure"), kit.Grow(kit.Small("You hand it out when the scene ends.").Limited(1)),
		rollNow, kit.Link("Roll on a table…", fromTable))
	return kit.Card(kit.Column(0.3, head, st.Links.Completing(text), trouble)), func(s *scene.Scene) {
		kit.SetVisible(rollNow, randomtable.MayRoll(s.Treasure))
		text.Set(s.Treasure)
		text.FitRows(8)
	}
}

func (st *Stage) rolledTreasure(s *scene.Scene, seed uint64) (rolled string, troubles []string) {
	return st.Files.Tables().RollLines(s.Treasure, st.document.Path(), seed)
}

// pickTable lists the campaign's tables in the background, since that takes every note apart.
func (st *Stage) pickTable(picked func(*randomtable.Table)) {
	library := st.Files.Library()
	shelf := st.Files.Tables()
	kit.Background(func() func() {
		var options []kit.OptionOf[*randomtable.Table]
		for _, listing := range library.Others {
			n := model.Notes.Listed(listing)
			if n == nil || !strings.Contains(n.Text(), "|") {
				continue
			}
			for _, t := range shelf.Tables(randomtable.Page{Path: listing.Path, Note: n.Note}) {
				if t.CanRoll() {
					about := filepath.Join(listing.Place, listing.Title())
					options = append(options, kit.OptionOf[*randomtable.Table]{ID: t, Name: t.Title(), About: about})
				}
			}
		}
		return func() {
			switch {
			case st.open.Err() != nil:
			case options == nil:
				kit.Tell("The campaign has no random tables", "Write a table in any note and save the note. "+
					"You can then roll on the table here.")
			default:
				kit.Pick("Roll on which table?", options, options[0].ID, picked)
			}
		}
	})
}

package campaign

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"

	"traitsmith/model"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/paper"
	"traitsmith/ui/internal/platform"
)

// Actions offers what can be done with the selected files, or with the current one, and with the campaign.
func (p *Panel) Actions() {
	chosen := p.ticked()
	where := ""
	current, ok := p.list.Marked()
	if ok && len(chosen) == 0 {
		chosen = p.listingsOf(current)
		if current.Listing == nil && len(chosen) > 0 {
			where = " in the folder " + filepath.ToSlash(current.place)
		}
	}
	kit.Menu(cmp.Or(nameOrCount(chosen)+where, "The campaign"), append(p.actionsOn(chosen),
		kit.Answer{Label: "Select all", Action: func() { p.choose(p.listed(), true) }},
		kit.Answer{Label: "Select none", Action: func() { p.deselect(slices.Collect(maps.Keys(p.selected))) }},
		kit.Answer{Label: "New folder…", Action: func() { p.newPlace("", func(*model.Folder) {}) }},
		kit.Answer{Label: "New adventure…", Action: p.host.NewAdventure},
		kit.Answer{Label: "View the whole campaign as one adventure", Action: func() { p.press(row{}) }},
		kit.Answer{Label: "House rules…", Action: p.host.EditHouseRules},
		kit.Answer{Label: "Import players' characters…", Action: p.Import})...)
}

// rowMenu offers what can be done with a place or a file; for a selected one, with the whole selection.
func (p *Panel) rowMenu(r row) {
	chosen := p.listingsOf(r)
	switch {
	case r.guest != nil:
		kit.Menu(r.guest.Name, kit.Answer{Label: "Open", Action: func() { p.press(r) }})
		return
	case r.Listing == nil:
		p.placeMenu(r, chosen)
		return
	case p.selected[r.Path]:
		chosen = p.ticked()
	}
	kit.Menu(nameOrCount(chosen), append(p.actionsOn(chosen), showFolder(filepath.Dir(r.Path)))...)
}

func (p *Panel) placeMenu(r row, chosen []*model.Listing) {
	folder := p.folderOf(r.place)
	rename := func() { RenameAdventure(p.files, p.library.Outline(r.place), func(string) {}) }
	own := []kit.Answer{
		{Label: "Open as an adventure", Action: func() { p.press(r) }},
		{Label: "Print as a booklet…", Action: func() { paper.ExportAdventure(p.files, folder) }},
		{Label: "Rename the folder…", Action: rename},
	}
	seemsTheFolders := func(a kit.Answer) bool { return a.Label == renameLabel }
	last := []kit.Answer{
		{Label: "New folder inside…", Action: func() { p.newPlace(r.place, func(*model.Folder) {}) }},
		showFolder(folder),
	}
	title := filepath.ToSlash(r.place) + ": " + cmp.Or(Counted(chosen), "empty")
	kit.Menu(title, slices.Concat(own, slices.DeleteFunc(p.actionsOn(chosen), seemsTheFolders), last)...)
}

func showFolder(folder string) kit.Answer {
	return kit.Answer{Label: "Show in the file manager", Action: func() { platform.View(folder) }}
}

func nameOrCount(chosen []*model.Listing) string {
	if len(chosen) == 1 {
		return chosen[0].Title()
	}
	return Counted(chosen)
}

const renameLabel = "Rename…"

// actionsOn also offers what only characters can do, for those among the chosen.
func (p *Panel) actionsOn(chosen []*model.Listing) (actions []kit.Answer) {
	const mostOpened = 30
	add := func(offered bool, label string, action func()) {
		if offered && len(chosen) > 0 {
			actions = append(actions, kit.Answer{Label: label, Action: action})
		}
	}
	people := charactersAmong(chosen)
	anyPeople := len(people) > 0
	whose := ""
	if len(people) < len(chosen) {
		whose = " the characters"
	}
	add(len(chosen) <= mostOpened, "Open", func() { p.host.Open(pathsOf(chosen)) })
	add(anyPeople, "Export or print"+whose+"…", func() {
		paper.Export(p.files, p.source("Selected "+
			"characters", people))
	})
	if len(chosen) == 1 && !anyPeople {
		export := p.host.RowKind(chosen[0].Kind).Export
		add(export != nil, "Export or print…", func() { export(p.files, chosen[0].Path) })
	}
	add(anyPeople, "Add or remove tags…", func() { p.tag(people) })
	add(true, "Move to a folder…", func() { p.move(chosen) })
	add(p.canShift(chosen), "Move up", func() { p.shift(chosen, -1) })
	add(p.canShift(chosen), "Move down", func() { p.shift(chosen, +1) })
	add(true, "Duplicate", func() { p.duplicate(chosen) })
	add(anyPeople, "Add"+whose+" to the bestiary…", func() { p.saveIntoCollection(people) })
	add(len(chosen) == 1, renameLabel, func() { p.rename(chosen[0]) })
	add(anyPeople, "Apply the campaign's house rules…", func() { p.reconcile(people) })
	add(true, "Delete "+kit.Shortened(nameOrCount(chosen), 36), func() { p.delete(chosen) })
	return actions
}

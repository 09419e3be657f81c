package tableview

import (
	"testing"

	"traitsmith/model"
	"traitsmith/rules/systems"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/links"
	"traitsmith/ui/internal/uitest"
)

func TestATableRollsThroughItsLinkAndSaysItsGapWithoutACampaign(t *testing.T) {
	const text = "# Road\n|d4|What|\n|-|-|\n|1-4|[[#Sky]]|\n\n# Sky\n|d2|What|\n|-|-|\n|1-2|Fog|\n\n" +
		"# Inn\n|d6|Who|\n|-|-|\n|1-5|Nobody|\n"
	document := model.Notes.New(model.NewNote(text)).(*model.NoteDocument)
	registry := systems.All()
	files := model.NewFiles(registry)
	tables := New(document, Host{
		Files:    files,
		Systems:  registry,
		Links:    links.Links{Files: files, From: document.Path},
		IsInView: func() bool { return true },
	})
	u := uitest.Show(t, func() kit.Object {
		sources := document.Content().Tables()
		return kit.Column(1, tables.View(sources[0]), tables.View(sources[2]))
	})
	u.Sees("no row covers 6")
	u.Press("Roll d4")
	u.Sees("Fog")
}

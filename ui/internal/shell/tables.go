package shell

import (
	"fmt"
	"path/filepath"
	"strings"

	"traitsmith/model"
	"traitsmith/rules/importer"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/notepage"
	"traitsmith/ui/internal/tableview"
)

// tablesOf lets a note's tables be rolled.
func (s *Shell) tablesOf(document *model.NoteDocument) notepage.Tables {
	t := s.tabOf(document)
	tables := tableview.New(document, tableview.Host{
		Files:    s.files,
		Systems:  s.Systems,
		Links:    s.linksFrom(document),
		AddScene: func(scene *model.SceneDocument) { s.add(scene) },
		IsInView: func() bool { return s.current == t && !s.ended },
	})
	// The screen that asks for this is still being made, and at the program's start, Dispatch would not wait for it.
	kit.Background(func() func() {
		return func() { t.screen().alsoRenew(tables.Renew) }
	})
	return tables.View
}

// alsoRenew has something renewed whenever the screen comes into view, or the campaign changes.
func (sc *screen) alsoRenew(renew func()) {
	for _, listener := range []*func(){&sc.onShown, &sc.onCampaign} {
		first := *listener
		*listener = func() {
			first()
			renew()
		}
	}
	renew()
}

// importTables makes notes of Foundry's roll tables, beside the document in view or else at the top of the campaign.
func (s *Shell) importTables(sources []importer.Source) {
	s.withCampaign(func() {
		folder := s.campaignFolder()
		if s.current != nil && s.files.Library().Holds(s.current.document().Path()) {
			folder = filepath.Dir(s.current.document().Path())
		}
		imported, err := s.files.ImportTables(folder, sources)
		var paths, remarks []string
		count := 0
		for _, n := range imported {
			paths = append(paths, n.Path)
			remarks = append(remarks, n.Remarks...)
			count += n.Tables
		}
		const mostOpened = 5
		s.opener.openAll(paths[:min(len(paths), mostOpened)])
		if kit.Failed("The tables cannot be imported", err) {
			return
		}
		says := fmt.Sprintf("Imported %s into %s.", words.Count(count, "table"), words.Count(len(paths), "note"))
		s.notice.Set(says)
		if remarks != nil {
			kit.Tell(says, words.Cut(strings.Join(remarks, "\n"), words.LongestPhrase))
		}
	})
}

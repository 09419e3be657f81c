package shell

import (
	"slices"

	"fyne.io/fyne/v2"

	"traitsmith/export"
	"traitsmith/rules"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/paper"
)

func (s *Shell) sourceOf(t *characterTab) paper.Source {
	b := t.Sheet().Build
	return paper.Source{Name: b.Title(), FileName: b.Name, Read: paper.Documents(s.files, t.Document)}
}

func (s *Shell) export() {
	if s.partyInView() {
		s.party.Export()
		return
	}
	if s.current != nil && s.character() == nil {
		s.current.export()
		return
	}
	var sources []paper.Source
	t, open := s.character(), len(s.documents())
	if s.campaign != nil {
		sources = s.campaign.Selection()
	}
	if !s.folds.Left.Open() && t != nil { // what is out of sight does not come first
		sources = slices.Insert(sources, 0, s.sourceOf(t))
	} else if t != nil {
		sources = append(sources, s.sourceOf(t))
	}
	if open > 1 || t == nil && open == 1 {
		sources = append(sources, paper.Source{Name: "The open ones (" + words.Number(open) + ")", FileName: "Characters",
			Read: paper.Documents(s.files, s.documents()...)})
	}
	if s.campaign != nil {
		whole := s.campaign.Source("The whole campaign", s.campaign.Library().Listings)
		whole.Read = paper.Folder(s.files, s.campaignFolder()) // with any file that the library has yet to see
		sources = append(sources, whole)
	}
	paper.Export(s.files, sources...)
}

func (s *Shell) blankSheet() {
	s.pickSystem("A blank sheet for which game?", func(rs *rules.RuleSet) {
		s.underHouseRules(rs, func(rs *rules.RuleSet) { paper.ExportBlank(s.files, rs) })
	})
}

func (s *Shell) copyAsText(t *characterTab) {
	fyne.CurrentApp().Clipboard().SetContent(export.Text(t.Sheet(), export.Options{Layout: export.Cards, PlayersCopy: true}))
	s.notice.Set("Copied a stat block.")
}

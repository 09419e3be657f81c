package shell

import (
	"fmt"
	"path/filepath"
	"slices"

	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/paper"
)

// exportInView exports a page or a document that is no character, if that is in view, and else offers characters.
func exportInView(s *Shell) {
	if s.page != nil && s.page.actions[exportIt] != nil || s.current != nil && s.character() == nil {
		s.perform(exportIt)()
	} else {
		paper.Export(s.files, charactersToExport(s)...)
	}
}

func charactersToExport(s *Shell) (sources []paper.Source) {
	if s.campaign != nil {
		sources = s.campaign.Selection()
	}
	t := s.character()
	if t != nil && !s.folds.Left.Open() { // what is out of sight does not come first
		sources = slices.Insert(sources, 0, t.source())
	} else if t != nil {
		sources = append(sources, t.source())
	}
	if open := s.files.OpenCharacters(); len(open) > 1 || t == nil && len(open) == 1 {
		name := fmt.Sprintf("All open characters (%s)", words.Number(len(open)))
		read := paper.Documents(s.files, open...)
		sources = append(sources, paper.Source{Name: name, FileName: "Characters", Read: read})
	}
	if s.campaign != nil {
		sources = append(sources, s.campaign.Whole())
	}
	return sources
}

// offerAfterGenerating offers the next step for characters that have just been saved.
func offerAfterGenerating(s *Shell, folder string, paths []string) {
	var answers []kit.Answer
	if s.campaign == nil {
		open := func() { s.openCampaign(folder) }
		answers = append(answers, kit.Answer{Label: "Open the folder as a campaign", Action: open})
	}
	read := paper.Paths(s.files, paths)
	source := paper.Source{Name: "The characters just saved", FileName: filepath.Base(folder), Read: read}
	answers = append(answers,
		kit.Answer{Label: "Print…", Action: func() { paper.Export(s.files, source) }},
		kit.Answer{Label: "Done"})
	kit.Offer("Saved "+words.Count(len(paths), "character"), fmt.Sprintf("The folder is %s.", folder), answers...)
}

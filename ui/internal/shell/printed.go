package shell

import (
	"bytes"
	"fmt"
	"path/filepath"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
)

// openPDF gives each character of some printed sheets a tab without a file, so that saving asks for one.
func (s *Shell) openPDF(path string) error {
	const mostUnasked = 8
	sheets, err := model.LoadAll(s.Systems, path)
	if err != nil {
		return err
	}
	open := func(sheets []*rules.Sheet) {
		for _, sheet := range sheets {
			s.openPrinted(sheet)
		}
		s.notice.Set(fmt.Sprintf("Opened from %s, which has no tags. Saving asks for a file.", filepath.Base(path)))
	}
	if len(sheets) <= mostUnasked {
		open(sheets)
		return nil
	}
	var options []kit.OptionOf[*rules.Sheet]
	for _, sheet := range sheets {
		options = append(options, kit.OptionOf[*rules.Sheet]{ID: sheet, Name: sheet.Build.Title(), About: sheet.Summary()})
	}
	kit.PickSeveral(fmt.Sprintf("Which of the %d characters in %s?", len(sheets), filepath.Base(path)), "Open", options, open)
	return nil
}

func (s *Shell) openPrinted(sheet *rules.Sheet) {
	printed, _ := model.Encode(sheet.Build) // it has just been decoded
	for _, t := range tabsOf[*characterTab](s) {
		if shown, _ := model.Encode(t.Sheet().Build); t.Path() == "" && bytes.Equal(shown, printed) {
			s.show(t)
			return
		}
	}
	s.add(model.NewDocument(sheet))
}

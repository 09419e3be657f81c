package shell

import (
	"fmt"
	"strings"

	"traitsmith/rules/importer"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// importTables makes notes of Foundry's roll tables, in the adventure in view or else at the top of the campaign.
func (s *Shell) importTables(sources []importer.Source) {
	s.withCampaign(func() {
		imported, err := s.files.ImportTables(s.folderForNew(), sources)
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

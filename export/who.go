package export

import (
	"fmt"
	"iter"
	"slices"

	"traitsmith/export/internal/book"
	"traitsmith/export/internal/layout"
	"traitsmith/export/internal/page"
	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/people"
	"traitsmith/rules/scene"
)

func (j *job) whoPages(sheets []*rules.Sheet) iter.Seq2[*page.Page, int] {
	return func(yield func(*page.Page, int) bool) {
		done := 0
		for people := range slices.Chunk(book.WhoIsWho(sheets, j.others, j.PlayersCopy), layout.PeoplePerPage) {
			done += len(people)
			for _, p := range j.maker.Who(people) {
				if !yield(p, done) {
					return
				}
			}
		}
	}
}

// PeopleOfScene lists a scene's cast for a who's who. For players that is only their own characters, since the rest
// would give the scene away.
func PeopleOfScene(s *scene.Scene, playersCopy bool) (sheets []*rules.Sheet) {
	if playersCopy {
		s = model.PlayersScene(s)
	}
	for _, m := range s.Members {
		sheets = append(sheets, m.Sheet)
	}
	return sheets
}

// PeopleOfAdventure lists a folder's characters for a who's who, by name. The GM also gets the people whom its scenes
// cast and its notes link to.
func PeopleOfAdventure(a *model.Adventure, playersCopy bool) []*rules.Sheet {
	sheets := model.SheetsOf(a.People)
	if !playersCopy {
		sheets = book.PeopleOf(a)
	}
	model.SortByName(sheets, func(s *rules.Sheet) string { return s.Build.Title() })
	return sheets
}

// EachPersonOnce leaves out anyone whose entry would only repeat an earlier one, as when two scenes cast them.
func EachPersonOnce(sheets []*rules.Sheet) []*rules.Sheet {
	isListed := map[string]bool{}
	return slices.DeleteFunc(sheets, func(s *rules.Sheet) bool {
		entry := fmt.Sprint(people.Of(s), s.Build.Ties)
		isRepeated := isListed[entry]
		isListed[entry] = true
		return isRepeated
	})
}

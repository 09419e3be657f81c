package stage

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/edition"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/editions"
	"traitsmith/ui/internal/kit"
)

// OfferNewestEdition moves the scene and its cast, if the GM says so.
func (st *Stage) OfferNewestEdition() {
	rs := st.scene().Rules
	if rs.Edition == rs.Editions() {
		const pattern = "This scene already uses edition %d, the newest edition of %s."
		kit.Tell("There is no newer edition", fmt.Sprintf(pattern, rs.Edition, rs.Name))
		return
	}
	st.atEdition(rs.Editions(), nil, st.document.Replace)
}

// atEdition goes on once the scene and some candidates are all of one edition. It asks before it moves anything.
func (st *Stage) atEdition(wanted int, candidates []*candidate, then func(*scene.Scene)) {
	s := st.scene()
	behind := slices.DeleteFunc(slices.Clone(candidates), func(c *candidate) bool {
		return c.sheet.Rules.Edition == wanted
	})
	var lines []string
	if s.Rules.Edition != wanted {
		moved, err := s.MoveTo(wanted)
		if kit.Failed("The scene cannot be moved", err) {
			return
		}
		cast := st.cast()
		for _, m := range s.Members {
			if path := cast.PathOf(m.ID); path != "" {
				behind = append(behind, &candidate{m.Sheet, path})
			}
		}
		s = moved
		lines = []string{"The scene and everyone in it will be moved."}
	}
	for _, c := range behind {
		moved, _, err := edition.Character(c.sheet, wanted, edition.KeepHouseRules)
		if kit.Failed(c.sheet.Build.Title()+" cannot be moved", err) {
			return
		}
		lines = append(lines, c.sheet.Build.Title()+": "+editions.Differences(c.sheet, moved))
	}
	if lines == nil {
		then(s)
		return
	}
	const about = "Everyone in a scene must use the same edition (version) of the game's rules. " +
		"The files of campaign characters are updated, and the old files are kept in the campaign's trash."
	text := editions.Paragraphs(about, strings.Join(lines, "\n"))
	kit.Ask(fmt.Sprintf("Move to edition %d?", wanted), text, kit.Answer{Label: "Move", Action: func() {
		if !kit.Failed("Some characters could not be moved", st.moveToEdition(behind, wanted)) {
			then(s)
		}
	}})
}

func (st *Stage) moveToEdition(candidates []*candidate, wanted int) (failures error) {
	for _, c := range candidates {
		move := func(old *rules.Sheet) (moved *rules.Sheet, err error) {
			c.sheet = old
			if old.Rules.Edition != wanted {
				c.sheet, _, err = edition.Character(old, wanted, edition.KeepHouseRules)
			}
			return c.sheet, err
		}
		if c.path == "" {
			_, err := move(c.sheet)
			failures = errors.Join(failures, err)
		} else {
			failures = errors.Join(failures, st.Files.Change(c.path, move))
		}
	}
	return failures
}

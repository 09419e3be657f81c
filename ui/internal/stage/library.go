package stage

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/edition"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/editions"
	"traitsmith/ui/internal/kit"
)

// candidate is a character that could join the scene. Without a path, it joins as a copy.
type candidate struct {
	sheet *rules.Sheet
	path  string
}

// absent lists the characters of some listings that are not in the scene yet.
func (st *Stage) absent(listings []*model.Listing) (candidates []*candidate) {
	cast, present := st.cast(), map[string]bool{}
	for _, m := range st.scene().Members {
		present[cast.PathOf(m.ID)] = true
	}
	for _, listing := range listings {
		if !present[listing.Path] {
			candidates = append(candidates, &candidate{listing.Sheet, listing.Path})
		}
	}
	return candidates
}

func (a *adder) addParty() {
	party := a.Files.Library().Party(a.scene().Rules.ID)
	switch absent := a.absent(party); {
	case len(party) == 0:
		a.problem.Set("The campaign has no party for this game. A character is of it if it names a player, has the tag “party”, " +
			"or is in a place called Party.")
	case len(absent) == 0:
		a.problem.Set("The whole party is here already.")
	default:
		a.admit(absent)
	}
}

func (a *adder) pickCharacters() {
	library, system := a.Files.Library(), a.scene().Rules.ID
	all := a.absent(library.Search(model.Query{System: system}))
	for _, open := range a.Characters() {
		if open.Sheet().Build.System == system && (open.Path() == "" || !library.Holds(open.Path())) {
			all = append(all, &candidate{sheet: open.Sheet()})
		}
	}
	if len(all) == 0 {
		a.problem.Set("Nobody else of " + a.scene().Rules.Name + " is in the campaign, or open in a tab.")
		return
	}
	var options []kit.OptionOf[*candidate]
	for _, c := range all {
		about := strings.Join(append([]string{c.sheet.Summary()}, c.sheet.Build.Tags...), " · ")
		options = append(options, kit.OptionOf[*candidate]{ID: c, Name: c.sheet.Build.Title(), About: about})
	}
	kit.PickSeveral("Who joins?", "Add", options, a.admit)
}

// admit adds characters, and first offers to move what is of an older edition than the rest.
func (a *adder) admit(candidates []*candidate) {
	newest := a.scene().Rules.Edition
	for _, c := range candidates {
		if sheet, err := a.Files.Newest(c.path); c.path != "" && err == nil {
			c.sheet = sheet
		}
		newest = max(newest, c.sheet.Rules.Edition)
	}
	a.atEdition(newest, candidates, func(s *scene.Scene) {
		var members []scene.Member
		for _, c := range candidates {
			m := scene.Member{Side: a.side(), Sheet: c.sheet}
			if c.path == "" {
				m = m.Copy()
			} else {
				m.File = a.Files.LinkFor(a.document, c.path)
			}
			members = append(members, m)
		}
		s, err := s.Add(members...)
		if !kit.Failed("Nobody was added", err) {
			a.problem.Set("")
			a.document.Replace(s.RollForNewcomers(a.random))
			a.Files.IdentifyCast(a.document)
			a.added()
		}
	})
}

// OfferNewestEdition moves the scene and its cast, if the GM says so.
func (st *Stage) OfferNewestEdition() {
	rs := st.scene().Rules
	if rs.Edition == rs.Editions() {
		kit.Tell("Nothing to move to", fmt.Sprintf("This scene is of edition %d, which is the newest of %s.", rs.Edition, rs.Name))
		return
	}
	st.atEdition(rs.Editions(), nil, st.document.Replace)
}

// atEdition goes on once the scene and some candidates are all of one edition. It asks before it moves anything.
func (st *Stage) atEdition(wanted int, candidates []*candidate, then func(*scene.Scene)) {
	s, behind := st.scene(), slices.DeleteFunc(slices.Clone(candidates), func(c *candidate) bool { return c.sheet.Rules.Edition == wanted })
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
		s, lines = moved, []string{"The scene moves, with all its cast."}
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
	const about = "A scene holds one edition. The campaign's characters move in their own files, and the old files are kept in its trash."
	kit.Ask(fmt.Sprintf("Move to edition %d?", wanted), editions.Paragraphs(about, strings.Join(lines, "\n")), kit.Answer{Label: "Move", Action: func() {
		if !kit.Failed("Not all could be moved", st.move(behind, wanted)) {
			then(s)
		}
	}})
}

func (st *Stage) move(candidates []*candidate, wanted int) (failures error) {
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

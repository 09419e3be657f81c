package stage

import (
	"fmt"
	"strings"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

// candidate is a character that could join the scene. Without a path, it joins as a copy.
type candidate struct {
	sheet *rules.Sheet
	path  string
}

// notInScene lists the characters of some listings that are not in the scene yet.
func (st *Stage) notInScene(listings []*model.Listing) (candidates []*candidate) {
	cast := st.cast()
	present := map[string]bool{}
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
	switch absent := a.notInScene(party); {
	case len(party) == 0:
		a.problem.Set("The campaign has no party for this game. " +
			"The party is everyone who has a player, has the tag “party”, or is in a folder called Party.")
	case len(absent) == 0:
		a.problem.Set("The whole party is already in this scene.")
	default:
		a.addCharacters(absent)
	}
}

func (a *adder) pickCharacters() {
	library := a.Files.Library()
	system := a.scene().Rules.ID
	all := a.notInScene(library.Search(model.Query{System: system}))
	for _, open := range a.Characters() {
		if open.Sheet().Build.System == system && (open.Path() == "" || !library.Holds(open.Path())) {
			all = append(all, &candidate{sheet: open.Sheet()})
		}
	}
	if len(all) == 0 {
		a.problem.Set(fmt.Sprintf("The campaign has no other %s characters to add.", a.scene().Rules.Name))
		return
	}
	var options []kit.OptionOf[*candidate]
	for _, c := range all {
		about := strings.Join(append([]string{c.sheet.Summary()}, c.sheet.Build.Tags...), " · ")
		options = append(options, kit.OptionOf[*candidate]{ID: c, Name: c.sheet.Build.Title(), About: about})
	}
	kit.PickSeveral("Choose the characters to add", "Add", options, a.addCharacters)
}

// addCharacters adds characters, and first offers to move what is of an older edition than the rest.
func (a *adder) addCharacters(candidates []*candidate) {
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
		s, err := s.Add(placed(members)...)
		if !kit.Failed("Nobody was added", err) {
			a.problem.Set("")
			a.document.Replace(s.RollForNewcomers(a.random))
			a.Files.IdentifyCast(a.document)
			a.added()
		}
	})
}

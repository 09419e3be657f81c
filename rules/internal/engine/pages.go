package engine

import (
	"cmp"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/words"
)

var sectionOfGroup = map[string]rules.SectionKind{
	"score": rules.ScoreSection, "role": rules.RoleSection, "trait": rules.TraitSection, "skill": rules.SkillSection,
}

// compilePages takes the pages that the file has, and gives each group that is on none a page of its own.
func (g *Game) compilePages() error {
	placed, described := map[string]bool{}, map[string]bool{}
	for _, id := range g.stack.Pages.IDs {
		s, said := g.site("page", id), g.stack.Pages.Get(id)
		groups := s.groups("groups", said.Groups)
		if len(groups) == 0 {
			s.fail("groups", `it needs the groups that it edits, such as groups = ["stat"]`)
		}
		if s.err != nil {
			return s.err
		}
		page, on := g.page(groups), placed
		page.ID, page.Title, page.Hint = id, cmp.Or(said.Name, page.Title), cmp.Or(said.About, page.Hint)
		of := g.rs.Groups.Get(groups[0]).Of
		s.groups("groups", groups, of)
		switch style := words.ID(said.Style); {
		case style == "scales" && of == "trait":
			page.Kind = rules.ScaleSection
		case style == "roster" && of == "skill":
			page.Kind = rules.RosterSection
		case style == "descriptors" && !slices.ContainsFunc(groups, func(id string) bool { return g.rs.Groups.Get(id).Descriptor == "" }):
			page.Kind, page.Budget, on = rules.DescriptorSection, "", described
		case style != "":
			s.fail("style", `style may be "scales" for traits, "roster" for skills, or "descriptors" for scores that have a descriptor`)
		}
		if s.err != nil {
			return s.err
		}
		for _, group := range groups {
			on[group] = true
		}
		if !said.Banned {
			g.pages = append(g.pages, page)
		}
	}
	g.addUsualPages(placed, described)
	return nil
}

func (g *Game) addUsualPages(placed, described map[string]bool) {
	descriptors := rules.Section{Kind: rules.DescriptorSection, ID: "descriptors", Title: "Descriptors", Hint: "A few words of your own, on a score."}
	for _, group := range g.rs.Groups.All() {
		if !placed[group.ID] {
			g.pages = append(g.pages, g.page([]string{group.ID}))
		}
		if group.Descriptor != "" && !described[group.ID] {
			descriptors.Groups = append(descriptors.Groups, group.ID)
		}
	}
	if descriptors.Groups != nil {
		g.pages = append(g.pages, descriptors)
	}
}

func (g *Game) page(groups []string) rules.Section {
	first := g.rs.Groups.Get(groups[0])
	page := rules.Section{ID: first.ID, Kind: sectionOfGroup[first.Of], Title: first.Plural, Hint: first.About, Groups: groups}
	for _, id := range groups {
		if b := g.budgets[words.ID(g.stack.Groups.Get(id).Budget)]; b != nil && page.Budget == "" {
			page.Budget, page.Hint = b.left.def.ID, cmp.Or(page.Hint, "These are paid for from "+b.def.Name+".")
		}
	}
	return page
}

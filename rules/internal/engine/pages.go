package engine

import (
	"cmp"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
)

var sectionOfGroup = map[string]rules.SectionKind{
	"score": rules.ScoreSection, "role": rules.RoleSection, "trait": rules.TraitSection, "skill": rules.SkillSection,
}

// compilePages takes the pages that the file has, and gives each group that is on none a page of its own.
func (g *Game) compilePages() {
	placed := map[string]bool{}
	described := map[string]bool{}
	for _, def := range g.rs.Pages.All() {
		if g.mistakes.Has(gamefile.Key{Kind: "page", ID: def.ID}, "groups", "style") {
			continue
		}
		page := g.page(def.Groups)
		page.ID = def.ID
		page.Title = cmp.Or(def.Name, page.Title)
		page.Hint = cmp.Or(def.About, page.Hint)
		covered := placed
		switch def.Style {
		case "scales":
			page.Kind = rules.ScaleSection
		case "roster":
			page.Kind = rules.RosterSection
		case "descriptors":
			page.Kind = rules.DescriptorSection
			page.Budget = ""
			covered = described
		}
		for _, group := range def.Groups {
			covered[group] = true
		}
		if !def.Banned {
			g.pages = append(g.pages, page)
		}
	}
	g.addUsualPages(placed, described)
	if g.rolled != nil {
		const hint = "Each of these values is rolled only once. Click Roll, or type what your own dice show."
		rolls := rules.Section{Kind: rules.RollSection, ID: "rolled-values", Title: "Rolled values", Hint: hint}
		g.pages = append(g.pages, rolls)
	}
}

func (g *Game) addUsualPages(placed, described map[string]bool) {
	descriptors := rules.Section{
		Kind:  rules.DescriptorSection,
		ID:    "descriptors",
		Title: "Descriptors",
		Hint:  "Describe a score in a few words of your own.",
	}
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
	page := rules.Section{
		Kind:   sectionOfGroup[first.Of],
		ID:     first.ID,
		Title:  first.Plural,
		Hint:   first.About,
		Groups: groups,
	}
	for _, id := range groups {
		if b := g.budgets[g.rs.Groups.Get(id).Budget]; b != nil && page.Budget == "" {
			page.Budget = b.left.def.ID
			page.Hint = cmp.Or(page.Hint, "These are bought with "+b.Name+".")
		}
	}
	return page
}

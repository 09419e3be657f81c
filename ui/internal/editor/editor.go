// Package editor is the pages on which one character is edited. It picks them by what the system says it can do.
package editor

import (
	"cmp"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/gear"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/links"
	"traitsmith/ui/internal/live"
)

// Editor edits one character.
type Editor struct {
	*fyne.Container
	*live.View
	Pages *kit.Tabs

	pages []*page
}

// page is a tab of the editor, with the way to the fields on it.
type page struct {
	*live.View
	campaign links.Links
	section  rules.Section // only an id and a title, unless it is one of the game's own pages
	label    string        // on its tab, if that is not the title by which a game's lists ask for it
	build    func(*page) kit.Object
	reveal   func(id string) // set when the page is built
	ownTies  *kit.Rows[int]  // on the page of ties
	hasLists bool            // it is where a problem with one of its lists leads
}

// The titles of the pages that hold lists of their own accord.
const (
	gearTitle = "Gear"
	gmTitle   = "GM"
)

// builders make the pages that a game asks for.
var builders = map[rules.SectionKind]func(*page) kit.Object{
	rules.ScoreSection:      (*page).scores,
	rules.RoleSection:       (*page).roles,
	rules.TraitSection:      func(p *page) kit.Object { return p.catalogue(traitCatalogue{p}) },
	rules.SkillSection:      func(p *page) kit.Object { return p.catalogue(skillCatalogue{p}) },
	rules.RollSection:       (*page).rolls,
	rules.RosterSection:     (*page).roster,
	rules.ScaleSection:      (*page).scales,
	rules.DescriptorSection: (*page).descriptors,
}

func pagesOf(rs *rules.RuleSet) (pages []*page) {
	add := func(id, title string, build func(*page) kit.Object) *page {
		pages = append(pages, &page{section: rules.Section{ID: id, Title: title}, build: build})
		return pages[len(pages)-1]
	}
	if rs.Creation != nil {
		add("creation-log", "Creation", (*page).dice)
	}
	add("profile", "Profile", (*page).profile)
	withLists := []string{gearTitle, gmTitle}
	for _, section := range rs.Engine.Pages() {
		pages = append(pages, &page{section: section, build: builders[section.Kind]})
		if section.Kind == rules.RosterSection {
			withLists = append(withLists, section.Title)
		}
	}
	for _, title := range live.ListPages(rs) {
		if !slices.Contains(withLists, title) {
			add("", title, (*page).listPage).hasLists = true
		}
	}
	add("gear", gearTitle, (*page).gear).hasLists = true
	add(growthID, "Advancement", (*page).growth)
	add("ties", "Relationships", (*page).tiesPage)
	add("gm", gmTitle, (*page).gm).label = "GM only"
	return pages
}

const growthID = "growth"

// New makes the editor of a document.
func New(document *model.Document, campaign links.Links) *Editor {
	e := &Editor{View: live.New(document), pages: pagesOf(document.Sheet().Rules)}
	var tabs []*kit.Page
	for _, p := range e.pages {
		tabs = append(tabs, e.Page(cmp.Or(p.label, p.section.Title), func(v *live.View) kit.Object {
			p.View = v
			p.campaign = campaign
			return p.build(p)
		}))
	}
	e.Pages = kit.NewTabs(tabs...)
	e.Pages.Select(e.firstPage())
	e.Container = kit.Column(0.2, header(e.View), kit.Grow(e.Pages.Container))
	return e
}

// firstPage is the dice for a character that is new or half rolled, and otherwise the profile.
func (e *Editor) firstPage() int {
	s := e.Sheet()
	procedure := s.Rules.Creation
	if procedure != nil && (procedure.Step(s).Done || len(s.Build.Log) == 0 && len(s.Build.Scores) > 0) {
		return 1
	}
	return 0
}

// scrolling puts parts under the section's hint, and lets them scroll.
func (p *page) scrolling(parts ...kit.Object) kit.Object {
	return kit.Scroll(kit.Column(0.7, append([]kit.Object{kit.Small(p.section.Hint).Wrapped()}, parts...)...))
}

// notes is a field for a text that may hold links.
func (p *page) notes(placeholder string, rows int, key string, textOf func(*character.Build) *string) kit.Object {
	area := p.campaign.Area(p.Field(kit.NewArea(placeholder, rows, nil), key, textOf))
	p.Bind(func(*rules.Sheet) { area.Renew() })
	return area.Container
}

// Reveal goes to the field that a problem is about.
func (e *Editor) Reveal(problem rules.Problem) {
	for _, id := range problem.About {
		if at := slices.IndexFunc(e.pages, func(p *page) bool { return p.edits(e.Sheet(), problem, id) }); at >= 0 {
			e.Pages.Enter(at)
			if e.pages[at].reveal != nil {
				e.pages[at].reveal(id)
			}
			return
		}
	}
	e.Pages.Enter(len(e.pages) - 1)
}

func (p *page) edits(s *rules.Sheet, problem rules.Problem, id string) bool {
	rs := s.Rules
	section := p.section
	aboutText := !strings.HasPrefix(problem.Code, "score-") // a descriptor has the id of its score
	inGroup := func(entries []*gamefile.Entry) bool {
		return slices.ContainsFunc(entries, func(e *gamefile.Entry) bool {
			return e.ID == id && slices.Contains(section.Groups, e.Group)
		})
	}
	if problem.Code == rules.RollDue {
		return section.Kind == rules.RollSection
	}
	if id == section.Budget || id == section.ID || slices.Contains(section.Groups, id) {
		return true
	}
	if p.hasLists {
		return slices.ContainsFunc(p.ownLists(s), func(list gear.List) bool { return list.ID == id })
	}
	if section.Groups == nil {
		return id == "stage" && section.ID == growthID
	}
	switch section.Kind {
	case rules.RoleSection:
		return inGroup(rs.Roles.Entries())
	case rules.ScoreSection:
		return inGroup(rs.Scores.Entries()) && !(aboutText && rs.Traits.Has(id))
	case rules.SkillSection, rules.RosterSection:
		isHeld := slices.ContainsFunc(p.ownSkills(s), func(skill rules.HeldSkill) bool { return skill.ID == id })
		return isHeld || inGroup(rs.Skills.Entries())
	}
	return inGroup(rs.Traits.Entries())
}

// enterRow puts the focus on what a row still lacks, or else on its first control.
func enterRow(row kit.Object) bool { return kit.FocusUnanswered(row) || kit.Focus(row) }

package links

import (
	"strings"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// Mentions lists where a document, or someone in its scene, is mentioned. Add it to a screen as its Container.
type Mentions struct {
	*fyne.Container
	links   Links
	member  scene.ID
	rows    *kit.Rows[model.Mention]
	remark  *kit.Text
	library *model.Library // as it was when the list was asked for
	path    string
	search  kit.Latest

	page         *kit.Page // if it is one of some tabs
	isOutOfSight bool
}

// Mentions is empty until [Mentions.Renew]. The member is 0 for the document itself.
func (l Links) Mentions(member scene.ID) *Mentions {
	m := &Mentions{links: l, member: member, remark: kit.Small("").Wrapped()}
	m.rows = kit.NewRows(kit.Column(0.3), m.newRow)
	heading := kit.Heading("Scenes and notes that mention this").Wrapped()
	m.Container = kit.Column(0.4, heading, m.rows.Container, m.remark)
	return m
}

// Page makes the list one of some tabs. It then looks only while it is in view, and is offered only for a file of
// the campaign, since nothing can link to any other.
func (m *Mentions) Page() *kit.Page {
	m.isOutOfSight = true
	onShown := func(isShown bool) {
		m.isOutOfSight = !isShown
		m.Renew()
	}
	build := func() kit.Object { return kit.Scroll(m.Container) }
	m.page = &kit.Page{Title: "Mentioned in", Build: build, OnShown: onShown}
	return m.page
}

func (m *Mentions) newRow() (kit.Object, func(model.Mention)) {
	var shown model.Mention
	title := kit.Strong("").Limited(1)
	kind := kit.Small("")
	lines := kit.Small("").Limited(4)
	content := kit.Column(0, kit.Row(0.3, kit.Grow(title), kind), lines)
	return kit.Tile(content, func() { m.links.Open(Place{Path: shown.Path}) }), func(mention model.Mention) {
		shown = mention
		title.Set(mention.Title())
		kind.Set(words.Labelled(mention.Kind.Noun))
		said := mention.Lines
		if mention.IsInCast {
			said = append([]string{"Takes part in this scene."}, said...)
		}
		lines.Set(strings.Join(said, "\n"))
	}
}

// Renew looks again, if the campaign has changed.
func (m *Mentions) Renew() {
	library := m.links.Files.Library()
	path := m.links.From()
	if m.page != nil {
		m.page.Offer(!m.isOutOfSight || library.Holds(path))
	}
	if m.isOutOfSight || library == m.library && path == m.path {
		return
	}
	m.library = library
	m.path = path
	if !library.Holds(path) {
		m.show(nil)
		m.remark.Set("Save this file in a campaign to see which notes and scenes link to it.")
		return
	}
	m.search.Request(func() func() {
		mentions := library.Index().Mentions(path, m.member)
		return func() { m.show(mentions) }
	})
}

func (m *Mentions) show(mentions []model.Mention) {
	const mostShown = 50
	m.rows.Set(mentions[:min(len(mentions), mostShown)])
	switch more := len(mentions) - mostShown; {
	case mentions == nil:
		m.remark.Set("There are none yet.")
	case more > 0:
		m.remark.Set("Also appears in " + words.Count(more, "other file") + ". Search the library for the name to " +
			"find them.")
	default:
		m.remark.Set("")
	}
}

package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"traitsmith/ui/internal/look"
)

// Page is a page of some tabs. It is built when first shown.
type Page struct {
	Title   string
	Build   func() Object
	OnShown func(shown bool)
	Focus   func() (hasIt bool) // if set, it may put the focus on something other than the first thing

	content Object
	tab     *Pressable
	line    *Box
}

// Tabs shows one of several pages, under a row of their titles.
type Tabs struct {
	*fyne.Container
	pages   []*Page
	current int
	content *fyne.Container
}

// NewTabs makes tabs, and shows none of them yet. Add it to a screen as its Container.
func NewTabs(pages ...*Page) *Tabs {
	t := &Tabs{pages: pages, current: -1, content: Grow(Spacer())}
	titles := Flow(0.05)
	for i, page := range pages {
		label := Strong(page.Title).Colored(look.Muted)
		page.line = NewBox("", Sized(0, 0.22, Spacer()))
		page.tab = NewPressable(Column(0, Pad(0.6, 0.35, label), page.line), func() { t.Select(i) })
		page.tab.Label = label
		page.tab.OnKey = func(key fyne.KeyName) bool {
			if key == fyne.KeyReturn {
				t.Enter(i)
			}
			return key == fyne.KeyReturn
		}
		titles.Objects = append(titles.Objects, page.tab)
	}
	t.Container = Column(0, Pad(0.4, 0, titles), Rule(), t.content)
	return t
}

// Current is the index of the page in view.
func (t *Tabs) Current() int { return t.current }

// Select shows a page.
func (t *Tabs) Select(index int) {
	if index == t.current {
		return
	}
	if t.current >= 0 {
		t.pages[t.current].mark(false)
	}
	page := t.pages[index]
	t.current = index
	if page.content == nil {
		page.content = page.Build()
	}
	page.mark(true)
	Swap(t.content, page.content)
}

// Renew tells the page in view that it is shown again.
func (t *Tabs) Renew() { t.pages[t.current].mark(true) }

// Enter shows a page, and puts the focus in it.
func (t *Tabs) Enter(index int) {
	index = (index + len(t.pages)) % len(t.pages)
	t.Select(index)
	if focus := t.pages[index].Focus; focus != nil && focus() {
		return
	}
	if !Focus(t.content) {
		Focus(t.pages[index].tab)
	}
}

// Offer shows or hides the title of a page of some tabs.
func (p *Page) Offer(isOffered bool) { SetVisible(p.tab, isOffered) }

func (p *Page) mark(shown bool) {
	if shown {
		p.tab.Label.Colored(theme.ColorNamePrimary)
		p.line.Paint(theme.ColorNamePrimary, "", 0)
	} else {
		p.tab.Label.Colored(look.Muted)
		p.line.Paint("", "", 0)
	}
	if p.OnShown != nil {
		p.OnShown(shown)
	}
}

package workshop

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"traitsmith/rules/draft"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

// stepPage lists the entries of a step, beside the form of the current one.
type stepPage struct {
	*Workshop
	*step
	index int

	entry    draft.Path // nil while there is none
	list     *kit.List[row]
	search   *kit.Field
	formArea *fyne.Container
	nothing  kit.Object
	forms    map[string]*form // by kind, as far as they have been needed
	buttons  map[*recipe]kit.Object
	purpose  *kit.Text
	others   *kit.Pressable // the rare recipes
	toggle   *kit.Pressable // between the simple view and the whole

	// These are kept from one key to the next, since a step may have thousands of entries.
	listed         *draft.Draft // that the list was last brought up to
	listedMistakes bool         // some row may have been marked as mistaken
	searched       string       // what was searched for then
	peers          []string     // among which the current entry can move; nil until they are needed
}

func (p *stepPage) build() kit.Object {
	p.forms = map[string]*form{}
	p.buttons = map[*recipe]kit.Object{}
	p.formArea = kit.Column(0)
	p.nothing = kit.Scroll(kit.Small("Nothing is here yet. Add something above, or go on to the next step.").Wrapped())
	p.list = kit.NewList(p.rowView)
	p.list.OnCurrent = func(r row) { p.choose(r.entry) }
	p.list.OnPress = func(row) { kit.Focus(p.list.Pressable) }
	p.list.OnRowMenu = func(row) { kit.Menu(titleOf(p.draft(), p.entry), p.actions()...) }
	p.search = p.list.Search("Search…", func(string) { p.update() })
	p.search.OnEnter = p.Enter
	listKey := p.list.OnKey
	p.list.OnKey = func(key fyne.KeyName) bool {
		if key == fyne.KeyReturn || key == fyne.KeyEnter {
			p.Enter()
			return true
		}
		return listKey(key)
	}

	adders := kit.Flow(0.3)
	var rare []kit.OptionOf[*recipe]
	for _, r := range p.Add {
		if r.Rare {
			rare = append(rare, kit.OptionOf[*recipe]{ID: r, Name: r.Label, About: r.About})
		} else {
			p.buttons[r] = kit.Button(r.Label, func() { p.add(r) })
			adders.Add(p.buttons[r])
		}
	}
	adders.Add(p.importButton())
	p.toggle = kit.Link(showAdvanced, func() { p.setAdvanced(!p.advanced) })
	p.toggle.Hidden = p.draft().Book() == nil
	adders.Add(p.toggle)
	p.others = kit.Link("More…", func() { kit.Pick("Add", rare, nil, p.add) })
	nextLabel := kit.Body("Next tab →").Colored(look.Link)
	next := kit.Spot(kit.Pad(0.4, 0.3, nextLabel), func(fyne.Position) { p.Pages.Enter(p.index + 1) })
	kit.SetVisible(next, p.index < len(p.steps)-1 && p.draft().Book() == nil) // house rules are not made step by step
	p.purpose = kit.Small("").Wrapped()
	buttons := kit.Row(0.3, kit.Grow(adders), p.others, next)
	head := kit.Pad(0.9, 0.4, kit.Column(0.3, p.purpose, buttons))
	entries := kit.Pad(0.3, 0.3, kit.Column(0.3, p.search, kit.Grow(p.list.Pressable)))
	body := kit.Panes(0, kit.Sized(16, 0, entries), kit.Rule(), kit.Grow(p.formArea))
	p.formArea.Objects = []kit.Object{kit.Grow(p.nothing)}
	return kit.Column(0, head, kit.Rule(), kit.Grow(body))
}

func (p *stepPage) rowView() (kit.Object, func(row)) {
	indent := kit.Sized(0.7, 0, kit.Spacer())
	name := kit.Body("").Limited(1)
	state := kit.Small("").Sized(0.8)
	isBold := false
	return kit.Row(0.2, indent, kit.Grow(name), state), func(r row) {
		d := p.draft()
		kit.SetVisible(indent, r.isMember)
		name.Set(titleOf(d, r.entry))
		if isBold != r.isHome {
			isBold = r.isHome
			name.Styled(fyne.TextStyle{Bold: isBold}).Refresh()
		}
		if p.mistakeAt(r.entry) != nil && len(r.entry) > 0 {
			state.Colored(theme.ColorNameError).Set("mistake")
		} else {
			state.Colored(look.Muted).Set(p.stateOf(r))
		}
	}
}

func (p *stepPage) stateOf(r row) string {
	switch d := p.draft(); {
	case len(r.entry) == 0:
	case d.Text(r.entry.To("banned")) == "true":
		return "banned"
	case d.Book() != nil && d.Amends(r.entry) && d.Inherits(r.entry):
		return "changed"
	case d.Book() != nil && d.Amends(r.entry):
		return "added"
	case variantOf(d, r.entry) == "creature":
		return "creature"
	case p.isSimple() && (r.isHome || slices.Contains([]string{"ruling", "rule", "cost"}, r.entry[0])):
	case !r.isMember && (r.isHome || r.entry[0] != p.Shows[0].Kind):
		return forms().Kinds[r.entry[0]].Noun
	}
	return ""
}

func (p *stepPage) shown(shown bool) {
	switch {
	case shown:
		p.refresh = p.update
		p.update()
		if p.Preview {
			p.side.panels.Select(previewPanel)
		}
		p.assess()
	case p.Preview:
		p.side.panels.Select(samplePanel)
	}
}

// update follows the draft.
func (p *stepPage) update() {
	hasMistakes := len(p.assessment.mistakesByEntry) > 0
	switch {
	case p.isListOutdated():
		p.relist()
	case hasMistakes || p.listedMistakes || p.hasChangedOtherRows():
		p.list.Set(p.list.Items()) // which shows the rows in view again
	default:
		p.list.RefreshCurrent()
	}
	p.listed = p.draft()
	p.listedMistakes = hasMistakes
	p.searched = p.search.Text
	p.showHead()
	p.showEntry()
}

func (p *stepPage) choose(entry draft.Path) {
	if p.entry == nil || !slices.Equal(entry, p.entry) {
		p.entry = entry
		p.peers = nil
		p.showEntry()
		p.assess()
	}
}

// open makes an entry current, whatever is being searched for.
func (p *stepPage) open(entry draft.Path) {
	if p.hidesEntry(entry) {
		p.setAdvanced(true)
	}
	p.search.Set("")
	p.update()
	p.list.MoveTo(indexOfEntry(p.list.Items(), entry))
}

func (p *stepPage) form() *form {
	kind := kindOf(p.entry)
	if p.forms[kind] == nil {
		p.forms[kind] = newForm(p, forms().Kinds[kind])
	}
	return p.forms[kind]
}

func (p *stepPage) showEntry() {
	content := p.nothing
	if p.entry != nil {
		p.form().show(p.entry)
		content = p.form().content
	}
	if room := p.formArea.Objects[0].(*fyne.Container); room.Objects[0] != content {
		kit.Swap(room, content)
	}
}

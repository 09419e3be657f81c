package workshop

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"traitsmith/rules/draft"
	"traitsmith/rules/mistake"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

// stepPage lists the entries of a step, beside the form of the current one.
type stepPage struct {
	*Workshop
	*step
	index int

	entry   draft.Path // nil while there is none
	list    *kit.List[row]
	search  *kit.Field
	stage   *fyne.Container
	nothing kit.Object
	forms   map[string]*form // by kind, as far as they have been needed
	buttons map[*recipe]kit.Object
}

// row is an entry in the list. A member stands below its group or list.
type row struct {
	entry        draft.Path
	isHome, isIn bool
}

// membersOf lists the entries that a group or a list holds.
func membersOf(d *draft.Draft, home draft.Path) (members []draft.Path) {
	kind := idAt(d, home.To("of"))
	if home[0] == "list" {
		kind = "item"
	} else if home[0] != "group" {
		return nil
	}
	for _, id := range d.IDs(kind) {
		if idAt(d, draft.Path{kind, id, home[0]}) == home[1] {
			members = append(members, draft.Path{kind, id})
		}
	}
	return members
}

func (p *stepPage) rows() (rows []row) {
	d := p.draft()
	for _, shown := range p.Shows {
		if shown.Kind == top {
			rows = append(rows, row{entry: draft.Path{}})
		}
		homes := shown.ids(d)
		for _, id := range homes {
			entry := draft.Path{shown.Kind, id}
			rows = append(rows, row{entry: entry, isHome: shown.Kind == "group" || shown.Kind == "list"})
			for _, member := range membersOf(d, entry) {
				rows = append(rows, row{entry: member, isIn: true})
			}
		}
		if shown.Kind == "list" {
			shown.Holding = "item"
		}
		for _, id := range d.IDs(shown.Holding) { // those whose home is mistaken
			if !slices.Contains(homes, idAt(d, draft.Path{shown.Holding, id, shown.Kind})) {
				rows = append(rows, row{entry: draft.Path{shown.Holding, id}})
			}
		}
	}
	return rows
}

func (p *stepPage) build() kit.Object {
	p.forms, p.buttons, p.stage = map[string]*form{}, map[*recipe]kit.Object{}, kit.Column(0)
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
	others := kit.Link("More…", func() { kit.Pick("Add", rare, nil, p.add) })
	others.Hidden = rare == nil
	next := kit.Spot(kit.Pad(0.4, 0.3, kit.Body("Next →").Colored(theme.ColorNamePrimary)), func(fyne.Position) { p.Pages.Enter(p.index + 1) })
	kit.SetVisible(next, p.index < len(p.steps)-1)
	purpose := p.Purpose
	if p.draft().Book() != nil {
		purpose = cmp.Or(p.UnderHouseRules, purpose)
	}
	head := kit.Pad(0.9, 0.4, kit.Column(0.3, kit.Small(purpose).Wrapped(), kit.Row(0.3, kit.Grow(adders), others, next)))
	body := kit.Panes(0, kit.Sized(16, 0, kit.Pad(0.3, 0.3, kit.Column(0.3, p.search, kit.Grow(p.list.Pressable)))), kit.Rule(), kit.Grow(p.stage))
	p.stage.Objects = []kit.Object{kit.Grow(p.nothing)}
	return kit.Column(0, head, kit.Rule(), kit.Grow(body))
}

func (p *stepPage) rowView() (kit.Object, func(row)) {
	indent, name, state := kit.Sized(0.7, 0, kit.Spacer()), kit.Body("").Limited(1), kit.Small("").Sized(0.8)
	return kit.Row(0.2, indent, kit.Grow(name), state), func(r row) {
		d := p.draft()
		kit.SetVisible(indent, r.isIn)
		name.Styled(fyne.TextStyle{Bold: r.isHome}).Set(titleOf(d, r.entry))
		name.Refresh()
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
	case sortOf(d, r.entry) == "creature":
		return "creature"
	case !r.isIn && (r.isHome || r.entry[0] != p.Shows[0].Kind):
		return forms().Kinds[r.entry[0]].Noun
	}
	return ""
}

// mistakeAt is the first that is known at a path or below it, or nil.
func (w *Workshop) mistakeAt(path draft.Path) *mistake.Mistake {
	if w.outlook.verdict == nil {
		return nil
	}
	mistakes := w.outlook.verdict.Mistakes
	if at := slices.IndexFunc(mistakes, func(m mistake.Mistake) bool { return draft.Path(m.Path).Within(path) }); at >= 0 {
		return &mistakes[at]
	}
	return nil
}

func (p *stepPage) shown(shown bool) {
	switch {
	case shown:
		p.refresh = p.update
		p.update()
		if p.Preview {
			p.side.panels.Select(previewPanel)
		}
		p.reckon()
	case p.Preview:
		p.side.panels.Select(samplePanel)
	}
}

// update follows the draft. If the current entry has gone, the one in its place is current.
func (p *stepPage) update() {
	const mostUnsearched = 14
	d, all := p.draft(), p.rows()
	options := make([]kit.OptionOf[*row], len(all))
	for i := range all {
		options[i] = kit.OptionOf[*row]{ID: &all[i], Name: titleOf(d, all[i].entry)}
	}
	var found []row
	for _, option := range kit.Matching(options, p.search.Text) {
		found = append(found, *option.ID)
	}
	kit.SetVisible(p.search, len(all) > mostUnsearched || p.search.Text != "")
	p.list.Set(found)
	for r, button := range p.buttons {
		kit.SetVisible(button, r.offered(d))
	}
	at := slices.IndexFunc(found, func(r row) bool { return p.entry != nil && slices.Equal(r.entry, p.entry) })
	if current, listed := p.list.Current(); at >= 0 {
		p.list.Mark(at)
	} else if listed && (p.entry == nil || !d.Has(p.entry)) {
		p.entry = current.entry
	} else if p.entry != nil && !d.Has(p.entry) && len(p.entry) > 0 {
		p.entry = nil
	}
	p.showEntry()
}

func (p *stepPage) choose(entry draft.Path) {
	if p.entry == nil || !slices.Equal(entry, p.entry) {
		p.entry = entry
		p.showEntry()
		p.reckon()
	}
}

// open makes an entry current, whatever is being searched for.
func (p *stepPage) open(entry draft.Path) {
	p.search.Set("")
	p.update()
	p.list.MoveTo(slices.IndexFunc(p.list.Items(), func(r row) bool { return slices.Equal(r.entry, entry) }))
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
	if room := p.stage.Objects[0].(*fyne.Container); room.Objects[0] != content {
		kit.Swap(room, content)
	}
}

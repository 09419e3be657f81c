package workshop

import (
	"slices"

	"fyne.io/fyne/v2"

	"traitsmith/rules/draft"
	"traitsmith/rules/gamefile"
	"traitsmith/ui/internal/kit"
)

// control edits what is at a path. It is made once, and then shown the paths of one entry after another.
type control struct {
	kit.Object
	show func(draft.Path)
}

// form edits the entries of one kind.
type form struct {
	*stepPage
	kind    *kind
	content kit.Object
	showing draft.Path

	everything bool // the fields for few games are shown too
	fields     *fieldSet
	more       *kit.Pressable
	links      *kit.Rows[kit.Answer]
	trouble    *kit.Text
	heading    *kit.Text // in place of the name's field
	summary    *kit.Text // in place of the formulas
}

func newForm(p *stepPage, k *kind) *form {
	f := &form{stepPage: p, kind: k, trouble: kit.Warning(""), summary: kit.Body("").Wrapped()}
	f.heading = kit.Heading("").Wrapped()
	f.fields = f.newFieldSet(k.Fields)
	f.more = kit.Link("", func() {
		f.everything = !f.everything
		f.show(f.showing)
	})
	f.links = newButtons(0.1, kit.Link)
	foot := kit.Row(0.3, f.more, kit.Grow(f.links.Container))
	body := kit.Scroll(kit.Column(0.4, f.heading, f.fields.Container, f.summary, f.trouble))
	f.content = kit.Column(0, kit.Grow(body), kit.Rule(), kit.Pad(0.5, 0.15, foot))
	return f
}

func (f *form) show(entry draft.Path) {
	f.showing = entry
	f.fields.show(entry)
	f.links.Set(f.actions())
	f.more.Label.Set("Show all fields")
	if f.everything {
		f.more.Label.Set("Show fewer fields")
	}
	isSimple := f.showsSimply(entry)
	hasMore := slices.ContainsFunc(f.kind.Fields, func(def *field) bool { return def.More })
	kit.SetVisible(f.more, hasMore && !isSimple)
	if isSimple {
		f.summary.Set(summaryOf(f.draft(), entry))
	}
	kit.SetVisible(f.summary, isSimple)
	f.heading.Set(titleOf(f.draft(), entry))
	kit.SetVisible(f.heading, isSimple && forms().Simple.Kinds[entry[0]].Headed)
	if found := f.mistakeAt(entry); found != nil && len(entry) > 0 && fieldAt(found.Path) == nil {
		f.trouble.Set(withNames(f.assessment.draft, *found))
	} else {
		f.trouble.Set("")
	}
}

// focus goes to a field, or with nil, to the main one.
func (f *form) focus(def *field) {
	at := slices.IndexFunc(f.kind.Fields, func(other *field) bool { return other == def || def == nil && other.Main })
	if at < 0 || !f.fields.slots[at].Visible() || !kit.Focus(f.fields.slots[at]) {
		kit.Focus(f.fields.Container)
	}
}

// fieldSet is the fields of an entry or a row. Each gets its control when it first comes into view.
type fieldSet struct {
	*fyne.Container
	form     *form
	defs     []*field
	slots    []*fyne.Container
	controls []control
	holder   draft.Path
}

func (f *form) newFieldSet(defs []*field) *fieldSet {
	s := &fieldSet{Container: kit.Column(0.4), form: f, defs: defs, controls: make([]control, len(defs))}
	for range defs {
		slot := kit.Column(0)
		s.slots = append(s.slots, slot)
		s.Objects = append(s.Objects, slot)
	}
	return s
}

func (s *fieldSet) show(holder draft.Path) {
	same := s.holder != nil && slices.Equal(holder, s.holder)
	s.holder = holder
	for i, def := range s.defs {
		path := holder.To(def.Key)
		shown := s.form.shows(def, path) || same && s.slots[i].Visible() && hasFocus(s.slots[i]) // it is being emptied
		if shown && s.controls[i].Object == nil {
			s.controls[i] = s.form.control(def)
			kit.Fill(s.slots[i], s.controls[i].Object)
		}
		if shown {
			s.controls[i].show(path)
		}
		kit.SetVisible(s.slots[i], shown)
	}
}

func hasFocus(object kit.Object) bool {
	focused, _ := kit.Window().Canvas().Focused().(kit.Object)
	return object == focused || slices.ContainsFunc(kit.Children(object), hasFocus)
}

func isSet(d *draft.Draft, path draft.Path) bool { return d.Texts(path) != nil || d.Keys(path) != nil }

func (f *form) shows(def *field, path draft.Path) bool {
	d := f.draft()
	entry := entryOf(f.showing)
	variant := variantOf(d, entry)
	switch {
	case def.Key != "" && f.mistakeAt(path) != nil:
		return true
	case f.hidesField(def, path):
		return false
	case d.Book() != nil && len(entry) == 0 && !gamefile.HouseRulesMaySet(def.Key):
		return false
	case d.Book() != nil && def.isFixed && d.Inherits(entry):
		return false
	case variant == "always-hits" && slices.Contains(def.Unless, variant): // it does not count, even if it is set
		return false
	case def.Quiet:
		return f.everything
	case def.Key != "" && isSet(d, path):
		return true
	case def.Only != nil && !slices.Contains(def.Only, variant) || slices.Contains(def.Unless, variant):
		return false
	case def.Beside != "":
		return f.everything || isSet(d, entry.To(def.Beside))
	case def.Rare:
		return len(entry) > 0 && d.AnySets(entry[0], def.Key)
	case (def.As == "refs" || def.As == "ref") && !def.New && !hasOptions(d, def):
		return false
	}
	return !def.More || f.everything
}

func (f *form) control(def *field) control {
	switch def.As {
	case "formula", "figure", "sentence":
		return f.formula(def)
	case "group-roll":
		return f.groupRoll(def)
	case "flag":
		return f.flag(def)
	case "number":
		return f.number(def)
	case "ref":
		return f.labelled(def, f.choice(def))
	case "ruling":
		return f.labelled(def, f.ruling())
	case "refs":
		return f.labelled(def, f.chips(def))
	case "items":
		return f.labelled(def, f.kitItems(def))
	case "map":
		return f.labelled(def, f.mapControl(def))
	case "rows", "list":
		return f.labelled(def, f.listControl(def))
	case "columns":
		return f.itemFigures()
	case "paid":
		return f.paidGroups(def)
	}
	t := f.text(def, notations[def.As])
	return f.labelled(def, control{t.Field, t.show})
}

// labelled puts a label above a control, and any mistake in the label's place, so that nothing moves.
func (f *form) labelled(def *field, c control) control {
	if def.Label == "" {
		return c
	}
	label, show := f.label(def)
	return control{kit.Column(0.1, label, c.Object), func(path draft.Path) {
		show(path)
		c.show(path)
	}}
}

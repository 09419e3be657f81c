package workshop

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"traitsmith/rules/draft"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

const mostAtOnce = 300

// add asks for names, unless the recipe needs none.
func (p *stepPage) add(r *recipe) {
	_, possible := fillGaps(p.draft(), r.Keys...)
	switch {
	case r.Called != "":
		p.take(r, order{lines: []line{{name: r.Called}}})
	case r.LaysOut && r.Keys == nil:
		p.take(r, order{})
	case !possible:
		kit.Tell("Something else is needed first", "Add some scores or skills first, and then try again.")
	default:
		p.askForNames(r)
	}
}

func (p *stepPage) take(r *recipe, o order) {
	m, err := r.make(p.draft(), o)
	if kit.Failed("Nothing was added", err) {
		return
	}
	p.document.Replace(m.Draft)
	switch {
	case m.entries == nil: // the sheet has been laid out
		p.list.MoveTo(0)
		kit.Focus(p.list.Pressable)
	case len(m.entries) == 1:
		p.enter(m.entries[0])
		if field, ok := kit.Window().Canvas().Focused().(*kit.Field); ok {
			field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
			if len(o.lines) == 1 && o.lines[0].rest == "" && r.Rest != "" && field.MultiLine {
				field.SelectAll()
			}
		}
	default:
		p.reveal(m.entries[0])
		kit.Focus(p.list.Pressable)
	}
	if m.skipped != nil {
		p.Say(fmt.Sprintf("These already exist, and were skipped: %s.", strings.Join(m.skipped, ", ")))
	}
}

// homes lists the groups or lists that a recipe's entries can join, and the one that is most likely meant.
func (p *stepPage) homes(r *recipe) (options []kit.Option, likely string) {
	d := p.draft()
	of := source{Kind: r.Home.Kind}
	if of.Kind == "group" {
		of.Holding = r.Kind
	}
	for _, id := range of.ids(d) {
		home := draft.Path{of.Kind, id}
		if r.Kind == "score" && d.Book() != nil && d.Inherits(home) && !isOn(d, home.To("open"), false) {
			continue
		}
		options = append(options, kit.Option{ID: id, Name: d.Name(of.Kind, id)})
		isCurrent := len(p.entry) > 0 && (slices.Equal(p.entry, home) || idAt(d, p.entry.To(of.Kind)) == id)
		if of.Kind == "group" && (likely == "" || isCurrent) || of.Kind == "list" && id == words.IDFor(r.Home.Name) {
			likely = id
		}
	}
	return append(options, kit.Option{Name: fmt.Sprintf("A new %s, called", of.Kind)}), likely
}

func (p *stepPage) askForNames(r *recipe) {
	names := kit.NewArea(r.Example, 8, nil)
	problem := kit.Warning("").Fixed(2)
	hint := kit.Small("").Fixed(2)
	names.KeepsTabs = true
	body := kit.Column(0.5, kit.Labelled("Type or paste the names, one per line", names), hint)
	home := kit.NewChoice("Which?", nil, "", nil)
	newHome := kit.NewField("", nil)
	hint.Set(r.hint(p.draft(), ""))
	if r.Home != nil {
		options, likely := p.homes(r)
		room := kit.Grow(newHome)
		changed := func(id string) {
			kit.SetVisible(room, id == "")
			hint.Set(r.hint(p.draft(), id))
		}
		home = kit.NewChoice("Which?", options, likely, changed)
		changed(likely)
		if !isTaken(p.draft(), r.Home.Kind, r.Home.Name) {
			newHome.Set(r.Home.Name)
		}
		body.Add(kit.Labelled("Put them in", kit.Row(0.4, kit.Grow(home.Pressable), room)))
	}
	body.Add(problem)
	dialog := kit.NewDialog(strings.TrimSuffix(r.Label, "…"), body)
	add := func() {
		o := order{readLines(names.Text), home.ID(), strings.TrimSpace(newHome.Text)}
		hasItsHome := r.Home == nil || o.home != "" || o.newHome != "" && !isTaken(p.draft(), r.Home.Kind, o.newHome)
		if hasItsHome && p.handOver(r, o, names.Text, dialog.Close) {
			return
		}
		problem.Set(r.objection(p.draft(), o))
		if problem.String() == "" {
			dialog.Close()
			p.take(r, o)
		}
	}
	newHome.OnEnter = add
	names.OnKey = func(key fyne.KeyName) bool {
		isOnEmptyLastLine := strings.HasSuffix(names.Text, "\n") && names.BeforeCursor() == names.Text
		finishes := isOnEmptyLastLine && (key == fyne.KeyReturn || key == fyne.KeyEnter)
		if finishes {
			add()
		}
		return finishes
	}
	dialog.Open(dialog.Cancel(), kit.Primary("Add", add))
}

// hint says what may follow a name.
func (r *recipe) hint(d *draft.Draft, home string) string {
	const finish = "Click Add when you have finished."
	rest := "the item's numbers"
	switch {
	case r.Kind == "item" && home != "":
		var columns []string
		for _, id := range d.Texts(draft.Path{"list", home, "columns"}) {
			columns = append(columns, d.Name("column", words.ID(id)))
		}
		rest = "then: " + strings.Join(columns, ", ")
	case r.Rest != "":
		rest = "then: " + firstWords(fieldAt(draft.Path{r.Kind, "", r.Rest}).Label)
	case r.Kind != "item":
		return finish
	}
	return fmt.Sprintf("If you like, follow a name with = and %s. %s", rest, finish)
}

func (r *recipe) objection(d *draft.Draft, o order) string {
	switch {
	case o.lines == nil:
		return "Type at least one name."
	case len(o.lines) > mostAtOnce:
		return fmt.Sprintf("You can add up to %d names at a time. Remove some lines.", mostAtOnce)
	case !slices.ContainsFunc(o.lines, func(l line) bool { return !isTaken(d, r.Kind, l.name) }):
		return fmt.Sprintf("The name “%s” is already in use. Choose another.", kit.Shortened(o.lines[0].name, 40))
	case r.Home != nil && o.home == "" && (o.newHome == "" || isTaken(d, r.Home.Kind, o.newHome)):
		return fmt.Sprintf("Give the new %s a name that is not already in use.", r.Home.Kind)
	}
	return ""
}

// Package house is the editor of a campaign's house rules. It edits their TOML text, so comments written by hand stay.
package house

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"fyne.io/fyne/v2/theme"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

// Host is the window around the editor.
type Host struct {
	Characters func() ([]*rules.Sheet, error) // those that a change could make illegal; it runs in the background
	Changed    func(text rules.HouseText)     // after each edit, and with the file's own text once there is nothing to keep
	AtFigures  bool                           // it opens on the screen for the book's figures
	Saved      func()
}

type editor struct {
	Host
	file  model.HouseRules
	text  rules.HouseText
	rules *rules.RuleSet // of text

	dialog          *kit.Dialog
	problem, impact *kit.Text
	impactWork      kit.Latest
}

// Edit opens the editor on a draft of house rules, which has no mistake.
func Edit(draft model.HouseDraft, host Host) {
	current, err := draft.File.Rules.With(string(draft.Text))
	if kit.Failed("The house rules have a mistake", err) {
		return
	}
	host.Characters = sync.OnceValues(host.Characters)
	e := &editor{Host: host, file: draft.File, text: draft.Text, rules: current, problem: kit.Warning(""), impact: kit.Small("").Limited(3)}
	pages := []*kit.Page{{Title: "Budgets and rulings", Build: e.general}}
	for _, kind := range kinds {
		if kind.offered(current) {
			pages = append(pages, &kit.Page{Title: kind.title(current), Build: func() kit.Object { return e.browser(kind) }})
		}
	}
	first := 0
	if HasStandIns(current) {
		pages = append(pages, &kit.Page{Title: "The book's figures", Build: e.bookFigures})
		if host.AtFigures {
			first = len(pages) - 1
		}
	}
	tabs := kit.NewTabs(pages...)
	tabs.Select(first)
	d := kit.NewDialog("House rules for "+current.Name, kit.Column(0.3, kit.Grow(tabs.Container), e.problem))
	e.dialog, d.Width, d.Height, d.Dismiss = d, 76, 70, e.dismiss
	e.showWhoBreaks()
	d.Open(kit.Grow(e.impact), d.Cancel(), kit.Primary("Save", e.save))
}

// apply takes a new text, unless it has a mistake, which it then shows.
func (e *editor) apply(text rules.HouseText, err error) bool {
	merged := e.rules
	if err == nil {
		merged, err = e.rules.With(string(text))
	}
	if err != nil {
		_, cause, _ := strings.Cut(err.Error(), ": ") // the line of a text that the GM never sees
		e.problem.Set("That change is not taken. " + kit.Sentence(errors.New(cmp.Or(cause, err.Error()))))
		return false
	}
	e.text, e.rules = text, merged
	e.problem.Set("")
	e.Changed(text)
	e.showWhoBreaks()
	return true
}

func set[T rules.FieldValue](e *editor, value T, path ...string) bool {
	return e.apply(rules.SetField(e.text, value, path...))
}

// showWhoBreaks says which characters the rules would make illegal.
func (e *editor) showWhoBreaks() {
	rs := e.rules
	e.impactWork.Request(func() func() {
		var names []string
		why := ""
		characters, _ := e.Characters() // the library lists those that cannot be read
		for _, s := range characters {
			if fresh := rs.Evaluate(s.Build).ErrorsSince(s); len(fresh) > 0 {
				names, why = append(names, s.Build.Title()), cmp.Or(why, s.Build.Title()+": "+fresh[0].Message)
			}
		}
		return func() {
			if names == nil {
				e.impact.Colored(look.Muted).Set("These rules make no character of the campaign illegal.")
				return
			}
			e.impact.Colored(theme.ColorNameError).
				Set(fmt.Sprintf("%d would become illegal: %s.\n%s", len(names), strings.Join(names[:min(len(names), 30)], ", "), why))
		}
	})
}

func (e *editor) general() kit.Object {
	rs := e.rules
	name := kit.NewField("Such as “The Salt Coast”; it is printed on the sheets", func(text string) { set(e, text, "name") })
	name.Set(rs.HouseName)
	page := kit.Column(0.5, kit.Labelled("Name of these house rules", name))
	add := func(entry rules.Entry, control kit.Object) {
		page.Objects = append(
			page.Objects,
			kit.Card(kit.Row(0.8, kit.Grow(kit.Column(0, kit.Strong(entry.Name), kit.Small(entry.About).Wrapped())), control)),
		)
	}
	for _, budget := range rs.Budgets.All() {
		if budget.Formula != "" {
			formula := kit.NewField("", func(text string) { set(e, text, "budget", budget.ID, "amount") })
			formula.Set(budget.Formula)
			add(budget.Entry, kit.Sized(16, 0, formula))
		} else if budget.Score == "" {
			add(budget.Entry, number(budget.Amount, func(n int) bool { return set(e, n, "budget", budget.ID, "amount") }))
		}
	}
	for _, ruling := range rs.Rulings.All() {
		add(ruling.Entry, e.rulingControl(ruling))
	}
	for _, cost := range rs.Costs.All() {
		add(cost.Entry, kit.Sized(12, 0, e.numbers(cost.Steps, func(steps []int) { set(e, steps, "cost", cost.ID, "steps") })))
	}
	for _, group := range rs.Groups.All() {
		if group.Of == "score" && group.Max < rules.MaxNumber {
			add(rules.Entry{Name: "Range of the " + group.Plural}, kit.Row(0.4,
				number(group.Min, func(n int) bool { return set(e, n, "group", group.ID, "min") }), kit.Small("to"),
				number(group.Max, func(n int) bool { return set(e, n, "group", group.ID, "max") })))
		}
	}
	return kit.Scroll(page)
}

func (e *editor) rulingControl(ruling *rules.RulingDef) kit.Object {
	const aNumber = "a number"
	var options []kit.Option
	for _, choice := range ruling.Choices {
		options = append(options, kit.Option{ID: choice, Name: rules.Labelled(choice)})
	}
	chosen := ruling.Value.Text
	figure, err := strconv.Atoi(chosen)
	if err == nil {
		chosen = aNumber
	}
	if ruling.OrNumber {
		options = append(options, kit.Option{ID: aNumber, Name: "A number"})
	}
	stepper := kit.NewStepper(0, rules.MaxNumber, figure, func(n int) { set(e, n, "ruling", ruling.ID, "value") })
	stepper.Hidden = chosen != aNumber
	choice := kit.NewChoice(ruling.Name, options, chosen, func(id string) {
		kit.SetVisible(stepper.Box, id == aNumber)
		if id == aNumber {
			set(e, stepper.Value(), "ruling", ruling.ID, "value")
		} else {
			set(e, id, "ruling", ruling.ID, "value")
		}
	})
	if len(ruling.Choices) == 0 {
		return stepper.Box
	}
	return kit.Row(0.4, kit.Sized(9, 0, choice.Pressable), stepper.Box)
}

// browser lists the entries of a kind beside the form of the current one.
func (e *editor) browser(k kind) kit.Object {
	stage := kit.Column(0)
	list := kit.NewList(func() (kit.Object, func(kit.Option)) {
		name, state := kit.Body("").Limited(1), kit.Small("")
		return kit.Row(0.3, kit.Grow(name), state), func(o kit.Option) {
			name.Set(o.Name)
			state.Set(e.state(k, o.ID))
		}
	})
	var search *kit.Field
	relist := func() {
		var options []kit.Option
		for _, entry := range k.entries(e.rules) {
			options = append(options, kit.Option{ID: entry.ID, Name: entry.Name})
		}
		list.Set(kit.Matching(options, search.Text))
	}
	show := func(id string) {
		search.Set("")
		relist()
		kit.Fill(stage, kit.Body("There are none yet. What you add here is offered to the campaign's characters.").Wrapped())
		if len(list.Items()) > 0 {
			list.MoveTo(slices.IndexFunc(list.Items(), func(o kit.Option) bool { return o.ID == id }))
		}
	}
	search = list.Search("Search…", func(string) { relist() })
	list.OnCurrent = func(o kit.Option) {
		(&form{editor: e, kind: k, id: o.ID, stage: stage, changed: relist, reset: func() { show(o.ID) }}).build()
	}
	show("")
	add := kit.Button("Add a new one…", func() { e.add(k, show) })
	return kit.Panes(
		0,
		kit.Sized(18, 0, kit.Pad(0.4, 0.4, kit.Column(0.3, search, kit.Grow(list.Pressable), add))),
		kit.Rule(),
		kit.Grow(kit.Scroll(stage)),
	)
}

func find(entries []*rules.Entry, id string) *rules.Entry {
	if at := slices.IndexFunc(entries, func(entry *rules.Entry) bool { return entry.ID == id }); at >= 0 {
		return entries[at]
	}
	return nil
}

func (e *editor) state(k kind, id string) string {
	switch entry := find(k.entries(e.rules), id); {
	case entry == nil || !e.rules.Amended(k.key, id):
		return ""
	case entry.Banned:
		return "banned"
	case find(k.entries(e.rules.Base()), id) == nil:
		return "added"
	}
	return "changed"
}

func (e *editor) add(k kind, added func(id string)) {
	kit.Prompt("Add to the "+strings.ToLower(k.title(e.rules)), "What is it called?", "", "Add", func(name string) error {
		id := rules.IDFor(name)
		if id == "" || find(k.entries(e.rules), id) != nil || k.key != "archetype" && k.key != "item" && e.rules.NameOf(id) != id {
			return errors.New("it needs a name that nothing else has")
		}
		text, err := rules.SetField(e.text, name, k.key, id, "name")
		if groups := groupsOf(e.rules, k.key); err == nil && groups != nil {
			text, err = rules.SetField(text, groups[0].ID, k.key, id, "group")
		}
		if err == nil && k.begin != nil {
			text, err = k.begin(e.rules, text, id)
		}
		if e.apply(text, err) {
			added(id)
		}
		return nil
	})
}

// groupsOf lists the groups that a new entry of a kind may join.
func groupsOf(rs *rules.RuleSet, kind string) (options []kit.Option) {
	for _, group := range rs.Groups.All() {
		if group.Of == kind && (kind != "score" || group.Open) {
			options = append(options, kit.Option{ID: group.ID, Name: rules.Labelled(group.Name)})
		}
	}
	return options
}

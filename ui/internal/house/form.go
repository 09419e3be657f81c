package house

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
)

// form edits one entry. It is built afresh whenever it gains or loses a part.
type form struct {
	*editor
	kind           kind
	id             string
	stage          *fyne.Container
	changed, reset func()
	parts          []kit.Object
}

func put[T rules.FieldValue](f *form, value T, field ...string) bool {
	taken := set(f.editor, value, append([]string{f.kind.key, f.id}, field...)...)
	f.changed()
	return taken
}

func (f *form) add(part kit.Object) { f.parts = append(f.parts, part) }

func (f *form) build() {
	entry := find(f.kind.entries(f.rules), f.id)
	undo := "Back to the book"
	if find(f.kind.entries(f.rules.Base()), f.id) == nil {
		undo = "Remove it"
	}
	f.parts = nil
	f.add(kit.Row(0.5, kit.Grow(kit.Heading(entry.Name).Limited(1)), kit.Ticked("Banned", entry.Banned, func(on bool) { put(f, on, "banned") }),
		kit.Link(undo, func() {
			if f.apply(f.editor.text.Without(f.kind.key, f.id)) {
				f.reset()
			}
		})))
	f.text("Name", "name", entry.Name)
	f.text("About", "about", entry.About)
	if groups := groupsOf(f.rules, f.kind.key); len(groups) > 1 {
		f.choice("Kind", "group", groups, entry.Group)
	}
	f.kind.fields(f)
	kit.Fill(f.stage, kit.Column(0.5, f.parts...))
}

func (f *form) text(label, field, value string) {
	entry := kit.NewField("", func(text string) { put(f, text, field) })
	entry.Set(value)
	f.add(kit.Labelled(label, entry))
}

func (f *form) lines(label, field string, values []string) {
	area := kit.NewArea("", min(len(values)+1, 7), func(text string) {
		put(f, slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" }), field)
	})
	area.Set(strings.Join(values, "\n"))
	f.add(kit.Labelled(label, area))
}

// number is a stepper that goes back if its change is not taken: for typed digits, to what it was before the first.
func number(value int, take func(int) bool) kit.Object {
	var stepper *kit.Stepper
	before, typing := value, ""
	stepper = kit.NewStepper(-rules.MaxNumber, rules.MaxNumber, value, func(n int) {
		if now := stepper.Typing(); now == "" || now != typing {
			before, typing = value, now
		} else if value != before && take(before) {
			value = before
		}
		if take(n) {
			value = n
		}
		stepper.Set(value)
	})
	return stepper.Box
}

func (f *form) number(label, field string, value int) {
	f.add(kit.Row(0.5, number(value, func(n int) bool { return put(f, n, field) }), kit.Body(label)))
}

func (f *form) choice(label, field string, options []kit.Option, id string) {
	f.add(kit.Labelled(label, kit.NewChoice(label, options, id, func(id string) { put(f, id, field); f.build() }).Pressable))
}

// numbers is a field for a few whole numbers.
func (e *editor) numbers(values []int, typed func([]int)) *kit.Field {
	field := kit.NewField("Such as 1, 2, 3", func(text string) {
		parsed := []int{}
		for word := range strings.FieldsSeq(strings.NewReplacer(",", " ", "−", "-").Replace(text)) {
			n, err := strconv.Atoi(word)
			if err != nil {
				e.problem.Set("That change is not taken. “" + word + "” is not a whole number.")
				return
			}
			parsed = append(parsed, n)
		}
		typed(parsed)
	})
	field.Set(strings.ReplaceAll(strings.Trim(fmt.Sprint(values), "[]"), " ", ", "))
	return field
}

// chips shows some entries, each to be removed by a press, and a way to add another.
func chips(title string, ids []string, options []kit.Option, changed func([]string)) kit.Object {
	flow := kit.Flow(0.3)
	for i, id := range ids {
		flow.Objects = append(flow.Objects, kit.Button(nameIn(options, id)+"  ×", func() { changed(slices.Delete(slices.Clone(ids), i, i+1)) }))
	}
	flow.Objects = append(flow.Objects, kit.Link("Add…", func() {
		kit.Pick(title, options, "", func(id string) { changed(append(slices.Clone(ids), id)) })
	}))
	return flow
}

func nameIn(options []kit.Option, id string) string {
	if at := slices.IndexFunc(options, func(o kit.Option) bool { return o.ID == id }); at >= 0 {
		return options[at].Name
	}
	return rules.Labelled(id)
}

func (f *form) refs(label, field string, ids []string, options []kit.Option) {
	f.add(kit.Labelled(label, chips(label, ids, options, func(ids []string) { put(f, ids, field); f.build() })))
}

func (f *form) figures(label, field string, figures map[string]int, options []kit.Option) {
	grid := kit.Grid(20, 0.3)
	for _, id := range slices.Sorted(maps.Keys(figures)) {
		grid.Objects = append(
			grid.Objects,
			kit.Row(0.4, number(figures[id], func(n int) bool { return put(f, n, field, id) }), kit.Grow(kit.Body(nameIn(options, id)).Limited(1)),
				kit.Link("Reset", func() { f.apply(f.editor.text.Without(f.kind.key, f.id, field, id)); f.build() })),
		)
	}
	add := kit.Link("Add…", func() {
		kit.Pick(label, options, "", func(id string) { put(f, cmp.Or(figures[id], 1), field, id); f.build() })
	})
	f.add(kit.Labelled(label, kit.Column(0.2, grid, kit.Row(0, add))))
}

func (f *form) effects(effects []rules.Effect) {
	rs := f.rules
	effects = slices.Clone(effects)
	targets := options(rs.Values.Entries(), rs.Targets.Entries(), rs.Scores.Entries(), rs.Skills.Entries())
	hasDice := slices.ContainsFunc(rs.Values.All(), func(v *rules.ValueDef) bool { return v.Dice })
	store := func() { put(f, effects, "effects") }
	cards := kit.Column(0.3)
	for i := range effects {
		effect := &effects[i]
		when := kit.NewField("Always", func(text string) { effect.When = text; store() })
		when.Set(effect.When)
		dice := kit.Ticked("Dice", effect.Dice, func(on bool) { effect.Dice = on; store() })
		dice.Hidden = !hasDice
		cards.Objects = append(cards.Objects, kit.Card(kit.Column(
			0.2,
			kit.Row(0.4, kit.Grow(kit.Labelled("Amount at each level", f.numbers(effect.By, func(by []int) { effect.By = by; store() }))),
				kit.Grow(kit.Labelled("In which situation", when)), dice,
				kit.Link("Remove", func() { effects = slices.Delete(effects, i, i+1); store(); f.build() })),
			kit.Labelled(
				"Changes (with nothing here, any check)",
				chips("What does it change?", effect.On, targets, func(on []string) { effect.On = on; store(); f.build() }),
			),
			kit.Labelled(
				"Counts without being ticked in these checks",
				chips("In which checks?", effect.Always, targets, func(ids []string) { effect.Always = ids; store(); f.build() }),
			),
		)))
	}
	add := kit.Link("Add an effect…", func() {
		kit.Pick("What does it change?", targets, "", func(id string) {
			effect := rules.Effect{On: []string{id}}
			for level := range f.rules.Traits.Get(f.id).Levels {
				effect.By = append(effect.By, level+1)
			}
			if skill := rs.Skills.Get(id); skill != nil {
				effect.When, effect.Always = skill.Name, []string{id}
			} else if rs.Values.Get(id) == nil {
				effect.When = "When it applies"
			}
			effects = append(effects, effect)
			store()
			f.build()
		})
	})
	f.add(kit.Labelled("Effects on numbers", kit.Column(0.2, cards, kit.Row(0, add))))
}

func (f *form) kit(items []rules.KitItem) {
	items = slices.Clone(items)
	store := func() { put(f, items, "kit") }
	rows := kit.Column(0.2)
	for i := range items {
		item := &items[i]
		names := kit.NewField("", func(text string) { item.Names = kit.Split(text); store() })
		names.Set(strings.Join(item.Names, ", "))
		rows.Objects = append(rows.Objects, kit.Row(0.4, kit.Sized(5, 0, kit.Body(f.rules.Lists.Name(item.List))), kit.Grow(names),
			kit.Link("Remove", func() { items = slices.Delete(items, i, i+1); store(); f.build() })))
	}
	add := kit.Link("Add…", func() {
		kit.Pick("To which list?", options(f.rules.Lists.Entries()), "", func(list string) {
			items = append(items, rules.KitItem{List: list, Names: []string{"Its name"}})
			store()
			f.build()
		})
	})
	f.add(kit.Labelled("Carries one from each line", kit.Column(0.2, rows, kit.Row(0, add))))
}

package stage

import (
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules/limit"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

// initiativeForm takes everyone's initiative: typed, rolled, or left out.
type initiativeForm struct {
	*table
	draft   *scene.Scene // with the form's settings
	dialog  *kit.Dialog
	groups  [][]scene.Place // one for each field
	fields  []*kit.Field
	rows    *kit.Rows[int]
	problem *kit.Text
}

func (t *table) initiativeDialog() {
	f := &initiativeForm{table: t, draft: t.scene(), problem: kit.Warning("")}
	f.rows = kit.NewRows(kit.Grid(21, 0.3), f.row)
	f.regroup(f.draft.LikelyOrder())
	anew := kit.Ticked("Roll again every round", f.draft.EachRound, func(on bool) {
		f.draft = f.draft.Try(func(s *scene.Scene) { s.EachRound = on })
	})
	grouped := kit.Ticked("Foes of one kind share one initiative", f.draft.Grouped, func(on bool) {
		order, _ := f.read() // a field that holds no number is emptied
		f.draft = f.draft.Try(func(s *scene.Scene) { s.Grouped = on })
		f.regroup(order)
	})
	rollRest := kit.Button("Roll empty fields", func() { f.roll(false) })
	rollAll := kit.Button("Roll all", func() { f.roll(true) })
	for _, rolling := range []*kit.Pressable{rollRest, rollAll, anew} {
		rolling.Hidden = !f.draft.HasRule()
	}
	const help = "Type each fighter's initiative total. The dice to roll are shown beside the name. " +
		"The highest total acts first, and anyone left empty acts last."
	hint := kit.Small(help).Wrapped()
	body := kit.Column(0.5, hint, f.rows.Container, kit.Flow(0.5, anew, grouped), f.problem)
	f.dialog = kit.NewDialog("Initiative", body)
	f.dialog.Width = 48
	leaveOut := kit.Button("Skip initiative", f.leaveOut)
	f.dialog.Open(rollRest, rollAll, leaveOut, kit.Spacer(), f.dialog.Cancel(), kit.Primary("Apply", f.accept))
	f.fields[0].SelectAll()
}

func (f *initiativeForm) regroup(order []scene.Place) {
	f.groups = f.draft.Together(order)
	f.fields = f.fields[:min(len(f.fields), len(f.groups))]
	f.rows.Set(kit.Indexes(f.groups))
}

func (f *initiativeForm) row() (kit.Object, func(int)) {
	at := len(f.fields)
	field := kit.NewField("", func(string) { f.problem.Set("") })
	field.OnEnter = f.accept
	field.OnArrow = func(by int) {
		next := f.fields[(at+by+len(f.fields))%len(f.fields)]
		kit.Focus(next)
		next.SelectAll()
	}
	f.fields = append(f.fields, field)
	name := kit.Body("").Limited(1)
	side := stripe("")
	usual := kit.Small("")
	return kit.Row(0.4, kit.Sized(4.5, 0, field), side, kit.Grow(name), kit.Pad(0.4, 0, usual)), func(int) {
		var members []scene.Member
		for _, place := range f.groups[at] {
			m, _ := f.draft.Member(place.Who)
			members = append(members, m)
		}
		name.Set(members[0].Name())
		if len(members) > 1 {
			name.Set(f.draft.List(members))
		}
		side.Paint(sideColour(members[0].Side), "", 0)
		dice, _ := f.draft.Fighter(members[0].ID).UsualInitiative()
		usual.Set(dice)
		showInitiative(field, f.groups[at][0])
	}
}

func showInitiative(field *kit.Field, place scene.Place) {
	if place.Initiative == nil {
		field.Set("")
	} else {
		field.Set(strconv.Itoa(*place.Initiative))
	}
}

func (f *initiativeForm) roll(overwrites bool) {
	rolled := f.draft.RollOrder(f.random)
	for i, field := range f.fields {
		if overwrites || strings.TrimSpace(field.Text) == "" {
			isFirst := func(p scene.Place) bool { return p.Who == f.groups[i][0].Who }
			showInitiative(field, rolled[slices.IndexFunc(rolled, isFirst)])
		}
	}
}

// read gives everyone's place, and the first field that holds something other than a number.
func (f *initiativeForm) read() (order []scene.Place, mistaken *kit.Field) {
	for i, field := range f.fields {
		number, err := kit.ParseNumber(field.Text, -limit.Number, limit.Number)
		if err != nil && strings.TrimSpace(field.Text) != "" && mistaken == nil {
			mistaken = field
		}
		for _, place := range f.groups[i] {
			place.Initiative = nil
			if err == nil {
				place.Initiative = &number
			}
			order = append(order, place)
		}
	}
	return order, mistaken
}

func (f *initiativeForm) accept() {
	order, mistaken := f.read()
	if mistaken == nil {
		f.set(scene.Sorted(order))
		return
	}
	_, err := kit.ParseNumber(mistaken.Text, -limit.Number, limit.Number)
	f.problem.Failed(err)
	kit.Focus(mistaken)
}

func (f *initiativeForm) leaveOut() {
	order := slices.Concat(f.groups...)
	for i := range order {
		order[i].Initiative = nil
	}
	f.draft = f.draft.Try(func(s *scene.Scene) { s.EachRound = false })
	f.set(order)
}

func (f *initiativeForm) set(order []scene.Place) {
	f.dialog.Close()
	f.document.Replace(f.scene().Try(func(s *scene.Scene) {
		s.EachRound = f.draft.EachRound
		s.Grouped = f.draft.Grouped
	}).Reorder(order, f.random))
}

package stage

import (
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules/limit"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

// initiativeDialog takes everyone's initiative: typed, rolled, or left out.
func (t *table) initiativeDialog() {
	s := t.scene()
	order := s.LikelyOrder()
	eachRound := s.EachRound
	grid := kit.Grid(21, 0.3)
	problem := kit.Warning("")
	fields := make([]*kit.Field, len(order))
	show := func(places []scene.Place, wanted func(*kit.Field) bool) {
		for _, place := range places {
			field := fields[slices.IndexFunc(order, func(p scene.Place) bool { return p.Who == place.Who })]
			if place.Initiative != nil && wanted(field) {
				field.Set(strconv.Itoa(*place.Initiative))
			}
		}
	}
	var d *kit.Dialog
	set := func(order []scene.Place) {
		d.Close()
		t.document.Replace(t.scene().Try(func(s *scene.Scene) { s.EachRound = eachRound }).Reorder(order, t.random))
	}
	accept := func() {
		for i, field := range fields {
			order[i].Initiative = nil
			number, err := kit.ParseNumber(field.Text, -limit.Number, limit.Number)
			if err == nil {
				order[i].Initiative = &number
			} else if strings.TrimSpace(field.Text) != "" {
				problem.Set(kit.Sentence(err))
				kit.Focus(field)
				return
			}
		}
		set(scene.Sorted(order))
	}
	for i, place := range order {
		m, _ := s.Member(place.Who)
		dice, _ := s.Fighter(m.ID).UsualInitiative()
		fields[i] = kit.NewField(dice, func(string) { problem.Set("") })
		fields[i].OnArrow = func(by int) {
			next := fields[(i+by+len(fields))%len(fields)]
			kit.Focus(next)
			next.SelectAll()
		}
		name := kit.Body(m.Name()).Limited(1)
		grid.Add(kit.Row(0.4, kit.Sized(6, 0, fields[i]), stripe(sideColour(m.Side)), kit.Grow(name)))
	}
	all := func(*kit.Field) bool { return true }
	show(order, all)
	rollRest := kit.Button("Roll the empty ones", func() {
		show(s.RollOrder(t.random), func(field *kit.Field) bool { return strings.TrimSpace(field.Text) == "" })
	})
	rollAll := kit.Button("Roll all", func() { show(s.RollOrder(t.random), all) })
	anew := kit.Ticked("Roll anew each round", eachRound, func(on bool) { eachRound = on })
	for _, rolling := range []*kit.Pressable{rollRest, rollAll, anew} {
		rolling.Hidden = !s.HasRule()
	}
	leaveOut := kit.Button("Leave it out", func() {
		eachRound = false
		for i := range order {
			order[i].Initiative = nil
		}
		set(order)
	})
	hint := kit.Small("The highest acts first, and those left empty last.").Wrapped()
	d = kit.NewDialog("Initiative", kit.Column(0.5, hint, grid, kit.Row(0, anew), problem))
	d.Width = 48
	d.Open(rollRest, rollAll, leaveOut, kit.Spacer(), d.Cancel(), kit.Primary("Set", kit.OnSubmit(grid, accept)))
	fields[0].SelectAll()
}

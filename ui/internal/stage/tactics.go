package stage

import (
	"context"
	"fmt"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

// askTactics lets the GM reorder a member's list. It begins with the one that the weighing uses.
func (st *Stage) askTactics(m scene.Member) {
	s := st.scene()
	switch {
	case m.Tactics != nil:
		st.tacticsDialog(m, fight.Say(m.Sheet, m.Tactics))
	case st.chosen.scene != nil && st.chosen.scene.HasCastOf(s):
		st.tacticsDialog(m, st.chosen.tactics[m.ID])
	default:
		kit.Progress("Choosing tactics", func(ctx context.Context, _ func(float64)) func() {
			tactics := s.Tactics(ctx)
			isCancelled := ctx.Err() != nil
			return func() {
				if !isCancelled {
					st.tacticsDialog(m, tactics[m.ID])
				}
			}
		})
	}
}

// chosenTactics are those of the latest weighing.
type chosenTactics struct {
	scene   *scene.Scene
	tactics map[scene.ID]fight.Tactics
}

// tacticsForm is a list that is being edited.
type tacticsForm struct {
	sheet     *rules.Sheet
	list      fight.Tactics
	rows      *kit.Rows[int]
	isChanged bool
}

func (st *Stage) tacticsDialog(m scene.Member, list fight.Tactics) {
	f := &tacticsForm{sheet: m.Sheet, list: slices.Clone(list)}
	f.rows = kit.NewRows(kit.Column(0.15), f.row)
	f.rows.Set(kit.Indexes(f.list))
	keep := func(tactics []fight.Tactic) {
		st.document.Replace(st.scene().Edit(m.ID, func(m *scene.Member) { m.Tactics = tactics }))
	}
	const help = "On each turn, this fighter takes the first action in the list that is possible."
	body := kit.Column(0.5, kit.Small(help).Wrapped(), f.rows.Container, kit.Row(0, kit.Link("Add an action…", f.add)))
	d := kit.NewDialog("Tactics of "+m.Name(), kit.Scroll(body))
	d.Width, d.Height = 44, 28
	reset := kit.Link("Use automatic tactics", d.Then(func() { keep(nil) }))
	reset.Hidden = m.Tactics == nil
	d.Open(reset, kit.Spacer(), d.Cancel(), kit.Primary("Apply", d.Then(func() {
		if f.isChanged {
			keep(f.list.Stored())
		}
	})))
}

func (f *tacticsForm) set(list fight.Tactics) {
	f.list = fight.Say(f.sheet, list.Stored()) // which keeps the free ones first
	f.isChanged = true
	f.rows.Set(kit.Indexes(f.list))
}

func (f *tacticsForm) row() (kit.Object, func(int)) {
	var at int
	text := kit.Body("").Wrapped()
	move := func(by int) {
		if to := at + by; to >= 0 && to < len(f.list) {
			f.list[at], f.list[to] = f.list[to], f.list[at]
			f.set(f.list)
		}
	}
	earlier := kit.Link("Move up", func() { move(-1) })
	later := kit.Link("Move down", func() { move(+1) })
	remove := kit.Link("Remove", func() { f.set(slices.Delete(f.list, at, at+1)) })
	return kit.Row(0.2, kit.Grow(text), earlier, later, remove), func(index int) {
		at = index
		text.Set(fmt.Sprintf("%d. %s", at+1, f.list[at].Label()))
		earlier.SetEnabled(at > 0 && f.list[at-1].IsFree == f.list[at].IsFree)
		later.SetEnabled(at < len(f.list)-1 && f.list[at+1].IsFree == f.list[at].IsFree)
	}
}

// add puts a tactic first, since after a weapon it would seldom be reached.
func (f *tacticsForm) add() {
	all := fight.AllTactics(f.sheet)
	var options []kit.OptionOf[int]
	for i, t := range all {
		if !slices.ContainsFunc(f.list, func(own fight.Said) bool { return own.Same(t.Tactic) }) {
			options = append(options, kit.OptionOf[int]{ID: i, Name: t.Label()})
		}
	}
	if options == nil {
		kit.Tell("Nothing to add", "The list already has everything that this fighter can do.")
		return
	}
	kit.Pick("Add which action?", options, options[0].ID, func(i int) { f.set(slices.Insert(f.list, 0, all[i])) })
}

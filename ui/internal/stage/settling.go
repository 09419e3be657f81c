package stage

import (
	"slices"
	"strings"

	"traitsmith/model"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

// move is a way to another state of the scene. A question may come between looking at that state and going there.
type move struct {
	next func() *scene.Scene
	make func()
}

func (st *Stage) replacing(change func(*scene.Scene) *scene.Scene) move {
	next := func() *scene.Scene { return change(st.scene()) }
	return move{next, func() { st.document.Replace(next()) }}
}

// settle makes a move. If that ends the fight or takes its ending back, the campaign's characters follow in the same step.
func (st *Stage) settle(m move) {
	if !model.Settles(st.scene(), m.next()) {
		m.make()
		return
	}
	st.askAboutMissing(m, nil)
}

func (st *Stage) planned(m move, then func(*model.Settlement)) {
	if plan, err := st.Files.PlanSettlement(st.document, m.next()); !kit.Failed("Nothing was changed", err) {
		then(plan)
	}
}

// carryOut plans afresh, since a file may have changed while a question was open.
func (st *Stage) carryOut(m move) {
	st.planned(m, func(plan *model.Settlement) { kit.Failed("Nothing was changed", st.Files.Settle(plan, m.make)) })
}

func (st *Stage) askToTakeBack(m move, plan *model.Settlement) {
	lines := plan.Changes()
	if lines == nil {
		st.carryOut(m)
		return
	}
	text := "The fight goes on, and the characters' files change as follows. Wounds that have healed since, or come from " +
		"another fight, are left alone.\n\n" + strings.Join(lines, "\n\n")
	kit.Offer("Take the ending back?", text,
		kit.Answer{Label: "Take it back", Action: func() { st.carryOut(m) }}, kit.Answer{Label: "Keep the ending"})
}

// askAboutMissing asks about each member whose file was not found, but for those that the GM has left out. Then it goes on.
func (st *Stage) askAboutMissing(m move, leftOut []scene.ID) {
	st.planned(m, func(plan *model.Settlement) {
		at := slices.IndexFunc(plan.Missing, func(missing model.Missing) bool { return !slices.Contains(leftOut, missing.ID) })
		switch {
		case at >= 0:
			st.askAbout(plan.Missing[at], m, leftOut)
		case plan.TakesBack:
			st.askToTakeBack(m, plan)
		default:
			st.carryOut(m)
		}
	})
}

func (st *Stage) askAbout(missing model.Missing, m move, leftOut []scene.ID) {
	name := shortName(missing.Member)
	text := kit.Sentence(missing.Why) + " Choose the character whose wounds and award these are, " +
		"or leave " + name + " out and go on with the others. Nothing has been changed yet."
	choose := func() { st.chooseFile(missing.Member, func() { st.askAboutMissing(m, leftOut) }) }
	kit.Ask("Which character is "+name+"?", text,
		kit.Answer{Label: "Leave " + name + " out", Action: func() { st.askAboutMissing(m, append(leftOut, missing.ID)) }},
		kit.Answer{Label: "Choose a character…", Action: choose})
}

func shortName(m scene.Member) string { return kit.Shortened(m.Name(), 24) }

// chooseFile lets the GM say which of the campaign's characters a member is.
func (st *Stage) chooseFile(m scene.Member, chosen func()) {
	library := st.Files.Library()
	var options []kit.Option
	for _, c := range st.absent(library.Search(model.Query{System: m.Sheet.Build.System})) {
		options = append(options, kit.Option{ID: c.path, Name: c.sheet.Build.Title(), About: library.Link(c.path)})
	}
	if options == nil {
		kit.Tell("There is nobody to choose", "Open the campaign that "+m.Name()+" is in, or put the file back, and try again.")
		return
	}
	kit.Pick("Which character is "+shortName(m)+"?", options, "", func(path string) {
		if !kit.Failed("That character cannot be used", st.Files.Relink(st.document, m, path)) {
			chosen()
		}
	})
}

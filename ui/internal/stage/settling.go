package stage

import (
	"fmt"
	"slices"
	"strings"

	"traitsmith/model"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

// transition is a way to another state of the scene. A question may come between looking at that state and going there.
type transition struct {
	next  func() *scene.Scene
	apply func()
}

func (st *Stage) transitionBy(change func(*scene.Scene) *scene.Scene) transition {
	next := func() *scene.Scene { return change(st.scene()) }
	return transition{next, func() { st.document.Replace(next()) }}
}

// settle makes a move. If that ends the fight or takes its ending back, the campaign's characters
// follow in the same step.
func (st *Stage) settle(m transition) {
	if !model.Settles(st.scene(), m.next()) {
		m.apply()
		return
	}
	if m.next().Ended() {
		st.saveIfNew()
	}
	st.askAboutMissing(m, nil)
}

// saveIfNew puts a scene that was never saved into the campaign, since the journal is about to link to it.
func (st *Stage) saveIfNew() {
	if folder := st.Files.Library().Folder; folder != "" && st.document.Path() == "" {
		kit.Failed("The scene was not saved", st.Files.SaveInFolder(st.document, folder))
	}
}

func (st *Stage) withPlan(m transition, then func(*model.Settlement)) {
	if plan, err := st.Files.PlanSettlement(st.document, m.next()); !kit.Failed("Nothing was changed", err) {
		then(plan)
	}
}

// carryOut plans afresh, since a file may have changed while a question was open.
func (st *Stage) carryOut(m transition) {
	st.withPlan(m, func(plan *model.Settlement) { kit.Failed("Nothing was changed", st.Files.Settle(plan, m.apply)) })
}

func (st *Stage) askToTakeBack(m transition, plan *model.Settlement) {
	lines := plan.Changes()
	if lines == nil {
		st.carryOut(m)
		return
	}
	text := "The scene continues from where it ended, and the characters change as listed below. " +
		"Wounds that have healed since, or come from " +
		"another fight, are left alone.\n\n" + strings.Join(lines, "\n\n")
	kit.Offer("Undo the ending?", text,
		kit.Answer{Label: "Undo the ending", Action: func() { st.carryOut(m) }}, kit.Answer{Label: "Keep the ending"})
}

// askAboutMissing asks about each member whose file was not found, but for those that the GM has left out.
// Then it goes on.
func (st *Stage) askAboutMissing(m transition, leftOut []scene.ID) {
	st.withPlan(m, func(plan *model.Settlement) {
		at := slices.IndexFunc(plan.Missing, func(missing model.Missing) bool {
			return !slices.Contains(leftOut, missing.ID)
		})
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

func (st *Stage) askAbout(missing model.Missing, m transition, leftOut []scene.ID) {
	name := shortName(missing.Member)
	const pattern = "%s Choose the character who should get these wounds and this award, " +
		"or leave %s out and go on with the others. Nothing has been changed yet."
	text := fmt.Sprintf(pattern, kit.Sentence(missing.Why), name)
	choose := func() { st.chooseFile(missing.Member, func() { st.askAboutMissing(m, leftOut) }) }
	leaveOut := func() { st.askAboutMissing(m, append(leftOut, missing.ID)) }
	kit.Ask(fmt.Sprintf("Which character is %s?", name), text,
		kit.Answer{Label: fmt.Sprintf("Leave %s out", name), Action: leaveOut},
		kit.Answer{Label: "Choose a character…", Action: choose})
}

func shortName(m scene.Member) string { return kit.Shortened(m.Name(), 24) }

// chooseFile lets the GM say which of the campaign's characters a member is.
func (st *Stage) chooseFile(m scene.Member, chosen func()) {
	library := st.Files.Library()
	var options []kit.Option
	for _, c := range st.notInScene(library.Search(model.Query{System: m.Sheet.Build.System})) {
		options = append(options, kit.Option{ID: c.path, Name: c.sheet.Build.Title(), About: library.Link(c.path)})
	}
	if options == nil {
		const pattern = "Open the campaign that %s is in, or put the file back, and try again."
		kit.Tell("There is nobody to choose", fmt.Sprintf(pattern, m.Name()))
		return
	}
	kit.Pick(fmt.Sprintf("Which character is %s?", shortName(m)), options, "", func(path string) {
		if !kit.Failed("That character cannot be used", st.Files.Relink(st.document, m, path)) {
			chosen()
		}
	})
}

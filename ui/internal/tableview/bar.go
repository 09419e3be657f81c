package tableview

import (
	"math/rand/v2"
	"slices"
	"strings"

	"traitsmith/model"
	"traitsmith/rules/randomtable"
	"traitsmith/ui/internal/kit"
)

// bar has the button that rolls, and the last result with what can be done with it. Its size never changes.
type bar struct {
	view    *view
	content kit.Object
	text    *kit.Remark
	working *kit.Remark
	actions *kit.Rows[kit.Answer]

	result randomtable.Result
	things randomtable.Things
}

func newBar(v *view) *bar {
	b := &bar{view: v, text: kit.NewRemark(kit.Strong("")), working: kit.NewRemark(kit.Small(""))}
	b.actions = kit.NewRows(kit.Row(0), func() (kit.Object, func(kit.Answer)) {
		link := kit.Link("", nil)
		return link, func(answer kit.Answer) {
			link.Label.Set(answer.Label)
			link.Action = answer.Action
		}
	})
	roll := kit.Button(strings.TrimSpace("Roll "+kit.Shortened(v.table.Dice(), 14)), b.roll)
	roll.SetEnabled(v.table.CanRoll())
	result := kit.Column(0, b.text.Container, b.working.Container)
	b.content = kit.Sized(0, 2.8, kit.Row(0.7, roll, kit.Grow(result), b.actions.Container))
	return b
}

// table is the view's, under the path that the note has now.
func (b *bar) table(shelf *randomtable.Shelf) *randomtable.Table {
	return shelf.Table(b.view.table.Table, b.view.document.Path())
}

func (b *bar) roll() {
	shelf := b.view.shelf()
	b.show(shelf.Roll(b.table(shelf), rand.Uint64()))
}

// sceneOf takes a row's cast as it has just been rolled, or else rolls it.
func (b *bar) sceneOf(entry int) {
	const mostTries = 100 // since its dice or its links may bring nobody
	shelf := b.view.shelf()
	hasCast := func() bool { return slices.Equal(b.result.Entries, []int{entry}) && b.things.Cast != nil }
	for try := 0; try < mostTries && !hasCast(); try++ {
		b.show(shelf.RollEntry(b.table(shelf), entry, rand.Uint64()))
	}
	if hasCast() {
		b.makeScene()
	}
}

func (b *bar) show(result randomtable.Result) {
	b.result = result
	b.things = randomtable.Things{}
	if glossary := b.view.glossary; glossary != nil {
		b.things = glossary.Things(result.Text)
	}
	b.view.mark(result.Entries)
	b.text.Text.Set(strings.Join(strings.Fields(result.Text.String()+" "+strings.Join(result.Troubles, " ")), " "))
	b.working.Text.Set(strings.Join(result.Working, " · "))

	var actions []kit.Answer
	if b.things.Cast != nil {
		actions = append(actions, kit.Answer{Label: "Create scene", Action: b.makeScene})
	}
	if b.things.HasTreasure() {
		actions = append(actions, kit.Answer{Label: "Give to the party", Action: b.give})
	}
	if b.treasure() != "" && b.openScenes() != nil {
		actions = append(actions, kit.Answer{Label: "Add to a scene's treasure…", Action: b.addToTreasure})
	}
	b.actions.Set(actions)
}

// done says what has become of the result, which cannot be used a second time.
func (b *bar) done(says string, actions ...kit.Answer) {
	b.working.Text.Set(says)
	b.actions.Set(actions)
}

func (b *bar) openScenes() (options []kit.OptionOf[*model.SceneDocument]) {
	for _, document := range b.view.Files.Documents() {
		if open, isScene := document.(*model.SceneDocument); isScene && !open.Scene().Ended() {
			options = append(options, kit.OptionOf[*model.SceneDocument]{ID: open, Name: open.Scene().Name()})
		}
	}
	return options
}

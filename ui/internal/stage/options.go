package stage

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"traitsmith/rules"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

// options are the circumstances of the move that is aimed. They can be changed before its roll, and after.
type options struct {
	*turn
	content                        *fyne.Container
	modifier, difficulty           *kit.Stepper
	modifierLabel, difficultyLabel *kit.Text
	modifierCell, difficultyCell   kit.Object
	with                           *kit.Choice
	situations                     *kit.Pressable
}

func newOptions(t *turn) *options {
	const most = 999
	o := &options{turn: t, modifierLabel: kit.Small(""), difficultyLabel: kit.Small("")}
	o.modifier = kit.NewStepper(-most, most, 0, func(n int) { o.change(func(a *scene.Action) { a.Modifier = n }) })
	o.difficulty = kit.NewStepper(-most, most, 0, func(n int) { o.change(func(a *scene.Action) { a.Difficulty = n }) })
	o.modifier.OnEnter = t.enter
	o.difficulty.OnEnter = t.enter
	o.with = kit.NewChoice("With which skill?", nil, "", func(id string) {
		o.change(func(a *scene.Action) { a.With = id })
	})
	o.situations = kit.Link("", t.refocused(o.tickSituations))
	o.modifierCell = kit.Row(0.3, o.modifierLabel, o.modifier.Box)
	o.difficultyCell = kit.Row(0.3, o.difficultyLabel, o.difficulty.Box)
	o.content = kit.Flow(0.5, o.modifierCell, o.difficultyCell, kit.Sized(10, 0, o.with.Pressable), o.situations)
	return o
}

func (o *options) change(edit func(*scene.Action)) {
	edit(&o.aim.Action)
	o.aim.isChosen = true
	o.reaim()
}

func (o *options) show(s *scene.Scene) {
	isShown := o.aim != nil
	kit.SetVisible(o.content, isShown)
	if !isShown {
		return
	}
	a := o.aim.Action
	skills := []kit.Option{{Name: "No skill applies"}}
	for _, skill := range a.Move.With {
		skills = append(skills, kit.Option{ID: skill.ID, Name: skill.Name})
	}
	o.with.Set(skills, a.With)
	o.modifierLabel.Set(a.Move.Modifier)
	o.modifier.Set(a.Modifier)
	o.difficultyLabel.Set(a.Move.Target)
	o.difficulty.Set(a.Difficulty)
	o.situations.Label.Set("Situational modifiers…")
	if len(a.Ticked) > 0 {
		o.situations.Label.Set(fmt.Sprintf("Situational modifiers (%d)…", len(a.Ticked)))
	}
	kit.SetVisible(o.modifierCell, a.Move.Modifier != "")
	kit.SetVisible(o.difficultyCell, a.Move.Target != "")
	kit.SetVisible(o.content.Objects[2], a.Move.With != nil)
	kit.SetVisible(o.situations, len(s.Situations(a)) > 0)
}

func (o *options) tickSituations() {
	checks := kit.Column(0)
	for _, situation := range o.scene().Situations(o.aim.Action) {
		checks.Add(o.situationCheck(situation))
	}
	var popover *kit.Dialog
	done := kit.Primary("Done", func() { popover.Close() })
	foot := kit.Row(0, kit.Spacer(), done)
	popover = kit.Popover(28, kit.Column(0.3, kit.Small("Tick those that apply."), checks, foot))
}

func (o *options) situationCheck(situation rules.Situation) kit.Object {
	label := kit.Body(situation.Name + " (" + cmp.Or(situation.Total, situation.Sources) + ")").Limited(1)
	check := kit.NewCheck(label, func(on bool) {
		o.change(func(a *scene.Action) {
			a.Ticked = slices.DeleteFunc(slices.Clone(a.Ticked), func(id string) bool { return id == situation.ID })
			if on {
				a.Ticked = append(a.Ticked, situation.ID)
			}
		})
	})
	check.Set(slices.Contains(o.aim.Ticked, situation.ID))
	return check.Pressable
}

package stage

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"fyne.io/fyne/v2"

	"traitsmith/rules"
	"traitsmith/rules/fight"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

// actionForm settles an attack, a spell or another check. Enter rolls, and Enter again accepts.
type actionForm struct {
	*table
	dialog                     *kit.Dialog
	actor, target              *kit.ChoiceOf[scene.ID]
	move                       *kit.ChoiceOf[int]
	with                       *kit.Choice
	offered                    []fight.Move
	modifier, difficulty       *kit.Stepper
	modifierLabel, targetLabel *kit.Text
	withCell, numberCell       kit.Object
	modifierCell               kit.Object
	dice                       *kit.Field
	chance, about              *kit.Text
	diceHint, fault            *kit.Text
	result                     *resultForm
	further                    []scene.ID // targets after the first
	more                       *kit.Pressable
	anyway                     *kit.Check
	wasHelping                 bool // the move that was chosen before
	isAllowed                  bool // by the GM, though the rules say no
	again, proceed             *kit.Pressable
}

func memberOptions(s *scene.Scene) (options []kit.OptionOf[scene.ID]) {
	for _, place := range s.LikelyOrder() {
		m, _ := s.Member(place.Who)
		about := s.About(m) + " · " + lossesOf(s.Fighter(m.ID))
		if s.IsOut(m.ID) {
			about = "Out · " + about
		}
		options = append(options, kit.OptionOf[scene.ID]{ID: m.ID, Name: m.Name(), About: about})
	}
	return options
}

func (t *table) actionDialog() {
	s := t.scene()
	actor := t.actor()
	if s.Fighter(actor.ID).Moves() == nil {
		const pattern = "%s gives %s no attack or check. Type what happens as an amount, or as a condition."
		kit.Tell("Nothing to roll", fmt.Sprintf(pattern, s.Rules.Name, actor.Name()))
		return
	}
	f := &actionForm{
		table:         t,
		modifierLabel: kit.Small("").Limited(1),
		targetLabel:   kit.Small("").Limited(1),
		chance:        bigFigure(),
		about:         kit.Small("").Wrapped(),
		diceHint:      kit.Small("").Fixed(3),
		fault:         kit.Warning(""),
	}
	f.actor = kit.NewChoice("Who acts?", memberOptions(s), actor.ID, func(scene.ID) { f.offerMoves() })
	f.target = kit.NewChoice("On whom?", targetOptions(s), t.likelyTarget(actor), func(scene.ID) { f.update() })
	f.more = kit.Link("", f.pickTargets)
	f.anyway = kit.NewCheck(kit.Body("Allow it all the same"), func(on bool) {
		f.isAllowed = on
		f.update()
		kit.Focus(f.dice)
	})
	f.move = kit.NewChoice("With what?", nil, 0, func(int) { f.takeMove() })
	f.with = kit.NewChoice("Which skill?", nil, "", func(string) { f.update() })
	f.modifier = kit.NewStepper(-999, 999, 0, func(int) { f.update() })
	f.difficulty = kit.NewStepper(-999, 999, 0, func(int) { f.update() })
	f.dice = kit.NewField("Real dice, or leave it empty", func(string) { f.update() })
	f.dice.OnArrow = func(by int) { f.move.OnKey(map[int]fyne.KeyName{-1: fyne.KeyUp, +1: fyne.KeyDown}[by]) }
	f.withCell = kit.Grow(kit.Labelled("With the skill", f.with.Pressable))
	f.modifierCell = kit.Grow(kit.Column(0.1, f.modifierLabel, f.modifier.Box))
	f.numberCell = kit.Grow(kit.Column(0.1, f.targetLabel, f.difficulty.Box))
	form := kit.Column(0.4, kit.Labelled("Who acts", f.actor.Pressable), kit.Labelled("With what", f.move.Pressable),
		kit.Labelled("On whom", f.target.Pressable), kit.Row(0, f.more),
		kit.Row(0.4, f.modifierCell, f.numberCell, f.withCell), kit.Labelled("Dice", f.dice), f.diceHint)
	submit := kit.OnSubmit(form, f.enter)
	f.result = newResultForm(submit)
	verdict := kit.Column(0.4, f.chance, f.about, f.fault, kit.Row(0, f.anyway.Pressable), f.result.content)
	outcome := kit.NewBox(look.Panel, kit.Scroll(verdict))
	f.dialog = kit.NewDialog("Act", kit.Panes(1, kit.Sized(23, 0, form), kit.Grow(outcome)))
	f.dialog.Width, f.dialog.Height = 62, 38
	f.again = kit.Button("Roll again", f.roll)
	f.proceed = kit.Primary("Roll", submit)
	f.offerMoves()
	hint := kit.Small("Up and Down pick another attack or spell.").Limited(1)
	f.dialog.Open(kit.Grow(hint), f.dialog.Cancel(), f.again, f.proceed)
	kit.Focus(f.dice)
}

func (f *actionForm) offerMoves() {
	var options []kit.OptionOf[int]
	f.offered = f.scene().Fighter(f.actor.ID()).Moves()
	for i, move := range f.offered {
		options = append(options, kit.OptionOf[int]{ID: i, Name: move.Name, About: move.About})
	}
	f.move.Set(options, f.likelyMove())
	f.takeMove()
}

// likelyMove is the one that the actor has made last, or else the first that the rules allow on the target.
func (f *actionForm) likelyMove() int {
	actor := f.actor.ID()
	if last := slices.IndexFunc(f.offered, func(m fight.Move) bool { return m.Name == f.moves[actor] }); last >= 0 {
		return last
	}
	isAllowed := func(m fight.Move) bool {
		action := scene.Action{By: actor, Move: m, Targets: []scene.ID{f.target.ID()}}
		return !m.IsCheck() && f.scene().Obstacle(action) == ""
	}
	return max(slices.IndexFunc(f.offered, isAllowed), 0)
}

// chosen is empty for someone who has no moves.
func (f *actionForm) chosen() fight.Move {
	if len(f.offered) == 0 {
		return fight.Move{Kind: fight.Test}
	}
	return f.offered[f.move.ID()]
}

func (f *actionForm) takeMove() {
	move := f.chosen()
	skills := []kit.Option{{Name: "None"}}
	for _, skill := range move.With {
		skills = append(skills, kit.Option{ID: skill.ID, Name: skill.Name})
	}
	f.with.Offer(skills)
	f.aim(move)
	f.isAllowed = false
	f.anyway.Set(false)
	f.about.Set(move.About)
	f.modifierLabel.Set(move.Modifier)
	f.targetLabel.Set(move.Target)
	f.difficulty.Set(move.Default)
	kit.SetVisible(f.withCell, move.With != nil)
	kit.SetVisible(f.modifierCell, move.Modifier != "")
	kit.SetVisible(f.numberCell, move.Target != "")
	f.update()
}

// aim turns from a foe to a friend, or back, when the move is for the other kind.
func (f *actionForm) aim(move fight.Move) {
	s := f.scene()
	actor, _ := s.Member(f.actor.ID())
	target := f.target.ID()
	isFriend := target != 0 && s.SideOf(target) == s.SideOf(actor.ID)
	switch {
	case move.At == gamefile.AtSelf, move.Helps() && !isFriend:
		target = actor.ID
	case !move.Helps() && f.wasHelping:
		target = f.likelyTarget(actor)
	}
	f.wasHelping = move.Helps()
	f.further = nil
	f.target.Set(targetOptions(s), target)
}

func targetOptions(s *scene.Scene) []kit.OptionOf[scene.ID] {
	return append(memberOptions(s), kit.OptionOf[scene.ID]{Name: "Nobody"})
}

func (f *actionForm) pickTargets() {
	most := f.chosen().Targets
	isFirst := func(o kit.OptionOf[scene.ID]) bool { return o.ID == f.target.ID() }
	title := fmt.Sprintf("Who else? Up to %d more", most-1)
	kit.PickSeveral(title, "Take these", slices.DeleteFunc(memberOptions(f.scene()), isFirst), func(ids []scene.ID) {
		f.further = ids[:min(len(ids), most-1)]
		f.update()
		kit.Focus(f.dice)
	})
}

func (f *actionForm) action() scene.Action {
	action := scene.Action{By: f.actor.ID(), Move: f.chosen(), Difficulty: f.difficulty.Value(), With: f.with.ID()}
	if action.Move.Modifier != "" {
		action.Modifier = f.modifier.Value()
	}
	if first := f.target.ID(); first != 0 {
		others := slices.DeleteFunc(slices.Clone(f.further), func(id scene.ID) bool { return id == first })
		action.Targets = append([]scene.ID{first}, others...)
	}
	return action
}

// update shows the chance, and drops a result that was for other circumstances. It reports whether there can be a roll.
func (f *actionForm) update() (mayRoll bool) {
	s := f.scene()
	action := f.action()
	f.result.clear()
	f.proceed.Label.Set("Roll")
	kit.SetVisible(f.again, false)
	f.showTargets(action)
	f.diceHint.Set(diceOf(s, action))
	obstacle := s.Obstacle(action)
	f.fault.Set(obstacle)
	chance, exact, err := s.Chance(action)
	barred, isBarred := errors.AsType[rules.BarredError](err)
	mayRoll = !isBarred && (obstacle == "" || f.isAllowed)
	f.proceed.SetEnabled(mayRoll)
	kit.SetVisible(f.anyway.Pressable, !isBarred && obstacle != "")
	switch {
	case isBarred:
		f.chance.Set("Chance: " + words.Percent(0))
		f.fault.Set(barred.Reason)
	case err != nil:
		f.chance.Set("")
		f.fault.Set(kit.Sentence(err))
	case exact:
		f.chance.Set("Chance: " + words.Percent(chance))
	default:
		f.chance.Set(fmt.Sprintf("Chance: about %.0f%%", 100*chance))
	}
	return mayRoll
}

func (f *actionForm) showTargets(action scene.Action) {
	var names []string
	for _, id := range action.Targets[min(1, len(action.Targets)):] {
		m, _ := f.scene().Member(id)
		names = append(names, m.Name())
	}
	label := fmt.Sprintf("More targets, up to %d in all…", action.Move.Targets)
	if names != nil {
		label = kit.Shortened("Also on "+words.And(names), 44)
	}
	f.more.Label.Set(label)
	kit.SetVisible(f.more, action.Move.Targets > 1 && action.Targets != nil)
}

// diceOf names the dice that an action takes, in their order.
// Some are rolled only after a success, so it looks for one.
func diceOf(s *scene.Scene, action scene.Action) string {
	const tries = 20
	var most []fight.Die
	random := rand.New(rand.NewPCG(1, 1))
	for range tries {
		outcome, err := s.Resolve(action, scene.Dice{Random: random})
		if err != nil {
			return ""
		}
		most = outcome.Dice
		if outcome.Succeeds {
			break
		}
	}
	if most == nil {
		return "It takes no dice."
	}
	return fmt.Sprintf("Type them in this order: %s. Any that you leave off are rolled.", diceText(most))
}

func (f *actionForm) enter() {
	if f.result.outcome == nil {
		f.roll()
	} else {
		f.accept()
	}
}

func (f *actionForm) roll() {
	if !f.update() {
		return
	}
	faces, err := typedFaces(f.dice.Text)
	if f.fault.Failed(err) {
		return
	}
	action := f.action()
	outcome, err := f.scene().Resolve(action, scene.Dice{Typed: faces, Random: f.random})
	if f.fault.Failed(err) {
		return
	}
	f.result.show(f.scene(), action, outcome)
	f.proceed.Label.Set("Accept")
	kit.SetVisible(f.again, true)
}

func (f *actionForm) accept() {
	ruling, answered := f.result.read()
	if !answered {
		return
	}
	f.dialog.Close()
	if !f.chosen().Helps() {
		f.targets[f.actor.ID()] = f.target.ID()
	}
	f.moves[f.actor.ID()] = f.chosen().Name
	f.roster.untick()
	s := f.scene()
	action := f.action()
	action.Ruling = ruling
	outcome, _ := s.Resolve(action, scene.Dice{Kept: f.result.outcome.Dice, Random: f.random}) // as it was just now
	f.document.Replace(s.Accept(outcome))
}

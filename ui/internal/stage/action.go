package stage

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"traitsmith/rules"
	"traitsmith/rules/fight"
	"traitsmith/rules/limit"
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
	targets := append(memberOptions(s), kit.OptionOf[scene.ID]{Name: "Nobody"})
	f.target = kit.NewChoice("Against whom?", targets, t.likelyTarget(actor), func(scene.ID) {
		f.update()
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
		kit.Labelled("Against whom", f.target.Pressable), kit.Row(0.4, f.modifierCell, f.numberCell, f.withCell),
		kit.Labelled("Dice", f.dice), f.diceHint)
	submit := kit.OnSubmit(form, f.enter)
	f.result = newResultForm(submit)
	outcome := kit.NewBox(look.Panel, kit.Scroll(kit.Column(0.4, f.chance, f.about, f.fault, f.result.content)))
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
	last := slices.IndexFunc(f.offered, func(m fight.Move) bool { return m.Name == f.moves[f.actor.ID()] })
	f.move.Set(options, max(last, 0))
	f.takeMove()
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
	f.about.Set(move.About)
	f.modifierLabel.Set(move.Modifier)
	f.targetLabel.Set(move.Target)
	f.difficulty.Set(move.Default)
	kit.SetVisible(f.withCell, move.With != nil)
	kit.SetVisible(f.modifierCell, move.Modifier != "")
	kit.SetVisible(f.numberCell, move.Target != "")
	f.update()
}

func (f *actionForm) action() fight.Action {
	s := f.scene()
	action := fight.Action{
		By:         s.Fighter(f.actor.ID()),
		Move:       f.chosen(),
		Difficulty: f.difficulty.Value(),
		With:       f.with.ID(),
	}
	if action.Move.Modifier != "" {
		action.Modifier = f.modifier.Value()
	}
	if f.target.ID() != 0 {
		action.Against = new(s.Fighter(f.target.ID()))
	}
	return action
}

// update shows the chance, and drops a result that was for other circumstances.
func (f *actionForm) update() {
	action := f.action()
	f.result.clear()
	f.proceed.Label.Set("Roll")
	kit.SetVisible(f.again, false)
	f.fault.Set("")
	f.diceHint.Set(diceOf(action))
	chance, exact, err := action.Chance()
	barred, isBarred := errors.AsType[rules.BarredError](err)
	f.proceed.SetEnabled(!isBarred)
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
}

// diceOf names the dice that an action takes, in their order.
// Some are rolled only after a success, so it looks for one.
func diceOf(action fight.Action) string {
	const tries = 20
	var most []fight.Die
	random := rand.New(rand.NewPCG(1, 1))
	for range tries {
		outcome, err := action.Resolve(nil, random)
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
	return fmt.Sprintf("Type them in this order: %s. Any that you leave off are rolled.", fight.DiceText(most))
}

func (f *actionForm) enter() {
	if f.result.outcome == nil {
		f.roll()
	} else {
		f.accept()
	}
}

func (f *actionForm) roll() {
	f.update()
	var faces []int
	separates := func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' }
	for _, word := range strings.FieldsFunc(f.dice.Text, separates) {
		face, err := kit.ParseNumber(word, -limit.Number, limit.Number)
		if err != nil {
			f.fault.Set("Type what each die shows, with spaces between: 14 3 5.")
			return
		}
		faces = append(faces, face)
	}
	action := f.action()
	outcome, err := action.Resolve(faces, f.random)
	if f.fault.Failed(err) {
		return
	}
	f.result.show(f.scene(), outcome, action.Move.Kind, f.actor.ID(), f.target.ID())
	f.proceed.Label.Set("Accept")
	kit.SetVisible(f.again, true)
}

func (f *actionForm) accept() {
	outcome, answered := f.result.read()
	if !answered {
		return
	}
	f.dialog.Close()
	f.targets[f.actor.ID()] = f.target.ID()
	f.moves[f.actor.ID()] = f.chosen().Name
	f.roster.untick()
	f.document.Replace(f.scene().Act(f.actor.ID(), f.target.ID(), f.chosen(), outcome, f.random))
}

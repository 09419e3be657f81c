package stage

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

// turnView is the widgets of a turn, from the actor's name at the top to the buttons that stay at the foot.
type turnView struct {
	content                 kit.Object
	name, role, hindrance   *kit.Text
	prompt                  *kit.Text
	figures, person, burden *kit.Text
	tiles                   *moveTiles
	newsView                *newsView

	aiming               *fyne.Container
	heading, about, help *kit.Text
	fault                *kit.Text
	anyway               *kit.Check
	dice                 *realDice
	result               *resultView
	options              *options

	buttons *kit.Rows[kit.Answer]
	main    *kit.Pressable
	mainDo  func()

	targeting targeting // as the roster shows it
}

func newTurn(owner *table) *turn {
	t := &turn{table: owner}
	t.name = kit.Heading("").Limited(1)
	t.role = kit.Small("").Limited(1).Trailing()
	t.figures = kit.Small("").Sized(0.85).Limited(2)
	t.burden = kit.Caution().Sized(0.85).Limited(3)
	t.person = kit.Body("").Sized(0.85).Limited(8)
	t.hindrance = kit.Warning("")
	t.prompt = kit.Body("").Sized(0.9).Wrapped()
	t.tiles = newMoveTiles(t)
	t.newsView = newNewsView(t)
	t.result = newResultView(owner, t.showStep, t.enter, t.cancel)
	t.options = newOptions(t)
	t.aiming = t.aimingView()
	t.buttons = kit.NewRows(kit.Flow(0.3), func() (kit.Object, func(kit.Answer)) {
		var shown kit.Answer
		button := kit.Button("", t.refocused(func() { shown.Action() }))
		return button, func(answer kit.Answer) {
			shown = answer
			button.Label.Set(answer.Label)
		}
	})
	t.main = kit.Primary("", t.refocused(func() { t.mainDo() }))
	actor := kit.Column(0, kit.Row(0.4, kit.Grow(t.name), kit.Grow(t.role)), t.figures, t.person, t.burden, t.hindrance)
	step := kit.Pad(0.3, 0.3, kit.Column(0.4, t.newsView.content, t.prompt, t.aiming, t.result.content))
	// The main button stays at the bottom when the others take two lines, so that a second click finds it.
	main := kit.Column(0, kit.Spacer(), kit.Sized(12.5, 0, t.main))
	foot := kit.Column(0.25, t.options.content, kit.Panes(0.3, kit.Grow(t.buttons.Container), main))
	parts := kit.Above(9, kit.Pad(0.3, 0, kit.Column(0.3, actor, t.tiles.content)), step)
	t.content = kit.Pad(0.3, 0.2, kit.Column(0.25, kit.Grow(parts), kit.Pad(0.3, 0, foot)))
	return t
}

func (t *turn) aimingView() *fyne.Container {
	t.heading = kit.Strong("").Wrapped()
	t.about = kit.Small("").Limited(4)
	t.help = kit.Body("").Sized(0.9).Wrapped()
	t.fault = kit.Warning("")
	t.dice = newRealDice(t)
	t.anyway = kit.NewCheck(kit.Body("Allow it anyway").Sized(0.9), func(on bool) {
		t.aim.isAllowed = on
		t.aim.isChosen = true
		t.refocus()
		t.reaim()
	})
	return kit.Column(0.25, t.heading, t.about, t.help, t.fault, kit.Row(0, t.anyway.Pressable), t.dice.content)
}

func (t *turn) showActor(s *scene.Scene) {
	m, found := s.Member(t.actor)
	if !found || s.Ended() {
		for _, text := range []*kit.Text{t.name, t.role, t.figures, t.person, t.burden, t.hindrance} {
			text.Set("")
		}
		return
	}
	f := s.Fighter(m.ID)
	t.name.Set(m.Name())
	t.role.Set(t.roleIn(s, m))
	t.burden.Set(conditionsInFull(f))
	t.person.Set(personText(s, m))
	t.figures.Set("")
	t.hindrance.Set("")
	if s.IsFight() {
		t.figures.Set(figuresText(f))
	}
	if m.ID == s.Acting() {
		t.hindrance.Set(f.Hindrance())
	}
}

func (t *turn) roleIn(s *scene.Scene, m scene.Member) string {
	switch {
	case s.Round() == 0:
		return s.About(m)
	case m.ID != s.Acting():
		return "Acting out of turn"
	case s.HasActed() && s.ActionsLeft() == 0:
		return "Has acted this turn"
	}
	return "Acting now"
}

// personText has an NPC's manner and want, and outside a fight, the notes on anyone too.
func personText(s *scene.Scene, m scene.Member) string {
	var lines []string
	for _, fact := range m.Person() {
		isNotes := strings.HasSuffix(fact.Name, "otes")
		if !s.IsFight() || !isNotes && !model.IsPlayersMember(m) {
			lines = append(lines, fact.Name+": "+kit.Shortened(fact.Text, 600))
		}
	}
	return strings.Join(lines, "\n")
}

// showStep shows where the GM is between choosing and accepting.
func (t *turn) showStep() {
	s := t.scene()
	isAiming := t.aim != nil && t.proposal == nil
	t.tiles.show(s)
	t.newsView.show(s)
	t.result.show(t.proposal)
	t.options.show(s)
	kit.SetVisible(t.aiming, isAiming)
	t.prompt.Set(t.promptText(s))
	if isAiming {
		t.showAim(s)
	}
	t.showButtons(s)
	t.showHint()
	kit.LayOutAll(t.content) // texts that trade lines leave the whole as high as it was, which Fyne would not notice
	t.showTargeting()
}

func (t *turn) showAim(s *scene.Scene) {
	a := t.aim
	t.showHeading()
	t.about.Set(a.Move.About)
	t.help.Set(t.helpText())
	obstacle := s.Obstacle(a.Action)
	t.fault.Set(obstacle)
	t.anyway.Set(a.isAllowed)
	kit.SetVisible(t.anyway.Pressable, obstacle != "")
	if a.isChosen {
		t.dice.offer(s, a.Action)
	}
	kit.SetVisible(t.dice.content, a.isChosen)
}

// showHeading says what is aimed at whom, and its chance once that is known.
func (t *turn) showHeading() {
	a := t.aim
	heading := a.Move.Name
	if a.Targets != nil && t.isTarget(a.Targets[0]) {
		heading += " on " + t.namesOf(a.Targets)
	}
	prospect, isKnown := t.tiles.prospects[a.Move.Name]
	if isKnown && prospect.Err == nil {
		heading += ": " + chanceText(prospect) + " chance of success"
	}
	if costs := costText(prospect); costs != "" {
		heading += ", costs " + costs
	}
	t.heading.Set(heading)
	if prospect.IsBarred {
		t.fault.Set(prospect.Obstacle.Why)
		kit.SetVisible(t.anyway.Pressable, false)
	}
}

func (t *turn) helpText() string {
	a := t.aim
	switch {
	case !t.mayRoll(): // the obstacle says what to do
		return ""
	case !a.isChosen:
		return "This is the suggested action. Click Roll, or first choose another action or target."
	case !needsTarget(a.Move):
		return ""
	case a.Move.Targets > 1:
		const pattern = "Click up to %d targets in the list, and then click Roll."
		return fmt.Sprintf(pattern, a.Move.Targets)
	}
	return "Click Roll to roll the dice."
}

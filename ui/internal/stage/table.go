package stage

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2/theme"

	"traitsmith/rules/scene"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

// table is the page on which a scene is run: its people on the left, the turn beside them, and the notes in the panel.
// The list of people keeps the focus, and takes the keys of the commands.
type table struct {
	*Stage
	roster           *roster // the one in view
	fighters, people *roster
	turn             *turn
	advice           *advice
	aside            *aside

	amount      *kit.Field
	state, hint *kit.Text
	back, next  *kit.Pressable
	end         *kit.Pressable
	links       *kit.Rows[command]
	undoButton  *kit.Pressable
	undone      undone
	isHeld      bool // several steps are being taken, and only the last is to be shown
}

// undone is what Undo last took back. That is said for as long as the scene stays as Undo left it.
type undone struct {
	says string
	left *scene.Scene
}

// tableWidth is what the page wants, in ems. The library folds away for it.
const tableWidth = 68

func (st *Stage) runPage() page {
	t := &table{Stage: st, state: bigFigure(), hint: kit.Small("").Sized(0.85).Fixed(2)}
	t.fighters = t.newRoster((*roster).fighterRow)
	t.people = t.newRoster((*roster).personRow)
	t.roster = t.fighters
	t.advice = newAdvice(t)
	t.turn = newTurn(t)
	t.aside = newAside(t)
	t.amount = t.amountField()
	t.links = kit.NewRows(kit.Flow(0), t.commandLink)
	typing := kit.Pad(0.4, 0, kit.Column(0, t.amount, t.hint))
	left := kit.Column(0.1, kit.Grow(kit.Column(0, t.fighters.content, t.people.content)), typing)
	middle := kit.Panes(0, kit.Grow(left), kit.Rule(), kit.Grow(t.turn.content))
	keys := kit.Row(0, kit.Small("Keys:"), kit.Grow(t.links.Container))
	content := kit.Column(0, kit.Grow(middle), kit.Rule(), kit.Pad(0.4, 0.1, keys))
	return page{
		content: kit.Column(0, t.head(), kit.Grow(content)),
		side:    t.aside.content,
		show:    t.show,
		focus:   t.refocus,
		width:   tableWidth,
	}
}

func (t *table) head() kit.Object {
	t.back = kit.Button("Undo the ending…", t.refocused(t.goBack))
	t.next = kit.Button("", t.refocused(t.goOn))
	t.end = kit.Button("", t.refocused(t.whileOn(t.endDialog)))
	t.undoButton = kit.Button("Undo", t.refocused(t.undo))
	players := kit.Link("Open a window for the players", t.refocused(t.ShowPlayers))
	return kit.Pad(0.6, 0.25, kit.Row(0.4, kit.Grow(t.state), players, t.undoButton, t.back, t.next, t.end))
}

// undo says what it has taken back where the GM is looking.
func (t *table) undo() {
	if says := t.Undo(); says != "" {
		t.undone = undone{says, t.scene()}
		t.showHint()
	}
}

func (t *table) show(s *scene.Scene) {
	if t.isHeld {
		return
	}
	if s != t.undone.left {
		t.undone = undone{}
	}
	wanted := t.people
	if s.IsFight() {
		wanted = t.fighters
	}
	hasSwapped := wanted != t.roster
	t.roster = wanted
	kit.SetVisible(t.fighters.content, wanted == t.fighters)
	kit.SetVisible(t.people.content, wanted == t.people)
	if hasSwapped {
		kit.LayOutAll(wanted.content)
		kit.Dispatch(t.TakeKeyboard)
	}
	t.roster.show(s)
	t.advice.follow(s)
	t.turn.show(s)
	t.showState(s)
	t.showHint()
	t.aside.show(s)
	t.links.Set(t.linked())
}

// inOneGo shows only the last of the steps that some work takes.
func (t *table) inOneGo(work func()) {
	wasHeld := t.isHeld
	t.isHeld = true
	defer func() {
		t.isHeld = wasHeld
		t.show(t.scene())
	}()
	work()
}

// refocus gives the keyboard back to the list, and drops any amount that was left half typed.
func (t *table) refocus() {
	if t.amount.Text != "" {
		t.amount.Set("")
		t.showHint()
	}
	kit.Focus(t.roster.list.Pressable)
}

// refocused gives the keyboard back to the list, before an action that the mouse has asked for.
func (t *table) refocused(action func()) func() {
	return func() {
		t.refocus()
		action()
	}
}

// whileOn makes an action that needs a cast, and a scene that has not ended.
func (t *table) whileOn(action func()) func() {
	return func() {
		if len(t.scene().Members) > 0 && !t.scene().Ended() {
			action()
		}
	}
}

func (t *table) showState(s *scene.Scene) {
	state := "Round " + words.Number(s.Round())
	end := "End the fight…"
	switch {
	case s.Ended():
		state = "Ended"
	case !s.IsFight():
		state = s.Activity.Title()
		end = "End the scene…"
	case s.Round() == 0:
		state = "Before the fight"
	}
	t.state.Set(state)
	t.end.Label.Set(end)
	t.next.Label.Set(nextLabel(s))
	kit.SetVisible(t.back, s.Ended())
	kit.SetVisible(t.end, !s.Ended())
	kit.SetVisible(t.undoButton, !s.Ended())
}

// nextLabel says what goOn does.
func nextLabel(s *scene.Scene) string {
	switch {
	case s.Ended():
		return "Play this scene again…"
	case !s.IsFight():
		return "Start a fight…"
	case s.Round() == 0 && s.HasRule():
		return "Roll initiative"
	case s.Round() == 0:
		return "Start round 1"
	}
	return "Next turn"
}

// showHint says what Enter would do.
func (t *table) showHint() {
	s := t.scene()
	ink := look.Muted
	hint := "To wound or heal by hand, click a fighter or tick several, and type the amount above."
	switch {
	case len(s.Members) == 0:
		hint = "The scene is empty. Add characters on the Setup page."
	case s.Ended():
		hint = "The scene has ended."
	case t.amount.Text != "":
		_, says, err := s.Amount(t.amount.Text, t.roster.chosen(), t.random)
		ink = theme.ColorNameForeground
		hint = "Press Enter to " + says + "."
		if err != nil {
			ink = theme.ColorNameError
			hint = kit.Sentence(err)
		}
	case t.turn.isAwaitingTarget():
		hint = "To change the target without rolling, click a name."
	case !s.IsFight():
		hint = "Click a character to see their checks. Right-click for more."
	case s.Round() == 0:
		hint = "If your players roll their own initiative, click Initiative… below and type their totals."
	case s.IsDecided():
		ink = theme.ColorNamePrimary
		hint = "Nobody is left standing. Press E to end the fight."
		for _, side := range s.Standing() {
			hint = fmt.Sprintf("Only one side is standing: %s. Press E to end the fight.", s.SideName(side))
		}
	}
	if t.undone.left == s && t.amount.Text == "" {
		hint = t.undone.says
		ink = theme.ColorNamePrimary
	}
	t.hint.Colored(ink).Set(hint)
}

// apply logs something that has happened, and clears the ticks.
func (t *table) apply(says string, working []string, changes []scene.Change) {
	t.roster.untick()
	if says != "" || changes != nil {
		t.document.Replace(t.scene().Apply(says, working, changes, t.random))
	}
}

func (t *table) goOn() {
	switch s := t.scene(); {
	case s.Ended():
		t.askToRunAgain()
	case !s.IsFight():
		t.whileOn(t.fightDialog)()
	case len(s.Members) > 0:
		t.turn.pass()
	}
}

func (t *table) askToRunAgain() {
	const text = "This clears the log and starts the scene again with the same characters. " +
		"Campaign characters keep the wounds, awards and loot that they were given."
	kit.Ask("Run the scene again?", text,
		kit.Answer{Label: "Clear the log and restart", Action: func() {
			// The banner tells of any who are missing.
			restarted, _ := t.Files.WithNewestCast(t.document, t.scene().Restart())
			t.document.Replace(restarted)
		}})
}

func (t *table) goBack() {
	if s := t.scene(); s.Ended() {
		t.strike(slices.IndexFunc(s.Log, func(e *scene.Event) bool { return e.Ending != nil }), func() {})
	} else {
		t.document.Replace(s.Back())
	}
}

package stage

import (
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

// news is what the program has just done by itself: the foes' turns, or some rolls that follow from a step of the GM's.
// It is in the log already, and lasts until anything else happens.
type news struct {
	before, after *scene.Scene
	played        []scene.Step // if it is the foes' turns; each is an undo step

	rolls *proposal           // otherwise, whose dice can still be typed over
	next  func() *scene.Scene // that those rolls lead to
}

// logRolls takes a step whose dice can be changed afterwards. So nothing waits for the GM, and nothing can be lost.
func (t *turn) logRolls(n *news) {
	_ = n.rolls.update() // no die has been typed, so none is refused
	t.inOneGo(func() {
		t.document.Replace(n.next())
		n.after = t.scene()
		t.news = n
	})
}

// pass ends the turn, and begins the next. It accepts any result that is waiting, since a GM who has seen one takes it
// to count. That is one press, and so one undo step.
func (t *turn) pass() {
	accepted, isSound := t.takeResult()
	if !isSound {
		return
	}
	n := &news{before: accepted}
	next := n.before
	n.next = func() *scene.Scene { return next }
	n.rolls = t.newProposal(func(_ scene.Ruling, dice scene.Dice) (outcome scene.Outcome, err error) {
		next, outcome.Dice, err = n.before.NextBy(dice)
		event := next.Log[len(next.Log)-1]
		outcome.Says = event.Says
		outcome.Working = event.Working
		outcome.Changes = event.Changes
		return outcome, err
	})
	t.logRolls(n)
}

// takeAmounts logs wounds or healing. If they call for a roll, such as a save, its real dice can be typed at once.
func (t *turn) takeAmounts(changes []scene.Change) {
	t.roster.untick()
	n := &news{before: t.scene()}
	n.next = func() *scene.Scene { return n.before.Accept(n.rolls.outcome) }
	n.rolls = t.newProposal(func(ruling scene.Ruling, dice scene.Dice) (scene.Outcome, error) {
		return n.before.Propose(changes, ruling, dice)
	})
	n.rolls.isWound = true
	t.logRolls(n)
	kit.Focus(t.newsView.rolls.dice.Container)
}

// newsView shows the news, or how the scene has ended.
type newsView struct {
	*turn
	content *fyne.Container
	list    *fyne.Container
	title   *kit.Text
	entries *kit.Rows[*scene.Event]
	back    *kit.Pressable
	rolls   *resultView
}

func newNewsView(t *turn) *newsView {
	v := &newsView{turn: t, title: kit.Strong("").Sized(0.9).Limited(1)}
	v.entries = kit.NewRows(kit.Column(0), v.entry)
	v.back = kit.Link("Undo these turns", t.refocused(func() { v.takeBack(0) }))
	v.list = kit.Column(0, kit.Row(0.3, kit.Grow(v.title), v.back), v.entries.Container)
	v.rolls = newResultView(t.table, v.amend, t.refocus, t.refocus)
	v.rolls.keepOpen()
	v.content = kit.Column(0, v.list, v.rolls.content)
	return v
}

func (v *newsView) show(s *scene.Scene) {
	var events []*scene.Event
	var rolls *proposal
	switch n := v.news; {
	case s.Ended():
		v.title.Set("How the scene ended")
		events = slices.DeleteFunc(slices.Clone(s.Log), func(e *scene.Event) bool {
			return e.Ending == nil && !e.IsRemark
		})
	case n == nil:
	case n.rolls != nil && n.rolls.isWound && n.rolls.outcome.Dice != nil:
		rolls = n.rolls
	case v.isUnderWay():
	case n.rolls == nil:
		v.title.Set("What the foes did")
		events = slices.DeleteFunc(slices.Clone(s.Log[len(n.before.Log):]), (*scene.Event).IsOnlyATurn)
	case !n.rolls.isWound && (len(n.rolls.outcome.Dice) > 0 || n.before.Tell(n.rolls.outcome.Changes) != ""):
		rolls = n.rolls
	}
	v.entries.Set(events)
	v.rolls.show(rolls)
	kit.SetVisible(v.back, !s.Ended())
	kit.SetVisible(v.list, len(events) > 0)
	kit.SetVisible(v.content, len(events) > 0 || rolls != nil)
}

// amend puts the step as it now is in place of the one that was logged.
func (v *newsView) amend() {
	n := v.news
	v.inOneGo(func() {
		amended := n.next().Try(func(s *scene.Scene) { s.FightID = n.after.FightID })
		v.document.Type("the dice of entry "+strconv.Itoa(len(amended.Log)), amended)
		n.after = v.scene()
	})
}

func (v *newsView) entry() (kit.Object, func(*scene.Event)) {
	var step int
	sentence, show := v.logEntry()
	change := kit.Link("Change…", v.refocused(func() { v.reopen(step) }))
	return kit.Row(0, kit.Grow(sentence), change), func(event *scene.Event) {
		show(event)
		step = -1
		if v.news != nil && event.Deed != nil {
			hasIt := func(s scene.Step) bool { return slices.Contains(s.After.Log, event) }
			step = slices.IndexFunc(v.news.played, hasIt)
		}
		kit.SetVisible(change, step >= 0)
	}
}

// takeBack undoes the foes' steps from one of them on.
func (v *newsView) takeBack(from int) {
	steps := len(v.news.played) - from
	v.inOneGo(func() {
		for range steps {
			v.document.Undo()
		}
	})
}

// reopen goes back to one of the foes' actions, with its result waiting. So a player can roll for their own defence.
func (v *newsView) reopen(step int) {
	played := v.news.played[step]
	v.takeBack(step)
	v.aim = &aim{Action: played.Action, isChosen: true, hasOwnTargets: true}
	err := v.propose(played.Dice)
	v.showStep()
	v.fault.Failed(err)
}

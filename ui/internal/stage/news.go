package stage

import (
	"math/rand/v2"
	"slices"

	"fyne.io/fyne/v2"

	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

// news is what the program has just done by itself: the foes' turns, or the rolls between two turns.
type news struct {
	before, after *scene.Scene
	steps         int         // of undo, if it is the foes' turns
	dice          []fight.Die // otherwise
	seed          uint64
}

// pass ends the turn. What is rolled as it ends and as the next begins can be typed over afterwards.
func (t *turn) pass() {
	n := &news{before: t.scene(), seed: t.random.Uint64()}
	next, dice, _ := n.before.NextBy(scene.Dice{Random: rand.New(rand.NewPCG(n.seed, 0))}) // no die is typed
	t.document.Replace(next)
	n.after = t.scene()
	n.dice = dice
	t.news = n
}

// typeDice proposes the passing of the turn again, with the same dice.
func (t *turn) typeDice() {
	n := t.news
	var next *scene.Scene
	p := t.newProposal(func(_ scene.Ruling, dice scene.Dice) (outcome scene.Outcome, err error) {
		next, outcome.Dice, err = n.before.NextBy(dice)
		event := next.Log[len(next.Log)-1]
		outcome.Says = event.Says
		outcome.Working = event.Working
		return outcome, err
	})
	p.seed = n.seed
	p.accept = func() { t.document.Replace(next.Try(func(s *scene.Scene) { s.FightID = n.after.FightID })) }
	if p.update() == nil {
		t.propose(p)
	}
}

// newsView shows the news, or how the scene has ended.
type newsView struct {
	*turn
	content *fyne.Container
	title   *kit.Text
	entries *kit.Rows[*scene.Event]
	link    *kit.Pressable
}

func newNewsView(t *turn) *newsView {
	v := &newsView{turn: t, title: kit.Strong("").Sized(0.9).Limited(1)}
	v.entries = kit.NewRows(kit.Column(0.1), t.logEntry)
	v.link = kit.Link("", t.refocused(v.follow))
	v.content = kit.Column(0, kit.Row(0.3, kit.Grow(v.title), v.link), v.entries.Container)
	return v
}

func (v *newsView) show(s *scene.Scene) {
	var events []*scene.Event
	title, link := "As the turn passed", ""
	switch n := v.news; {
	case s.Ended():
		title = "How it ended"
		events = slices.DeleteFunc(slices.Clone(s.Log), func(e *scene.Event) bool { return e.Ending == nil })
	case n == nil || v.isUnderWay():
	case n.steps > 0:
		title, link = "What the foes did", "Take all this back"
		events = slices.DeleteFunc(slices.Clone(s.Log[len(n.before.Log):]), (*scene.Event).IsOnlyATurn)
	case len(n.dice) > 0:
		link = "Type the real dice…"
		events = s.Log[len(s.Log)-1:]
	case len(s.Log) > 0 && len(s.Log[len(s.Log)-1].Changes) > 0 && s.Round() > 1:
		events = s.Log[len(s.Log)-1:]
	}
	v.title.Set(title)
	v.link.Label.Set(link)
	v.entries.Set(events)
	kit.SetVisible(v.link, link != "")
	kit.SetVisible(v.content, len(events) > 0)
}

func (v *newsView) follow() {
	steps := v.news.steps
	if steps == 0 {
		v.typeDice()
		return
	}
	v.inOneGo(func() {
		for range steps {
			v.document.Undo()
		}
	})
}

package stage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"traitsmith/rules/scene"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

// table is the page on which the fight is run. Its one field keeps the focus, and takes both amounts and commands.
type table struct {
	*Stage
	roster      *roster
	field       *kit.Field
	state, hint *kit.Text
	back, next  *kit.Pressable
	targets     map[scene.ID]scene.ID // whom each has last acted against
	moves       map[scene.ID]string   // and with what
}

// command is something to do at the table, by its button or by its key.
type command struct {
	key   rune
	label string
	do    func()
}

func (t *table) commands() []command {
	return []command{
		{'a', "Act…", t.duringFight(t.act)},
		{'c', "Condition…", t.duringFight(t.conditionDialog)},
		{'o', "Out or in", t.duringFight(t.toggleOut)},
		{'i', "Initiative…", t.duringFight(t.initiativeDialog)},
		{'<', "Earlier", t.duringFight(func() { t.document.Replace(t.scene().Shift(t.roster.marked(), -1)) })},
		{'>', "Later", t.duringFight(func() { t.document.Replace(t.scene().Shift(t.roster.marked(), +1)) })},
		{'m', "More…", t.duringFight(t.more)},
		{'j', "Join…", t.joinDialog},
		{'l', "Log…", t.logDialog},
		{'e', "End…", t.duringFight(t.endDialog)},
		{'b', "Back", t.goBack},
		{'n', "Next turn", t.goOn},
	}
}

func (st *Stage) runPage() page {
	t := &table{
		Stage:   st,
		state:   bigFigure(),
		hint:    kit.Small("").Fixed(1),
		targets: map[scene.ID]scene.ID{},
		moves:   map[scene.ID]string{},
	}
	numbers, showNumbers := t.numbers()
	t.field = kit.NewField("−12, +5, =20, or a command's key", func(string) { t.showHint() })
	t.roster = newRoster(st, func() {
		t.showHint()
		showNumbers()
	})
	t.roster.list.OnPress = func(seat) { kit.Focus(t.field) }
	t.roster.list.OnTick = func(s seat) {
		kit.Focus(t.field)
		t.roster.tick(s.Who)
	}
	t.roster.list.OnRowMenu = func(seat) { t.refocused(t.duringFight(t.more))() }
	t.field.OnArrow = t.roster.list.Step
	t.field.OnEnter = t.enter
	t.field.OnFirstLetter = t.key
	t.field.OnKey = func(name fyne.KeyName) bool {
		if name == fyne.KeyEscape {
			t.field.Set("")
			t.roster.untick()
		}
		return name == fyne.KeyEscape
	}
	t.back = kit.Button("", t.refocused(t.goBack))
	t.next = kit.Primary("", t.refocused(t.goOn))
	links := kit.Flow(0)
	for _, c := range t.commands() {
		key := kit.Strong(strings.ToUpper(string(c.key))).Sized(0.85)
		label := kit.Row(0.25, key, kit.Small(c.label).Colored(theme.ColorNamePrimary))
		links.Add(kit.NewPressable(kit.Pad(0.35, 0.15, label), t.refocused(c.do)))
	}
	head := kit.Column(0.15, kit.Row(0.4, kit.Sized(17, 0, t.field), kit.Grow(t.state), t.back, t.next), t.hint)
	content := kit.Column(0, kit.Pad(0.6, 0.3, head), kit.Grow(t.roster.content), kit.Rule(), kit.Pad(0.3, 0.15, links))
	return page{content, numbers, func(s *scene.Scene) {
		t.roster.show(s)
		t.showState(s)
		t.showHint()
		showNumbers()
	}}
}

// refocused gives the keyboard back to the field, before an action that the mouse has asked for.
func (t *table) refocused(action func()) func() {
	return func() {
		kit.Focus(t.field)
		action()
	}
}

// duringFight makes an action that needs a cast, and a fight that has not ended.
func (t *table) duringFight(action func()) func() {
	return func() {
		if len(t.scene().Members) > 0 && !t.scene().Ended() {
			action()
		}
	}
}

func (t *table) key(letter rune) bool {
	if letter == ' ' {
		t.roster.tick(t.roster.marked())
		return true
	}
	commands := t.commands()
	at := slices.IndexFunc(commands, func(c command) bool { return c.key == unicode.ToLower(letter) })
	if at >= 0 {
		commands[at].do()
	}
	return at >= 0
}

func (t *table) showState(s *scene.Scene) {
	state := "Round " + words.Number(s.Round())
	back := "Back"
	next := "Next turn"
	switch {
	case s.Ended():
		state = "Over"
		back = "Take the ending back"
		next = "Run it again…"
	case s.Round() == 0 && s.HasRule():
		state = ""
		next = "Roll initiative"
	case s.Round() == 0:
		state = ""
		next = "Begin"
	}
	t.state.Set(state)
	t.back.Label.Set(back)
	t.next.Label.Set(next)
	kit.SetVisible(t.back, s.Round() > 0 || s.Ended())
}

// showHint says what Enter would do.
func (t *table) showHint() {
	s := t.scene()
	ink := look.Muted
	hint := ""
	switch standing := s.Standing(); {
	case len(s.Members) == 0:
		hint = "Nobody is here. Add some on the Cast page, or press J."
	case s.Ended():
		hint = s.Log[len(s.Log)-1].Says
	case t.field.Text != "":
		_, says, err := s.Amount(t.field.Text, t.roster.chosen(), t.random)
		ink = theme.ColorNameForeground
		hint = "Enter: " + says + "."
		if err != nil {
			ink = theme.ColorNameError
			hint = kit.Sentence(err)
		}
	case s.Round() == 0:
		hint = "Enter begins. To type initiative, or to leave it out, press I."
	case len(standing) == 1 && len(s.On(standing[0])) < len(s.Members):
		ink = theme.ColorNamePrimary
		hint = fmt.Sprintf("Only one side is standing: %s. Press E to end the fight.", s.SideName(standing[0]))
	default:
		hint = "Enter: next turn. Up and Down mark someone for an amount, and Space ticks several."
	}
	t.hint.Colored(ink).Set(hint)
}

func (t *table) enter() {
	if strings.TrimSpace(t.field.Text) == "" {
		t.goOn()
		return
	}
	t.duringFight(func() {
		if changes, _, err := t.scene().Amount(t.field.Text, t.roster.chosen(), t.random); err == nil {
			t.takeAmounts(changes)
		}
	})()
}

// apply logs something that has happened, and clears the ticks.
func (t *table) apply(says string, working []string, changes []scene.Change) {
	t.roster.untick()
	if says != "" || changes != nil {
		t.document.Replace(t.scene().Apply(says, working, changes, t.random))
	}
}

func (t *table) goOn() {
	if !t.scene().Ended() {
		t.document.Replace(t.scene().Next(t.random))
		return
	}
	const text = "The log is cleared, and the cast stays. The campaign's characters keep what the ending gave them."
	kit.Ask("Run it again?", text,
		kit.Answer{Label: "Clear the log", Action: func() {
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

// toggleOut is the GM's word on who is out.
func (t *table) toggleOut() {
	var changes []scene.Change
	chosen := t.roster.chosen()
	out := slices.ContainsFunc(chosen, func(id scene.ID) bool { return !t.scene().IsOut(id) })
	for _, id := range chosen {
		changes = append(changes, scene.Change{Who: id, Out: &out})
	}
	t.apply("", nil, changes)
}

func (t *table) more() {
	m, _ := t.scene().Member(t.roster.marked())
	kit.Menu(m.Name(), t.actionsOn(m)...)
}

// actor is the one whose turn it is, or else the marked one.
func (t *table) actor() scene.Member {
	m, found := t.scene().Member(t.scene().Acting())
	if !found {
		m, _ = t.scene().Member(t.roster.marked())
	}
	return m
}

// likelyTarget is the marked one, or else the actor's last target, or else the first foe that stands.
// It is 0 if there is none.
func (t *table) likelyTarget(actor scene.Member) scene.ID {
	s := t.scene()
	if marked := t.roster.marked(); marked != actor.ID {
		return marked
	}
	if last, found := s.Member(t.targets[actor.ID]); found && !s.IsOut(last.ID) && last.ID != actor.ID {
		return last.ID
	}
	var behind scene.ID // the first of the foes who stand there, in case there is no front line
	for _, place := range s.LikelyOrder() {
		switch m, _ := s.Member(place.Who); {
		case s.SideOf(m.ID) == s.SideOf(actor.ID) || s.IsOut(m.ID) || s.IsWaiting(m.ID):
		case m.Behind:
			behind = cmp.Or(behind, m.ID)
		default:
			return m.ID
		}
	}
	return behind
}

func (t *table) act() {
	if t.scene().Rules.Contest != nil {
		t.conflictDialog()
	} else {
		t.actionDialog()
	}
}

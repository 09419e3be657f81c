package stage

import (
	"slices"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

// command is something to do at the table, by its key or by its link. Without a label it has a button elsewhere.
type command struct {
	key   rune
	label string
	do    func()
}

func (t *table) commands() []command {
	commands := []command{
		{'a', t.actLabel(), t.whileOn(t.turn.begin)},
		{'s', "Other actions and checks…", t.whileOn(t.turn.search)},
		{'c', "Condition…", t.whileOn(t.conditionDialog)},
	}
	if t.scene().IsFight() {
		commands = append(commands, t.fightCommands()...)
	}
	return append(commands,
		command{'j', "Add someone…", t.joinDialog},
		command{'m', "More…", t.whileOn(t.memberMenu)},
		command{'r', "Add a remark", func() { kit.Focus(t.aside.remark) }},
		command{'l', "Full log…", func() { t.logDialog(nil) }},
		command{'t', "", t.aside.counters.add},
		command{'w', "", t.ShowPlayers},
		command{'e', "", t.whileOn(t.endDialog)},
		command{'b', "", t.goBack},
		command{'n', "", t.goOn},
	)
}

func (t *table) actLabel() string {
	if t.scene().IsFight() {
		return "Attack"
	}
	return "Roll a check"
}

func (t *table) fightCommands() []command {
	shift := func(by int) func() {
		return t.whileOn(func() { t.document.Replace(t.scene().Shift(t.roster.marked(), by)) })
	}
	return []command{
		{'f', "Take out of the fight…", t.whileOn(t.leaveMenu)},
		{'d', "Delay…", t.whileOn(t.delayMenu)},
		{'i', "Initiative…", t.whileOn(t.initiativeDialog)},
		{'<', "", shift(-1)},
		{'>', "", shift(+1)},
		{'o', "", t.whileOn(t.toggleOut)},
		{'p', "", t.whileOn(t.advice.playFoes)},
	}
}

func (t *table) linked() []command {
	return slices.DeleteFunc(t.commands(), func(c command) bool { return c.label == "" })
}

func (t *table) commandLink() (kit.Object, func(command)) {
	var shown command
	key := kit.Strong("").Sized(0.85)
	label := kit.Small("").Colored(look.Link)
	link := kit.NewPressable(kit.Pad(0.45, 0.15, kit.Row(0.25, key, label)), t.refocused(func() { shown.do() }))
	return link, func(c command) {
		shown = c
		key.Set(strings.ToUpper(string(c.key)))
		label.Set(c.label)
	}
}

// letter takes what is typed at the list. The start of an amount goes on in its field, but during an action, a number
// is for its first die.
func (t *table) letter(letter rune) {
	if unicode.IsDigit(letter) && t.turn.isUnderWay() && t.turn.focusDice() {
		kit.Window().Canvas().Focused().TypedRune(letter)
		return
	}
	if unicode.IsDigit(letter) || strings.ContainsRune("-−–+=", letter) {
		kit.Focus(t.amount)
		t.amount.TypedRune(letter)
		return
	}
	commands := t.commands()
	if at := slices.IndexFunc(commands, func(c command) bool { return c.key == unicode.ToLower(letter) }); at >= 0 {
		commands[at].do()
	}
}

// key takes the other keys that the list does not know.
func (t *table) key(name fyne.KeyName) (used bool) {
	switch name {
	case fyne.KeyReturn, fyne.KeyEnter:
		t.enter()
	case fyne.KeyEscape:
		t.roster.untick()
		t.turn.cancel()
	default:
		return false
	}
	return true
}

// enter rolls or accepts what the GM has begun, and otherwise passes the turn.
func (t *table) enter() {
	switch {
	case t.turn.isUnderWay():
		t.turn.enter()
	case t.scene().IsFight() || t.scene().Ended():
		t.goOn()
	}
}

// onEscape makes the key handler of a field that Escape leaves.
func onEscape(leave func()) func(fyne.KeyName) bool {
	return func(name fyne.KeyName) bool {
		if name == fyne.KeyEscape {
			leave()
		}
		return name == fyne.KeyEscape
	}
}

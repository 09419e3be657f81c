package stage

import (
	"math/rand/v2"
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// realDice takes the dice of a chosen move before it is rolled, with a field for each purpose. Any that stay empty are
// rolled. Its arrow keys choose the move and the target.
type realDice struct {
	*turn
	content  *fyne.Container
	rows     *kit.Rows[int]
	fields   []*kit.Field
	handfuls []fight.Handful
}

func newRealDice(t *turn) *realDice {
	d := &realDice{turn: t}
	d.rows = kit.NewRows(kit.Flow(diceGap), d.cell)
	const help = "Using real dice? Type what they show. Empty fields are rolled for you."
	d.content = kit.Column(0.1, d.rows.Container, kit.Small(help).Wrapped())
	return d
}

const diceGap = 0.8 // ems

// offer keeps what has been typed for the dice that the action still takes.
func (d *realDice) offer(s *scene.Scene, action scene.Action) {
	typed := map[string]string{}
	for i, handful := range d.handfuls {
		typed[handful.Label()] = d.fields[i].Text
	}
	d.handfuls = diceFor(s, action)
	count := max(len(d.handfuls), 1) // the arrow keys need a field
	d.fields = d.fields[:min(len(d.fields), count)]
	d.rows.Set(kit.Indexes(make([]bool, count)))
	for i, handful := range d.handfuls {
		d.fields[i].Set(typed[handful.Label()])
		delete(typed, handful.Label())
	}
}

// diceFor lists the dice of an action on its first target. Some are rolled only after a success, so it looks for one.
// It leaves out those that only a wound would call for.
func diceFor(s *scene.Scene, action scene.Action) []fight.Handful {
	const tries = 8
	action.Targets = action.Targets[:min(len(action.Targets), 1)]
	var most []fight.Die
	for try := range uint64(tries) {
		if try == tries-1 {
			action.Ruling.Succeeds = new(true)
		}
		outcome, _ := s.Resolve(action, scene.Dice{Random: rand.New(rand.NewPCG(try, 1))}) // a barred one has none
		dice := slices.DeleteFunc(outcome.Dice, func(die fight.Die) bool { return die.Whose != "" })
		if len(dice) > len(most) {
			most = dice
		}
		if outcome.Succeeds {
			break
		}
	}
	return fight.Handfuls(most)
}

func (d *realDice) clear() {
	for _, field := range d.fields {
		field.Set("")
	}
}

func (d *realDice) cell() (kit.Object, func(int)) {
	at := len(d.fields)
	label := kit.Small("").Sized(0.8)
	field := kit.NewField("", func(text string) { d.typed(at, text) })
	field.OnEnter = d.enter
	field.OnArrow = d.stepMove
	field.OnKey = func(name fyne.KeyName) bool {
		by, isSideways := map[fyne.KeyName]int{fyne.KeyLeft: -1, fyne.KeyRight: +1}[name]
		if isSideways && field.Text == "" {
			d.stepTarget(by)
			return true
		}
		return onEscape(d.cancel)(name)
	}
	d.fields = append(d.fields, field)
	return kit.Sized(6, 0, kit.Column(0, label, field)), func(int) {
		if d.handfuls == nil {
			label.Set("No dice needed")
		} else {
			label.Set(d.handfuls[at].Label())
		}
	}
}

// typed goes on to the next field at the space after a handful's last die.
func (d *realDice) typed(at int, text string) {
	d.fault.Set("")
	faces, _ := typedFaces(text)
	if at+1 < len(d.handfuls) && len(faces) == len(d.handfuls[at]) && strings.TrimRight(text, " ,;") != text {
		kit.Focus(d.fields[at+1])
	}
}

// read gives the dice that have been typed.
func (d *realDice) read() (dice []fight.Die, err error) {
	for i, handful := range d.handfuls {
		if words.IsBlank(d.fields[i].Text) {
			continue
		}
		faces, err := typedFaces(d.fields[i].Text)
		if err == nil {
			err = handful.Show(faces)
		}
		if err != nil {
			return nil, err
		}
		dice = append(dice, handful...)
	}
	return dice, nil
}

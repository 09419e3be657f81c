package stage

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"traitsmith/rules/fight"
	"traitsmith/rules/limit"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

// takeAmounts logs the wounds or the healing that the GM has typed. If they call for a roll, such as a save, it first
// asks for the real dice.
func (t *table) takeAmounts(changes []scene.Change) {
	accept := func(outcome scene.Outcome) {
		t.field.Set("")
		t.roster.untick()
		if changes != nil {
			t.document.Replace(t.scene().Accept(outcome))
		}
	}
	rolled, _ := t.scene().Propose(changes, scene.Ruling{}, scene.Dice{Random: t.random}) // no die is typed, so none is refused
	if rolled.Dice == nil {
		accept(rolled)
		return
	}
	problem := kit.Warning("")
	dice := kit.NewField("Real dice, or leave it empty", func(string) { problem.Set("") })
	const pattern = "Type them in this order: %s. Any that you leave off are rolled."
	hint := kit.Body(fmt.Sprintf(pattern, diceText(rolled.Dice))).Wrapped()
	d := kit.NewDialog("This wound calls for a roll", kit.Column(0.4, hint, dice, problem))
	d.OpenForm("Roll", func() {
		faces, err := typedFaces(dice.Text)
		if problem.Failed(err) {
			return
		}
		if outcome, err := t.scene().Propose(changes, scene.Ruling{}, scene.Dice{Typed: faces, Random: t.random}); !problem.Failed(err) {
			d.Close()
			accept(outcome)
		}
	})
	kit.Focus(dice)
}

func typedFaces(text string) (faces []int, err error) {
	separates := func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' }
	for _, word := range strings.FieldsFunc(text, separates) {
		face, err := kit.ParseNumber(word, -limit.Number, limit.Number)
		if err != nil {
			return nil, errors.New("type what each die shows, with spaces between: 14 3 5")
		}
		faces = append(faces, face)
	}
	return faces, nil
}

// diceText names some dice in their order.
func diceText(dice []fight.Die) string {
	var labels []string
	for _, handful := range fight.Handfuls(dice) {
		labels = append(labels, handful.Label())
	}
	return strings.Join(labels, ", ")
}

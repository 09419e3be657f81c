// Package values shows a character's derived values, their working, and its problems.
package values

import (
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/display"
	"traitsmith/rules/fight"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
)

// Panel lists every value with its working, and then the facts, the attacks and the situational modifiers.
func Panel(v *live.View) kit.Object {
	values := live.Rows(v, kit.Column(0), display.Values, func() (kit.Object, func(rules.Value)) {
		var id string
		row, show := FigureRow()
		return kit.NewPressable(row, func() { Explain(v, id) }), func(value rules.Value) {
			id = value.Def.ID
			show(value.Def.Name, value.Text(), explanation(value))
		}
	})
	facts := kit.NewRows(kit.Column(0), func() (kit.Object, func(rules.Fact)) {
		row, show := FigureRow()
		return row, func(fact rules.Fact) { show(fact.Name, "", fact.Text) }
	})
	situations := kit.NewRows(kit.Column(0), func() (kit.Object, func(rules.Situation)) {
		row, show := FigureRow()
		return row, func(s rules.Situation) { show(s.Name, s.Total, s.Sources) }
	})
	heading := kit.Heading("Situational modifiers").Wrapped()
	v.Bind(func(s *rules.Sheet) {
		if display.IsByNumbers(s) { // its facts follow from scores that nobody chose
			facts.Set(nil)
		} else {
			facts.Set(s.Facts)
		}
		situations.Set(s.Situations())
		kit.SetVisible(heading, len(s.Modifiers) > 0)
	})
	attacks := Table(v, func(s *rules.Sheet) []rules.Block { return []rules.Block{display.Attacks(s, fight.Table(s))} })
	return kit.Scroll(kit.Column(0.2, values.Container, facts.Container, attacks, heading, situations.Container))
}

// explanation is the line under a value. It is empty where it would only repeat the value.
func explanation(value rules.Value) string {
	working := value.Brief()
	number := words.Number(value.Number)
	if working == number || strings.EqualFold(working, value.Def.Name+" "+number) {
		return ""
	}
	return working
}

// FigureRow is a name and its figure, above a working.
func FigureRow() (kit.Object, func(name, figure, working string)) {
	name := kit.Body("").Wrapped()
	figure := kit.Strong("").Trailing()
	working := kit.Small("").Sized(0.85).Wrapped()
	return kit.Pad(0.2, 0.15, kit.Column(0, kit.Row(0.4, kit.Grow(name), figure), working)), func(n, f, w string) {
		name.Set(n)
		figure.Set(f)
		working.Set(w)
	}
}

// SecretReason labels the box that keeps a reason out of a player's copy.
const SecretReason = "Hide the reason from the player"

// Explain opens a value: its working, and the GM's way to adjust it.
func Explain(v *live.View, id string) {
	value := v.Sheet().Value(id)
	secret := false
	amount := kit.NewStepper(-limit.Number, limit.Number, 0, nil)
	reason := kit.NewField("Your reason, which is shown with the value", nil)
	adjustment := kit.Row(0.4, amount.Box, kit.Grow(reason))
	body := kit.Column(0.6,
		kit.Body("= "+value.Working.String()).Sized(1.15).Wrapped(),
		kit.Small(value.Def.About).Wrapped(),
		kit.Rule(),
		kit.Labelled("As the GM, you can add to this value or subtract from it:", adjustment),
		kit.Row(0, kit.Ticked(SecretReason, false, func(on bool) { secret = on })),
	)
	d := kit.NewDialog(value.Def.Name+" "+value.Text(), body)
	adjust := kit.OnSubmit(body, d.Then(func() {
		if amount.Value() != 0 {
			v.Edit(func(b *character.Build) {
				b.Adjustments = append(b.Adjustments,
					character.Adjustment{
						Value:  id,
						Amount: amount.Value(),
						Reason: strings.TrimSpace(reason.Text),
						Secret: secret,
					})
			})
		}
	}))
	d.Open(kit.Button("Close", d.Close), kit.Primary("Adjust the value", adjust))
}

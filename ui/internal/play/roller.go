package play

import (
	"fmt"
	"math"
	"strings"
	"time"

	"fyne.io/fyne/v2/theme"

	"traitsmith/rules"
	"traitsmith/rules/dice"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
	"traitsmith/ui/internal/look"
)

// Roller is the dialog that rolls any formula, and charts its odds.
// It keeps its formula and its rolls between showings.
type Roller struct {
	character *rules.Sheet // whose names the formula may use; nil for none
	formula   *dice.Formula
	odds      *dice.Odds
	oddsWork  kit.Latest
	rolls     []string

	dialog          *kit.Dialog
	text            *kit.Field
	target          *kit.Stepper
	targetChosen    bool
	whose, reading  *kit.Text
	total, chance   *kit.Text
	working, mean   *kit.Text
	earlier         *kit.Text
	names, rollOnce *kit.Pressable
	otherReading    *kit.Pressable
	chart           *chart
}

// NewRoller prepares the dialog.
func NewRoller() *Roller {
	r := &Roller{
		whose:    kit.Small("").Limited(1),
		reading:  kit.Small("").Fixed(2),
		chart:    newChart(),
		mean:     kit.Small("").Limited(1).Trailing(),
		total:    kit.Strong("").Sized(2.2).Colored(theme.ColorNamePrimary).Centered().Limited(1),
		chance:   kit.Strong("").Sized(1.3).Limited(1),
		working:  kit.Body("").Fixed(2),
		earlier:  kit.Small("").Fixed(1),
		oddsWork: kit.Latest{Delay: 60 * time.Millisecond},
	}
	r.text = kit.NewField("Type dice, such as d20 + 5 or 2d6 + 3", func(string) { r.read() })
	r.target = kit.NewStepper(-limit.Number, limit.Number, 0, func(int) {
		r.targetChosen = true
		r.showOdds()
	})
	r.names = kit.Link("Add a score or skill…", r.addName)
	r.otherReading = kit.Link("", r.takeOtherReading)
	r.rollOnce = kit.Primary("Roll", r.roll)
	r.text.OnEnter = r.roll
	r.target.OnEnter = r.roll
	r.text.Set("2d6")
	r.dialog = kit.NewDialog("Roll dice", kit.Column(0.35,
		kit.Row(0.4, kit.Grow(r.text), r.rollOnce),
		kit.Row(0.4, kit.Grow(r.whose), r.names),
		kit.Row(0.4, kit.Grow(r.reading), r.otherReading),
		kit.Card(kit.Row(0.6, kit.Sized(6, 3.2, r.total), kit.Grow(kit.Column(0, r.working, r.earlier)))),
		kit.Row(0.5, kit.Body("Chance to roll at least"), r.target.Box, kit.Grow(r.chance), kit.Grow(r.mean)),
		kit.Sized(0, 7.6, r.chart.Container)))
	r.dialog.Width = 48
	return r
}

// Show opens the dialog, with a character's names if one is given.
func (r *Roller) Show(character *rules.Sheet) {
	r.character = character
	r.whose.Set("Open a character to add their scores and skills to a roll.")
	if character != nil {
		r.whose.Set(fmt.Sprintf("You can use the scores and skills of %s.", character.Build.Title()))
	}
	kit.SetVisible(r.names, character != nil)
	r.read()
	const tables = "Looking for random tables? Write a table in any note, and click the Roll button above it."
	r.dialog.Open(kit.Grow(kit.Small(tables).Limited(2)), kit.Button("Close", r.dialog.Close))
	r.text.SelectAll()
}

func (r *Roller) complain(err error) {
	r.reading.Colored(theme.ColorNameWarning).Set(kit.Sentence(err))
}

// read follows the text, and has its odds worked out in the background.
func (r *Roller) read() {
	f, err := dice.Parse(r.text.Text, r.character)
	r.formula = f
	r.odds = nil
	r.rollOnce.SetEnabled(err == nil)
	kit.SetVisible(r.otherReading, err == nil && f.Doubt() != nil)
	if err != nil {
		r.complain(err)
		r.showOdds()
		return
	}
	r.showReading()
	r.chance.Set("…")
	r.oddsWork.Request(func() func() {
		odds, err := f.Odds()
		return func() {
			switch {
			case f != r.formula:
				return
			case err != nil:
				r.complain(err)
			default:
				r.odds = &odds
			}
			r.showOdds()
		}
	})
}

// showReading says how the formula was read, and in words where other programs would read it otherwise.
func (r *Roller) showReading() {
	doubt := r.formula.Doubt()
	if doubt == nil {
		r.reading.Colored(look.Muted).Set("Read as: " + r.formula.String())
		return
	}
	r.reading.Colored(theme.ColorNameForeground).Set(doubt.Reading)
	r.otherReading.Label.Set(words.Capitalised(doubt.Purpose) + " instead")
}

func (r *Roller) takeOtherReading() {
	r.text.Set(r.formula.Doubt().Other)
	kit.Focus(r.text)
	r.read()
}

func (r *Roller) showOdds() {
	const mostBars = 21
	if r.odds == nil {
		r.chance.Set("")
		r.mean.Set("")
		r.chart.show("", nil)
		return
	}
	if !r.targetChosen {
		r.target.Set(int(min(max(math.Ceil(r.odds.Mean-1e-9), -limit.Number), limit.Number)))
	}
	r.chance.Set(words.Percent(r.odds.AtLeast(r.target.Value())))
	r.mean.Set(strings.Replace(fmt.Sprintf("Average: %.2f", r.odds.Mean+1e-9), "-", "−", 1))
	bars := r.odds.Bars(mostBars)
	if widest := max(-bars[0].Low, bars[len(bars)-1].Low); widest > 999 { // their labels need more room
		bars = r.odds.Bars(mostBars / 2)
	}
	axis := "Result"
	if width := bars[0].High - bars[0].Low + 1; width > 1 {
		axis = fmt.Sprintf("group of %d results, starting at the number shown", width)
	}
	var curve []rules.Odds
	for _, bar := range bars {
		reaches := bar.High >= r.target.Value()
		curve = append(curve, rules.Odds{Label: words.Number(bar.Low), Chance: bar.Chance, Current: reaches})
	}
	r.chart.showFilling(axis, curve)
}

func (r *Roller) roll() {
	const remembered = 12
	if r.formula == nil {
		return
	}
	roll, err := r.formula.Roll(live.Dice())
	if err != nil {
		r.complain(err)
		return
	}
	if label := r.formula.Label(); label != "" {
		roll.Working = words.Capitalised(label) + ": " + roll.Working
	}
	if roll.DividedByZero {
		roll.Working += ". A division by zero counts as 0."
	}
	r.total.Set(words.Number(roll.Total))
	r.working.Set(roll.Working)
	if r.rolls != nil {
		r.earlier.Set("Earlier rolls: " + strings.Join(r.rolls, ", "))
	}
	r.rolls = append([]string{words.Number(roll.Total)}, r.rolls[:min(len(r.rolls), remembered-1)]...)
}

func (r *Roller) addName() {
	s := r.character
	var options []kit.Option
	offer := func(kind, id, title, figure string) {
		for _, name := range []string{id, kind + "." + id} { // the kind is needed only where an id has two
			if _, err := dice.Parse(name, s); err == nil {
				options = append(options, kit.Option{ID: name, Name: title + " " + figure, About: name})
				return
			}
		}
	}
	for _, score := range s.Scores {
		offer("score", score.Def.ID, score.Def.Name, words.Number(score.Number))
	}
	for _, value := range s.Values {
		offer("value", value.Def.ID, value.Def.Name, value.Text())
	}
	for _, skill := range s.Skills {
		offer("skill", skill.ID, skill.Def.Name, words.Number(skill.Level))
	}
	kit.Pick("Add which score or skill?", options, "", func(name string) {
		text := strings.TrimSpace(r.text.Text)
		if text != "" && !strings.ContainsAny(text[len(text)-1:], "+-*/(,<>=") {
			text += " +"
		}
		r.text.Set(strings.TrimSpace(text + " " + name))
		r.read()
		kit.Focus(r.text)
	})
}

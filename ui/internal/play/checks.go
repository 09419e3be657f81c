package play

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
)

type checks struct {
	*live.View
	characters OpenCharacters
	casting    *casting
	trial      rules.Trial
	ticked     []string
	rolls      []string
	rolledFor  string // the check

	check, with              *kit.Choice
	against                  *kit.ChoiceOf[*model.Document]
	target, modifier, dice   *kit.Stepper
	targetName, modifierName *kit.Text
	withRow, targetRow       kit.Object
	againstRow, modifierRow  kit.Object
	askSituations            *kit.Text
	situations               *kit.Rows[rules.Situation]
	chance, outcome, working *kit.Text
	roll                     *kit.Pressable
	chart                    *chart
	others, history          *kit.Rows[string]
}

// Checks is the panel that gives the exact chance of a check, and rolls it.
func Checks(v *live.View, characters OpenCharacters) kit.Object {
	c := &checks{
		View:         v,
		characters:   characters,
		casting:      newCasting(v, characters),
		chart:        newChart(),
		others:       kit.Lines(kit.Small),
		history:      kit.Lines(kit.Body),
		targetName:   kit.Small(""),
		modifierName: kit.Small(""),
		chance:       kit.Strong("").Sized(2).Colored(theme.ColorNamePrimary),
		outcome:      kit.Body("").Limited(2),
		working:      kit.Small("").Wrapped(),
	}
	stepped := func(int) { c.update() }
	c.check = kit.NewChoice("Which check?", nil, "", func(string) {
		c.target.Set(c.current().Default)
		c.update()
	})
	c.with = kit.NewChoice("With which skill?", nil, "", func(string) { c.update() })
	c.against = kit.NewChoice("Against whom?", nil, nil, func(*model.Document) { c.update() })
	c.target = kit.NewStepper(-1000, 1000, 0, stepped)
	c.modifier = kit.NewStepper(-1000, 1000, 0, stepped)
	c.dice = kit.NewStepper(1, 40, 4, stepped)
	c.withRow = kit.Grow(c.with.Pressable)
	c.targetRow = kit.Grow(kit.Column(0, c.targetName, c.target.Box))
	c.modifierRow = kit.Grow(kit.Column(0, c.modifierName, c.modifier.Box))
	c.againstRow = kit.Labelled("Against", kit.Row(0.3, kit.Grow(c.against.Pressable), c.dice.Box))
	c.askSituations = kit.Small("Tick any that apply to this roll:")
	c.situations = kit.NewRows(kit.Column(0), c.situationRow)
	c.roll = kit.Primary("Roll", c.rollOnce)
	c.target.Set(c.current().Default)
	v.Bind(func(*rules.Sheet) { c.update() })
	return kit.Scroll(kit.Column(0.4,
		kit.Row(0.3, kit.Grow(c.check.Pressable), c.withRow),
		c.againstRow,
		c.casting.targetRow,
		kit.Row(0.3, c.modifierRow, c.targetRow),
		c.askSituations,
		c.situations.Container,
		kit.Card(kit.Row(0.5, c.chance, kit.Grow(c.outcome), c.roll)),
		c.casting.offer,
		c.history.Container,
		c.working,
		c.chart.Container,
		c.others.Container,
	))
}

func (c *checks) current() rules.Check {
	all := c.Sheet().Checks()
	var options []kit.Option
	for _, check := range all {
		options = append(options, kit.Option{ID: check.ID, Name: check.Name})
	}
	c.check.Offer(options)
	return all[slices.IndexFunc(all, func(check rules.Check) bool { return check.ID == c.check.ID() })]
}

// attempt reads the form, and shows only the parts of it that the check has.
func (c *checks) attempt() rules.Attempt {
	check := c.current()
	skills := []kit.Option{{Name: "No skill applies"}}
	for _, skill := range check.With {
		skills = append(skills, kit.Option{ID: skill.ID, Name: skill.Name})
	}
	c.with.Offer(skills)
	opponents := c.characters.options(c.Sheet().Build.System, "A number of dice:")
	if !check.ByDice && len(opponents) > 1 {
		opponents = opponents[1:]
	}
	c.against.Offer(opponents)
	c.targetName.Set(check.Target)
	c.modifierName.Set(check.Modifier)
	kit.SetVisible(c.modifierRow, check.Modifier != "")
	kit.SetVisible(c.withRow, check.With != nil)
	kit.SetVisible(c.targetRow, check.Target != "")
	kit.SetVisible(c.againstRow, check.Opposed)
	kit.SetVisible(c.dice.Box, c.against.ID() == nil)

	attempt := rules.Attempt{Check: check.ID, With: c.with.ID(), Ticked: c.ticked}
	if check.Modifier != "" {
		attempt.Modifier = c.modifier.Value() + c.casting.spell.Handicap
	}
	if check.Target != "" {
		attempt.Target = new(c.target.Value())
	}
	if check.Opposed {
		attempt.Against = chosenSheet(c.against)
		attempt.AgainstDice = c.dice.Value()
	}
	return attempt
}

func (c *checks) update() {
	c.casting.follow(c.current().ID)
	trial, err := c.Sheet().Prepare(c.attempt())
	if trial.Working != c.trial.Working || c.check.ID() != c.rolledFor { // those rolls were of something else
		c.rolls = nil
		c.history.Set(nil)
	}
	c.trial = trial
	c.rolledFor = c.check.ID()
	c.chance.Set(words.Percent(trial.Chance))
	if err != nil {
		c.chance.Set("")
		trial.Outcome = kit.Sentence(err)
	}
	c.outcome.Set(outcomeText(trial, err))
	c.working.Set(trial.Working)
	c.roll.SetEnabled(err == nil && !trial.Barred)
	c.situations.Set(trial.Situations)
	kit.SetVisible(c.askSituations, len(trial.Situations) > 0)
	c.chart.show(trial.Axis, trial.Curve)
	var others []string
	for _, other := range trial.Others {
		others = append(others, other.Label+": "+words.Percent(other.Chance))
	}
	c.others.Set(others)
}

func (c *checks) situationRow() (kit.Object, func(rules.Situation)) {
	var id string
	check := kit.NewCheck(kit.Body("").Sized(0.9).Wrapped(), func(on bool) {
		c.ticked = slices.DeleteFunc(c.ticked, func(other string) bool { return other == id })
		if on {
			c.ticked = append(c.ticked, id)
		}
		c.update()
	})
	return check.Pressable, func(situation rules.Situation) {
		id = situation.ID
		check.Label.Set(words.WithDetail(situation.Name, situation.Sources))
		check.Set(slices.Contains(c.ticked, id))
	}
}

func (c *checks) rollOnce() {
	const remembered = 4
	dice, says, err := c.rolled()
	if kit.Failed("This check cannot be rolled", err) {
		return
	}
	latest := fmt.Sprintf("%s, rolled %s. %s", c.current().Name, dice, says)
	c.rolls = append([]string{latest}, c.rolls[:min(len(c.rolls), remembered-1)]...)
	c.history.Set(c.rolls)
}

func (c *checks) rolled() (dice, says string, err error) {
	if c.casting.isSpell {
		return c.casting.cast(c.attempt())
	}
	dice, says = c.trial.Roll(live.Dice())
	return dice, says, nil
}

// outcomeText goes on from the chance before it, so that it is not taken for the result of a roll.
func outcomeText(trial rules.Trial, err error) string {
	if err != nil || trial.Barred || trial.Outcome == "" {
		return trial.Outcome
	}
	if rest, found := strings.CutPrefix(trial.Outcome, "The "); found {
		return "chance that the " + rest
	}
	return "chance: " + trial.Outcome
}

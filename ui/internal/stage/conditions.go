package stage

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"traitsmith/rules"
	"traitsmith/rules/display"
	"traitsmith/rules/fight"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// typedConditions gives the conditions that the GM has typed for a game, the latest first.
func typedConditions(rs *rules.RuleSet) (conditions []fight.Condition) {
	// A damaged list is an empty one.
	_ = json.Unmarshal([]byte(fyne.CurrentApp().Preferences().String(conditionsKey(rs))), &conditions)
	return conditions
}

func conditionsKey(rs *rules.RuleSet) string { return "conditions-" + rs.ID }

func sameName(c fight.Condition) func(fight.Condition) bool {
	return func(other fight.Condition) bool { return words.Fold(other.Name) == words.Fold(c.Name) }
}

func remember(rs *rules.RuleSet, c fight.Condition) {
	const most = 30
	if slices.ContainsFunc(fight.Conditions(rs), sameName(c)) {
		return
	}
	all := append([]fight.Condition{c}, slices.DeleteFunc(typedConditions(rs), sameName(c))...)
	encoded, _ := json.Marshal(all[:min(len(all), most)]) // it holds only texts and numbers
	fyne.CurrentApp().Preferences().SetString(conditionsKey(rs), string(encoded))
}

// conditionChoice is a condition to give, or to lift.
type conditionChoice struct {
	fight.Condition
	lifts bool
}

type conditionOption = kit.OptionOf[*conditionChoice]

// conditionOptions lists those that some members have, then the game's, and then the GM's own.
func conditionOptions(s *scene.Scene, members []scene.ID) (options []conditionOption) {
	var held []fight.Condition
	for _, id := range members {
		for _, c := range s.Fighter(id).Conditions {
			if !slices.ContainsFunc(held, sameName(c)) {
				held = append(held, c)
				options = append(options, conditionOption{ID: &conditionChoice{c, true}, Name: "Remove " + c.Name})
			}
		}
	}
	standIns := standInConditions(s.Rules)
	for _, c := range append(fight.Conditions(s.Rules), typedConditions(s.Rules)...) {
		choice := &conditionChoice{Condition: c}
		name := standIns.Name(c.Name, c.IsStandIn(s.Rules))
		options = append(options, conditionOption{ID: choice, Name: name, About: c.Effect(s.Rules)})
	}
	return options
}

// standInConditions leaves out those that only say where a fighter is, or what it is busy with.
func standInConditions(rs *rules.RuleSet) display.StandIns {
	hasNoNumbers := func(c fight.Condition) bool { return c.ID == gamefile.Closing || c.ID == gamefile.Reloading }
	conditions := slices.DeleteFunc(fight.Conditions(rs), hasNoNumbers)
	return display.StandInsAmong(conditions, func(c fight.Condition) bool { return c.IsStandIn(rs) })
}

var nameAndRounds = regexp.MustCompile(`^\s*(.*?)(?:\s+(\d{1,3}))?\s*$`)

func (t *table) conditionDialog() { t.conditionDialogFor(t.roster.chosen()) }

func (t *table) conditionDialogFor(members []scene.ID) {
	t.askCondition(members, true, func(choice conditionChoice) { t.giveCondition(members, choice) })
}

// askCondition asks for one that some members are to gain, or if it may, to lose.
func (t *table) askCondition(members []scene.ID, mayLift bool, use func(conditionChoice)) {
	s := t.scene()
	options := conditionOptions(s, members)
	options = slices.DeleteFunc(options, func(o conditionOption) bool { return o.ID.lifts && !mayLift })
	form := newConditionForm(s, members[0])
	typedRounds := ""
	list := kit.NewList(func() (kit.Object, func(conditionOption)) {
		name := kit.Body("").Limited(1)
		about := kit.Small("").Limited(1)
		return kit.Row(0.5, kit.Sized(12, 0, name), kit.Grow(about)), func(o conditionOption) {
			name.Set(o.Name)
			about.Set(o.About)
		}
	})
	list.OnCurrent = func(o conditionOption) {
		c := o.ID.Condition
		if typedRounds != "" {
			c.Rounds, _ = strconv.Atoi(typedRounds) // the pattern took digits
		}
		form.show(c)
	}
	search := list.Search("Search, or type a name and a number of rounds, such as stunned 2", func(text string) {
		typed := nameAndRounds.FindStringSubmatch(text)
		found := kit.Matching(options, typed[1])
		fresh := fight.Condition{Name: words.Capitalised(typed[1])}
		givesIt := func(o conditionOption) bool { return !o.ID.lifts && sameName(fresh)(o.ID.Condition) }
		if fresh.Name != "" && !slices.ContainsFunc(found, givesIt) {
			found = append(found, conditionOption{
				ID:    &conditionChoice{Condition: fresh},
				Name:  fresh.Name,
				About: "Create this as a new condition",
			})
		}
		typedRounds = typed[2]
		list.Set(found)
	})
	title := "A condition for " + t.namesOf(members)
	standIns := kit.Small(standInConditions(s.Rules).Note()).Limited(1)
	d := kit.NewDialog(title, kit.Column(0.4, search, kit.Grow(list.Pressable), standIns, form.content))
	list.Set(options)
	list.MoveTo(0)
	d.Width, d.Height = 48, 38
	d.OpenForm("Apply", func() {
		if chosen, ok := list.Current(); ok {
			d.Close()
			choice := conditionChoice{form.read(), chosen.ID.lifts}
			if !choice.lifts {
				remember(s.Rules, choice.Condition)
			}
			use(choice)
		}
	})
}

func (t *table) giveCondition(members []scene.ID, choice conditionChoice) {
	var changes []scene.Change
	for _, id := range members {
		if !choice.lifts {
			deepened := t.scene().Fighter(id).Deepened(choice.Condition)
			changes = append(changes, scene.Change{Who: id, Gains: &deepened})
		} else if slices.ContainsFunc(t.scene().Fighter(id).Conditions, sameName(choice.Condition)) {
			changes = append(changes, scene.Change{Who: id, Loses: choice.Name})
		}
	}
	t.apply("", nil, changes)
}

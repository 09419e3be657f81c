package rules

import (
	"cmp"
	"fmt"
	"slices"

	"traitsmith/rules/internal/spec"
	"traitsmith/rules/internal/tomldoc"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
)

// changeable lists, for the kinds that a game is built on, the fields besides the engine's that house rules may set in
// the game's own entries.
var changeable = map[string][]string{
	"ruling": {"value"},
	"budget": {"amount", "name", "about"},
	"cost":   {"steps"},
	"group":  {"name", "plural", "about", "min", "max", "default"},
	"value":  {"name", "short", "about", "main", "dice", "signed"},
	"target": {"name"},
	"bend":   {"name"},
	"tag":    {"name"},
}

// load fills the tables from the layers, and checks them.
func (rs *RuleSet) load() error {
	tables := rs.tables()
	for _, setting := range rs.stack.Settings {
		if err := rs.take(tables, setting); err != nil {
			return &tomldoc.Error{Line: setting.Line, Cause: err.Error(), Path: setting.Path}
		}
	}
	rs.complete()
	return rs.validate()
}

func (rs *RuleSet) take(tables map[string]anyTable, setting spec.Setting) error {
	kind, table := setting.Path[0], tables[setting.Path[0]]
	switch {
	case kind == "plain-sheet":
		rs.PlainSheet = isSet(setting.Assignment)
		return nil
	case len(setting.Path) == 1 && rs.topTexts(setting.Layer)[kind] != nil:
		if !setting.IsText() {
			return fmt.Errorf("%s must be text in quotes", kind)
		}
		*rs.topTexts(setting.Layer)[kind] = setting.Text()
		return nil
	case table == nil && !slices.Contains(spec.OwnKinds, kind):
		known := slices.Concat(rs.kinds(), spec.OwnKinds, []string{"name", "about", "edition"})
		return fmt.Errorf("%q is not a kind of entry.%s", kind, words.Suggest(kind, known))
	case len(setting.Path) < 3:
		return fmt.Errorf("%s names no field; write [%s.ID], and its fields on the lines below", tomldoc.Key(setting.Path), kind)
	case table == nil:
		return rs.stack.Take(setting)
	}
	def := table.find(setting.Path[1])
	if def == nil && len(table.Entries()) >= limit.Entries {
		return spec.TooMany(kind)
	} else if def == nil {
		def = table.add(setting.Path[1])
	}
	if rs.stack.Claims(setting) {
		return rs.stack.Take(setting)
	}
	if err := rs.mayChange(setting); err != nil || setting.Replaced {
		return err
	}
	return tomldoc.Decode(def, setting.Assignment, rs.stack.Fields(kind)...)
}

// topTexts gives the keys that a layer may have above its entries.
func (rs *RuleSet) topTexts(layer spec.Layer) map[string]*string {
	if layer == spec.House {
		return map[string]*string{"name": &rs.HouseName, "about": new(string)}
	}
	return map[string]*string{"name": &rs.Name, "about": &rs.About, "character": &rs.Noun,
		"procedure": &rs.stack.Procedure, "changes": &rs.stack.Changes, "money": &rs.stack.Money}
}

func (rs *RuleSet) mayChange(setting spec.Setting) error {
	kind, field := setting.Path[0], setting.Path[2]
	fields, fixed := changeable[kind]
	switch {
	case fixed && field == "banned":
		return fmt.Errorf("a %s cannot be banned, since formulas may name it", kind)
	case !fixed || setting.Layer != spec.House || slices.Contains(fields, field) ||
		rs.stack.Since(spec.Key{Kind: kind, ID: setting.Path[1]}) == spec.House:
		return nil
	}
	return fmt.Errorf("a %s has no field %q that can be changed.%s", kind, field,
		words.Suggest(field, slices.Concat(fields, rs.stack.Fields(kind))))
}

// complete adds what follows from the entries as written.
func (rs *RuleSet) complete() {
	rs.Name, rs.Noun = cmp.Or(rs.Name, words.Labelled(rs.stack.ID)), cmp.Or(rs.Noun, "character")
	for _, budget := range rs.Budgets.All() {
		rs.completeBudget(budget)
	}
	for _, group := range rs.Groups.All() {
		tidy(&group.Of)
		if rs.stack.Writer(spec.Key{Kind: "group", ID: group.ID}, "max") == 0 && (group.Of == "score" || group.Of == "skill" || group.Min > 0) {
			group.Max = limit.Number
		}
		if rs.stack.Writer(spec.Key{Kind: "group", ID: group.ID}, "default") == 0 {
			group.Default = min(group.Max, 0)
		}
		group.Default, group.Plural = max(group.Default, group.Min), cmp.Or(group.Plural, words.Plural(group.Name))
	}
	for _, trait := range rs.Traits.All() {
		if rs.stack.Writer(spec.Key{Kind: "trait", ID: trait.ID}, "levels") == 0 {
			trait.Levels, trait.About = []string{trait.About}, ""
		}
	}
	for _, list := range rs.Lists.All() {
		rs.completeList(list)
	}
	for _, score := range rs.Scores.All() {
		tidy(&score.Group)
		// Free text on a score is stored as a trait with the score's id.
		if group := rs.Groups.Get(score.Group); group != nil && group.Descriptor != "" && rs.Traits.Get(score.ID) == nil {
			rs.Traits.add(score.ID)
			*rs.Traits.Get(score.ID) = TraitDef{
				Entry: score.Entry, Levels: []string{""}, Ask: group.Descriptor, Examples: score.Examples, Repeatable: true}
		}
	}
	for _, trait := range rs.Traits.All() {
		tidy(&trait.Pair)
		if opposite := rs.Traits.Get(trait.Pair); opposite != nil && opposite.Pair == "" {
			opposite.Pair = trait.ID
		}
		if book := rs.base.Traits.Get(trait.ID); book != nil && book != trait {
			inheritAlways(trait.Effects, book.Effects)
		}
	}
}

// completeBudget gives a budget that is spent its value ID-left.
func (rs *RuleSet) completeBudget(budget *BudgetDef) {
	tidy(&budget.Score)
	budget.Formula = rs.stack.Budgets.Get(budget.ID).Amount.Text
	if rs.stack.Writer(spec.Key{Kind: "budget", ID: budget.ID}, "awardable") == 0 {
		budget.Awardable = !rs.stack.Budgets.Get(budget.ID).AmountOnly
	}
	if rs.stack.Budgets.Get(budget.ID).AmountOnly || budget.Score != "" {
		return
	}
	id := budget.ID + "-left"
	if rs.Values.Get(id) == nil {
		rs.Values.add(id)
	}
	left := rs.Values.Get(id)
	left.Budget, left.Name, left.Short = true, cmp.Or(left.Name, budget.Name+" left"), cmp.Or(left.Short, budget.Name)
}

// inheritAlways lets a situation that house rules repeat from the book count where the book's does, unless they say
// otherwise. Stored house rules often repeat all of a trait's effects, without the key always.
func inheritAlways(effects, book []Effect) {
	for i, effect := range effects {
		if at := slices.IndexFunc(book, func(e Effect) bool { return e.When == effect.When }); at >= 0 && effect.Always == nil {
			effects[i].Always = slices.Clone(book[at].Always)
		}
	}
}

// tidy puts a reference into the form that ids have.
func tidy(ref *Ref) { *ref = words.ID(*ref) }

// completeList keeps the columns that the game's formulas may read, whatever columns house rules name.
func (rs *RuleSet) completeList(list *ListDef) {
	for i := range list.Columns {
		tidy(&list.Columns[i])
	}
	if book := rs.base.Lists.Get(list.ID); book != nil {
		for _, column := range book.Columns {
			if rs.stack.Columns.Has(column) && !slices.Contains(list.Columns, column) {
				list.Columns = append(list.Columns, column)
			}
		}
	}
}

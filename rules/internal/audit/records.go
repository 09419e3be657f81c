package audit

import (
	"fmt"
	"maps"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/internal/words"
)

// checkRecords checks the parts of a build that no formula reads directly.
func (a *Audit) checkRecords() {
	b := a.Build
	if b.Stage != "" && b.Stage != rules.Creation && b.Stage != rules.Play {
		a.Error("unknown-stage", About{"stage"}, "The stage %q is unknown, and counts as creation. Set it to creation or play.", b.Stage)
	}
	a.noteExtra(b.Extra, "", 0)
	for i := range b.Traits {
		a.noteExtra(b.Traits[i].Extra, "traits", i)
	}
	for i := range b.Skills {
		a.noteExtra(b.Skills[i].Extra, "skills", i)
	}
	for i := range b.Items {
		a.noteExtra(b.Items[i].Extra, "items", i)
		a.checkItem(&b.Items[i])
	}
	for i := range b.Log {
		a.noteExtra(b.Log[i].Extra, "creation-log", i)
	}
	for i, waiver := range b.Waivers {
		a.noteExtra(waiver.Extra, "waivers", i)
	}
	for i, event := range b.History {
		a.noteExtra(event.Extra, "history", i)
		if !slices.Contains([]rules.EventKind{rules.Began, rules.Awarded, rules.Changed, rules.Story}, event.Kind) {
			a.Note("unknown-event", About{"growth"}, "Entry %d of the history is of the kind %q, and has no effect. "+
				"The kinds are began, award, changed and story.", i+1, event.Kind)
		}
		if budget := a.Rules.Budgets.Get(event.ID); event.Kind == rules.Awarded && (budget == nil || !budget.Awardable) {
			a.unknown("award", event.ID, a.Rules.Budgets.IDs())
		}
	}
	for i, adjustment := range b.Adjustments {
		a.noteExtra(adjustment.Extra, "adjustments", i)
		if a.Rules.Values.Get(adjustment.Value) == nil {
			a.unknown("value", adjustment.Value, a.Rules.Values.IDs())
		}
	}
}

func (a *Audit) checkItem(item *rules.Item) {
	list := a.Rules.Lists.Get(item.List)
	if list == nil {
		a.Note("unknown-list", About{item.List}, "%s is in the list %q, which %s does not have. It is kept, but not shown.",
			item.Name, item.List, a.Rules.Name)
		return
	}
	var strays []string
	for column := range item.Fields {
		if !slices.Contains(list.Columns, column) {
			strays = append(strays, column)
		}
	}
	slices.Sort(strays)
	for _, column := range strays {
		a.noteKey(column, " of "+item.Name)
	}
}

func (a *Audit) noteExtra(extra rules.Extra, list string, index int) {
	if len(extra) == 0 {
		return
	}
	where := ""
	if list != "" {
		where = fmt.Sprintf(" in entry %d of %q", index+1, list)
	}
	for _, key := range slices.Sorted(maps.Keys(extra)) {
		a.noteKey(key, where)
	}
}

func (a *Audit) noteKey(key, where string) {
	if id := words.ID(key); where == "" && (id == "edition" || id == "game") {
		a.Note("unknown-key", About{key}, `The key %q has no effect in format 1, and is kept in the file. To make it count, write "format": 2.`, key)
		return
	}
	a.Note("unknown-key", About{key}, "The key %q%s is unknown. It is kept in the file, and has no effect; check its spelling.", key, where)
}

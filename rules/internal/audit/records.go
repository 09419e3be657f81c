package audit

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/words"
)

// checkRecords checks the parts of a build that no formula reads directly.
func (a *Audit) checkRecords() {
	b := a.Build
	if b.Stage != "" && b.Stage != character.Creation && b.Stage != character.Play {
		a.Error("unknown-stage", About{"stage"},
			"The stage %q is unknown, and counts as creation. Set it to creation or play.", b.Stage)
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
	for i := range b.Growth {
		a.noteExtra(b.Growth[i].Extra, "growth-log", i)
	}
	if b.Line != nil {
		for _, key := range slices.Sorted(maps.Keys(b.Line.Extra)) {
			a.noteKey(key, ` in "line"`)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(b.Set)) {
		if a.Rules.Values.Get(id) == nil {
			a.unknown("value", id, a.Rules.Values.IDs())
		}
	}
	for i, tie := range b.Ties {
		a.noteExtra(tie.Extra, "ties", i)
	}
	for i, waiver := range b.Waivers {
		a.noteExtra(waiver.Extra, "waivers", i)
	}
	for i, event := range b.History {
		a.noteExtra(event.Extra, "history", i)
		if !event.Kind.IsKnown() {
			a.Note("unknown-event", About{"growth"}, "Entry %d of the history is of the kind %q, and has no effect. "+
				"The kinds are began, award, changed, story, money, rest and wounds.", i+1, event.Kind)
		}
		budget := a.Rules.Budgets.Get(event.ID)
		if event.Kind == character.Awarded && (budget == nil || !budget.Awardable) {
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

func (a *Audit) checkItem(item *character.Item) {
	list := a.Rules.Lists.Get(item.List)
	if list == nil {
		a.Note("unknown-list", About{item.List},
			"%s is in the list %q, which %s does not have. It is kept, but has no effect.",
			a.Rules.ItemName(item), item.List, a.Rules.Name)
		return
	}
	if item.ID != "" && a.Rules.Items.Get(item.ID) == nil {
		a.Note("unknown-item", About{list.ID}, "%s has no item %q, so it has only its own numbers.%s",
			a.Rules.Name, item.ID, words.Suggest(item.ID, a.Rules.Items.IDs()))
	} else if item.ID != "" && a.Rules.Items.Get(item.ID).Banned {
		a.Error("banned", About{list.ID, item.ID}, "The house rules ban %s. Remove it.", a.Rules.Items.Name(item.ID))
	}
	var strays []string
	for column := range item.Fields {
		if !slices.Contains(list.Columns, column) && !slices.Contains(HomeOf(a.Rules, item).Columns, column) {
			strays = append(strays, column)
		}
	}
	slices.Sort(strays)
	for _, column := range strays {
		a.noteKey(column, " of "+a.Rules.ItemName(item))
	}
}

func (a *Audit) noteExtra(extra character.Extra, list string, index int) {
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
	if written, isRenamed := strings.CutPrefix(key, character.OwnKeyPrefix); isRenamed {
		a.Note("unknown-key", About{written}, "The key %q%s has no effect in its older format, and is kept as %q. "+
			`To make it count, write it as %[1]q in a file that says "format": 3.`, written, where, key)
		return
	}
	a.Note("unknown-key", About{key},
		"The key %q%s is unknown. It is kept in the file, and has no effect; check its spelling.", key, where)
}

// HomeOf is the list whose columns an item has: the one that it is in, unless it is only carried there.
func HomeOf(rs *rules.RuleSet, item *character.Item) *gamefile.List {
	home := item.From
	if def := rs.Items.Get(item.ID); def != nil && home == "" && item.List == gamefile.CarriedList {
		home = def.List
	}
	return cmp.Or(rs.Lists.Get(home), rs.Lists.Get(item.List))
}

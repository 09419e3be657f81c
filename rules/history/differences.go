package history

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/words"
)

// Differences says how the character differs from another version of it, or from itself under other rules.
func Differences(s *rules.Sheet, before *rules.Sheet) []string {
	var d differences
	d.differ("Name", before.Build.Name, s.Build.Name)
	d.differ("Edition", strconv.Itoa(before.Rules.Edition), strconv.Itoa(s.Rules.Edition))
	d.compare(before, s)
	return d.lines
}

// EffectsOfEdition is [Differences] for a move to another edition, which need not be told again.
func EffectsOfEdition(s *rules.Sheet, before *rules.Sheet) []string {
	var d differences
	d.compare(before, s)
	return d.lines
}

// differences collects a line for each way in which two versions of a character differ.
type differences struct{ lines []string }

func (d *differences) note(differs bool, line string) {
	if differs {
		d.lines = append(d.lines, line)
	}
}

func (d *differences) differ(label, old, now string) {
	if old != now {
		line := fmt.Sprintf("%s from %.60s to %.60s", label, cmp.Or(old, "nothing"), cmp.Or(now, "nothing"))
		d.lines = append(d.lines, line)
	}
}

func (d *differences) compare(before, after *rules.Sheet) {
	old := before.Build
	now := after.Build
	d.note(now.InPlay() && !old.InPlay(), "Now in play")
	d.note(old.InPlay() && !now.InPlay(), "Back to being created")
	d.differ("Roles", words.And(old.Roles), words.And(now.Roles))
	for _, change := range changesSince(after, before) {
		hasOwnLine := after.Rules.Roles.Get(change.ID) != nil || after.Rules.Lists.Get(change.ID) != nil
		if !hasOwnLine {
			d.lines = append(d.lines, Describe(after, change))
		}
	}
	d.compareValues(before, after)
	changedAttacks := d.compareAttacks(before, after)
	for _, id := range keysOf(old.Details, now.Details) {
		d.differ(after.Rules.Details.Name(id), old.Details[id], now.Details[id])
	}
	d.differ(after.Rules.MoneyName(), strconv.Itoa(old.Money), strconv.Itoa(now.Money))
	for _, id := range keysOf(old.Lost, now.Lost) {
		d.differ("Missing "+after.Rules.LossName(id), strconv.Itoa(old.Lost[id]), strconv.Itoa(now.Lost[id]))
	}
	d.compareItems(before, after)
	d.compareCatalogues(before, after, changedAttacks)
	d.differ("Factions", words.And(old.Factions), words.And(now.Factions))
	d.note(len(now.Ties)+len(old.Ties) > 0 && !reflect.DeepEqual(now.Ties, old.Ties), "The relationships have changed")
	d.note(now.Notes != old.Notes, "The notes have changed")
	d.note(!bytes.Equal(now.Portrait, old.Portrait), "The portrait has changed")
	sameDice := reflect.DeepEqual(now.Log, old.Log) && reflect.DeepEqual(now.Growth, old.Growth)
	d.note(!sameDice, "The record of dice rolls has changed")
	d.note(len(now.History) < len(old.History) && d.lines == nil, "The history is shorter")
	d.note(!reflect.DeepEqual(now.Extra, old.Extra), "Data from a newer version of Traitsmith has changed")
	for _, problem := range after.ErrorsSince(before) {
		d.lines = append(d.lines, "Now breaks a rule: "+problem.Message)
	}
	d.note(after.Legal() && !before.Legal(), "No longer breaks any rule")
}

func (d *differences) compareValues(before, after *rules.Sheet) {
	for _, v := range after.Values {
		if old := before.Value(v.Def.ID); v.Hidden && old.Hidden {
			continue
		} else if old.Def != nil {
			d.differ(v.Def.Name, old.Text(), v.Text())
		} else {
			d.lines = append(d.lines, v.Def.Name+" "+v.Text()+" is new")
		}
	}
	for _, v := range before.Values {
		d.note(after.Value(v.Def.ID).Def == nil, v.Def.Name+" is gone")
	}
}

// compareItems tells what has been edited in the character's own lists.
func (d *differences) compareItems(before, after *rules.Sheet) {
	removed := itemsOnlyIn(before, after)
	for _, item := range itemsOnlyIn(after, before) {
		isSameItem := func(old character.Item) bool { return subjectOf(before, old) == subjectOf(after, item) }
		at := slices.IndexFunc(removed, isSameItem)
		name := after.Rules.ItemName(&item)
		if at < 0 {
			d.lines = append(d.lines, "Added "+name)
			continue
		}
		old := removed[at]
		for _, column := range keysOf(old.Fields, item.Fields) {
			d.differ(name+": "+strings.ToLower(words.Labelled(column)), old.Fields[column], item.Fields[column])
		}
		d.differ(name+": quantity", strconv.Itoa(old.Count()), strconv.Itoa(item.Count()))
		d.differ(name+": list", after.Rules.Lists.Name(old.List), after.Rules.Lists.Name(item.List))
		removed = slices.Delete(removed, at, at+1)
	}
	for _, item := range removed {
		d.lines = append(d.lines, "Removed "+before.Rules.ItemName(&item))
	}
}

// compareCatalogues tells what the rules have changed in the items that the character holds.
// A weapon's figures are left out if a change of its attack has been told.
func (d *differences) compareCatalogues(before, after *rules.Sheet, changedAttacks map[string]bool) {
	told := map[string]bool{}
	for _, item := range after.Build.Items {
		old := before.Rules.Items.Get(item.ID)
		now := after.Rules.Items.Get(item.ID)
		if old == nil || told[item.ID] {
			continue
		}
		told[item.ID] = true
		name := strings.TrimSpace(before.Rules.ItemName(&item))
		d.note(now == nil, name+" is no longer in the game")
		if now == nil || changedAttacks[name] {
			continue
		}
		for _, column := range keysOf(old.Fields, now.Fields) {
			label := name + ": " + strings.ToLower(words.Labelled(column))
			d.differ(label, before.Rules.ItemField(&item, column), after.Rules.ItemField(&item, column))
		}
	}
}

func keysOf[V string | int](a, b map[string]V) []string {
	keys := slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b))
	slices.Sort(keys)
	return slices.Compact(keys)
}

func itemsOnlyIn(s, other *rules.Sheet) []character.Item {
	items := slices.Clone(s.Build.Items)
	for _, o := range other.Build.Items {
		at := slices.IndexFunc(items, func(item character.Item) bool {
			isSameThing := o.List == item.List && o.Name == item.Name && o.ID == item.ID
			return isSameThing && o.Count() == item.Count() && maps.Equal(o.Fields, item.Fields)
		})
		if at >= 0 {
			items = slices.Delete(items, at, at+1)
		}
	}
	return items
}

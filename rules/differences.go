package rules

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules/internal/words"
)

// Differences says how the character differs from another version of it, or from itself under other rules.
func (s *Sheet) Differences(before *Sheet) []string {
	var lines []string
	differ := func(label, old, now string) {
		if old != now {
			lines = append(lines, fmt.Sprintf("%s from %.60s to %.60s", label, cmp.Or(old, "nothing"), cmp.Or(now, "nothing")))
		}
	}
	differ("Name", before.Build.Name, s.Build.Name)
	differ("Edition", strconv.Itoa(before.Rules.Edition), strconv.Itoa(s.Rules.Edition))
	differ("Stage", string(cmp.Or(before.Build.Stage, Creation)), string(cmp.Or(s.Build.Stage, Creation)))
	differ("Roles", words.And(before.Build.Roles), words.And(s.Build.Roles))
	for _, change := range s.changesSince(before) {
		if s.Rules.Roles.Get(change.ID) == nil && s.Rules.Lists.Get(change.ID) == nil { // those have lines of their own
			lines = append(lines, s.Describe(change))
		}
	}
	for _, v := range s.Values {
		if old := before.Value(v.Def.ID); old.Def != nil {
			differ(v.Def.Name, old.Text(), v.Text())
		} else {
			lines = append(lines, v.Def.Name+" "+v.Text()+" is new")
		}
	}
	for _, id := range keysOf(before.Build.Details, s.Build.Details) {
		differ(s.Rules.Details.Name(id), before.Build.Details[id], s.Build.Details[id])
	}
	differ("Money", strconv.Itoa(before.Build.Money), strconv.Itoa(s.Build.Money))
	for _, id := range keysOf(before.Build.Lost, s.Build.Lost) {
		differ(s.Rules.Values.Name(id)+" lost", strconv.Itoa(before.Build.Lost[id]), strconv.Itoa(s.Build.Lost[id]))
	}
	added, removed := itemsOnlyIn(s, before), itemsOnlyIn(before, s)
	for _, item := range added {
		at := slices.IndexFunc(removed, func(old Item) bool { return before.subjectOf(old) == s.subjectOf(item) })
		name := s.Rules.ItemName(&item)
		if at < 0 {
			lines = append(lines, "Added "+name)
			continue
		}
		for _, column := range keysOf(removed[at].Fields, item.Fields) {
			differ(name+": "+strings.ToLower(Labelled(column)), removed[at].Fields[column], item.Fields[column])
		}
		differ(name+": quantity", strconv.Itoa(removed[at].Count()), strconv.Itoa(item.Count()))
		differ(name+": list", s.Rules.Lists.Name(removed[at].List), s.Rules.Lists.Name(item.List))
		removed = slices.Delete(removed, at, at+1)
	}
	for _, item := range removed {
		lines = append(lines, "Removed "+before.Rules.ItemName(&item))
	}
	old, now := before.Build, s.Build
	note := func(differs bool, line string) {
		if differs {
			lines = append(lines, line)
		}
	}
	note(now.Notes != old.Notes, "The notes differ")
	note(!bytes.Equal(now.Portrait, old.Portrait), "The portrait differs")
	note(!reflect.DeepEqual(now.Log, old.Log) || !reflect.DeepEqual(now.Growth, old.Growth), "The log of the dice differs")
	note(len(now.History) < len(old.History), "The history is shorter")
	note(!reflect.DeepEqual(now.Extra, old.Extra), "Keys that this version does not know differ")
	for _, problem := range s.ErrorsSince(before) {
		lines = append(lines, "Now illegal: "+problem.Message)
	}
	if s.Legal() && !before.Legal() {
		lines = append(lines, "Now legal")
	}
	return lines
}

func keysOf[V string | int](a, b map[string]V) []string {
	both := writable(a)
	maps.Copy(both, b)
	return slices.Sorted(maps.Keys(both))
}

func itemsOnlyIn(s, other *Sheet) []Item {
	items := slices.Clone(s.Build.Items)
	for _, o := range other.Build.Items {
		at := slices.IndexFunc(items, func(item Item) bool {
			return o.List == item.List && o.Name == item.Name && o.ID == item.ID && o.Count() == item.Count() && maps.Equal(o.Fields, item.Fields)
		})
		if at >= 0 {
			items = slices.Delete(items, at, at+1)
		}
	}
	return items
}

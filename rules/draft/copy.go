package draft

import (
	"slices"

	"traitsmith/resources"
	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/tomldoc"
)

// CanCopy reports whether a game is all in its file, and needs no procedure.
func CanCopy(rs *rules.RuleSet) bool { return rs.Procedure == "" }

// Copy gives the text of a new game that is like such a game, house rules and all, in one edition.
func Copy(rs *rules.RuleSet) string {
	if starter := resources.Starter(rs.ID); starter != "" && rs.HouseRules == nil { // which has comments worth reading
		if file, err := gamefile.Read(rs.ID, starter); err == nil && slices.Equal(file.Texts(), rs.Game) {
			return starter
		}
	}
	own := slices.DeleteFunc(mergedAssignments(rs), func(a tomldoc.Assignment) bool { return a.Path[0] == "changes" })
	for i, a := range own {
		if len(a.Path) == 3 && a.Path[0] == "budget" {
			own[i].Value = withLaterGroups(rs, a).String()
		}
	}
	written := map[gamefile.Key]bool{} // the entries that are more than what every game is supplied with
	for _, a := range own {
		written[entryKey(a.Path)] = written[entryKey(a.Path)] || a.Line > 0
	}
	return tomldoc.Write(slices.DeleteFunc(own, func(a tomldoc.Assignment) bool { return !written[entryKey(a.Path)] }))
}

// withLaterGroups adds to a budget's formula the groups that higher layers have given that budget. Those count by
// themselves only while they are in a higher layer, and a copy has just one.
func withLaterGroups(rs *rules.RuleSet, a tomldoc.Assignment) tomldoc.Value {
	budget := gamefile.Key{Kind: "budget", ID: a.Path[1]}
	field := a.Path[2]
	v := a.Parts()
	for _, id := range rs.Groups.IDs() {
		later := rs.Writer(gamefile.Key{Kind: "group", ID: id}, "budget") > rs.Writer(budget, field)
		switch {
		case !later || rs.Groups.Get(id).Budget != budget.ID:
		case field == "whole":
			v = Text(v.Text + " + given." + id + " + story." + id).parts
		case field == "spent":
			v = tomldoc.Value{Shape: tomldoc.List, Items: append(itemsOf(v), Text("spent."+id).parts)}
		}
	}
	return v
}

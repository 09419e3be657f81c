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
	own := slices.DeleteFunc(settled(rs), func(a tomldoc.Assignment) bool { return a.Path[0] == "changes" })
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

// withLaterGroups adds to a budget's own formulas the groups of higher layers, which count unasked only while they are in those.
func withLaterGroups(rs *rules.RuleSet, a tomldoc.Assignment) tomldoc.Value {
	budget, field, v := gamefile.Key{Kind: "budget", ID: a.Path[1]}, a.Path[2], a.Parts()
	for _, id := range rs.Groups.IDs() {
		later := rs.Writer(gamefile.Key{Kind: "group", ID: id}, "budget") > rs.Writer(budget, field)
		switch {
		case !later || rs.Groups.Get(id).Budget != budget.ID:
		case field == "whole":
			v = Text(v.Text + " + given." + id + " + story." + id).tomldoc
		case field == "spent":
			v = tomldoc.Value{Shape: tomldoc.List, Items: append(itemsOf(v), Text("spent."+id).tomldoc)}
		}
	}
	return v
}

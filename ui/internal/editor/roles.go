package editor

import (
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
)

// roleList shows the roles of some groups, or of all, each with what it lacks.
// plan, if given, is offered for the roles that are not met.
func roleList(v *live.View, groups []string, plan func(*gamefile.Role)) kit.Object {
	listed := func(s *rules.Sheet) []*gamefile.Role {
		return slices.DeleteFunc(slices.Clone(s.Rules.Roles.All()), func(r *gamefile.Role) bool {
			isBanned := r.Banned && !slices.Contains(s.Build.Roles, r.ID)
			return isBanned || groups != nil && !slices.Contains(groups, r.Group)
		})
	}
	rows := live.Rows(v, kit.Grid(19, 0.4), listed, func() (kit.Object, func(*gamefile.Role)) {
		var role *gamefile.Role
		about := kit.Small("").Wrapped()
		influence := kit.Small("").Wrapped().Colored(theme.ColorNameForeground)
		remark := kit.NewRemark(kit.Small(""))
		status := remark.Text
		check := v.Check(kit.Title("", 1.25).Limited(1), func(b *character.Build, held bool) {
			v.Sheet().Rules.TakeRole(b, role, held)
		})
		solve := kit.Link("", func() { plan(role) })

		card := kit.Card(kit.Column(0.1, check.Pressable, about, influence, remark.Container, kit.Row(0, solve)))
		return card, func(def *gamefile.Role) {
			s := v.Sheet()
			role = def
			held := slices.Contains(s.Build.Roles, def.ID)
			check.Label.Set(def.Name)
			check.Set(held)
			solve.Label.Set(planTitle(s.Rules, def) + "…")
			if plan == nil {
				about.Set(def.About)
			}
			influence.Set(s.Rules.Engine.InfluenceOfRole(s, def))
			kit.SetVisible(influence, !def.IsEmpty())
			missing := s.MissingFor(def)
			if missing != nil && !held { // it may start the scores that it needs
				missing = s.Try(func(b *character.Build) { s.Rules.TakeRole(b, def, true) }).MissingFor(def)
			}
			if len(def.Needs) > 0 && !meetsNeeds(s, def) {
				missing = append(missing, neededBy(s.Rules, def))
			}
			remark.Reserve()
			kit.SetVisible(solve, plan != nil && missing != nil)
			switch {
			case missing != nil:
				status.Colored(theme.ColorNameWarning).Set(fmt.Sprintf("Needs %s.", strings.Join(missing, "; ")))
				remark.Reserve(status.String())
			case len(def.Min)+len(def.Max)+len(def.Needs) > 0:
				status.Colored(theme.ColorNameSuccess).Set("Its requirements are met.")
			default:
				toggled := s.Try(func(b *character.Build) { s.Rules.TakeRole(b, def, !held) })
				status.Colored(theme.ColorNameWarning).Set(live.Objection(s, toggled))
			}
		}
	})
	return rows.Container
}

func planTitle(rs *rules.RuleSet, role *gamefile.Role) string {
	return fmt.Sprintf("Make this %s %s", rs.Noun, words.WithArticle(strings.ToLower(role.Name)))
}

// meetsNeeds tries the role out, since it may itself give what it needs.
func meetsNeeds(s *rules.Sheet, role *gamefile.Role) bool {
	with := s.Try(func(b *character.Build) { s.Rules.TakeRole(b, role, true) })
	return !slices.ContainsFunc(with.Errors(), func(problem rules.Problem) bool {
		return problem.Code == "requirement-unmet" && problem.About[0] == role.ID
	})
}

func neededBy(rs *rules.RuleSet, role *gamefile.Role) string {
	var names []string
	for _, id := range role.Needs {
		names = append(names, rs.NameOf(id))
	}
	return words.Or(names)
}

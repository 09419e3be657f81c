package values

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
)

func iconOf(severity rules.Severity) fyne.Resource {
	if severity == rules.Error {
		return theme.NewErrorThemedResource(theme.ErrorIcon())
	}
	return theme.InfoIcon()
}

// Problems lists what is wrong. Pressing one leads to its field.
func Problems(v *live.View, reveal func(rules.Problem)) kit.Object {
	const mostShown, unfinished = 100, "creation-unfinished"
	verdict := kit.Strong("").Limited(1)
	rows := kit.NewRows(kit.Column(0), func() (kit.Object, func(rules.Problem)) {
		var problem rules.Problem
		icon := kit.Icon(nil)
		text := kit.Body("").Sized(0.9).Wrapped()
		waiver := kit.Link("Allow…", func() { waive(v, problem) })
		row := kit.NewPressable(kit.Pad(0.2, 0.15, kit.Row(0.35, icon, kit.Grow(text))), func() { reveal(problem) })
		return kit.Row(0, kit.Grow(row), waiver), func(shown rules.Problem) {
			if shown.Severity != problem.Severity {
				icon.SetResource(iconOf(shown.Severity))
			}
			problem = shown
			text.Set(problem.Message)
			kit.SetVisible(waiver, problem.Severity == rules.Error && problem.Code != unfinished)
		}
	})
	v.Bind(func(s *rules.Sheet) {
		rows.Set(s.Problems[:min(len(s.Problems), mostShown)])
		switch broken := s.Errors(); {
		case len(broken) == 0:
			verdict.Colored(theme.ColorNameSuccess).Set("This character follows the rules")
		case len(broken) == 1 && broken[0].Code == unfinished:
			verdict.Colored(theme.ColorNameWarning).Set("Not finished yet")
		default:
			verdict.Colored(theme.ColorNameError).Set("This character breaks " + words.Count(len(broken), "rule"))
		}
	})
	return kit.UpTo(15, 0.3, kit.Column(0.2, verdict, rows.Container))
}

func waive(v *live.View, problem rules.Problem) {
	waiver := character.Waiver{Code: problem.Code, About: slices.Clone(problem.About)}
	reason := kit.NewField("Your reason, if you want to give one", nil)
	question := kit.Body(problem.Message + "\n\nAs the GM, you can allow this for this one character.").Wrapped()
	d := kit.NewDialog("Allow this broken rule?", kit.Column(0.5, question, reason,
		kit.Row(0, kit.Ticked(SecretReason, false, func(on bool) { waiver.Secret = on }))))
	d.OpenForm("Allow", d.Then(func() {
		waiver.Reason = strings.TrimSpace(reason.Text)
		v.Edit(func(b *character.Build) { b.Waivers = append(b.Waivers, waiver) })
	}))
}

package editor

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2/theme"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

func (c *dicePage) log() kit.Object {
	lines := kit.NewRows(kit.Column(0.4), func() (kit.Object, func(character.Move)) {
		dice := kit.Strong("").Sized(0.9).Colored(theme.ColorNamePrimary).Wrapped()
		says := kit.Body("").Sized(0.9).Wrapped()
		return kit.Column(0, dice, says), func(move character.Move) {
			says.Set(cmp.Or(move.Says, move.Choice))
			switch {
			case len(move.Dice) == 0:
				dice.Set("")
			case move.Typed:
				dice.Set("Real dice: " + words.Numbers(move.Dice))
			default:
				dice.Set("Rolled " + words.Numbers(move.Dice))
			}
		}
	})
	hint := kit.Small("Every roll is listed here. " +
		"Copying a finished character from paper? Skip this tab, and fill in the other tabs.").Wrapped()
	restart := c.Link("Start again", startAgain)
	discard := c.Link("Clear this list", func(b *character.Build) { b.Log = nil })
	actions := kit.Flow(0, restart, discard)
	c.Bind(func(s *rules.Sheet) {
		newestFirst := slices.Concat(s.Build.Log, s.Build.Growth)
		slices.Reverse(newestFirst)
		lines.Set(newestFirst[:min(len(newestFirst), limit.Entries)])
		kit.SetVisible(actions, len(newestFirst) > 0)
		kit.SetVisible(hint, len(newestFirst) == 0)
	})
	own := kit.Ticked("Let me type in my own dice", false, func(on bool) { c.ownDice = on })
	content := kit.Column(0.4, own, kit.Heading("Rolls so far"), hint, actions, lines.Container)
	return kit.NewBox(look.Panel, kit.Sized(15, 0, kit.Scroll(content)))
}

// startAgain takes back all that dice have given.
func startAgain(b *character.Build) {
	b.ClearRolls()
	if b.Growth != nil {
		b.Growth = nil
		b.Skills = nil
		b.Stage = ""
		delete(b.Details, "age")
	}
	b.Log = nil
	b.Traits = nil
	b.Roles = nil
	clear(b.Scores)
}

package editor

import (
	"slices"

	"fyne.io/fyne/v2/theme"

	"traitsmith/rules"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

// pool lets the rolls be assigned: picking another roll for a score swaps the two.
func (c *dicePage) pool() (kit.Object, func(rules.Pool)) {
	var pool rules.Pool
	title := kit.Heading("")
	rows := kit.NewRows(kit.Column(0.15), func() (kit.Object, func(int)) {
		var index int
		name := kit.Body("").Limited(1)
		dice := kit.NewRows(kit.Row(0.12), func() (kit.Object, func(int)) {
			var roll int
			figure := kit.Strong("").Centered()
			die := kit.NewPressable(kit.Sized(1.9, 0, kit.Pad(0, 0.25, figure)), func() { c.assign(pool, index, roll) })
			return die, func(shown int) {
				roll = shown
				figure.Set(words.Number(roll))
				if roll == pool.Rolls[index] {
					figure.Colored(theme.ColorNameForegroundOnPrimary)
					die.Resting(theme.ColorNamePrimary, "")
				} else {
					figure.Colored(look.Muted)
					die.Resting(look.Card, theme.ColorNameSeparator)
				}
			}
		})
		return kit.Row(0.4, kit.Sized(7.6, 0, name), dice.Container), func(shown int) {
			index = shown
			name.Set(c.Sheet().Rules.Scores.Name(pool.Scores[index]))
			dice.Set(slices.Compact(slices.Sorted(slices.Values(pool.Rolls))))
		}
	})
	return kit.Column(0.2, title, rows.Container), func(shown rules.Pool) {
		pool = shown
		title.Set(pool.Name + ": " + words.Numbers(slices.Sorted(slices.Values(pool.Rolls))))
		rows.Set(kit.Indexes(pool.Scores))
	}
}

// assign gives a score one of its pool's rolls. Pressing the roll that it has already makes it keep that.
func (c *dicePage) assign(pool rules.Pool, index, roll int) {
	taker := pool.Scores[index]
	from := pool.Scores[index]
	if pool.Rolls[index] != roll {
		from = scoreToSwapWith(pool, roll, c.assigned)
		c.accept(c.procedure.Play(c.Sheet(), c.step.Swap(taker, from)))
	}
	c.assigned = append(slices.DeleteFunc(c.assigned, func(id string) bool { return id == taker || id == from }), taker)
}

// scoreToSwapWith is the score that gives up a roll: one that the player has not assigned, or else
// the one assigned longest ago.
func scoreToSwapWith(pool rules.Pool, roll int, assigned []string) string {
	var holders []string
	for i, id := range pool.Scores {
		if pool.Rolls[i] == roll {
			holders = append(holders, id)
		}
	}
	return slices.MinFunc(holders, func(a, b string) int {
		return slices.Index(assigned, a) - slices.Index(assigned, b)
	})
}

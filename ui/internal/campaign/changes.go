package campaign

import (
	"cmp"
	"slices"

	"traitsmith/model/merge"
	"traitsmith/ui/internal/kit"
)

// changes lists the differences by who made them, those that need a choice first.
func (c *importCard) changes() (parts []kit.Object) {
	for _, group := range []struct {
		heading string
		by      merge.Author
	}{
		{"These differ, and either of you may have changed them. Choose which to keep", merge.Unknown}, {"You both " +
			"changed these. Choose which to keep", merge.Both},
		{"Changed by the player", merge.Player}, {"Changed by you", merge.GM},
	} {
		var changes []*merge.Change
		rows := kit.Column(0)
		for i := range c.Changes {
			if change := &c.Changes[i]; change.By == group.by {
				changes = append(changes, change)
				rows.Objects = append(rows.Objects, kit.Rule(), c.changeRow(change))
			}
		}
		if changes == nil {
			continue
		}
		all := func(label string, choice merge.Choice) kit.Object {
			link := kit.Link(label, func() { c.choose(choice, changes...) })
			link.Hidden = len(changes) == 1
			return link
		}
		keepAll := all("Use all of yours", merge.KeepOurs)
		takeAll := all("Use all of the player's", merge.TakeTheirs)
		heading := kit.Row(0.3, kit.Grow(kit.Heading(group.heading)), keepAll, takeAll)
		parts = append(parts, heading, rows)
	}
	return parts
}

func (c *importCard) choose(choice merge.Choice, changes ...*merge.Change) {
	for _, change := range changes {
		change.Choice = choice
	}
	c.update()
}

func (c *importCard) changeRow(change *merge.Change) kit.Object {
	ourText, theirText := fromFirstDifference(change.Ours, change.Theirs)
	option := func(label, text string, choice merge.Choice) kit.Object {
		check := kit.NewCheck(kit.Body(label+cmp.Or(text, "none")).Limited(4), func(bool) { c.choose(choice, change) })
		c.rows = append(c.rows, func() { check.Set(change.Choice == choice) })
		return kit.Grow(check.Pressable)
	}
	sent := kit.Small("").Limited(2)
	if change.By == merge.Both {
		sent.Set("You had sent: " + cmp.Or(change.Sent, "none"))
	}
	row := kit.Row(0.5, kit.Grow(kit.Column(0, kit.Strong(change.What).Limited(2), sent)),
		option("Yours: ", ourText, merge.KeepOurs), option("Player's: ", theirText, merge.TakeTheirs))
	if c.next == nil && change.Choice == merge.Undecided {
		c.next = row
	}
	return row
}

// fromFirstDifference cuts what two long texts both begin with, so that their difference is in view.
func fromFirstDifference(a, b string) (string, string) {
	const lead = 25 // letters that are left before the difference
	first := []rune(a)
	second := []rune(b)
	same := 0
	for same < min(len(first), len(second)) && first[same] == second[same] {
		same++
	}
	if same < 2*lead {
		return a, b
	}
	start := same - lead
	start += 1 + slices.Index(first[start:same], ' ') // of a word, if one begins there
	return "…" + string(first[start:]), "…" + string(second[start:])
}

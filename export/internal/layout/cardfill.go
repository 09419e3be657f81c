package layout

import (
	"cmp"
	"fmt"
	"slices"
	"sort"
	"strings"

	"traitsmith/export/internal/digest"
	"traitsmith/rules"
	"traitsmith/rules/words"
)

// fill gives the room that the cuts have left to what they took, or to its beginning, the most important first.
func (c *cardFit) fill() {
	const rankOfSkills = 3 // a few of those are worth more than all of a lesser block
	c.restore(func(i int) {
		if c.parts[i] == nil && c.blocks[i].Priority <= rankOfSkills {
			c.lengthen(i)
		}
	})
	var lessened []int
	for i, block := range c.blocks {
		if c.extents[i] == leftOut || c.extents[i] != inFull && isTable(block) {
			lessened = append(lessened, i)
		}
	}
	slices.SortStableFunc(lessened, func(a, b int) int {
		return cmp.Compare(c.blocks[a].Priority, c.blocks[b].Priority)
	})
	for _, i := range lessened {
		c.lengthen(i)
	}
}

// lengthen finds the longest beginning of a block that fits.
func (c *cardFit) lengthen(i int) {
	count, beginning := beginningsOf(c.blocks[i])
	before := c.parts[i]
	set := func(n int) {
		c.parts[i] = c.maker.onCard(beginning(n), c.width, c.height, c.extents[i] < withoutEffects)
	}
	overflows := func(n int) bool {
		set(n)
		return !c.fits()
	}
	if count == 0 || overflows(0) {
		c.parts[i] = before
		return
	}
	set(sort.Search(count, overflows) - 1)
}

// beginningsOf gives ever longer beginnings of a list or a text. A row of numbers or of boxes has none.
func beginningsOf(block rules.Block) (count int, beginning func(int) rules.Block) {
	const fewestWords, mostOnACard = 5, 600
	switch {
	case digest.IsFigures(block) || digest.IsFootnote(block) || block.Style == rules.Tracks:
		return 0, nil
	case block.Style == rules.Prose:
		all := strings.Fields(digest.Line(block, false))
		return max(min(len(all), mostOnACard)-fewestWords, 0), func(n int) rules.Block {
			begun := block
			begun.Rows = []rules.Row{{Text: strings.Join(all[:fewestWords+n], " ") + words.Ellipsis}}
			return begun
		}
	case !isTable(block):
		block.Rows = slices.DeleteFunc(slices.Clone(block.Rows), func(row rules.Row) bool { return row.Minor })
	}
	return min(len(block.Rows), mostOnACard), func(n int) rules.Block { return firstRows(block, n+1) }
}

// firstRows keeps some rows of a block, and says so in its title.
func firstRows(block rules.Block, kept int) rules.Block {
	if kept < len(block.Rows) {
		block.Title = fmt.Sprintf("%s, %d of %d", block.Title, kept, len(block.Rows))
		block.Rows = block.Rows[:kept]
	}
	return block
}

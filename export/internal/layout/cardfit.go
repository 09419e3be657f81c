package layout

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"traitsmith/export/internal/digest"
	"traitsmith/rules"
)

// extent is how much of a block a card holds.
type extent int

const (
	inFull extent = iota
	sixRows
	fourRows
	threeRows
	twoRows
	withoutEffects
	leftOut
)

// cut lessens one block. Those of the highest rank are made first.
type cut struct {
	block int
	to    extent
	rank  float64
}

// isTable reports whether a block is rolled from so often that even a card sets it in columns.
func isTable(block rules.Block) bool { return block.Style == rules.Grid && block.Priority <= 2 }

// cutsOf ranks what can go.
// What a spell does stays nearly as long as the spell; what a trait does, longer than looks and gear.
func cutsOf(blocks []rules.Block) (cuts []cut) {
	for i, block := range slices.Backward(blocks) {
		rank := float64(block.Priority)
		cuts = append(cuts, cut{i, leftOut, rank})
		if isTable(block) {
			cuts = append(cuts,
				cut{i, sixRows, rank + 4.5},
				cut{i, fourRows, rank + 1.5},
				cut{i, threeRows, rank + 0.75},
				cut{i, twoRows, rank + 0.6},
				cut{i, withoutEffects, rank + 0.5},
			)
		} else {
			cuts = append(cuts, cut{i, withoutEffects, rank + 4.5})
		}
	}
	slices.SortStableFunc(cuts, func(a, b cut) int { return cmp.Compare(b.rank, a.rank) })
	return cuts
}

var uncut = math.Inf(1)

// cardFit is a card while its blocks are fitted into its room.
type cardFit struct {
	maker         *PageMaker
	blocks        []rules.Block
	width, height float64
	head          []strip
	extents       []extent
	parts         [][]strip // each block as it now stands on the card; nil if it is left out
	known         [][leftOut][]strip
	before        []cut   // how each block stood before each cut
	cutAt         float64 // the rank of the last cut
}

// card cuts until the rest fits.
func (pm *PageMaker) card(text *printout, blocks []rules.Block, width, height float64) *cardFit {
	c := &cardFit{
		maker:   pm,
		blocks:  blocks,
		width:   width,
		height:  height,
		head:    pm.cardHead(text, width),
		extents: make([]extent, len(blocks)),
		parts:   make([][]strip, len(blocks)),
		known:   make([][leftOut][]strip, len(blocks)),
		cutAt:   uncut,
	}
	for i := range blocks {
		c.set(i, inFull)
	}
	for cuts := cutsOf(blocks); !c.fits() && len(cuts) > 0; cuts = cuts[1:] {
		c.before = append(c.before, cut{block: cuts[0].block, to: c.extents[cuts[0].block]})
		c.set(cuts[0].block, cuts[0].to)
		c.cutAt = cuts[0].rank
	}
	return c
}

// restore undoes the cuts that have proved needless. It tells stuck of each block for which there is no room.
func (c *cardFit) restore(stuck func(block int)) {
	for _, back := range slices.Backward(c.before) {
		made := c.extents[back.block]
		part := c.parts[back.block]
		c.set(back.block, back.to)
		if !c.fits() {
			c.extents[back.block] = made
			c.parts[back.block] = part
			stuck(back.block)
		}
	}
}

func (c *cardFit) set(i int, to extent) {
	c.extents[i] = to
	c.parts[i] = nil
	if to == leftOut {
		return
	}
	if c.known[i][to] == nil {
		c.known[i][to] = c.maker.onCard(shortened(c.blocks[i], to), c.width, c.height, to < withoutEffects)
	}
	c.parts[i] = c.known[i][to]
}

func (c *cardFit) strips() []strip {
	var dropped []string
	strips := slices.Clone(c.head)
	for i, part := range c.parts {
		if part == nil {
			dropped = append(dropped, c.blocks[i].Title)
		}
		strips = append(strips, part...)
	}
	return append(strips, c.maker.omissions(dropped, c.width)...)
}

func (c *cardFit) fits() bool { return heightOf(c.strips()) <= c.height }

// holdsEveryBlock reports whether none would be left out, once the needless cuts are undone.
func (c *cardFit) holdsEveryBlock() bool {
	trial := *c
	trial.extents = slices.Clone(c.extents)
	trial.parts = slices.Clone(c.parts)
	trial.restore(func(int) {})
	return !slices.Contains(trial.extents, leftOut)
}

// onCard sets a block. For one that no card could hold, it spares that work and gives a strip that is too tall.
func (pm *PageMaker) onCard(block rules.Block, width, height float64, effects bool) []strip {
	const mostBytes = 20_000 // several times what the smallest print holds
	if len(digest.Line(block, effects)) > mostBytes {
		return []strip{{height: 2 * height}}
	}
	return pm.compact(block, width, effects)
}

// shortened keeps the first rows of a long table.
func shortened(block rules.Block, to extent) rules.Block {
	kept := []int{inFull: len(block.Rows), sixRows: 6, fourRows: 4, threeRows: 3, twoRows: 2, withoutEffects: 4}[to]
	if !isTable(block) {
		return block
	}
	return firstRows(block, kept)
}

func (pm *PageMaker) omissions(titles []string, width float64) []strip {
	if titles == nil {
		return nil
	}
	note := cell{width: width}
	named := fmt.Sprintf("No room for: %s. See the full sheet.", strings.Join(titles, ", "))
	if strips := pm.cells(note.with(workingStyle, named)); len(strips) <= 2 {
		return strips
	}
	counted := fmt.Sprintf("No room for %d more sections. See the full sheet.", len(titles))
	return pm.cells(note.with(workingStyle, counted))
}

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

// card cuts until the rest fits, and then takes back the cuts that have proved needless. cutAt is the rank of the last.
func (pm *PageMaker) card(text *printout, blocks []rules.Block, width, height float64) (strips []strip, cutAt float64) {
	head := pm.cardHead(text, width)
	extents := make([]extent, len(blocks))
	set := make([][leftOut][]strip, len(blocks))
	fits := func() bool {
		var dropped []string
		strips = slices.Clone(head)
		for i, e := range extents {
			if e == leftOut {
				dropped = append(dropped, blocks[i].Title)
				continue
			}
			if set[i][e] == nil {
				set[i][e] = pm.onCard(shortened(blocks[i], e), width, height, e < withoutEffects)
			}
			strips = append(strips, set[i][e]...)
		}
		strips = append(strips, pm.omissions(dropped, width)...)
		return heightOf(strips) <= height
	}

	var before []cut
	cutAt = uncut
	for cuts := cutsOf(blocks); !fits() && len(cuts) > 0; cuts = cuts[1:] {
		before = append(before, cut{block: cuts[0].block, to: extents[cuts[0].block]})
		extents[cuts[0].block] = cuts[0].to
		cutAt = cuts[0].rank
	}
	for _, back := range slices.Backward(before) {
		made := extents[back.block]
		extents[back.block] = back.to
		if !fits() {
			extents[back.block] = made
		}
	}
	fits()
	return strips, cutAt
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
	if !isTable(block) || len(block.Rows) <= kept {
		return block
	}
	block.Title = fmt.Sprintf("%s, %d of %d", block.Title, kept, len(block.Rows))
	block.Rows = block.Rows[:kept]
	return block
}

func (pm *PageMaker) omissions(titles []string, width float64) []strip {
	if titles == nil {
		return nil
	}
	note := cell{width: width}
	named := fmt.Sprintf("Left out, see the sheet: %s.", strings.Join(titles, ", "))
	if strips := pm.cells(note.with(workingStyle, named)); len(strips) <= 2 {
		return strips
	}
	return pm.cells(note.with(workingStyle, fmt.Sprintf("%d parts are left out; see the sheet.", len(titles))))
}

package layout

import (
	"strings"

	"traitsmith/rules/note"
)

// passagesOf cuts a chapter into its blocks, each with its lead-in.
func passagesOf(blocks []note.Block) (passages [][]note.Block) {
	for len(blocks) > 0 {
		count := countLeadIn(blocks, passages == nil) + 1
		passages = append(passages, blocks[:count])
		blocks = blocks[count:]
	}
	return passages
}

// countLeadIn counts the blocks that stay with the one after them: headings, and under those or at a chapter's start, a
// sentence or two that introduce a table or a picture.
func countLeadIn(blocks []note.Block, isStart bool) (count int) {
	const longestIntroduction = 240
	for _, block := range blocks[:len(blocks)-1] {
		if _, isHeading := block.(*note.Heading); !isHeading {
			break
		}
		count++
	}
	paragraph, isParagraph := blocks[count].(*note.Paragraph)
	if !isParagraph || count == 0 && !isStart || count == len(blocks)-1 {
		return count
	}
	text := paragraph.Text.String()
	switch blocks[count+1].(type) {
	case *note.Table, *note.Picture:
		if len(text) <= longestIntroduction && !strings.Contains(text, "\n") {
			count++
		}
	}
	return count
}

// leadIn sets blocks that are to stay with what follows.
func (s setter) leadIn(blocks []note.Block) {
	s.blocks(blocks)
	if len(blocks) > 0 && len(*s.set) > 0 {
		gap := s.dropGap()
		s.holdOn()
		s.add(strip{height: gap, glued: true})
	}
}

// passage sets a block with its lead-in.
func (s setter) passage(blocks []note.Block) {
	s.leadIn(blocks[:len(blocks)-1])
	s.block(blocks[len(blocks)-1])
}

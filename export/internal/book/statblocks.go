package book

import (
	"slices"
	"strings"

	"traitsmith/export/internal/digest"
	"traitsmith/export/internal/page"
	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/words"
)

// StatBlock is the figures of one character, or of all who are alike.
type StatBlock struct {
	At          page.Anchor
	Name, About string
	Sheet       *rules.Sheet
	IsInFight   bool         // so it needs boxes to tick
	HasNotes    bool         // since no entry of the who's who has them
	Variants    []rules.Fact // of a generated kind: each of the others, with the figures that a fight needs

	names  []string
	length int // of its text, as the limit counts it
}

// addStatBlocks gives one block to all whose figures are the same, and one to a crowd that was generated as one kind.
// The players have their own sheets.
func (g *gatherer) addStatBlocks() {
	byKey := map[string]*StatBlock{}
	for _, m := range g.members {
		if m.isPlayers {
			continue
		}
		hasNotes := !m.isSomeone()
		figures := digest.StatBlock(digest.Blocks(m.sheet, nil), hasNotes)
		isOfCrowd := m.kind != "" && !m.isNamed && !slices.ContainsFunc(figures, digest.IsSpells)
		text := m.sheet.Summary() + linesOf(figures)
		key := text
		if isOfCrowd {
			key = m.sheet.Rules.ID + " " + m.kind
		}
		block := byKey[key]
		if block == nil {
			block = &StatBlock{At: g.newAnchor(), Sheet: m.sheet, HasNotes: hasNotes, About: m.sheet.Kind()}
			block.length, _ = page.Length(text, mostText)
			byKey[key] = block
			g.StatBlocks = append(g.StatBlocks, block)
		}
		m.figures = block.At
		block.IsInFight = block.IsInFight || m.isInFight || m.sheet.Build.StatBlock
		if isOfCrowd {
			block.addToCrowd(m)
		} else {
			block.addName(m.sheet.Build.Title())
		}
	}
	model.SortByName(g.StatBlocks, func(block *StatBlock) string { return block.Name })
}

func linesOf(blocks []rules.Block) string {
	var all strings.Builder
	for _, block := range blocks {
		all.WriteString("\n" + block.Title + ": " + digest.Line(block, true))
	}
	return all.String()
}

// addName gives "Guard" for Guard 1 and Guard 2.
func (b *StatBlock) addName(name string) {
	switch stem := unnumbered(name); {
	case b.names == nil:
		b.names = []string{stem}
		b.Name = name
		return
	case !slices.Contains(b.names, stem):
		b.names = append(b.names, stem)
	}
	b.Name = words.Few(b.names)
}

func (b *StatBlock) addToCrowd(m *member) {
	if m.sheet == b.Sheet {
		b.Name = words.Capitalised(m.kind) + ": " + m.sheet.Build.Title()
		b.About = ""
		return
	}
	variant := rules.Fact{Name: m.sheet.Build.Title(), Text: digest.FightLine(m.sheet)}
	if variant.Text == digest.FightLine(b.Sheet) {
		variant.Text = "The same as above"
	}
	if at := slices.IndexFunc(b.Variants, func(other rules.Fact) bool { return other.Text == variant.Text }); at >= 0 {
		b.Variants[at].Name += ", " + variant.Name
	} else {
		variant.Name = words.Capitalised(m.kind) + ": " + variant.Name
		b.Variants = append(b.Variants, variant)
	}
}

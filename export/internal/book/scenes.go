package book

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules/note"
	"traitsmith/rules/people"
	"traitsmith/rules/words"
)

// writeScene gives a scene's chapter its blocks.
func (g *gatherer) writeScene(ctx context.Context, p part) {
	s := p.scene
	if !words.IsBlank(s.Notes) {
		p.add(&note.Quote{Kind: "players", Title: plain("Read aloud"), Blocks: paragraphs(s.Notes)})
	}
	if !words.IsBlank(s.Secrets) {
		p.add(&note.Quote{Kind: "secret", Title: plain("Secret notes"), Blocks: paragraphs(s.Secrets)})
	}
	p.addSection("Who is there", g.castOf(p)...)
	var counters []note.Text
	for _, counter := range s.Counters {
		counters = append(counters, labelled(counter.Name+": ", counter.Reading(s.Counted(counter))))
	}
	p.addSection("Counters", bullets(counters)...)
	if s.IsFight() {
		g.writeFight(ctx, p)
	}
	var treasure []note.Text
	for line := range strings.Lines(s.Treasure) {
		if !words.IsBlank(line) {
			treasure = append(treasure, withLinks(line))
		}
	}
	p.addSection("Treasure", bullets(treasure)...)
}

func (c *Chapter) add(blocks ...note.Block) { c.Blocks = append(c.Blocks, blocks...) }

// addSection adds nothing if there are no blocks. Its heading is in neither the contents nor the bookmarks.
func (c *Chapter) addSection(heading string, blocks ...note.Block) {
	if len(blocks) > 0 {
		c.add(&note.Heading{Level: 2, Text: plain(heading)})
		c.add(blocks...)
	}
}

var blankLines = words.Pattern(`\n\s*\n`)

func paragraphs(notes string) (blocks []note.Block) {
	for _, passage := range blankLines().Split(strings.TrimSpace(notes), -1) {
		blocks = append(blocks, &note.Paragraph{Text: withLinks(passage)})
	}
	return blocks
}

func labelled(label, text string) note.Text {
	return note.Text{{Text: label, Bold: true}, plainSpan(text)}
}

func bullets(texts []note.Text) []note.Block {
	if texts == nil {
		return nil
	}
	list := &note.List{}
	for _, text := range texts {
		list.Items = append(list.Items, note.Item{Blocks: []note.Block{&note.Paragraph{Text: text}}})
	}
	return []note.Block{list}
}

// castOf has a table for each side. The players know their own characters.
func (g *gatherer) castOf(p part) (blocks []note.Block) {
	for side := range p.scene.Sides {
		var groups [][]*member
		for _, m := range p.scene.On(side) {
			cast := g.byKey[g.keyOf(m, p.path)]
			isAlike := func(group []*member) bool {
				return cast.entry == 0 && group[0].entry == 0 && group[0].figures == cast.figures
			}
			if cast.isPlayers {
				continue
			}
			if at := slices.IndexFunc(groups, isAlike); at >= 0 {
				groups[at] = append(groups[at], cast)
			} else {
				groups = append(groups, []*member{cast})
			}
		}
		if groups != nil {
			blocks = append(blocks, g.sideTable(p.scene.SideName(side), groups, p.scene.IsFight()))
		}
	}
	return blocks
}

// sideTable has a column of pages for the stat blocks, and another for the descriptions if anyone has one.
func (g *gatherer) sideTable(side string, groups [][]*member, isFight bool) *note.Table {
	isDescribed := slices.ContainsFunc(groups, func(group []*member) bool { return group[0].entry != 0 })
	row := func(who, description, figures note.Text) []note.Text {
		if isDescribed {
			return []note.Text{who, description, figures}
		}
		return []note.Text{who, figures}
	}
	table := &note.Table{Head: row(plain(side), plain("Description"), plain("Stat\u00a0block"))}
	for _, group := range groups {
		description := note.Text{g.leadTo(group[0].entry, note.Span{})}
		figures := note.Text{g.leadTo(group[0].figures, note.Span{})}
		table.Rows = append(table.Rows, row(castLine(group, isFight), description, figures))
	}
	return table
}

func castLine(group []*member, isFight bool) note.Text {
	first := group[0]
	who := people.Of(first.sheet)
	if len(group) > 1 {
		var names []string
		for _, m := range group {
			names = append(names, m.sheet.Build.Title())
		}
		kind := unnumbered(who.Name)
		isNumbered := !slices.ContainsFunc(names, func(name string) bool { return unnumbered(name) != kind })
		if isNumbered {
			return labelled(fmt.Sprintf("%d × %s", len(group), kind), "")
		}
		kind = words.Capitalised(cmp.Or(first.kind, who.What, "alike"))
		return labelled(fmt.Sprintf("%d × %s", len(group), kind), ": "+strings.Join(names, ", "))
	}
	line := note.Text{{Text: who.Name, Bold: true}}
	if who.What != "" && who.What != unnumbered(who.Name) {
		line = append(line, plainSpan(", "+who.What))
	}
	if who.Want != "" && !isFight {
		line = append(line, note.Span{Text: "\nMotivation: " + who.Want, Italic: true})
	}
	return line
}

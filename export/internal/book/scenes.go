package book

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules/fight"
	"traitsmith/rules/note"
	"traitsmith/rules/people"
	"traitsmith/rules/scene"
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
	p.addSection("Cast", g.castOf(p)...)
	var counters []note.Text
	for _, counter := range s.Counters {
		counters = append(counters, labelled(counter.Name+": ", counter.Reading(s.Counted(counter))))
	}
	p.addSection("Counters", bullets(counters)...)
	if s.IsFight() {
		g.writeFight(ctx, p)
	}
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

// castOf has a table for each side, and one line for the players' characters.
func (g *gatherer) castOf(p part) (blocks []note.Block) {
	var players []string
	for side := range p.scene.Sides {
		var groups [][]*member
		for _, m := range p.scene.On(side) {
			cast := g.byKey[g.keyOf(m, p.path)]
			isAlike := func(group []*member) bool {
				return cast.entry == 0 && group[0].entry == 0 && group[0].figures == cast.figures
			}
			if at := slices.IndexFunc(groups, isAlike); cast.isPlayers {
				players = append(players, m.Name())
			} else if at >= 0 {
				groups[at] = append(groups[at], cast)
			} else {
				groups = append(groups, []*member{cast})
			}
		}
		table := &note.Table{Head: []note.Text{plain(p.scene.SideName(side)), plain("Stat\u00a0block")}}
		for _, group := range groups {
			figures := note.Text{g.leadTo(group[0].figures, note.Span{})}
			table.Rows = append(table.Rows, []note.Text{g.castLine(group, p.scene.IsFight()), figures})
		}
		if groups != nil {
			blocks = append(blocks, table)
		}
	}
	if players != nil {
		blocks = append(blocks, &note.Paragraph{Text: labelled("The players' characters: ", words.And(players)+".")})
	}
	return blocks
}

func (g *gatherer) castLine(group []*member, isFight bool) note.Text {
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
	line := note.Text{g.leadTo(first.entry, note.Span{Text: who.Name, Bold: true})}
	if who.What != "" && who.What != unnumbered(who.Name) {
		line = append(line, plainSpan(", "+who.What))
	}
	if who.Want != "" && !isFight {
		line = append(line, note.Span{Text: "\nWant: " + who.Want, Italic: true})
	}
	return line
}

// writeFight gives the odds that the scene's page shows.
func (g *gatherer) writeFight(ctx context.Context, p part) {
	s := p.scene
	if ground := s.Ground(); ground != "" {
		p.add(&note.Paragraph{Text: labelled("The ground. ", ground)})
	}
	if len(s.On(scene.Party)) == 0 || len(s.On(scene.Party)) == len(s.Members) || !s.HasRule() {
		return
	}
	result, err := s.Weigh(ctx, scene.Runs, scene.WeighingSeed)
	if err != nil {
		g.warn(fmt.Sprintf("“%s” is printed without its odds: %v.", words.Cut(s.Name(), 60), err))
		return
	}
	p.addSection("Odds", oddsOf(s, result)...)
	p.addSection("Tactics", bullets(g.tacticsOf(p, scene.ByMember(s, result.Tactics)))...)
}

func oddsOf(s *scene.Scene, result fight.Result) []note.Block {
	wins := fmt.Sprintf("%s wins %s of fights", s.SideName(scene.Party), percent(result.Wins[scene.Party]))
	sentences := []string{fmt.Sprintf(", which last about %s.", words.Count(int(result.Rounds+0.5), "round"))}
	if cost := result.Costs[scene.Party].String(); cost != "" {
		sentences = append(sentences, "A win costs it about "+cost+".")
	}
	out := result.Out[scene.Party]
	if worst := slices.Max(out); worst >= 0.005 {
		name := s.On(scene.Party)[slices.Index(out, worst)].Name()
		sentences = append(sentences, fmt.Sprintf("%s is most at risk, and goes down in %s.", name, percent(worst)))
	}
	remark := fmt.Sprintf("From %s simulated fights, with the party as it is now.", words.Thousands(result.Runs))
	if result.LeavesOut != "" {
		remark += " Left out: " + result.LeavesOut
	}
	return []note.Block{
		&note.Paragraph{Text: labelled(wins, strings.Join(sentences, " "))},
		&note.Quote{Kind: SmallPrint, Title: plain(remark)},
	}
}

// percent is a simulated chance, which is too rough for a fraction of one in a hundred.
func percent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.01:
		return "under 1%"
	case chance > 0.99 && chance < 1:
		return "over 99%"
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}

// tacticsOf names together those who fight alike.
func (g *gatherer) tacticsOf(p part, tactics map[scene.ID]fight.Tactics) (lines []note.Text) {
	var said []string
	doers := map[string][]scene.Member{}
	for _, m := range p.scene.Members {
		says := tactics[m.ID].String()
		if says == "" || g.byKey[g.keyOf(m, p.path)].isPlayers {
			continue
		}
		if doers[says] == nil {
			said = append(said, says)
		}
		doers[says] = append(doers[says], m)
	}
	for _, says := range said {
		var names []string
		for _, m := range doers[says] {
			names = append(names, m.Name())
		}
		lines = append(lines, labelled(words.And(names)+": ", words.Cut(says, words.LongestSentence)))
	}
	return lines
}

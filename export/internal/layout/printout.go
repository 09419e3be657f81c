package layout

import (
	"slices"

	"traitsmith/export/internal/digest"
	"traitsmith/rules"
	"traitsmith/rules/fight"
	"traitsmith/rules/words"
)

// printout is all the text of a character that may go on paper, within the limits. Every layout reads it from here.
type printout struct {
	name, summary, kind, game string
	blocks                    []rules.Block
}

func (pm *PageMaker) printoutOf(s *rules.Sheet) *printout {
	p := &printout{name: s.Build.Title(), summary: s.Summary(), kind: s.Kind(), game: s.Rules.Name}
	p.blocks = digest.Blocks(s, pm.Ties)
	a := allowance{isCut: slices.ContainsFunc(s.Problems, dropsTraits)}
	a.addNames(&p.name, &p.summary, &p.kind, &p.game)
	for i := range p.blocks {
		a.addBlock(&p.blocks[i])
	}
	pm.enforce(&a, &p.name)
	return p
}

// dropsTraits reports the problem by which the rules themselves leave traits out for their length.
func dropsTraits(problem rules.Problem) bool { return problem.Code == "too-much-text" }

// essentials lists the blocks of a card.
func (p *printout) essentials() []rules.Block { return digest.WithTrack(digest.EssentialsOf(p.blocks)) }

// addTactics puts them below the attacks, among what a card keeps to the last. The spells that they name go to the top
// of their table, since a card may have room for only its first rows.
func (p *printout) addTactics(tactics fight.Tactics) {
	if tactics == nil {
		return
	}
	place := func(row rules.Row) int {
		isNamed := func(t fight.Said) bool { return t.With == row.Label }
		if at := slices.IndexFunc(tactics, isNamed); at >= 0 {
			return at
		}
		return len(tactics)
	}
	for _, block := range p.blocks {
		if isTable(block) {
			slices.SortStableFunc(block.Rows, func(a, b rules.Row) int { return place(a) - place(b) })
		}
	}
	row := rules.Row{Text: words.Cut(tactics.String(), words.LongestSentence)}
	block := rules.Block{Title: "Tactics", Style: rules.Prose, Priority: 1, Rows: []rules.Row{row}}
	at := slices.IndexFunc(p.blocks, func(b rules.Block) bool { return b.ID == "attacks" })
	p.blocks = slices.Insert(p.blocks, at+1, block)
}

// withinLimits gives a scene's roster as it may go on paper. Its rows are cut in place, and its sheets are copies.
func (pm *PageMaker) withinLimits(r digest.Roster) digest.Roster {
	r.Seats = slices.Clone(r.Seats)
	var a allowance
	a.addNames(&r.Title, &r.Game)
	a.addTexts(&r.Notes, &r.Secrets, &r.Treasure)
	for i := range r.Sides {
		a.addNames(&r.Sides[i].Name)
		a.addTexts(&r.Sides[i].Text)
	}
	for i := range r.Seats {
		seat := &r.Seats[i]
		sheet := *seat.Sheet
		build := *seat.Sheet.Build // the scene's own must stay as they are
		sheet.Build = &build
		seat.Sheet = &sheet
		a.addNames(&build.Name, &seat.About, &seat.Dice, &seat.Figures)
		a.addTexts(&seat.Conditions)
		for j := range seat.Person {
			a.addTexts(&seat.Person[j].Text)
		}
		a.addRows(seat.Attacks)
		a.addRows(seat.Tracks)
	}
	for i := range r.Log {
		a.addTexts(&r.Log[i].Text)
	}
	pm.enforce(&a, &r.Title)
	return r
}

// enforce cuts what is past the limits, and remembers whose text that was.
func (pm *PageMaker) enforce(a *allowance, owner *string) {
	a.share()
	if a.isCut && !slices.Contains(pm.Cut, *owner) {
		pm.Cut = append(pm.Cut, *owner)
	}
}

func (a *allowance) addBlock(block *rules.Block) {
	a.addNames(&block.Title)
	block.Columns = slices.Clone(block.Columns) // they are the game's own
	for i := range block.Columns {
		a.addRepeated(&block.Columns[i], max(len(block.Rows), 1))
	}
	a.addRows(block.Rows)
}

func (a *allowance) addRows(rows []rules.Row) {
	for i := range rows {
		a.addRow(&rows[i])
	}
}

func (a *allowance) addRow(row *rules.Row) {
	a.addNames(&row.Label, &row.Short, &row.Figure)
	a.addTexts(&row.Text, &row.Working)
	for i := range row.Cells {
		a.addTexts(&row.Cells[i])
	}
	for i := range row.Marks {
		a.addTexts(&row.Marks[i].Text)
	}
	if row.Opposite != nil {
		a.addRow(row.Opposite)
	}
}

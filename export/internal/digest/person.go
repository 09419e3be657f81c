package digest

import (
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/display"
	"traitsmith/rules/fight"
	"traitsmith/rules/note"
	"traitsmith/rules/people"
	"traitsmith/rules/words"
)

// The ids of the blocks that say who someone is.
const (
	factionsID = "factions"
	tiesID     = "ties"
	notesID    = "own-notes"
	gmNotesID  = "gm-notes"
)

// Ties has the ties of some characters from both ends.
type Ties map[*rules.Sheet][]people.Tie

// TiesOf also finds those that some others have to the characters. The others may include the characters.
func TiesOf(sheets, others []*rules.Sheet) Ties {
	isAmong := map[string]bool{}
	for _, s := range sheets {
		isAmong[people.NameKey(s.Build.Name)] = true
	}
	others = slices.DeleteFunc(slices.Clone(others), func(s *rules.Sheet) bool {
		return len(s.Build.Ties) == 0 || isAmong[people.NameKey(s.Build.Name)]
	})
	ties := Ties{}
	for i, own := range people.Ties(slices.Concat(sheets, others))[:len(sheets)] {
		ties[sheets[i]] = own
	}
	return ties
}

// TiesText has a sentence for each tie.
func TiesText(ties []people.Tie) (text note.Text) {
	for i, tie := range ties {
		if i > 0 {
			text = append(text, note.Span{Text: " "})
		}
		text = append(text, note.Span{Text: tie.Marked() + "."})
	}
	return text
}

// Blocks describes a printed sheet, with its factions and ties, and with each link as the text that it shows.
// A character that is not among the ties has those that it holds itself.
func Blocks(s *rules.Sheet, ties Ties) []rules.Block {
	blocks := display.Blocks(s)
	for _, block := range blocks {
		for i := range block.Rows {
			block.Rows[i].Text = note.WithoutLinks(block.Rows[i].Text)
		}
	}
	notes := len(blocks) - 2
	blocks[notes].ID = notesID
	blocks[notes+1].ID = gmNotesID
	factions := rules.Block{ID: factionsID, Title: "Faction", Style: rules.Prose, Priority: 6}
	if names := people.Of(s).Factions; len(names) > 0 {
		factions.Rows = []rules.Row{{Text: strings.Join(names, ", ")}}
	}
	own, isKnown := ties[s]
	if !isKnown {
		own = TiesOf([]*rules.Sheet{s}, nil)[s]
	}
	tied := rules.Block{ID: tiesID, Title: "Relationships", Style: rules.Prose, Priority: 7}
	if len(own) > 0 {
		tied.Rows = []rules.Row{{Text: TiesText(own).String()}}
	}
	return slices.Insert(blocks, notes, factions, tied)
}

func isNotes(block rules.Block) bool { return block.ID == notesID || block.ID == gmNotesID }

func isPerson(block rules.Block) bool {
	return IsDetail(block) || block.ID == factionsID || block.ID == tiesID || isNotes(block)
}

// IsSpells reports whether a block is a table that is rolled from as often as the attacks are.
func IsSpells(block rules.Block) bool {
	return block.Style == rules.Grid && block.Priority <= 2 && block.ID != "attacks"
}

// StatBlock picks the figures among a sheet's blocks, and if asked, the notes.
func StatBlock(blocks []rules.Block, withNotes bool) []rules.Block {
	return slices.DeleteFunc(EssentialsOf(blocks), func(block rules.Block) bool {
		return block.Style == rules.Profile || isPerson(block) && !(withNotes && isNotes(block))
	})
}

// AreAmong reports whether the sizes of some tracks also stand among the figures of some blocks.
func AreAmong(tracks []rules.Row, blocks []rules.Block) bool {
	var figures []string
	for _, block := range blocks {
		if IsFigures(block) {
			for _, row := range block.Rows {
				figures = append(figures, row.Label)
			}
		}
	}
	isMissing := func(track rules.Row) bool { return !track.Minor && !slices.Contains(figures, track.Label) }
	return !slices.ContainsFunc(tracks, isMissing)
}

// PersonFirst arranges the blocks of a card. Someone with neither a weapon nor a spell is a person first, and the
// figures give way. Outside a fight, the others keep their want and the GM's notes too.
func PersonFirst(s *rules.Sheet, blocks []rules.Block, inFight bool) []rules.Block {
	const longestKept = 420 // so that a long text is cut short, and not left out
	const givesWay = 6      // sooner than the skills do
	isArmed := slices.ContainsFunc(blocks, func(block rules.Block) bool {
		return block.ID == "attacks" && len(block.Rows) > 1 || IsSpells(block)
	})
	isCreature := s.Build.StatBlock && people.Of(s).Want == ""
	if isCreature || isArmed && inFight {
		return blocks
	}
	var person, rest []rules.Block
	for _, block := range blocks {
		isWant := IsDetail(block) && block.Title == s.Rules.Details.Name("want")
		switch {
		case isWant || block.ID == gmNotesID || block.ID == factionsID:
			block.Priority = 1
			block.Rows = []rules.Row{{Text: words.Cut(block.Rows[0].Text, longestKept)}}
		case !isPerson(block) || block.ID == notesID:
			if !isArmed && !inFight && (block.ID == "attacks" || block.Style == rules.Tracks) {
				block.Priority = givesWay
			}
			rest = append(rest, block)
			continue
		case !isArmed:
			block.Priority = 2
		}
		person = append(person, block)
	}
	return append(person, rest...)
}

// FightLine gives in one line what a fight needs of a character: what others roll against, its tracks and its attacks.
func FightLine(s *rules.Sheet) string {
	f := fight.AtRest(s)
	parts := []string{figuresOf(f)}
	for _, track := range tracksOf(s) {
		parts = append(parts, Short(track)+"\u00a0"+words.Number(track.Number))
	}
	attacks := display.Attacks(s, f.Lines())
	for _, row := range attacks.Rows {
		var figures []string
		for i, cell := range row.Cells {
			if cell != "" {
				figures = append(figures, strings.ToLower(attacks.Columns[i])+"\u00a0"+cell)
			}
		}
		parts = append(parts, words.WithDetail(row.Label, strings.Join(figures, ", ")))
	}
	return strings.Join(slices.DeleteFunc(parts, words.IsBlank), " · ")
}

package display

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/words"
)

// StandIns says how many entries of a list have numbers that are ours, and not the rulebook's.
type StandIns int

const (
	NoStandIns   StandIns = iota
	SomeStandIns          // only then does a reader need a mark to tell them apart
	AllStandIns
)

// StandInsAmong looks through a list.
func StandInsAmong[T any](all []T, isStandIn func(T) bool) StandIns {
	switch {
	case !slices.ContainsFunc(all, isStandIn):
		return NoStandIns
	case slices.ContainsFunc(all, func(entry T) bool { return !isStandIn(entry) }):
		return SomeStandIns
	}
	return AllStandIns
}

// Name gives the name of one of the list's entries, with a mark if it needs one.
func (s StandIns) Name(name string, isStandIn bool) string {
	if s == SomeStandIns && isStandIn {
		return name + " †"
	}
	return name
}

// Note is what must be said beside the list, if anything.
func (s StandIns) Note() string {
	return []string{"", "† marks numbers made up by Traitsmith", "Numbers made up by Traitsmith, not the rulebook's"}[s]
}

// FootnoteID names the block that says that some of a sheet's numbers are ours.
const FootnoteID = "stand-ins"

// Footnote is what that block says where there is no room to name those numbers.
const Footnote = "Some of these numbers were made up by Traitsmith."

// FightFootnote says the same of the odds of a fight.
const FightFootnote = "Traitsmith made up some of the combat rules and numbers behind these odds. " +
	"You can change both in the campaign's house rules."

func standInsOf(block rules.Block) StandIns {
	if block.StandIn {
		return AllStandIns
	}
	return StandInsAmong(block.Rows, func(row rules.Row) bool { return row.StandIn })
}

func footnoteBlocks(s *rules.Sheet, blocks []rules.Block) []rules.Block {
	hasStandIns := func(block rules.Block) bool { return standInsOf(block) != NoStandIns }
	if !s.Build.StandIn && !slices.ContainsFunc(blocks, hasStandIns) {
		return nil
	}
	footnote := prose("Not from the rulebook", Footnote, 1)
	footnote.ID = FootnoteID
	return []rules.Block{footnote}
}

// MarkStandIns tells the reader of a whole sheet which numbers are ours. A list that mixes both kinds gets marks, which
// its own title explains, so that no page break can part them. The footnote names the rest.
func MarkStandIns(s *rules.Sheet, blocks []rules.Block) {
	var ours []string
	if s.Build.StandIn {
		ours = append(ours, "this creature")
	}
	for i, block := range blocks {
		switch standIns := standInsOf(block); standIns {
		case AllStandIns:
			for _, name := range namesIn(block) {
				ours = append(ours, "“"+name+"”")
			}
		case SomeStandIns:
			blocks[i].Title = words.WithDetail(block.Title, standIns.Note())
			for at, row := range block.Rows {
				block.Rows[at].Label = standIns.Name(row.Label, row.StandIn)
			}
		}
	}
	at := slices.IndexFunc(blocks, func(b rules.Block) bool { return b.ID == FootnoteID && b.Style == rules.Prose })
	if at >= 0 && ours != nil {
		blocks[at].Rows[0].Text = "Traitsmith made up the rules and numbers for " + words.Few(ours) + "."
	}
}

// namesIn gives what a reader knows a block by. Tracks are printed without their title.
func namesIn(block rules.Block) (names []string) {
	if block.Style != rules.Tracks {
		return []string{block.Title}
	}
	for _, row := range block.Rows {
		names = append(names, row.Label)
	}
	return names
}

package engine

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/internal/spec"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
)

// block is a part of the printed sheet, compiled.
type block struct {
	rules.Block // without its rows
	shows       []spec.Key
	text        template
	when        *formula.Formula
	minor       []string
	minorAtZero bool
	table       *table
}

var styles = map[string]rules.Style{
	"entries": rules.Entries, "tiles": rules.Tiles, "ratings": rules.Ratings, "tracks": rules.Tracks, "pools": rules.Pools,
	"facing": rules.Facing, "scales": rules.Scales, "pips": rules.Pips, "grid": rules.Grid, "table": rules.Grid, "prose": rules.Prose,
}

// suits lists what each style can show: values, checks, the sheet's facts or situations, or groups of some kind.
var suits = map[rules.Style][]string{
	rules.Entries: {"value", "score", "trait", "skill", "role", "check", "facts", "situations"},
	rules.Tiles:   {"value", "score"}, rules.Ratings: {"value", "score"}, rules.Pools: {"value", "score"}, rules.Tracks: {"value"},
	rules.Facing: {"score"}, rules.Scales: {"trait"}, rules.Pips: {"score", "skill"}, rules.Grid: {"check"},
}

func (g *Game) compileBlocks() error {
	const mostTimes = 3 // so that a sheet is never much longer than its character and its game
	times := map[spec.Key]int{}
	for _, id := range g.stack.Blocks.IDs {
		s, said := g.site("block", id), g.stack.Blocks.Get(id)
		b := s.compileBlock(said)
		shows := b.shows
		if shows == nil && b.Style == rules.Tracks {
			shows = []spec.Key{{Kind: "tracks"}}
		}
		for _, shown := range shows {
			times[shown]++
			if times[shown] > mostTimes {
				s.fail("show", "more than three blocks show %s, which is the limit", cmp.Or(shown.ID, shown.Kind))
			}
		}
		if s.err != nil {
			return s.err
		}
		at := len(g.blocks)
		if said.After != "" {
			at = 1 + slices.IndexFunc(g.blocks, func(b *block) bool { return b.ID == words.ID(said.After) })
		}
		if at == 0 && said.After != "" {
			return g.stack.Mistake(s.entry, "after", "after must name a block that stands above it in the file")
		}
		g.blocks = slices.Insert(g.blocks, at, b)
	}
	g.addUsualBlocks()
	g.blocks = slices.DeleteFunc(g.blocks, func(b *block) bool { return g.stack.Blocks.Get(b.ID).Banned })
	return nil
}

func (s *site) compileBlock(said *spec.Block) *block {
	usual := "entries"
	if said.Text != "" {
		usual = "prose"
	}
	name := cmp.Or(words.ID(said.Style), usual)
	style, known := styles[name]
	if !known {
		s.fail("style", "style must be %s", words.Or(slices.Sorted(maps.Keys(styles))))
	}
	b := &block{Block: rules.Block{ID: s.entry.ID, Title: said.Name, Style: style, Priority: max(said.Priority, 0), Lines: min(max(said.Lines, 0), 50)},
		text: s.template("text", said.Text), when: s.optional("when", said.When), minorAtZero: said.MinorAtZero}
	b.minor = s.refs("minor", said.Minor, func(id string) bool { return s.valueOf[id] != nil }, s.rs.Values.IDs)
	if name == "table" {
		s.compileTable(b, said)
		return b
	} else if said.Cells != nil || said.Note != "" || said.Where.Given() {
		s.fail("style", `only a block with style = "table" has cells, note and where`)
	}
	s.refs("show", said.Show, func(id string) bool {
		shown, ok := s.showable(id)
		if ok && !slices.Contains(suits[style], shown.Kind) {
			s.fail("show", "the style %s cannot show %s", name, id)
		}
		if !slices.Contains(b.shows, shown) {
			b.shows = append(b.shows, shown)
		}
		return ok && len(b.shows) <= limit.Entries
	}, func() []string {
		return slices.Concat(s.rs.Values.IDs(), s.rs.Groups.IDs(), s.stack.Checks.IDs, []string{"facts", "situations"})
	})
	switch {
	case style == rules.Facing && len(b.shows) != 2:
		s.fail("show", "the style facing shows two groups of scores")
	case (style == rules.Prose) != (said.Text != ""):
		s.fail("text", "a block has a text if, and only if, its style is prose")
	case b.shows == nil && style != rules.Prose && style != rules.Tracks:
		s.fail("show", `it needs something to show, such as show = ["stat"], or a text`)
	}
	if len(b.shows) > 0 && b.Title == "" && s.rs.Groups.Get(b.shows[0].ID) != nil {
		b.Title = s.rs.Groups.Get(b.shows[0].ID).Plural
	}
	b.Title = cmp.Or(b.Title, words.Labelled(b.ID))
	return b
}

// showable finds what a block names. A group has the kind of its entries.
func (s *site) showable(text string) (spec.Key, bool) {
	within := s.in(s.stack.Writer(s.entry, "show"))
	prefix, rest, _ := strings.Cut(text, ".")
	for _, kind := range []string{"value", "group", "check"} {
		id := text
		if prefix == kind {
			id = rest
		}
		if within.sees(kind, id) && kind == "group" {
			return spec.Key{Kind: s.rs.Groups.Get(id).Of, ID: id}, true
		} else if within.sees(kind, id) {
			return spec.Key{Kind: kind, ID: id}, true
		}
	}
	return spec.Key{Kind: text}, text == "facts" || text == "situations"
}

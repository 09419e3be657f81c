package engine

import (
	"cmp"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/limit"
	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
)

// block is a part of the printed sheet, compiled.
type block struct {
	rules.Block // without its rows
	shows       []gamefile.Key
	text        template
	when        *formula.Formula
	minor       []string
	minorAtZero bool
	table       *table
}

var styles = map[string]rules.Style{
	"entries": rules.Entries,
	"tiles":   rules.Tiles,
	"ratings": rules.Ratings,
	"tracks":  rules.Tracks,
	"pools":   rules.Pools,
	"facing":  rules.Facing,
	"scales":  rules.Scales,
	"pips":    rules.Pips,
	"grid":    rules.Grid,
	"table":   rules.Grid,
	"prose":   rules.Prose,
}

// suits lists what each style can show: values, checks, the sheet's facts or situations, or groups of some kind.
var suits = map[rules.Style][]string{
	rules.Entries: {"value", "score", "trait", "skill", "role", "check", "facts", "situations"},
	rules.Tiles:   {"value", "score"},
	rules.Ratings: {"value", "score"},
	rules.Pools:   {"value", "score"},
	rules.Tracks:  {"value"},
	rules.Facing:  {"score"},
	rules.Scales:  {"trait"},
	rules.Pips:    {"score", "skill"},
	rules.Grid:    {"check"},
}

func (g *Game) compileBlocks() {
	const mostTimes = 3 // so that a sheet is never much longer than its character and its game
	times := map[gamefile.Key]int{}
	above := map[string]bool{}
	for _, def := range g.rs.Blocks.All() {
		s := g.site("block", def.ID)
		b := s.compileBlock(def)
		shows := b.shows
		if shows == nil && b.Style == rules.Tracks {
			shows = []gamefile.Key{{Kind: "tracks"}}
		}
		for _, shown := range shows {
			times[shown]++
			if times[shown] > mostTimes {
				s.fail("show", mistake.ShownTooOften, cmp.Or(shown.ID, shown.Kind))
			}
		}
		after := words.ID(def.After)
		if after != "" && !above[after] {
			s.fail("after", mistake.NotABlockAbove)
		}
		above[def.ID] = true
		at := 1 + slices.IndexFunc(g.blocks, func(b *block) bool { return b.ID == after })
		if at == 0 {
			at = len(g.blocks)
		}
		if !s.failed && !s.unsure {
			g.blocks = slices.Insert(g.blocks, at, b)
		}
	}
	g.addUsualBlocks()
	isBanned := func(b *block) bool { return g.rs.Blocks.Has(b.ID) && g.rs.Blocks.Get(b.ID).Banned }
	g.blocks = slices.DeleteFunc(g.blocks, isBanned)
}

func (s *site) compileBlock(def *gamefile.Block) *block {
	const mostLines = 50
	b := &block{minor: def.Minor, minorAtZero: def.MinorAtZero}
	b.Block = rules.Block{
		ID:       def.ID,
		Title:    def.Name,
		Style:    styles[def.Style],
		Priority: max(def.Priority, 0),
		Lines:    min(max(def.Lines, 0), mostLines),
		StandIn:  def.StandIn && s.rs.Writer(s.entry, "text") <= s.rs.Writer(s.entry, "stand-in"),
	}
	b.text = s.template("text", def.Text)
	b.when = s.optional("when", def.When)
	s.dependsOn("style", "show", "text")
	switch {
	case s.unsure:
	case def.Style == "table":
		s.compileTable(b, def)
	default:
		s.compileShow(b, def)
		if len(b.shows) > 0 && b.Title == "" && s.rs.Groups.Has(b.shows[0].ID) {
			b.Title = s.rs.Groups.Get(b.shows[0].ID).Plural
		}
		b.Title = cmp.Or(b.Title, def.Title())
	}
	return b
}

func (s *site) compileShow(b *block, def *gamefile.Block) {
	isShowable := func(id string) bool {
		_, ok := s.showable(id)
		return ok
	}
	all := func() []string {
		return slices.Concat(s.rs.Values.IDs(), s.rs.Groups.IDs(), s.rs.Checks.IDs(), []string{"facts", "situations"})
	}
	for _, id := range s.known("show", "value, group or check", def.Show, isShowable, all) {
		shown, _ := s.showable(id)
		if !slices.Contains(suits[b.Style], shown.Kind) {
			s.fail("show", mistake.StyleCannotShow, def.Style, id)
		}
		if !slices.Contains(b.shows, shown) {
			b.shows = append(b.shows, shown)
		}
	}
	switch {
	case len(b.shows) > limit.Entries:
		s.fail("show", mistake.TooMany, "1,000 entries in the block")
	case b.Style == rules.Facing && len(b.shows) != 2:
		s.fail("show", mistake.FacingNeedsTwo)
	case b.shows == nil && b.Style != rules.Prose && b.Style != rules.Tracks:
		s.fail("show", mistake.NothingToShow)
	}
}

// showable finds what a block names. A group has the kind of its entries.
func (s *site) showable(text string) (gamefile.Key, bool) {
	within := s.in(s.rs.Writer(s.entry, "show"))
	prefix, rest, _ := strings.Cut(text, ".")
	for _, kind := range []string{"value", "group", "check"} {
		id := text
		if prefix == kind {
			id = rest
		}
		if within.sees(kind, id) && kind == "group" {
			return gamefile.Key{Kind: s.rs.Groups.Get(id).Of, ID: id}, true
		} else if within.sees(kind, id) {
			return gamefile.Key{Kind: kind, ID: id}, true
		}
	}
	return gamefile.Key{Kind: text}, text == "facts" || text == "situations"
}

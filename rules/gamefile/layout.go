package gamefile

import (
	"cmp"

	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
)

// Page is a page of the editor.
type Page struct {
	Entry
	Groups []string `toml:"groups" names:"group"`
	Style  string   `toml:"style" choices:"scales,roster,descriptors"`
}

func (p *Page) check(c *checker) {
	if len(p.Groups) == 0 {
		c.fail("groups", mistake.PageHasNoGroups)
		return
	}
	of := c.Groups.Get(p.Groups[0]).Of
	haveDescriptors := true
	for _, id := range p.Groups {
		haveDescriptors = haveDescriptors && c.Groups.Get(id).Descriptor != ""
		if c.Groups.Get(id).Of != of {
			c.fail("groups", mistake.MixedGroups, id, words.Plural(of))
		}
	}
	suits := map[string]bool{"": true, "scales": of == "trait", "roster": of == "skill", "descriptors": haveDescriptors}
	if !suits[p.Style] {
		c.fail("style", mistake.PageStyle)
	}
}

// Block is a part of the printed sheet.
type Block struct {
	Entry
	Style       string   `toml:"style" choices:"entries,facing,grid,pips,pools,prose,ratings,scales,table,tiles,tracks"`
	Show        []string `toml:"show"`
	Text        string   `toml:"text"`
	When        Formula  `toml:"when"`
	Priority    int      `toml:"priority" range:"any"`
	Lines       int      `toml:"lines" range:"any"`
	Minor       []string `toml:"minor" names:"value"`
	MinorAtZero bool     `toml:"minor-at-zero"`
	After       string   `toml:"after"`
	Where       Formula  `toml:"where"`
	Cells       []Cell   `toml:"cells"`
	Note        string   `toml:"note"`
	StandIn     bool     `toml:"stand-in"` // its numbers are ours, and not the rulebook's
}

// Cell is a column of a printed table.
type Cell struct {
	Name string  `toml:"name"`
	Says string  `toml:"says"`
	When Formula `toml:"when"`
}

func (b *Block) check(c *checker) {
	if b.Style == "" && b.Text != "" {
		b.Style = "prose"
	}
	b.Style = cmp.Or(b.Style, "entries")
	switch {
	case b.Style == "table" || c.mistakes.Has(c.key, "style", "text"):
	case b.Cells != nil || b.Note != "" || b.Where.Given():
		c.fail("style", mistake.OnlyTablesHave)
	case (b.Style == "prose") != (b.Text != ""):
		c.fail("text", mistake.OnlyProseHasText)
	}
}

package engine

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
)

// addUsualBlocks prints what no block does. A game that lays out its own sheet has chosen what to leave off, so there
// that is only what a higher layer adds.
func (g *Game) addUsualBlocks() {
	shown := map[gamefile.Key]bool{}
	laidOut := gamefile.Layer(0)
	for _, b := range g.blocks {
		if layer := g.rs.Since(gamefile.Key{Kind: "block", ID: b.ID}); layer == 1 && b.shows != nil {
			laidOut = layer
		}
		for _, k := range b.shows {
			shown[k] = true
		}
	}
	own := g.blocks
	if laidOut == 0 {
		g.blocks = nil
	}
	if laidOut > 0 && g.rs.File.BuiltIn { // each of its editions lays out all that it adds
		laidOut = gamefile.Layer(g.rs.Edition)
	}
	wanted := func(k gamefile.Key, kind string) bool {
		return !shown[k] && (laidOut == 0 || !g.site("", "").in(laidOut).sees(kind, k.ID))
	}
	var main, others, checks []gamefile.Key
	for _, v := range g.values {
		if k := (gamefile.Key{Kind: "value", ID: v.def.ID}); wanted(k, "value") && v.def.Main {
			main = append(main, k)
		} else if wanted(k, "value") && !v.def.OfScore {
			others = append(others, k)
		}
	}
	g.addBlock(rules.Block{ID: "values", Title: "Values", Style: rules.Tiles, Priority: 1}, main...)
	groups := func(aboveTracks bool) {
		for _, kind := range []string{"score", "skill", "trait", "role"} {
			for _, group := range g.rs.Groups.All() {
				if k := (gamefile.Key{Kind: kind, ID: group.ID}); group.Of == kind && wanted(k, "group") {
					if head := g.usualBlock(group); (head.Priority == 1) == aboveTracks {
						g.addBlock(head, k)
					}
				}
			}
		}
	}
	groups(true)
	if !slices.ContainsFunc(own, func(b *block) bool { return b.Style == rules.Tracks && b.shows == nil }) {
		head := rules.Block{ID: "tracks", Title: "Tracks", Style: rules.Tracks, Priority: 1}
		g.blocks = append(g.blocks, &block{Block: head})
	}
	if k := (gamefile.Key{Kind: linesWord}); g.attacks != nil && !shown[k] {
		head := rules.Block{ID: linesWord, Title: "Attacks", Style: rules.Grid, Priority: 1, Lines: 4}
		head.Columns = AttackColumns
		g.blocks = append(g.blocks, &block{Block: head, shows: []gamefile.Key{k}, table: &table{}})
	}
	groups(false)
	if k := (gamefile.Key{Kind: "situations"}); !shown[k] {
		g.addBlock(rules.Block{ID: "in-the-right-situation", Title: "Situational modifiers", Priority: 6}, k)
	}
	for _, def := range g.rs.Checks.All() {
		if k := (gamefile.Key{Kind: "check", ID: def.ID}); wanted(k, "check") && def.For == nil {
			checks = append(checks, k)
		}
	}
	g.addBlock(rules.Block{ID: "rolls", Title: "Rolls", Priority: 4}, checks...)
	if k := (gamefile.Key{Kind: "facts"}); !shown[k] && g.facts != nil {
		others = slices.Insert(others, 0, k)
	}
	g.addOthers(others)
	if laidOut == 0 {
		g.blocks = append(g.blocks, own...)
	}
}

// addOthers keeps the budgets off the cards, where they would be of no use.
func (g *Game) addOthers(others []gamefile.Key) {
	isBudget := func(k gamefile.Key) bool { return k.Kind == "value" && g.valueOf[k.ID].budget != nil }
	values := slices.DeleteFunc(slices.Clone(others), isBudget)
	budgets := slices.DeleteFunc(others, func(k gamefile.Key) bool { return !isBudget(k) })
	g.addBlock(rules.Block{ID: "other-values", Title: "Other values", Priority: 4}, values...)
	g.addBlock(rules.Block{ID: "budgets", Title: "Points to spend"}, budgets...)
}

// addBlock adds to the block of that id and style, or else makes one.
func (g *Game) addBlock(head rules.Block, shows ...gamefile.Key) {
	if len(shows) == 0 {
		return
	}
	isTheSame := func(b *block) bool { return b.ID == head.ID && b.Style == head.Style && b.when == nil }
	at := slices.IndexFunc(g.blocks, isTheSame)
	if at < 0 {
		at = len(g.blocks)
		g.blocks = append(g.blocks, &block{Block: head})
	}
	g.blocks[at].shows = append(g.blocks[at].shows, shows...)
}

func (g *Game) usualBlock(group *gamefile.Group) rules.Block {
	head := rules.Block{ID: group.ID, Title: group.Plural, Priority: 3}
	count := 0
	for _, score := range g.rs.Scores.All() {
		if score.Group == group.ID {
			count++
		}
	}
	switch {
	case group.Of == "score" && group.Descriptor != "":
		head.Style = rules.Pips
		head.Priority = 1
	case group.Of == "score" && count > 1:
		head.Style = rules.Ratings
		head.Priority = 1
	case group.Of == "score":
		head.Priority = 2
	case group.Of == "skill":
		head.Style = rules.Pips
		head.Priority = 2
		head.Lines = 8
	case group.Of == "trait":
		head.Lines = 5
	case group.Of == "role" && group.Single:
		head.Title = group.Name
		head.Priority = 0
		head.Lines = 1
	case group.Of == "role":
		head.Priority = 0
		head.Lines = 2
	}
	return head
}

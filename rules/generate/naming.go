package generate

import (
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/words"
)

// Name makes a name that suits the game and the character, and if it can, one that begins unlike the others so far.
func (g *Generator) Name(b *character.Build) (name string) {
	if !g.makesStatBlocks() {
		return g.name(g.rules.Evaluate(b))
	}
	name = g.archetypes[0].Name
	g.beginnings[name]++
	if g.beginnings[name] > 1 {
		name += " " + strconv.Itoa(g.beginnings[name])
	}
	return name
}

// namesFor gives the id of the list that a character's name comes from.
func (g *Generator) namesFor(s *rules.Sheet) string {
	if at := slices.IndexFunc(s.Build.Roles, g.rules.Names.Has); at >= 0 {
		return s.Build.Roles[at]
	}
	return "name"
}

func (g *Generator) name(s *rules.Sheet) (best string) {
	const tries, letters = 12, 3
	list := g.namesFor(s)
	beginnings := func(name string) (all []string) {
		folded := []rune(words.Fold(name))
		for end := range min(len(folded), letters) {
			all = append(all, string(folded[:end+1]))
		}
		return all
	}
	least := -1
	for try := 0; try < tries && least != 0; try++ {
		name := g.expand(s, "{"+list+"}", 0)
		likeness := 0
		for i, beginning := range beginnings(name) {
			likeness += g.beginnings[beginning] << (4 * i)
		}
		if g.seen[name] {
			likeness += 1 << 30
		}
		if least < 0 || likeness < least {
			best = name
			least = likeness
		}
	}
	for _, beginning := range beginnings(best) {
		g.beginnings[beginning]++
	}
	g.seen[best] = true
	return best
}

// deal draws parts like cards, so that none comes twice before all have come once.
func (g *Generator) deal(deck string, parts []string) string {
	left := g.decks[deck]
	if len(left) == 0 {
		left = slices.Clone(parts)
	}
	at := g.random.IntN(len(left))
	part := left[at]
	g.decks[deck] = slices.Delete(left, at, at+1)
	return part
}

// expand fills each {id} of a pattern from the list of parts with that id, or from its variant for the character.
func (g *Generator) expand(s *rules.Sheet, pattern string, depth int) string {
	const deepest, mostSlots = 4, 6 // house rules could make a list name itself
	slots := 0
	filled := words.Slot.ReplaceAllStringFunc(words.Cut(pattern, words.LongestSentence), func(slot string) string {
		id := g.variantFor(s, words.ID(strings.Trim(slot, "{}")))
		list := g.rules.Names.Get(id)
		slots++
		if list == nil || depth >= deepest || slots > mostSlots {
			return ""
		}
		return g.expand(s, g.deal(id, list.Parts), depth+1)
	})
	return strings.TrimSpace(words.Cut(filled, words.LongestSentence))
}

// variantsOf lists, for each list of names, those that may take its place. A GM's own parts are not passed over.
func variantsOf(rs *rules.RuleSet) map[string][]*gamefile.Names {
	variants := map[string][]*gamefile.Names{}
	for _, names := range rs.Names.All() {
		own := gamefile.Key{Kind: "names", ID: names.ID}
		replaced := gamefile.Key{Kind: "names", ID: names.Instead}
		if names.Instead != "" && !names.Banned && rs.Writer(own) >= rs.Writer(replaced, "parts") {
			variants[names.Instead] = append(variants[names.Instead], names)
		}
	}
	return variants
}

// variantFor gives the last of a list's variants that suits the character, or else the list.
func (g *Generator) variantFor(s *rules.Sheet, list string) string {
	for _, variant := range slices.Backward(g.variants[list]) {
		if engine.Of(g.rules).Suits(s, variant) {
			return variant.ID
		}
	}
	return list
}

package rules

import (
	"slices"

	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/tomldoc"
)

// Offers gives what a character needs, and also the items that its player may choose from. It withholds those that
// these rules call secret, and some others.
func (rs *RuleSet) Offers(b *character.Build, withheld []string) Carried {
	held := heldItems(b)
	isSecret := func(def *gamefile.Item) bool { return def.Secret || slices.Contains(withheld, def.ID) }
	offered := func(line catalogueLine) bool {
		def := rs.Items.Get(line.entry.ID)
		if line.entry.Kind != "item" || def == nil || isSecret(def) || def.Banned {
			return false
		}
		if slices.Contains(held, def.ID) {
			return line.field == "about" // the rest is among its needs
		}
		return !def.Natural // claws and the like would tell of the creatures
	}
	offers := rs.withItems(held)
	offers.Game = rs.sorted().game.appendCatalogues(offers.Game, offered)
	offers.HouseRules = rs.sorted().house.appendCatalogues(offers.HouseRules, offered)
	if rs.Game != nil {
		return offers
	}
	for _, book := range rs.base.Items.All() { // the player's program has these, and must be told not to offer them
		def := rs.Items.Get(book.ID)
		if (def.Banned || isSecret(def)) && !slices.Contains(held, def.ID) && !rs.sorted().always[def.ID] {
			offers.HouseRules = append(offers.HouseRules, tomldoc.Key([]string{"item", def.ID, "banned"})+" = true")
		}
	}
	return offers
}

// SecretItems lists the items that the text of a game or of house rules calls secret, in whatever edition.
func SecretItems(text string) (ids []string) {
	all, _ := tomldoc.Parse(text) // whoever reads the rules reports any mistake
	for _, a := range all {
		path := a.Path[max(len(a.Path)-3, 0):]
		if len(path) == 3 && path[0] == "item" && path[2] == "secret" && isSet(a) {
			ids = append(ids, path[1])
		}
	}
	return ids
}

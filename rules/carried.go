package rules

import (
	"cmp"
	"maps"
	"slices"

	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/mistake"
)

// Carried is the lines of a game's file and of house rules that a character's file holds.
type Carried struct{ Game, HouseRules []string }

// PutIn has a build carry these lines.
func (c Carried) PutIn(b *character.Build) {
	b.Game = c.Game
	b.HouseRules = c.HouseRules
}

func (c Carried) isIn(b *character.Build) bool {
	return slices.Equal(b.Game, c.Game) && slices.Equal(b.HouseRules, c.HouseRules)
}

func (rs *RuleSet) whole() Carried { return Carried{rs.Game, rs.HouseRules} }

// Needs gives what some characters must carry to have the same values anywhere: the rules, and the items that they
// hold.
func (rs *RuleSet) Needs(holders ...*character.Build) Carried {
	return rs.withItems(heldItems(holders...))
}

// carriedBy leaves a character the whole of a game, or of house rules, that it has whole, since there may be no other
// copy.
func (rs *RuleSet) carriedBy(b *character.Build) Carried {
	hasGame := slices.Equal(b.Game, rs.Game)
	hasHouseRules := slices.Equal(b.HouseRules, rs.HouseRules)
	if hasGame && hasHouseRules {
		return rs.whole()
	}
	carried := rs.Needs(b)
	if hasGame {
		carried.Game = rs.Game
	}
	if hasHouseRules {
		carried.HouseRules = rs.HouseRules
	}
	return carried
}

func (rs *RuleSet) withItems(ids []string) Carried {
	return Carried{rs.sorted().game.withItems(ids), rs.sorted().house.withItems(ids)}
}

// heldItems lists the ids of the catalogue's items that some characters hold, in order and once each.
func heldItems(holders ...*character.Build) (ids []string) {
	for _, b := range holders {
		for _, item := range b.Items {
			if item.ID != "" {
				ids = append(ids, item.ID)
			}
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// knownItems is heldItems, less those that the rules do not have.
func (rs *RuleSet) knownItems(holders []*character.Build) []string {
	return slices.DeleteFunc(heldItems(holders...), func(id string) bool { return rs.Items.Get(id) == nil })
}

// IsCarriedBy reports whether a build that has not been evaluated carries just what it needs of these rules.
func (rs *RuleSet) IsCarriedBy(b *character.Build) bool { return rs.Needs(b).isIn(b) }

// Agreement says in what two rule sets are the same.
type Agreement struct{ Game, HouseRules bool }

// Whole reports whether they are the same in both.
func (a Agreement) Whole() bool { return a.Game && a.HouseRules }

// Agrees compares the rules with others, in whatever order they are written. Of the catalogues, only the items
// that some characters hold under these rules are compared.
func (rs *RuleSet) Agrees(other *RuleSet, holders ...*character.Build) Agreement {
	if rs == other {
		return Agreement{true, true}
	}
	ids := rs.knownItems(holders)
	own := rs.withItems(ids)
	others := other.withItems(ids)
	return Agreement{sameLines(own.Game, others.Game), sameLines(own.HouseRules, others.HouseRules)}
}

// Follows says in what the character's rules are the same as some others, as far as they concern it.
func (s *Sheet) Follows(rs *RuleSet) Agreement { return s.Rules.Agrees(rs, s.Build) }

// CataloguesAreIn says whether other rules have all the catalogues of these, apart from the items that some characters
// hold.
func (rs *RuleSet) CataloguesAreIn(other *RuleSet, holders ...*character.Build) Agreement {
	held := heldItems(holders...)
	areIn := func(own *layerLines, others []string) bool {
		sorted := slices.Sorted(slices.Values(others))
		return !slices.ContainsFunc(own.catalogues, func(line catalogueLine) bool {
			_, isThere := slices.BinarySearch(sorted, line.text)
			return !isThere && (line.entry.Kind != "item" || !slices.Contains(held, line.entry.ID))
		})
	}
	return Agreement{areIn(&rs.sorted().game, other.Game), areIn(&rs.sorted().house, other.HouseRules)}
}

func sameLines(own, other []string) bool {
	inOrder := func(lines []string) []string { return slices.Sorted(slices.Values(lines)) }
	return slices.Equal(own, other) || slices.Equal(inOrder(own), inOrder(other))
}

// WithCatalogues gives the own rules of some characters, with the items that they hold, and all other catalogues from
// a campaign's rules. An entry that does not fit their rules is left out.
func (r *Registry) WithCatalogues(own, campaign *RuleSet, holders ...*character.Build) *RuleSet {
	const mostReadings = 5 // leaving an entry out can show a mistake in another that names it
	if own.Agrees(campaign, holders...).Whole() {
		return campaign
	}
	held := own.knownItems(holders)
	leftOut := map[gamefile.Key]bool{}
	for _, id := range slices.Concat(held, slices.Collect(maps.Keys(own.sorted().always))) {
		leftOut[gamefile.Key{Kind: "item", ID: id}] = true
	}
	wanted := func(line catalogueLine) bool { return !leftOut[line.entry] && line.edition <= own.Editions() }
	needs := own.withItems(held)
	for range mostReadings {
		rs, err := r.carrying(own, Carried{
			Game:       campaign.sorted().game.appendCatalogues(needs.Game, wanted),
			HouseRules: campaign.sorted().house.appendCatalogues(needs.HouseRules, wanted),
		})
		if err == nil {
			return rs
		}
		before := len(leftOut)
		for _, found := range mistake.In(err) {
			if len(found.Path) >= 2 {
				leftOut[gamefile.Key{Kind: found.Path[0], ID: found.Path[1]}] = true
			}
		}
		if len(leftOut) == before {
			break
		}
	}
	bare, _ := r.carrying(own, needs) // they are a part of rules that have been read
	return cmp.Or(bare, own)
}

// carrying reads some lines as the game and the edition of a rule set.
func (r *Registry) carrying(rs *RuleSet, lines Carried) (*RuleSet, error) {
	b := &character.Build{System: rs.ID, Edition: rs.Edition}
	lines.PutIn(b)
	return r.rulesOf(b)
}

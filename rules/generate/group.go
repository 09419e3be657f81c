package generate

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/words"
)

// The limits of a group, and how many factions a town has unless the GM asks for another number.
const (
	MostInAGroup  = 200
	MostFactions  = 10
	UsualFactions = 2
)

// GroupBrief is what a GM asks of a group.
type GroupBrief struct {
	Kind     string
	Size     int // none: what is usual for the kind
	Factions int // for a kind that is divided into any
}

// Group is people who are tied to each other. Each has a secret, in the GM's notes, that concerns another of them.
type Group struct {
	Name   string
	People []*rules.Sheet
}

// member is someone in a group that is being made.
type member struct {
	part
	*character.Build
	age int
}

func (m *member) isKinOf(other *member) bool { return m.Family != "" && m.Family == other.Family }

// gathering is a group while it is made.
type gathering struct {
	*Generator
	*groupWords
	kind    GroupKind
	members []*member
}

func (b GroupBrief) kind() (GroupKind, error) {
	var known []string
	for _, kind := range GroupKinds() {
		known = append(known, kind.ID)
	}
	at := slices.Index(known, words.ID(b.Kind))
	if at < 0 {
		return GroupKind{}, fmt.Errorf("there is no group called %q; the groups are %s", b.Kind, words.And(known))
	}
	kind := GroupKinds()[at]
	kind.Size = cmp.Or(b.Size, kind.Size)
	switch most := min(MostFactions, kind.Size); {
	case kind.Size < 2 || kind.Size > MostInAGroup:
		return kind, fmt.Errorf("a %s has from 2 to %d characters, and not %d", kind.ID, MostInAGroup, kind.Size)
	case !kind.IsFaction && (b.Factions < 0 || b.Factions > most):
		const pattern = "a %s of %d has from 0 to %d factions, and not %d"
		return kind, fmt.Errorf(pattern, kind.ID, kind.Size, most, b.Factions)
	}
	return kind, nil
}

// Group makes a household, a gang or a town, at the generator's power level. It may take a while, and can be stopped.
func (g *Generator) Group(ctx context.Context, brief GroupBrief) (Group, error) {
	kind, err := brief.kind()
	if err != nil {
		return Group{}, err
	}
	all := &gathering{Generator: g, groupWords: wordsForGroups(), kind: kind}
	for i := range kind.Size {
		if err := cmp.Or(ctx.Err(), all.add(kind.part(i))); err != nil {
			return Group{}, err
		}
	}
	group := Group{Name: all.groupName()}
	all.tieParts()
	if kind.IsFaction {
		all.unite(group.Name)
	} else {
		all.divide(brief.Factions)
	}
	all.keepSecrets()
	all.tieInPairs()
	for _, m := range all.members {
		group.People = append(group.People, g.rules.Evaluate(m.Build))
	}
	return group, nil
}

func (g *gathering) add(p part) error {
	m := &member{part: p, age: p.Ages[0] + g.random.IntN(p.Ages[1]-p.Ages[0]+1)}
	sheet, err := g.inTrade(g.start().Try(func(b *character.Build) { g.describe(b, m) }))
	if err != nil {
		return err
	}
	m.Build = sheet.Build.Clone()
	m.Factions = nil
	m.Name = g.nameFor(m, sheet)
	g.taken[m.Name] = true
	m.Notes = p.Note
	g.members = append(g.members, m)
	return nil
}

// describe gives someone the details that follow from their place, as far as the game has them.
func (g *gathering) describe(b *character.Build, m *member) {
	set := func(id, text string) {
		if def := g.rules.Details.Get(id); def != nil && !def.Banned && text != "" {
			b.Details[id] = text
		}
	}
	trades := g.namesOf(m.Trade)
	deck := "trade " + m.Trade
	if own := g.lists.of(g.TradeDetail); own != nil && slices.Contains([]string{"craft", "work"}, m.Trade) {
		trades = own
		deck = "own trades"
	}
	b.Details["concept"] = g.deal(deck, trades)
	set(g.TradeDetail, b.Details["concept"])
	set("age", strconv.Itoa(m.age))
	if m.part.Wants != "" && g.lists.of("want") == nil {
		set("want", g.deal("wants "+m.part.Wants, g.groupWords.Wants[m.part.Wants]))
	}
	if m.Spouse != "" {
		set("gender", g.otherGender(g.playing(m.Spouse).Details["gender"]))
	}
	for _, other := range g.members {
		for _, id := range g.sharedDetails(m, other) {
			set(id, other.Details[id])
		}
	}
}

func (g *gathering) sharedDetails(m, other *member) []string {
	if m.isKinOf(other) {
		return slices.Concat(g.GroupDetails, g.FamilyDetails)
	}
	return g.GroupDetails
}

func (g *gathering) otherGender(gender string) string {
	if def := g.rules.Details.Get("gender"); def != nil {
		for _, example := range def.Examples {
			if other := g.expand(g.blank, example, 0); other != gender {
				return other
			}
		}
	}
	return ""
}

// playing gives the one who has a part.
func (g *gathering) playing(id string) *member {
	return g.members[slices.IndexFunc(g.members, func(m *member) bool { return m.ID == id })]
}

package party

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/gear"
	"traitsmith/rules/words"
)

// Find is an item or a sum of money that the party can take.
type Find struct {
	Item  *character.Item // with its quantity; one without a list is known only by its name
	Money int
}

// Title names a find, as in "Dagger × 2" or "30 Coins".
func (f Find) Title(rs *rules.RuleSet) string {
	switch {
	case f.Item != nil:
		return Thing{Title: rs.ItemName(f.Item)}.Times(f.Item.Count())
	case rs.Money == "":
		return words.Number(f.Money) + " in money"
	}
	return words.Number(f.Money) + " " + rs.MoneyName()
}

// Loot lists what could be taken from the member. Claws are no loot, and nor are a stat block's own actions and armour.
func (m Member) Loot() (finds []Find) {
	rs := m.Sheet.Rules
	for _, thing := range m.Things() {
		def := rs.Items.Get(thing.ID)
		isPartOfIt := def != nil && (def.Natural || def.Always)
		if def == nil && m.Sheet.Build.StatBlock && thing.List != gamefile.CarriedList {
			isNamesake := func(def *gamefile.Item) bool { return words.IDFor(def.Name) == words.IDFor(thing.Title) }
			offered := rs.Catalogue(thing.list.ID, false)
			at := slices.IndexFunc(offered, isNamesake)
			isPartOfIt = at < 0 || m.File != ""
			if !isPartOfIt { // the plain weapon, without the creature's own figures
				thing.Item = character.Item{List: thing.List, ID: offered[at].ID, Quantity: thing.Quantity}
			}
		}
		if !isPartOfIt {
			finds = append(finds, Find{Item: &thing.Item})
		}
	}
	if money := m.Sheet.Build.Money; money > 0 {
		finds = append(finds, Find{Money: money})
	}
	return finds
}

// Gain is a find that comes to a member, or that is taken from it.
type Gain struct {
	Find
	Rules  *rules.RuleSet // in which the find's item is known
	IsLost bool
	Number int // tells it from the other gains of its step
}

// Give hands some finds to the party: the items to one member, and the money to all in equal shares.
func Give(rs *rules.RuleSet, finds []Find, taker Member, all []Member, on Occasion) (Step, error) {
	gains := map[string][]Gain{}
	var titles []string
	sum := 0
	for i, find := range finds {
		sum += find.Money
		if find.Item != nil {
			gains[taker.File] = append(gains[taker.File], Gain{Find: find, Rules: rs, Number: i})
			titles = append(titles, find.Title(rs))
		}
	}
	var s Step
	if titles != nil {
		s.Says = fmt.Sprintf("%s to %s.", words.And(titles), taker.Name())
	}
	for i, share := range Shares(all, sum) {
		m := all[i]
		if share > 0 {
			gains[m.File] = append(gains[m.File], Gain{Find: Find{Money: share}, Rules: rs})
		}
		if gains[m.File] != nil {
			s.Parts = append(s.Parts, m.gained(gains[m.File], on))
		}
	}
	if sum > 0 {
		s.Says = strings.TrimSpace(s.Says + " " + Find{Money: sum}.Title(rs) + " shared out among the party.")
	}
	if s.Parts == nil {
		return s, errors.New("there is nobody to give it to")
	}
	return s, nil
}

// gained makes one part of several gains. Each has an event with an id of its own, so none is made twice.
func (m Member) gained(gains []Gain, on Occasion) Part {
	partOf := func(s *rules.Sheet, gain Gain) Part {
		own := on
		own.Step = fmt.Sprintf("%s/%d/%s", on.Step, gain.Number, words.IDFor(words.Cut(gain.Title(gain.Rules), 40)))
		return gain.part(Member{File: m.File, Sheet: s}, own)
	}
	return Part{
		Member: m,
		Do: func(s *rules.Sheet) (_ *rules.Sheet, err error) {
			for i := 0; i < len(gains) && err == nil; i++ {
				s, err = partOf(s, gains[i]).Do(s)
			}
			return s, err
		},
		Undo: func(s *rules.Sheet) (_ *rules.Sheet, err error) {
			for i := len(gains) - 1; i >= 0 && err == nil; i-- {
				s, err = partOf(s, gains[i]).Undo(s)
			}
			return s, err
		},
	}
}

func (g Gain) part(m Member, on Occasion) Part {
	sign := +1
	if g.IsLost {
		sign = -1
	}
	if g.Item == nil {
		return m.paid(sign*g.Money, on)
	}
	thing, hasPlace := g.thingFor(m.Sheet)
	if !hasPlace { // a game without lists keeps it in the history alone
		event := on.event(character.Changed)
		event.Detail = thing.Title
		event.To = some(g.Item.Count())
		return m.recorded(event, func(*rules.Sheet, *character.Build, int) error { return nil })
	}
	return m.given(thing, sign*g.Item.Count(), on)
}

// thingFor gives the find as a character is to hold it. If the character's rules lack the item, or its list, it is
// written out with its figures, among what is carried.
func (g Gain) thingFor(s *rules.Sheet) (thing Thing, hasPlace bool) {
	thing = Thing{Item: *g.Item, Title: g.Rules.ItemName(g.Item), place: math.MaxInt}
	lists := slices.DeleteFunc(gear.Lists(s.Rules), func(l gear.List) bool { return !l.Counted })
	if len(lists) == 0 {
		return thing, false
	}
	at := slices.IndexFunc(lists, func(l gear.List) bool { return l.Holds(s.Rules, g.Item) })
	if at < 0 {
		at = max(slices.IndexFunc(lists, func(l gear.List) bool { return l.ID == gamefile.CarriedList }), 0)
		thing.Item = character.Item{List: lists[at].ID, Name: thing.Title}
	}
	thing.list = lists[at]
	if thing.ID != "" && !g.IsLost && !s.Rules.Items.Has(thing.ID) {
		thing.Item = g.writtenOut(thing.list)
	}
	if !g.IsLost {
		thing.Line = nil
		if thing.list.Worn {
			thing.list.SetInUse(&thing.Item, false)
		}
	}
	return thing, true
}

func (g Gain) writtenOut(list gear.List) character.Item {
	item := character.Item{List: list.ID, Name: g.Rules.ItemName(g.Item), Fields: map[string]string{}}
	for _, column := range list.Columns {
		if figure := g.Rules.ItemField(g.Item, column); figure != "" {
			item.Fields[column] = figure
		}
	}
	return item
}

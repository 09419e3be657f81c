package party

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gear"
)

// Thing is an item that can change hands, as a spell cannot.
type Thing struct {
	character.Item
	Title string
	list  gear.List
	place int // among its owner's items
}

// Things lists the member's.
func (m Member) Things() (things []Thing) {
	rs := m.Sheet.Rules
	lists := gear.Lists(rs)
	for i, item := range m.Sheet.Build.Items {
		at := slices.IndexFunc(lists, func(l gear.List) bool { return l.Holds(rs, &item) })
		name := strings.TrimSpace(rs.ItemName(&item))
		if at >= 0 && lists[at].Counted && name != "" && item.Count() > 0 {
			things = append(things, Thing{item, name, lists[at], i})
		}
	}
	return things
}

// Hand moves so many of a thing from one member to another, who carries them until the player puts them to use.
func Hand(from, to Member, thing Thing, count int, on Occasion) (Step, error) {
	if err := canHand(from, to, count, thing.Count()); err != nil {
		return Step{}, err
	}
	if rs := to.Sheet.Rules; rs.Lists.Get(thing.list.ID) == nil || thing.ID != "" && rs.Items.Get(thing.ID) == nil {
		const lacking = "the rules of %s have no %s; give both the same house rules first"
		return Step{}, fmt.Errorf(lacking, to.Name(), thing.Title)
	}
	received := thing
	received.place = math.MaxInt
	if thing.list.Worn {
		thing.list.SetInUse(&received.Item, false)
	}
	giving, taking := on.between(from, to)
	return Step{Says: fmt.Sprintf("%s from %s to %s.", thing.Times(count), from.Name(), to.Name()),
		Parts: []Part{from.given(thing, -count, giving), to.given(received, count, taking)}}, nil
}

// Times names so many of the thing.
func (t Thing) Times(count int) string {
	if count == 1 {
		return t.Title
	}
	return fmt.Sprintf("%s × %d", t.Title, count)
}

func canHand(from, to Member, count, held int) error {
	switch a, b := from.Sheet.Rules, to.Sheet.Rules; {
	case from.File == to.File:
		return errors.New("choose someone else to give it to")
	case a.Edition != b.Edition:
		return fmt.Errorf("%s and %s use different editions of the game; move both to the newest "+
			"first", from.Name(), to.Name())
	case count < 1 || count > held:
		return fmt.Errorf("%s has only %d, and cannot give %d", from.Name(), max(held, 0), count)
	}
	return nil
}

// between gives the occasion as each side's history has it.
func (on Occasion) between(from, to Member) (giving, taking Occasion) {
	says := func(text string) Occasion {
		return Occasion{Date: on.Date, Reason: strings.TrimSuffix(text+": "+on.Reason, ": "), Step: on.Step}
	}
	return says("Handed to " + to.Name()), says("From " + from.Name())
}

// given adds so many of a thing, or takes them away.
func (m Member) given(thing Thing, count int, on Occasion) Part {
	held := 0
	for _, own := range m.Things() {
		if own.Title == thing.Title && own.list.ID == thing.list.ID {
			held += own.Count()
		}
	}
	event := on.event(character.Changed)
	event.ID = thing.list.ID
	event.Detail = thing.Title
	event.From, event.To = some(held), some(held+count)
	return m.recorded(event, func(s *rules.Sheet, b *character.Build, sign int) error {
		return thing.add(s, b, sign*count)
	})
}

func some(count int) *int {
	if count == 0 {
		return nil
	}
	return &count
}

func (t Thing) add(s *rules.Sheet, b *character.Build, count int) error {
	alike := func(item character.Item) bool {
		isSame := item.ID == t.ID && item.Name == t.Name && maps.Equal(item.Fields, t.Fields)
		return isSame && t.list.Holds(s.Rules, &item) && item.Count()+count >= 0
	}
	at := slices.IndexFunc(b.Items, func(item character.Item) bool { return alike(item) && item.List == t.List })
	if at < 0 && count < 0 { // it may have been put to use since
		at = slices.IndexFunc(b.Items, alike)
	}
	switch {
	case at < 0 && count < 0:
		return fmt.Errorf("%s no longer has %s", b.Title(), t.Times(-count))
	case count > 0 && at < 0:
		at = min(t.place, len(b.Items))
		b.Items = slices.Insert(b.Items, at, t.Item)
	default:
		count += b.Items[at].Count()
	}
	b.Items[at].SetCount(count)
	if count == 0 {
		b.Items = slices.Delete(b.Items, at, at+1)
	}
	return withinLimit(s, t.Title, count)
}

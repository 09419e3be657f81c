package joyousheroes

import (
	"slices"
	"strconv"

	"traitsmith/rules/character"
)

// The choices "added:ID" and "removed:ID" log an edit on another page that no offer of the step matches.
const (
	added   = "added"
	removed = "removed"
)

func without(ids []string, id string) []string {
	return slices.DeleteFunc(ids, func(other string) bool { return other == id })
}

// gaining reports whether the step is one of choosing, with no trait half rolled.
func (m *machine) gaining() bool {
	return m.at == chooseBase || m.at == extraPair || m.at == extraTalent
}

// CatchUp implements [guide.Listener]. A trait that is owed is chosen, just as on the Creation page.
func (m *machine) CatchUp(held *character.Build) string {
	if m.at == pickLevel {
		newest, def := m.newest()
		isNewest := func(t character.Trait) bool { return t.ID == newest.ID }
		if at := slices.IndexFunc(held.Traits, isNewest); at >= 0 && m.pickedByHand {
			return strconv.Itoa(min(max(held.Traits[at].Level, 1), len(def.Levels)))
		}
	}
	m.pickedByHand = false
	ids := slices.Concat(m.rs.Roles.IDs(), m.rs.Traits.IDs())
	for _, id := range ids {
		if !holds(held, id) && m.allowsEdit(removed, id) {
			return removed + ":" + id
		}
	}
	for _, id := range m.rs.Roles.IDs() {
		if holds(held, id) && m.allowsEdit(added, id) {
			return added + ":" + id
		}
	}
	for _, t := range held.Traits {
		offer, offered := m.offerGaining(t.ID)
		if m.gaining() && offered && offer.Blocked == "" && m.rs.Traits.Has(t.ID) {
			m.pickedByHand = true
			return t.ID
		}
	}
	for _, t := range held.Traits {
		if m.allowsEdit(added, t.ID) {
			return added + ":" + t.ID
		}
	}
	return ""
}

func (m *machine) allowsEdit(edit, id string) bool {
	if m.rs.Roles.Get(id) == nil && (m.rs.Traits.Get(id) == nil || !m.gaining()) {
		return false
	}
	return m.holds(id) == (edit == removed)
}

func (m *machine) applyEdit(edit, id string) string {
	switch {
	case m.rs.Roles.Get(id) != nil:
		m.made.SetRole(id, edit == added)
	case edit == added:
		m.unearned = append(m.unearned, id)
	case slices.Contains(m.unearned, id):
		m.unearned = without(m.unearned, id)
	default:
		m.giveBack(id)
	}
	return m.rs.NameOf(id) + " was " + edit + " on another page."
}

// giveBack owes a trait again. A Flaw first takes back the Talents that it brought, as far as they are not chosen yet.
func (m *machine) giveBack(id string) {
	at := slices.IndexFunc(m.made.Traits, func(t character.Trait) bool { return t.ID == id })
	count := countsAs(m.made.Traits[at])
	if m.rs.Traits.Get(id).Group == talent {
		m.talents++
		m.mustRoll = m.mustRoll || slices.Contains(m.rolled, id)
	} else {
		brought := count
		if !m.inPairs {
			brought-- // one Flaw was owed
		}
		unspent := min(brought, m.talents)
		m.talents = m.talents - unspent
		m.flaws += count - unspent
	}
	m.made.Traits = slices.Delete(m.made.Traits, at, at+1)
	m.rolled = without(m.rolled, id)
	m.secondHome = m.secondHome && id != "wealthy"
	m.goToWhatIsOwed()
}

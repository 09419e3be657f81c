package generate

import (
	"slices"
	"strings"

	"traitsmith/rules/character"
	"traitsmith/rules/note"
)

func (m *member) tieTo(other *member, kind, remark string) {
	m.Ties = append(m.Ties, character.Tie{Kind: kind, To: other.Name, Remark: remark})
}

func (m *member) isTiedTo(other *member) bool {
	names := func(from, to *member) bool {
		return slices.ContainsFunc(from.Ties, func(t character.Tie) bool { return t.To == to.Name })
	}
	return names(m, other) || names(other, m)
}

func (m *member) addNote(text string) { m.GMNotes = strings.TrimSpace(m.GMNotes + " " + text) }

// tieParts makes the ties that follow from each one's place.
func (g *gathering) tieParts() {
	for _, m := range g.members {
		if m.Spouse != "" {
			m.tieTo(g.playing(m.Spouse), "is married to", "")
		}
		for _, parent := range m.Parents {
			m.tieTo(g.playing(parent), "is a child of", "")
		}
		if m.Tie.Kind != "" {
			m.tieTo(g.playing(m.Tie.To), m.Tie.Kind, m.Tie.Remark)
		}
	}
}

// unite makes the group one faction. Its head also belongs to one of the campaign's.
func (g *gathering) unite(name string) {
	for _, m := range g.members {
		m.Join(name)
	}
	g.joinAFaction(g.members[0].Build)
}

// divide shares the people out among some factions, whose leaders are rivals. Kin stay together.
func (g *gathering) divide(count int) {
	if count == 0 {
		return
	}
	factions := g.pickFactions(count)
	for i, f := range factions {
		leader := g.members[i]
		leader.Join(f.Name)
		if f.Aim == "" {
			leader.addNote("Speaks for " + f.Name + " here.")
		} else {
			leader.addNote("Leads " + f.Name + ", whose aim is to " + f.Aim + ".")
		}
		if i > 0 {
			leader.tieTo(g.members[i-1], "is a rival of", "")
		}
	}
	for i := count; i < len(g.members); i++ {
		g.members[i].Join(g.factionFor(i, factions))
	}
}

// factionFor gives someone the faction of their kin or their master, or else one of the smallest.
func (g *gathering) factionFor(index int, factions []faction) string {
	m := g.members[index]
	sizes := map[string]int{}
	for _, other := range g.members[:index] {
		if m.isKinOf(other) || m.Tie.Kind == "serves" && m.Tie.To == other.ID {
			return other.Factions[0]
		}
		sizes[other.Factions[0]]++
	}
	bySize := func(a, b faction) int { return sizes[a.Name] - sizes[b.Name] }
	return slices.MinFunc(shuffled(g.Generator, factions), bySize).Name
}

// pickFactions takes the campaign's own first.
func (g *gathering) pickFactions(count int) (picked []faction) {
	own := g.lists.Factions()
	for _, name := range shuffled(g.Generator, own) {
		picked = append(picked, faction{Name: name})
	}
	for _, ours := range shuffled(g.Generator, g.Factions) {
		if !slices.Contains(own, ours.Name) {
			picked = append(picked, ours)
		}
	}
	return picked[:count]
}

func shuffled[T any](g *Generator, all []T) []T {
	all = slices.Clone(all)
	g.random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all
}

// keepSecrets gives each a secret about the next in a ring, so that any secret leads on to all the others.
func (g *gathering) keepSecrets() {
	ring := shuffled(g.Generator, g.members)
	var deck []bond
	for i, m := range ring {
		other := ring[(i+1)%len(ring)]
		secret := g.draw(&deck, g.Secrets, m, other)
		text := strings.ReplaceAll(secret.Text, "{other}", note.LinkTo(other.Name))
		m.GMNotes = strings.TrimSpace(text + " " + m.GMNotes)
		if secret.Kind != "" {
			m.Ties = append(m.Ties, character.Tie{Kind: secret.Kind, To: other.Name, Secret: true})
		}
	}
}

// tieInPairs gives everyone one more open tie, where it can to someone with whom they have none yet.
func (g *gathering) tieInPairs() {
	var deck []bond
	for left := shuffled(g.Generator, g.members); len(left) > 0; {
		m := left[0]
		left = left[1:]
		isFree := func(other *member) bool { return other != m && !m.isTiedTo(other) }
		others := slices.Concat(left, shuffled(g.Generator, g.members))
		if at := slices.IndexFunc(others, isFree); at >= 0 {
			tie := g.draw(&deck, g.Ties, m, others[at])
			m.tieTo(others[at], tie.Kind, tie.Remark)
			left = slices.DeleteFunc(left, func(other *member) bool { return other == others[at] })
		}
	}
}

func (m *member) hasTie(kind string, other *member) bool {
	return slices.ContainsFunc(m.Ties, func(t character.Tie) bool { return t.Kind == kind && t.To == other.Name })
}

// draw takes the first bond of a deck that suits two people, and fills the deck up when none does.
func (g *gathering) draw(deck *[]bond, all []bond, m, other *member) bond {
	const adult, widestGap = 21, 15
	gap := max(m.age-other.age, other.age-m.age)
	areApart := !m.isKinOf(other) && min(m.age, other.age) >= adult && gap <= widestGap
	suits := func(b bond) bool {
		return (areApart || !b.Apart) && !m.hasTie(b.Kind, other) && !other.hasTie(b.Kind, m)
	}
	if !slices.ContainsFunc(*deck, suits) {
		*deck = shuffled(g.Generator, all)
	}
	at := slices.IndexFunc(*deck, suits)
	drawn := (*deck)[at]
	*deck = slices.Delete(*deck, at, at+1)
	return drawn
}

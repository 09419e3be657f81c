package generate

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
)

// This file says how likely each choice is. An archetype's own weights are in its game's file.

// lastResort is the weight of what is bought only when points would otherwise go unspent.
const lastResort = 0.0001

// option is a score, trait or skill that the generator may change.
type option struct {
	id     string
	group  *gamefile.Group
	budget string  // the value that says what is left to spend on it, or ""
	liking float64 // this character's own, so that two of an archetype differ
	usual  float64 // its weight while it is not held, unless the archetype names it
	weight float64 // in the draw that is under way

	isWeakness bool // it was taken for the points that it gives
	isRelated  bool // it is a skill that is marked as related to a trait
}

// Weight is how much the archetype wants an entry; usual is the weight of one that it does not name.
func (m *Maker) Weight(id string, usual float64) float64 {
	if weight, named := m.Archetype.Weights[id]; named {
		return float64(weight)
	}
	if m.Archetype.Must[id] > 0 {
		return 4
	}
	return usual
}

// Choosable lists the entries of a group that the generator may choose.
func (m *Maker) Choosable(entries []*gamefile.Entry, group string) (ids []string) {
	for _, entry := range entries {
		if entry.Group == group && !entry.Banned && m.MayChoose(entry.ID) {
			ids = append(ids, entry.ID)
		}
	}
	return ids
}

func (m *Maker) listOptions() {
	rs := m.Rules
	entries := map[string][]*gamefile.Entry{
		"score": rs.Scores.Entries(),
		"trait": rs.Traits.Entries(),
		"skill": rs.Skills.Entries(),
	}
	named := map[string]float64{} // how many the archetype wants of each kind
	for _, group := range rs.Groups.All() {
		for _, id := range m.Choosable(entries[group.Of], group.ID) {
			isAwarded := slices.ContainsFunc(rs.Budgets.All(), func(b *gamefile.Budget) bool { return b.Score == id })
			isRolled := group.Roll.Given() && m.hasEntry(m.Build, id)
			isDescriptor := group.Of == "trait" && rs.Scores.Has(id)
			isNatural := group.Of == "trait" && rs.Traits.Get(id).Natural
			if !group.Fixed && !isAwarded && !isRolled && !isDescriptor && !isNatural {
				m.options = append(m.options, &option{
					id:     id,
					group:  group,
					budget: m.budgetOf(group),
					liking: 0.25 + 1.5*m.Random.Float64(),
				})
				named[group.Of] += min(max(m.Weight(id, 0), 0), 1)
			}
		}
	}
	for _, o := range m.options {
		o.usual = m.usualWeight(o, named[o.group.Of])
	}
}

// usualWeight is that of an entry that the archetype does not name. The more it names of a kind, the less it strays.
func (m *Maker) usualWeight(o *option, named float64) float64 {
	hasOwnAnswers := len(m.Archetype.Examples[o.id]) > 0
	switch o.group.Of {
	case "trait":
		def := m.Rules.Traits.Get(o.id)
		if def.Ask != "" && len(def.Options)+len(def.Examples) == 0 && !hasOwnAnswers {
			return lastResort // it would have to be printed without its detail
		}
		return 0.4 / (1 + named/2)
	case "skill":
		def := m.Rules.Skills.Get(o.id)
		if def.Ask != "" && len(def.Examples) == 0 && !hasOwnAnswers {
			return lastResort
		}
		if def.Free > 0 {
			return 1 / (1 + named/2)
		}
		// A few good skills say more than a little of all.
		return min(0.3, 4/float64(len(m.Rules.Skills.All()))) / (1 + named/2)
	}
	return 1
}

// wish is how much the character wants an option's next step. It wants each step less than the one before.
func (m *Maker) wish(o *option) float64 {
	level := m.level(o.id)
	weight := m.Weight(o.id, o.usual)
	height := float64(max(level-o.group.Default, 0)) * 4 / float64(max(span(o.group), 4))
	switch {
	case o.isWeakness || o.group.Of != "trait" && level >= o.group.Max:
		return 0
	case o.group.Of == "trait":
		if def := m.Rules.Traits.Get(o.id); level >= len(def.Levels) && !def.Repeatable {
			return 0
		}
		height = float64(level + 3*m.copies(o.id))
		if o.budget != "" && m.paysForScores(o.budget) {
			weight /= 1 + float64(len(m.Traits))/2 // so that the scores keep their share
		}
	case o.group.Of == "score" && span(o.group) >= 8 && level < o.group.Min+2:
		weight *= 15 // nobody is left at the bottom of a long scale merely for want of attention
	case o.group.Of == "skill" && level > m.Rules.Skills.Get(o.id).Free:
		weight = m.Weight(o.id, 1)
	case o.group.Of == "skill" && m.holdsAnAlternativeTo(o.id):
		weight /= 4 // nobody carries an armoury
	}
	return weight * o.liking / (1 + height)
}

func (m *Maker) paysForScores(budget string) bool {
	return slices.ContainsFunc(m.options, func(o *option) bool { return o.group.Of == "score" && o.budget == budget })
}

func (m *Maker) holdsAnAlternativeTo(id string) bool {
	return slices.ContainsFunc(m.Archetype.OneOf, func(choices []string) bool {
		return slices.Contains(choices, id) && slices.ContainsFunc(choices, m.holds)
	})
}

func (m *Maker) holds(id string) bool { return m.level(id) > 0 }

// copies is how often a trait is held.
func (m *Maker) copies(id string) (count int) {
	for i := range m.Traits {
		if m.Traits[i].ID == id {
			count++
		}
	}
	return count
}

// weakness is how likely an option is to be tried as one. A strength of the archetype never is.
func (m *Maker) weakness(o *option) float64 {
	const inclined = 1.25 // which a third are, so that a game's only weakness is not everyone's
	isWanted := m.Weight(o.id, 0) > 0
	switch {
	case o.group.Of == "trait" && (isWanted || o.liking >= inclined || m.Value(o.budget).Number < 0):
		return m.Weight(o.id, 0.5) / float64(1+m.level(o.id))
	case o.group.Of == "score" && !isWanted && m.OwnScore(o.id) > o.group.Min:
		return 1
	}
	return 0
}

// favourite is the held skill that the archetype leans on most, or nil.
func (m *Maker) favourite() (best *rules.HeldSkill) {
	bestRank := 0.0
	for i, skill := range m.Skills {
		rank := m.Weight(skill.ID, 0)
		if m.holdsAnAlternativeTo(skill.ID) {
			rank += 3
		}
		if skill.Index >= 0 && skill.Level > 0 && rank > bestRank {
			best = &m.Skills[i]
			bestRank = rank
		}
	}
	return best
}

// canUse reports whether a purchase is of use. The game says that it is not with a note, as for a gift of magic
// without the power to cast. The notes that are allowed here are mended later, or are no fault.
func (m *Maker) canUse(next *rules.Sheet) bool {
	allowed := []string{"unspent", "see-gm", "detail-missing", "detail-unmatched", rules.ChoiceOpen, rules.RollDue}
	return !slices.ContainsFunc(next.Problems, func(p rules.Problem) bool {
		return !slices.Contains(allowed, p.Code) && !slices.ContainsFunc(m.Problems, p.Same)
	})
}

// span is how far a group's entries range. A group without a real limit stays near where it starts.
func span(group *gamefile.Group) int {
	const widest, usual = 1000, 4
	if group.Max-group.Min > widest {
		return usual
	}
	return group.Max - group.Min
}

// middling is a random level of a group, most often near its middle.
func (m *Maker) middling(group *gamefile.Group) int {
	lowest := max(group.Min, group.Default-span(group))
	twoRolls := m.Random.IntN(span(group)+1) + m.Random.IntN(span(group)+1)
	return min(lowest+(twoRolls+m.Random.IntN(2))/2, group.Max)
}

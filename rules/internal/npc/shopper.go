package npc

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/limit"
)

// shopper makes the choices of a [Plan].
type shopper struct {
	*Maker
	ids     []string // of the scores, traits and skills that it may change
	groups  map[string]Group
	liking  map[string]float64 // this character's own, so that two of an archetype differ
	lowered map[string]bool
}

func newShopper(m *Maker, p Plan) *shopper {
	s := &shopper{Maker: m, groups: map[string]Group{}, liking: map[string]float64{}, lowered: map[string]bool{}}
	entries := map[string][]*gamefile.Entry{"score": m.Rules.Scores.Entries(), "trait": m.Rules.Traits.Entries(), "skill": m.Rules.Skills.Entries()}
	for _, group := range p.Groups {
		for _, id := range m.Open(entries[group.Of], group.ID) {
			_, rolled := m.Build.Scores[id]
			awarded := slices.ContainsFunc(m.Rules.Budgets.All(), func(b *gamefile.Budget) bool { return b.Score == id })
			if _, twice := s.groups[id]; !twice && !awarded && !(group.Rolled && rolled) {
				s.ids, s.groups[id], s.liking[id] = append(s.ids, id), group, 0.25+1.5*m.Random.Float64()
			}
		}
	}
	return s
}

func (s *shopper) those(keep func(Group) bool) []string {
	return slices.DeleteFunc(slices.Clone(s.ids), func(id string) bool { return !keep(s.groups[id]) })
}

func (s *shopper) paidFrom(budget string) []string {
	return s.those(func(g Group) bool { return g.Budget == budget })
}

func (s *shopper) in(group Group) []string {
	return s.those(func(g Group) bool { return g.ID == group.ID })
}

// span is how far a group's entries range. A group without a real limit stays near where it starts.
func (g Group) span() int {
	const widest, usual = 1000, 4
	if g.Max-g.Min > widest {
		return usual
	}
	return g.Max - g.Min
}

// middling is a random level of a group, most often near its middle.
func (s *shopper) middling(g Group) int {
	lowest := max(g.Min, g.Default-g.span())
	return min(lowest+(s.Random.IntN(g.span()+1)+s.Random.IntN(g.span()+1)+s.Random.IntN(2))/2, g.Max)
}

// scatter gives scores that are neither bought nor rolled a number each, and the better of two to those that are wanted.
func (s *shopper) scatter(group Group) {
	for _, id := range s.in(group) {
		level := s.middling(group)
		if s.Weight(id, 1) > 2 {
			level = max(level, s.middling(group))
		}
		s.Set(id, level)
	}
}

// takeRole moves the scores as the role needs. It may overspend, which weaknesses then make up for.
func (s *shopper) takeRole(role *gamefile.Role) {
	next := s.Try(func(b *character.Build) {
		for _, id := range s.those(func(g Group) bool { return g.Of == "score" }) {
			if least, limited := role.Min[id]; limited && s.Score(id) < least {
				b.Scores[id] = least
			}
			if most, limited := role.Max[id]; limited && s.Score(id) > most {
				b.Scores[id] = most
			}
		}
		if !slices.Contains(b.Roles, role.ID) {
			b.SetRole(role.ID, true)
		}
	})
	if next.MissingFor(role) == nil && !slices.ContainsFunc(next.ErrorsSince(s.Sheet), func(p rules.Problem) bool { return p.Code == "exclusion" }) {
		s.Sheet = next
	}
}

// raise takes an entry a step up, or takes once more a trait that can be repeated, with a detail that it lacks.
func (s *shopper) raise(b *character.Build, id string, stride int) {
	group, level := s.groups[id], s.Level(id)
	def := s.Rules.Traits.Get(id)
	switch {
	case group.Of == "skill":
		b.SetSkill(id, min(max(max(level, 0)+stride, group.Min), group.Max))
	case group.Of == "score":
		b.Scores[id] = min(level+stride, group.Max)
	case def.Repeatable && (level == 0 || level == len(def.Levels)):
		b.Traits = append(b.Traits, character.Trait{ID: id, Level: 1, Detail: s.freshDetail(b, def)})
	default:
		b.SetTrait(id, level+1)
	}
}

func (s *shopper) freshDetail(b *character.Build, def *gamefile.Trait) (detail string) {
	for tries := 0; tries < 20 && def.Ask != ""; tries++ {
		detail = s.Example(def.ID, slices.Concat(def.Options, def.Examples))
		if !slices.ContainsFunc(b.Traits, character.Trait{ID: def.ID, Detail: detail}.Same) {
			break
		}
	}
	return detail
}

// wish is how much the character wants an entry's next step.
func (s *shopper) wish(id string) float64 {
	group, level := s.groups[id], s.Level(id)
	usual, height := 1.0, float64(max(level-group.Default, 0))*4/float64(max(group.span(), 4))
	switch def := s.Rules.Traits.Get(id); {
	case group.Of != "trait" && level >= group.Max || s.lowered[id]:
		return 0
	case group.Of == "skill" && lacksExample(s.Rules.Skills.Get(id)) && len(s.Archetype.Examples[id]) == 0:
		usual = 0.001
	case group.Of == "trait" && def.Ask != "" && len(def.Options)+len(def.Examples)+len(s.Archetype.Examples[id]) == 0:
		usual = 0.001 // it would have to be printed without its detail
	case group.Of == "trait":
		usual, height = 0.4, float64(level+3*s.copies(id))
	case group.Of == "skill" && level < 1: // a few good skills say more than a little of all
		usual = min(0.3, 4/float64(len(s.Rules.Skills.All())))
	}
	return s.Weight(id, usual) * s.liking[id] / (1 + height)
}

// spend buys in strides, and then in single steps, until nothing more can be paid for.
func (s *shopper) spend(budget string) {
	const mostSteps = 2000 // a game could make a step free, or a budget vast
	for _, steps := range []int{20, limit.Number} {
		open := s.paidFrom(budget)
		for step := 0; step < mostSteps && s.Value(budget).Number > 0 && !s.late(); step++ {
			id, before := s.Pick(open, s.wish), s.Sheet
			if id == "" {
				break
			}
			bought := s.Attempt(func(b *character.Build) { s.raise(b, id, max(s.groups[id].span()/steps, 1)) })
			if !bought || s.Value(budget).Number > before.Value(budget).Number {
				s.Sheet, open = before, slices.DeleteFunc(open, func(other string) bool { return other == id })
			}
		}
	}
}

// takeWeaknesses gives most characters a step or two that gives points back, and as many as an overspent one needs.
func (s *shopper) takeWeaknesses(budget string) {
	open, wanted := s.paidFrom(budget), s.Random.IntN(3)
	for (wanted > 0 || s.Value(budget).Number < 0) && !s.late() {
		id, before := s.Pick(open, s.weakness), s.Sheet
		if id == "" {
			return
		}
		isScore := s.groups[id].Of == "score"
		taken := s.Attempt(func(b *character.Build) {
			if isScore {
				b.Scores[id] = s.Score(id) - 1
			} else {
				s.raise(b, id, 1)
			}
		})
		if taken && s.Value(budget).Number > before.Value(budget).Number {
			wanted, s.lowered[id] = wanted-1, true
		} else {
			s.Sheet, open = before, slices.DeleteFunc(open, func(other string) bool { return other == id })
		}
	}
}

// weakness is how likely an entry is to be tried as one. A strength of the archetype never is.
func (s *shopper) weakness(id string) float64 {
	const inclined = 1.25 // which a third are, so that a game's only weakness is not everyone's
	switch group := s.groups[id]; {
	case group.Of == "trait" && s.liking[id] < inclined && s.Weight(id, 0) <= 0 && s.Value(group.Budget).Number >= 0:
	case group.Of == "trait":
		return s.Weight(id, 0.5) / float64(1+s.Level(id))
	case group.Of == "score" && s.Weight(id, 0) <= 0 && s.Score(id) > group.Min:
		return 1
	}
	return 0
}

// sample takes a few of a group's traits or skills, which nothing limits but the rules.
func (s *shopper) sample(group Group) {
	open, count := s.in(group), 1+s.Random.IntN(2)
	if group.Of == "skill" {
		count += 2
	}
	for range count {
		id := s.Pick(open, func(id string) float64 {
			if s.Level(id) > 0 || s.wish(id) < 0.01 {
				return 0
			}
			return s.wish(id)
		})
		if id != "" && group.Of == "skill" {
			s.Set(id, max(s.middling(group), 1))
		} else if id != "" {
			s.Attempt(func(b *character.Build) { s.raise(b, id, 1) })
		}
	}
}

// describe puts a descriptor on one of a group's better scores, unless the group has one.
func (s *shopper) describe(group Group) {
	if slices.ContainsFunc(s.Traits, func(t rules.HeldTrait) bool { return t.Def.Group == group.ID }) {
		return
	}
	id := s.Pick(s.in(group), func(id string) float64 {
		return float64(min(len(s.Rules.Scores.Get(id).Examples), 1) * s.Score(id) * s.Score(id))
	})
	if id != "" {
		s.Attempt(func(b *character.Build) {
			b.Traits = append(b.Traits, character.Trait{ID: id, Level: 1, Detail: s.Example(id, s.Rules.Scores.Get(id).Examples)})
		})
	}
}

// repair meets the rules that ask for something, such as three aspects, by raising what they are about.
// A rule that asks for an exact shape is easily overshot, so it starts afresh several times.
func (s *shopper) repair() {
	const mostTries, mostSteps = 40, 30
	for _, problem := range s.Errors() {
		before := s.Sheet
		open := slices.DeleteFunc(slices.Clone(s.ids), func(id string) bool {
			return !slices.Contains(problem.About, id) && !slices.Contains(problem.About, s.groups[id].ID)
		})
		for try := 0; try < mostTries && stillHas(s.Sheet, problem) && !s.late(); try++ {
			for step := 0; step < mostSteps && stillHas(s.Sheet, problem); step++ {
				if id := s.Pick(open, s.wish); id != "" {
					s.Attempt(func(b *character.Build) { s.raise(b, id, 1) })
				}
			}
			if stillHas(s.Sheet, problem) {
				s.Sheet = before
			}
		}
	}
}

func lacksExample(def *gamefile.Skill) bool { return def.Ask != "" && len(def.Examples) == 0 }

// copies is how often a trait is held.
func (s *shopper) copies(id string) (count int) {
	for _, t := range s.Traits {
		if t.ID == id {
			count++
		}
	}
	return count
}

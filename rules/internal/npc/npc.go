// Package npc holds what the generators share: weighted choice, and buying a character step by step.
// A step is kept only if the system's own evaluation accepts it, so house rules need no code here.
package npc

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/words"
)

// Maker fills in one character.
type Maker struct {
	*rules.Sheet // as it stands

	Archetype *gamefile.Archetype
	Random    *rand.Rand
	chosen    *character.Build // by the GM, and so never changed
	deadline  time.Time        // far beyond what any sound game needs
}

// New starts from what the GM has chosen.
func New(start *rules.Sheet, archetype *gamefile.Archetype, random *rand.Rand) *Maker {
	return &Maker{Sheet: start, Archetype: archetype, Random: random, chosen: start.Build, deadline: time.Now().Add(3 * time.Second)}
}

func (m *Maker) late() bool { return time.Now().After(m.deadline) }

// Free reports whether the generator may choose a score, trait or skill.
func (m *Maker) Free(id string) bool {
	_, chosen := m.chosen.Scores[id]
	return !chosen && !slices.Contains(m.Archetype.Never, id) &&
		(m.Rules.Scores.Get(id) != nil || !slices.ContainsFunc(m.chosen.Traits, func(t character.Trait) bool { return t.ID == id })) &&
		!slices.ContainsFunc(m.chosen.Skills, func(s character.Skill) bool { return s.ID == id })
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

// Level is a score, or the level of a trait or skill. A skill that is not held is at −1.
func (m *Maker) Level(id string) int {
	switch {
	case m.Rules.Scores.Get(id) != nil:
		return m.Score(id)
	case m.Rules.Skills.Get(id) != nil:
		if at := slices.IndexFunc(m.Skills, func(s rules.HeldSkill) bool { return s.ID == id }); at >= 0 {
			return m.Skills[at].Level
		}
		return -1
	}
	if at := slices.IndexFunc(m.Traits, func(t rules.HeldTrait) bool { return t.ID == id }); at >= 0 {
		return m.Traits[at].Level
	}
	return 0
}

func (m *Maker) set(b *character.Build, id string, level int) {
	switch {
	case m.Rules.Scores.Get(id) != nil:
		b.Scores[id] = level
	case m.Rules.Skills.Get(id) != nil:
		b.SetSkill(id, level)
	default:
		b.SetTrait(id, level)
	}
}

// Set puts an entry at a level, unless that breaks a rule or a budget.
func (m *Maker) Set(id string, level int) bool {
	return m.Attempt(func(b *character.Build) { m.set(b, id, level) })
}

// Attempt makes an edit, unless that breaks a rule or a budget.
func (m *Maker) Attempt(edit func(*character.Build)) bool {
	if m.late() {
		return false
	}
	next := m.Try(edit)
	if len(next.ErrorsSince(m.Sheet)) > 0 {
		return false
	}
	for i, v := range next.Values {
		if v.Def.Budget && v.Number < min(m.Values[i].Number, 0) {
			return false
		}
	}
	m.Sheet = next
	return true
}

// TakeOne takes the first of some items that the character lacks, can pay for, and that brings no problem, not even a note.
func (m *Maker) TakeOne(items []character.Item) bool {
	for _, item := range items {
		before := m.Sheet
		same := func(own character.Item) bool { return own.ID == item.ID && own.Name == item.Name }
		if slices.ContainsFunc(m.Build.Items, same) || !m.Attempt(func(b *character.Build) { b.Items = append(b.Items, item) }) {
			continue
		}
		if len(m.Problems) <= len(before.Problems) {
			return true
		}
		m.Sheet = before
	}
	return false
}

// Pick chooses an id by weight. It returns "" if no weight is above zero.
func (m *Maker) Pick(ids []string, weight func(id string) float64) string {
	picked, total := "", 0.0
	for _, id := range ids {
		if w := weight(id); w > 0 {
			total += w
			if m.Random.Float64()*total < w {
				picked = id
			}
		}
	}
	return picked
}

// Open lists the entries of some groups that the generator may choose.
func (m *Maker) Open(entries []*gamefile.Entry, groups ...string) []string {
	var ids []string
	for _, entry := range entries {
		if slices.Contains(groups, entry.Group) && !entry.Banned && m.Free(entry.ID) {
			ids = append(ids, entry.ID)
		}
	}
	return ids
}

// Require takes what the archetype must have among some entries, as far as the rules allow.
func (m *Maker) Require(ids []string) {
	for _, id := range ids {
		if least, must := m.Archetype.Must[id]; must && m.Level(id) < least {
			m.Set(id, least)
		}
	}
	for _, choices := range m.Archetype.OneOf {
		if slices.ContainsFunc(choices, func(id string) bool { return m.Level(id) > 0 }) {
			continue
		}
		open := slices.DeleteFunc(slices.Clone(choices), func(id string) bool { return !slices.Contains(ids, id) })
		for len(open) > 0 {
			id := m.Pick(open, func(id string) float64 { return max(m.Weight(id, 1), 1) })
			if m.Set(id, 1) {
				break
			}
			open = slices.DeleteFunc(open, func(other string) bool { return other == id })
		}
	}
}

// Spend raises entries one step at a time, picked by weight, until no more than keep of a budget is left.
// step gives an entry's next level and its weight.
func (m *Maker) Spend(budget string, keep int, ids []string, step func(id string) (level int, weight float64)) {
	const mostSteps = 2000 // house rules could make a step free, or a budget vast
	ids = slices.Clone(ids)
	for range mostSteps {
		if m.Value(budget).Number <= keep || m.late() {
			return
		}
		id := m.Pick(ids, func(id string) float64 { _, weight := step(id); return weight })
		if id == "" {
			return
		}
		if level, _ := step(id); !m.Set(id, level) {
			ids = slices.DeleteFunc(ids, func(other string) bool { return other == id })
		}
	}
}

// Mend adds what the GM's choices require, such as the attribute and scores that a skill needs.
func (m *Maker) Mend() {
	const highestTried = 10
	for _, problem := range m.Errors() {
		for _, id := range problem.About {
			if !m.Free(id) || m.Rules.Scores.Get(id) == nil && m.Rules.Traits.Get(id) == nil {
				continue
			}
			for level := m.Level(id) + 1; level <= m.Level(id)+highestTried && stillHas(m.Sheet, problem) && !m.late(); level++ {
				next := m.Try(func(b *character.Build) { m.set(b, id, level) })
				harmless := !slices.ContainsFunc(next.ErrorsSince(m.Sheet), func(p rules.Problem) bool { return p.Code != "overspent" })
				if harmless && !stillHas(next, problem) {
					m.Sheet = next
				}
			}
		}
	}
}

// Example picks a detail for an entry: one of the archetype's, or else of the catalogue's, or else none.
func (m *Maker) Example(id string, examples []string) string {
	if own := m.Archetype.Examples[id]; len(own) > 0 {
		examples = own
	}
	if len(examples) == 0 {
		return ""
	}
	return examples[m.Random.IntN(len(examples))]
}

// Finish fills in the missing details. If the character is not legal, its error says what is in the way.
func (m *Maker) Finish() (*rules.Sheet, error) {
	if m.late() {
		return nil, fmt.Errorf("no character of %s can be made, because %w", m.Rules.Name, formula.ErrTooSlow)
	}
	m.Sheet = m.Try(func(b *character.Build) {
		answers := map[string]string{} // so that two traits about one weapon name the same
		for _, t := range m.Traits {
			if t.Index >= 0 && t.Def.Question(t.Level) != "" && !t.Def.ForSkill && words.Fold(t.Detail) == "" {
				examples := slices.Concat(t.Def.Options, t.Def.Examples)
				question := strings.Join(examples, "\n")
				answers[question] = cmp.Or(answers[question], m.Example(t.ID, examples))
				b.Traits[t.Index].Detail = answers[question]
			}
		}
		for _, skill := range m.Skills {
			if skill.Def.Ask == "" || words.Fold(skill.Detail) != "" {
				continue
			}
			if detail := m.Example(skill.ID, skill.Def.Examples); skill.Index < 0 {
				b.SetSkill(skill.ID, skill.Level).Detail = detail
			} else {
				b.Skills[skill.Index].Detail = detail
			}
		}
	})
	if errors := m.Errors(); len(errors) > 0 {
		return nil, fmt.Errorf("the character cannot be made legal: %s", errors[0].Message)
	}
	return m.Sheet, nil
}

func stillHas(s *rules.Sheet, problem rules.Problem) bool {
	return slices.ContainsFunc(s.Errors(), problem.Same)
}

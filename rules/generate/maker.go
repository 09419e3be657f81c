package generate

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/words"
)

// Maker fills in one character, step by step. A step is kept only if the game's own evaluation accepts it, so house
// rules need no code here.
type Maker struct {
	*rules.Sheet // as it stands

	Archetype *gamefile.Archetype
	Random    *rand.Rand

	generator *Generator
	chosen    *character.Build // by the GM, and so never changed
	ownItems  int              // how many items its archetype has given a stat block, in an order that is to stay
	deadline  time.Time        // far beyond what any sound game needs
	options   []*option
}

func (g *Generator) newMaker(start *rules.Sheet, archetype *gamefile.Archetype) *Maker {
	return &Maker{
		Sheet:     start,
		Archetype: archetype,
		Random:    g.random,
		generator: g,
		chosen:    start.Build,
		deadline:  time.Now().Add(3 * time.Second),
	}
}

func (m *Maker) isLate() bool { return time.Now().After(m.deadline) }

// MayChoose reports whether the GM and the archetype leave a score, trait or skill to the generator.
func (m *Maker) MayChoose(id string) bool {
	return !m.hasEntry(m.chosen, id) && !slices.Contains(m.Archetype.Never, id)
}

// hasEntry reports whether a build lists a score, trait or skill. A descriptor has the id of its score, and is none.
func (m *Maker) hasEntry(b *character.Build, id string) bool {
	if m.Rules.Scores.Has(id) {
		_, isScored := b.Scores[id]
		return isScored
	}
	return slices.ContainsFunc(b.Traits, func(t character.Trait) bool { return t.ID == id }) ||
		slices.ContainsFunc(b.Skills, func(s character.Skill) bool { return s.ID == id })
}

// level is a score, or the level of a trait or skill. A skill that is not held is at −1.
func (m *Maker) level(id string) int {
	switch {
	case m.Rules.Skills.Has(id):
		return m.skillLevel(id)
	case m.Rules.Scores.Has(id):
		return m.OwnScore(id)
	}
	for i := range m.Traits {
		if m.Traits[i].ID == id {
			return m.Traits[i].Level
		}
	}
	return 0
}

func (m *Maker) skillLevel(id string) int {
	for i := range m.Skills {
		if m.Skills[i].ID == id {
			return m.Skills[i].Level
		}
	}
	return -1
}

func (m *Maker) setLevel(b *character.Build, id string, level int) {
	switch {
	case m.Rules.Scores.Has(id):
		b.Scores[id] = level
	case m.Rules.Values.Has(id):
		b.SetValue(id, level)
	case m.Rules.Skills.Has(id):
		b.SetSkill(id, level)
	default:
		b.SetTrait(id, level)
	}
}

// Set puts an entry at a level, unless that breaks a rule or a budget.
func (m *Maker) Set(id string, level int) bool {
	return m.Attempt(func(b *character.Build) { m.setLevel(b, id, level) })
}

// Attempt makes an edit, unless that breaks a rule or a budget.
func (m *Maker) Attempt(edit func(*character.Build)) bool {
	return m.attemptIf(edit, func(*rules.Sheet) bool { return true })
}

// attemptIf is Attempt for an edit whose result must also pass a test.
func (m *Maker) attemptIf(edit func(*character.Build), isGood func(next *rules.Sheet) bool) bool {
	if m.isLate() {
		return false
	}
	next := m.Try(edit)
	if len(next.ErrorsSince(m.Sheet)) > 0 || !isGood(next) {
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

// example picks a detail for an entry: one of the archetype's, or else of the catalogue's, or else none.
func (m *Maker) example(id string, examples []string) string {
	if own := m.Archetype.Examples[id]; len(own) > 0 {
		examples = own
	}
	if len(examples) == 0 {
		return ""
	}
	return examples[m.Random.IntN(len(examples))]
}

// answerQuestions fills in the missing details of traits and skills.
func (m *Maker) answerQuestions(b *character.Build) {
	answers := map[string]string{} // so that two traits about one weapon name the same
	for _, t := range m.Traits {
		if t.Index >= 0 && t.Def.Question(t.Level) != "" && !t.Def.ForSkill && words.IsBlank(t.Detail) {
			examples := slices.Concat(t.Def.Options, t.Def.Examples)
			question := strings.Join(examples, "\n")
			answers[question] = cmp.Or(answers[question], m.example(t.ID, examples))
			b.Traits[t.Index].Detail = answers[question]
		}
	}
	for _, skill := range m.Skills {
		if skill.Def.Ask == "" || !words.IsBlank(skill.Detail) {
			continue
		}
		if detail := m.example(skill.ID, skill.Def.Examples); skill.Index < 0 {
			b.SetSkill(skill.ID, skill.Level).Detail = detail
		} else {
			b.Skills[skill.Index].Detail = detail
		}
	}
}

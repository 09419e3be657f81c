package systems_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"traitsmith/rules/internal/rulestest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/generate"
	"traitsmith/rules/history"
)

type edit = func(*character.Build)

// state is all that a GM could notice of a character.
func state(s *rules.Sheet) []string {
	var lines []string
	for _, value := range s.Values {
		lines = append(lines, value.Def.ID+value.Text())
	}
	for _, t := range s.Traits {
		lines = append(lines, fmt.Sprint(t.Title(), t.Level, t.Cost, t.Since, t.Marked))
	}
	for _, skill := range s.Skills {
		lines = append(lines, fmt.Sprint(skill.Title(), skill.Level))
	}
	for _, event := range s.Build.History {
		lines = append(lines, event.Date+history.Describe(s, event))
	}
	return slices.Sorted(slices.Values(append(lines, rulestest.Codes(s.Problems)...)))
}

// roundTrip is an edit that the window can make, and the edit by which a GM would take it back.
func roundTrip(s *rules.Sheet, random *rand.Rand) (there, back edit) {
	by := []int{-1, +1, +2}[random.IntN(3)]
	score := s.Scores[random.IntN(len(s.Scores))]
	switch kind := random.IntN(7); {
	case kind < 4 && len(s.Traits) > 0:
		t := s.Traits[random.IntN(len(s.Traits))]
		restore := func(b *character.Build) {
			b.Traits[t.Index].Level = t.Level
			b.Traits[t.Index].Skill = t.Skill
			b.Traits[t.Index].Detail = t.Detail
		}
		switch {
		case kind == 0:
			return func(b *character.Build) {
					b.Traits = slices.Delete(b.Traits, t.Index, t.Index+1)
				}, func(b *character.Build) {
					b.Traits = append(b.Traits,
						character.Trait{ID: t.ID, Level: t.Level, Skill: t.Skill, Detail: t.Detail, Magical: t.Magical})
				}
		case kind == 1 && t.Def.ForSkill:
			return func(b *character.Build) { b.Traits[t.Index].Skill = "hiking" }, restore
		case kind == 1:
			return func(b *character.Build) { b.Traits[t.Index].Detail += "s" }, restore
		}
		return func(b *character.Build) {
			b.Traits[t.Index].Level = min(max(t.Level+by, 1), len(t.Def.Levels))
		}, restore
	case kind == 4 && len(s.Build.Skills) > 0:
		at := random.IntN(len(s.Build.Skills))
		level := s.Build.Skills[at].Level
		return func(b *character.Build) {
			b.Skills[at].Level = min(max(level+by, 0), 6)
		}, func(b *character.Build) { b.Skills[at].Level = level }
	case kind == 5:
		return func(b *character.Build) { b.Items = append(b.Items, character.Item{List: "gear", Name: "Rope"}) },
			func(b *character.Build) { b.Items = b.Items[:len(b.Items)-1] }
	}
	return func(b *character.Build) {
		b.Scores[score.Def.ID] = score.Number + by
	}, func(b *character.Build) { b.Scores[score.Def.ID] = score.Number }
}

func TestGoingThereAndBackChangesNothingInAnyGame(t *testing.T) {
	for _, rs := range rulestest.Registry.FirstEditions() {
		random := rand.New(rand.NewPCG(3, 3))
		cast, err := generate.New(rs, generate.Brief{Seed: 3})
		require.NoError(t, err)
		for range 25 {
			s, err := cast.Next()
			require.NoError(t, err)
			if rs.Traits.Get("aptitude") != nil {
				s = s.Try(func(b *character.Build) {
					b.SetSkill("sword",
						2)
					b.SetTrait("aptitude", 2).Skill = "sword"
				})
			}
			s = history.BeginPlay(s, "2030-01-01")
			for range 25 {
				there, back := roundTrip(s, random)
				away := rulestest.InPlay(s, rulestest.Today, there)
				require.Equal(t, state(s), state(rulestest.InPlay(away, rulestest.Today, back)), "by way of %v",
					history.Differences(away, s))
				if random.IntN(2) == 0 {
					s = away // so that the next trip starts from a character with a past
				}
			}
		}
	}
}

func TestSteppingThereAndBackNeedsNeitherAHistoryNorTheSameDay(t *testing.T) {
	reopened := func(s *rules.Sheet, change edit) *rules.Sheet {
		return rulestest.Parse(t, []byte(rulestest.Encode(t, s.Try(change))))
	}
	aptitude := func(level int) edit { return func(b *character.Build) { b.Traits[0].Level = level } }
	for _, since := range []string{"", `, "since": 1`} {
		s := rulestest.Character(t, "petal-throne", `"stage": "play", "skills": [{"id": "sword", "level": 3}],
			"traits": [{"id": "aptitude", "level": 2, "skill": "sword"`+since+`}]`)
		assert.Equal(t, rulestest.Encode(t, s), rulestest.Encode(t, reopened(reopened(s, aptitude(1)), aptitude(2))))
	}
	grace := func(rating int) edit { return func(b *character.Build) { b.Scores["grace"] = rating } }
	for _, marked := range []string{"", `, "marked": true`} {
		s := rulestest.Character(t, "manners",
			`"stage": "play", "scores": {"grace": 2}, "traits": [{"id": "grace", "detail": "Calm"`+marked+`}]`)
		assert.True(t, reopened(s, grace(3)).Traits[0].Marked)
		for _, away := range []int{1, 3} {
			assert.Equal(t, rulestest.Encode(t, s), rulestest.Encode(t, reopened(reopened(s, grace(away)), grace(2))))
		}
	}
}

// Package rulestest makes characters and games for the tests of the rules.
package rulestest

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/generate"
	"traitsmith/rules/history"
	"traitsmith/rules/systems"
)

// Registry has the built-in games.
var Registry = systems.All()

const (
	// Average is the keys of an ordinary character of Tékumel.
	Average = `"scores": {"strength": 6, "dexterity": 4, "intelligence": 4, "psyche": 4, "willpower": 5, "charisma": 4}`
	// Hero is the keys of an ordinary Joyous Hero, up to the list of its traits.
	Hero = `"scores": {"body": 4, "intellect": 4, "pedhetl": 4}, "traits": `
	// Today is a date for the history.
	Today = "2030-01-02"
)

// Parse reads a character's file.
func Parse(t testing.TB, data []byte) *rules.Sheet {
	t.Helper()
	sheet, err := model.Parse(Registry, data)
	require.NoError(t, err)
	return sheet
}

// Encode writes a character's file.
func Encode(t testing.TB, s *rules.Sheet) string {
	t.Helper()
	data, err := model.Encode(s.Build)
	require.NoError(t, err)
	return string(data)
}

func file(system, keys string) []byte {
	return []byte(strings.TrimSuffix(`{"format": 1, "system": "`+system+`", `+keys, ", ") + "}")
}

// Character makes a sheet of a built-in game from the keys that follow "system" in a file.
func Character(t testing.TB, system, keys string) *rules.Sheet {
	t.Helper()
	return Parse(t, file(system, keys))
}

// Under is Character for any rules.
func Under(t testing.TB, rs *rules.RuleSet, keys string) *rules.Sheet {
	t.Helper()
	b, err := model.Decode(file(rs.ID, keys))
	require.NoError(t, err)
	b.Edition = rs.Edition
	return rs.Evaluate(b)
}

// Joyous is a hero with Body and Intellect 4, and some traits at their highest levels.
func Joyous(t testing.TB, traits ...string) *rules.Sheet {
	s := Character(t, "joyous-heroes", Hero+"[]")
	return s.Try(func(b *character.Build) {
		for _, id := range traits {
			b.SetTrait(id, len(s.Rules.Traits.Get(id).Levels))
		}
	})
}

// Rules is a built-in game with house rules.
func Rules(t testing.TB, system, houseRules string) *rules.RuleSet {
	t.Helper()
	rs, err := Registry.FirstEdition(system)
	require.NoError(t, err)
	rs, err = rs.With(houseRules)
	require.NoError(t, err)
	return rs
}

// Game reads a game of one's own.
func Game(t testing.TB, text string) *rules.RuleSet {
	t.Helper()
	rs, err := Registry.ReadGame("own", text)
	require.NoError(t, err)
	return rs
}

// Example is one of the games that ship as examples, with any house rules.
func Example(t testing.TB, id, houseRules string) *rules.RuleSet {
	t.Helper()
	folder, _ := os.Getwd() // which is rules, or a package below it
	top := folder[:strings.LastIndex(filepath.ToSlash(folder), "/rules")]
	text, err := os.ReadFile(filepath.Join(top, "examples/own-games", id+".game.toml"))
	require.NoError(t, err)
	rs, err := Registry.ReadGame(id, string(text))
	require.NoError(t, err)
	rs, err = rs.With(houseRules)
	require.NoError(t, err)
	return rs
}

// Generate makes so many characters.
func Generate(t testing.TB, rs *rules.RuleSet, brief generate.Brief, count int) []*rules.Sheet {
	t.Helper()
	g, err := generate.New(rs, brief)
	require.NoError(t, err)
	sheets := make([]*rules.Sheet, count)
	for i := range sheets {
		sheets[i], err = g.Next()
		require.NoError(t, err)
	}
	return sheets
}

// Prepare works out an attempt.
func Prepare(t testing.TB, s *rules.Sheet, attempt rules.Attempt) rules.Trial {
	t.Helper()
	trial, err := s.Prepare(attempt)
	require.NoError(t, err)
	return trial
}

// InPlay makes an edit, and enters it in the history.
func InPlay(s *rules.Sheet, date string, edit func(*character.Build)) *rules.Sheet {
	return history.Record(s.Try(edit), s, date)
}

// Codes lists the problems' codes.
func Codes(problems []rules.Problem) (codes []string) {
	for _, problem := range problems {
		codes = append(codes, problem.Code)
	}
	return codes
}

// Scores lists a character's scores, in the catalogue's order.
func Scores(s *rules.Sheet) (numbers []int) {
	for _, score := range s.Scores {
		numbers = append(numbers, score.Number)
	}
	return numbers
}

// Newest is a built-in game's newest edition, with any house rules.
func Newest(t testing.TB, system, houseRules string) *rules.RuleSet {
	t.Helper()
	rs := Rules(t, system, "")
	rs, err := rs.InEdition(rs.Editions())
	require.NoError(t, err)
	rs, err = rs.With(houseRules)
	require.NoError(t, err)
	return rs
}

// Playing is [Under] for a character in play, with the keys of format 2.
func Playing(t testing.TB, rs *rules.RuleSet, keys string) *rules.Sheet {
	t.Helper()
	b, err := model.Decode(bytes.Replace(
		file(rs.ID, keys),
		[]byte(`"format": 1`),
		[]byte(`"format": 2, "stage": "play"`),
		1,
	))
	require.NoError(t, err)
	b.Edition = rs.Edition
	return rs.Evaluate(b)
}

// Warrior is the keys of a warrior of The Dark Eye.
const Warrior = `"roles": ["warrior"], "scores": {"courage": 13, "wisdom": 10, "intuition": 11, "charisma": 10,
	"dexterity": 10, "agility": 12, "strength": 13}`

package export

import (
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/generate"
)

func seed(f *testing.F, pattern string, add func([]byte)) {
	paths, _ := filepath.Glob(pattern)
	require.NotEmpty(f, paths)
	for _, path := range paths {
		data, err := os.ReadFile(path)
		require.NoError(f, err)
		add(data)
	}
}

// exercise does all that the product does with a character that it has accepted.
func exercise(t *testing.T, s *rules.Sheet) {
	saved, err := model.Encode(s.Build)
	require.NoError(t, err)
	again, err := model.Parse(registry, saved)
	require.NoError(t, err)
	require.Equal(t, Text(s, Options{}), Text(again, Options{}))
	if procedure := s.Rules.Creation; procedure != nil {
		require.NotEmpty(t, procedure.Step(s).Title)
	}
	for _, check := range s.Checks() {
		attempt := rules.Attempt{Check: check.ID}
		if check.Opposed {
			attempt.Against = again
		}
		if trial, err := s.Prepare(attempt); err == nil {
			require.InDelta(t, 0.5, trial.Chance, 0.500001)
			_, says := trial.Roll(rand.New(rand.NewPCG(1, 1)))
			require.NotEmpty(t, says)
		}
	}
	for _, layout := range []Layout{Cards, Party, Squad, Blank} {
		require.Positive(t, NewPreview([]*rules.Sheet{s}, Options{Layout: layout}).Pages())
	}
	_, err = Request{}.writePDF(t.Context(), new(bytes.Buffer), []*rules.Sheet{s})
	require.NoError(t, err)
}

func FuzzCharacter(f *testing.F) {
	seed(f, "../model/testdata/format1/*.tsmith", func(data []byte) { f.Add(data) })
	f.Fuzz(func(t *testing.T, data []byte) {
		if s, err := model.Parse(registry, data); err == nil {
			exercise(t, s)
			if cast, err := generate.New(s.Rules, generate.Brief{}); err == nil {
				finished, err := cast.Finish(s)
				require.True(t, err != nil || finished.Legal())
			}
		}
	})
}

func FuzzHouseRules(f *testing.F) {
	seed(f, "../examples/*/*.house-rules.toml", func(data []byte) { f.Add(string(data)) })
	for _, text := range []string{
		"group.stat = {min = 0, max = 2}\nbudget.talents.amount = 50", "group.virtue.min = 12\nrole.elf.max.greed = 1",
		"score.fury = {name = 'Fury', group = 'manner'}\nbudget.traits.amount = 9",
		"cost.skill-steps.steps = [0, 0, 0, 0, 0, -1]",
		"trait.agile.roll = [1, 2, 3, 4]\ntrait.fast.level-roll = [1, 1, 1, 1, 1, 1]",
		"names.name.parts = ['{name}{name}']",
		"part.x.formula = 'sum(traits, each.cost) / 0'\nvalue.y = {name = 'Y', formula = 'x'}\n" +
			"rule.z = {for = ['skills'], holds = 'y'}",
		"check.c = {roll = '3d6!', succeeds = 'count(dice > target) > modifier'}\nblock.b.show = ['c']",
		"cost.attempts.steps = [-5, 90, 0, -9, 1]\ncost.cap-body.steps = [0]",
		"list.weapons.columns = []\nitem.sword.fields.damage = '9999d6'",
		"archetype.guard = {must.sword = 9, one-of = [[]], weights.bow = -3}\nlist.gear.columns = []",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for i, book := range slices.Concat(registry.FirstEditions(), registry.FirstEditions()) {
			book, _ = book.InEdition(1 + i/len(registry.IDs()))
			rs, err := book.With(text)
			if err != nil || rs == book || !utf8.ValidString(text) { // a file is checked for that when it is read
				continue
			}
			exercise(t, generatedOrNew(t, rs))
		}
	})
}

func generatedOrNew(t *testing.T, rs *rules.RuleSet) *rules.Sheet {
	cast, err := generate.New(rs, generate.Brief{})
	require.NoError(t, err)
	if made, err := cast.Next(); err == nil {
		require.Empty(t, made.Errors())
		return made
	}
	return rs.NewCharacter()
}

// muddled changes a few words of a game to others of it, and keeps each change that still loads.
// Changed bytes seldom do.
func muddled(text string, seed uint64) string {
	word := regexp.MustCompile(`[a-z][a-z-]*|\d+`)
	random := rand.New(rand.NewPCG(seed, 0))
	sources := [][]string{
		append(word.FindAllString(text, -1), "name"),
		{"0", "-1", "1000000", "-1000000", "d6", "true", "false", ""},
	}
	for range seed % 40 {
		places := word.FindAllStringIndex(text, -1)
		if places == nil {
			break
		}
		at := places[random.IntN(len(places))]
		words := sources[random.IntN(2)]
		changed := text[:at[0]] + words[random.IntN(len(words))] + text[at[1]:]
		if _, err := registry.ReadGame("own", changed); err == nil {
			text = changed
		}
	}
	return text
}

func FuzzGame(f *testing.F) {
	seed(f, "../examples/*/*.game.toml", func(data []byte) { f.Add(string(data), uint64(0)) })
	seed(f, "../docs/game-keys.md", func(page []byte) {
		text := ""
		for _, block := range regexp.MustCompile("(?s)```toml(.*?)```").FindAllSubmatch(page, -1) {
			text += string(block[1])
		}
		f.Add(text, uint64(0))
	})
	f.Add("name = 'Nothing'", uint64(0))
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		game, err := registry.ReadGame("own", muddled(text, seed))
		if err != nil || !utf8.ValidString(text) {
			return
		}
		rs, err := game.InEdition(game.Editions())
		require.NoError(t, err)
		exercise(t, generatedOrNew(t, rs))
	})
}

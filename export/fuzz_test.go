package export

import (
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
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
	if procedure, ok := s.Rules.System.(rules.Procedure); ok {
		require.NotEmpty(t, procedure.Step(s).Title)
	}
	if checker, ok := s.Rules.System.(rules.Checker); ok {
		for _, check := range checker.Checks(s) {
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
	}
	for _, layout := range []Layout{Cards, Party, Squad, Blank} {
		require.Positive(t, NewPreview([]*rules.Sheet{s}, Options{Layout: layout}).Pages())
	}
	_, err = Request{}.writePDF(t.Context(), io.Discard, []*rules.Sheet{s})
	require.NoError(t, err)
}

func FuzzCharacter(f *testing.F) {
	seed(f, "../model/testdata/format1/*.tsmith", func(data []byte) { f.Add(data) })
	f.Fuzz(func(t *testing.T, data []byte) {
		if s, err := model.Parse(registry, data); err == nil {
			exercise(t, s)
			if cast, err := s.Rules.NewCast(rules.Brief{}); err == nil {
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
		"score.fury = {name = 'Fury', group = 'manner'}\nbudget.traits.amount = 9", "cost.skill-steps.steps = [0, 0, 0, 0, 0, -1]",
		"trait.agile.roll = [1, 2, 3, 4]\ntrait.fast.level-roll = [1, 1, 1, 1, 1, 1]", "names.name.parts = ['{name}{name}']",
		"part.x.formula = 'sum(traits, each.cost) / 0'\nvalue.y = {name = 'Y', formula = 'x'}\nrule.z = {for = ['skills'], holds = 'y'}",
		"check.c = {roll = '3d6!', succeeds = 'count(dice > target) > modifier'}\nblock.b.show = ['c']",
		"archetype.guard = {must.sword = 9, one-of = [[]], weights.bow = -3}\nlist.gear.columns = []",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, book := range registry.All() {
			rs, err := book.With(text)
			if err != nil || rs == book || !utf8.ValidString(text) { // a file is checked for that when it is read
				continue
			}
			exercise(t, generatedOrNew(t, rs))
		}
	})
}

func generatedOrNew(t *testing.T, rs *rules.RuleSet) *rules.Sheet {
	cast, err := rs.NewCast(rules.Brief{})
	require.NoError(t, err)
	if made, err := cast.Next(); err == nil {
		require.Empty(t, made.Errors())
		return made
	}
	return rs.NewCharacter()
}

func FuzzGame(f *testing.F) {
	seed(f, "../examples/*/*.game.toml", func(data []byte) { f.Add(string(data)) })
	seed(f, "../docs/game-keys.md", func(page []byte) {
		text := ""
		for _, block := range regexp.MustCompile("(?s)```toml(.*?)```").FindAllSubmatch(page, -1) {
			text += string(block[1])
		}
		f.Add(text)
	})
	f.Add("name = 'Nothing'")
	f.Fuzz(func(t *testing.T, text string) {
		game, err := registry.Game("own", text)
		if err != nil || !utf8.ValidString(text) {
			return
		}
		rs, err := game.InEdition(game.Editions())
		require.NoError(t, err)
		exercise(t, generatedOrNew(t, rs))
	})
}

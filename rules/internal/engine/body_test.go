package engine_test

import (
	"runtime"
	"testing"
	"weak"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/rulestest"
)

func TestWhatIsKeptOfAFighterIsNeitherStaleNorKeepsItsSheet(t *testing.T) {
	healthOf := func(s *rules.Sheet) int { return engine.NewProfile(s).Wielding("").Max[0] }
	s := rulestest.Newest(t, "petal-throne", "").NewCharacter().Try(func(b *character.Build) {
		b.StatBlock = true
		b.Set = map[string]int{"health": 20}
	})
	edited := s.Try(func(b *character.Build) { b.Set["health"] = 30 })
	assert.Equal(t, []int{20, 30, 20}, []int{healthOf(s), healthOf(edited), healthOf(s)})

	watched := weak.Make(s)
	runtime.GC()
	assert.Nil(t, watched.Value())
}

package workshop

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"traitsmith/rules/draft"
)

// BenchmarkKeyInAFormula sets what the window does for a key against reading the game, which is left to the background.
func BenchmarkKeyInAFormula(b *testing.B) {
	yags, _ := registry.FirstEdition("yags")
	yags, err := yags.InEdition(2)
	require.NoError(b, err)
	u := editing(b, "mine.game.toml", draft.Copy(yags))
	u.enter(draft.Path{"skill", yags.Skills.IDs()[0], "base"})
	u.Types("1")
	key, reading := time.Hour, time.Hour
	for range 5 {
		const keys = "+1+2+3"
		start := time.Now()
		u.Types(keys)
		key = min(key, time.Since(start)/time.Duration(len(keys)))
		start = time.Now()
		u.draft().Judge()
		reading = min(reading, time.Since(start))
	}
	b.ReportMetric(key.Seconds()*1000, "ms/key")
	b.ReportMetric(key.Seconds()/reading.Seconds(), "key/reading")
}

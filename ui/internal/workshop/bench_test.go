package workshop

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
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
	key := time.Hour
	reading := time.Hour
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

// keysByKind gives an entry of each kind that suits the starter.
var keysByKind = map[string]string{
	"item":      "list = 'weapons'\nfields.damage = 'd6'\nabout = 'Sharp.'",
	"skill":     "group = 'skill'\nuses = ['agility']\nbase = 'level - level'",
	"trait":     "group = 'knack'\nask-up-to = 1\nlevels = ['Quick.']\neffects = [{on = ['initiative'], by = [1]}]",
	"value":     "formula = 'strength + level'",
	"archetype": "weights = {strength = 5, stealth = 3}\nkit = [{list = 'weapons', names = ['sword']}]",
}

// manyEntries writes some entries of each of some kinds, with the ids item-0, item-1 and so on.
func manyEntries(each int, kinds ...string) string {
	var text strings.Builder
	for _, kind := range kinds {
		for i := range each {
			fmt.Fprintf(&text, "\n[%s.%[1]s-%d]\nname = 'Some %[1]s %[2]d'\n%s\n", kind, i, keysByKind[kind])
		}
	}
	return text.String()
}

// typing is some keys in a field of the first of manyEntries.
type typing struct{ kind, key, letters string }

var typings = []typing{
	{"item", "name", "ab"},
	{"item", "about", "ab"},
	{"item", "fields", "+1"},
	{"skill", "name", "ab"},
	{"skill", "base", "+so"}, // which many names could complete
	{"trait", "name", "ab"},
	{"trait", "ask-up-to", "0"},
	{"trait", "levels", "ab"},
	{"trait", "ask", "a"}, // which adds a key to the text, and takes it out again
	{"value", "name", "ab"},
	{"value", "formula", "+so"},
	{"archetype", "name", "ab"},
	{"archetype", "weights", "0"},
}

// timeOfKey presses a key, and adds up what the window's goroutine does until the verdict on it is shown.
func (u *user) timeOfKey(press func()) time.Duration {
	runtime.GC() // as there is time for between a typist's keys
	start := time.Now()
	press()
	spent := time.Since(start)
	for _, current := u.current(); !current; _, current = u.current() {
		do := <-u.Queue
		start = time.Now()
		do()
		spent += time.Since(start)
	}
	return spent
}

// timeOfTyping is the mean time of a key, as letters are typed and deleted again. Each key counts at its fastest.
func (u *user) timeOfTyping(t typing) time.Duration {
	const rounds = 4
	require.True(u.T, u.enter(draft.Path{t.kind, t.kind + "-0", t.key}))
	u.Settle()
	u.field().TypedKey(&fyne.KeyEvent{Name: fyne.KeyEnd})
	var presses []func()
	for _, letter := range t.letters {
		presses = append(presses, func() { u.field().TypedRune(letter) })
	}
	for range t.letters {
		presses = append(presses, func() { u.field().TypedKey(&fyne.KeyEvent{Name: fyne.KeyBackspace}) })
	}
	fastest := make([]time.Duration, len(presses))
	for round := range rounds {
		for i, press := range presses {
			if spent := u.timeOfKey(press); round == 0 || spent < fastest[i] {
				fastest[i] = spent
			}
		}
	}
	var sum time.Duration
	for _, spent := range fastest {
		sum += spent
	}
	return sum / time.Duration(len(presses))
}

// BenchmarkKeyInALargeGame sets a key among 2,000 entries against the same key in a starter, for the worst field.
func BenchmarkKeyInALargeGame(b *testing.B) {
	everyKind := []string{"item", "skill", "trait", "value", "archetype"}
	files := map[string]string{"mine.game.toml": starter(), "classes-and-levels.house-rules.toml": ""}
	spreads := map[string]string{
		"items":      manyEntries(2000, "item"),
		"archetypes": manyEntries(2000, "archetype"),
		"abilities":  manyEntries(900, "skill", "trait") + manyEntries(200, "value"),
		"even":       manyEntries(400, everyKind...),
	}
	worst := map[string]float64{} // by file
	var slowest time.Duration
	for file, beginning := range files {
		small := editing(b, file, beginning+manyEntries(1, everyKind...))
		usual := map[typing]time.Duration{}
		for _, t := range typings {
			usual[t] = small.timeOfTyping(t)
		}
		for spread, entries := range spreads {
			if beginning == "" && spread != "even" { // house rules are edited in the same way, so one will do
				continue
			}
			large := editing(b, file, beginning+entries)
			require.Empty(b, large.assessed().Mistakes)
			for _, t := range typings {
				if !large.draft().Has(draft.Path{t.kind, t.kind + "-0"}) {
					continue
				}
				spent := large.timeOfTyping(t)
				worst[file] = max(worst[file], spent.Seconds()/usual[t].Seconds())
				slowest = max(slowest, spent)
				if testing.Verbose() {
					b.Logf("%s, %s, %s %s: %v against %v", file, spread, t.kind, t.key, spent, usual[t])
				}
			}
		}
	}
	b.ReportMetric(slowest.Seconds()*1000, "ms/key")
	b.ReportMetric(worst["mine.game.toml"], "game/starter")
	b.ReportMetric(worst["classes-and-levels.house-rules.toml"], "house-rules/short")
}

package shell

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/generate"
	"traitsmith/ui/cli"
)

// seconds is the time of one call: the fastest of five rounds of so many.
func seconds(calls int, work func()) float64 {
	best := time.Hour
	for range 5 {
		start := time.Now()
		for range calls {
			work()
		}
		best = min(best, time.Since(start))
	}
	return best.Seconds() / float64(calls)
}

func newCast(b testing.TB, rs *rules.RuleSet) func() *rules.Sheet {
	cast, err := generate.New(rs, generate.Brief{Seed: 1})
	require.NoError(b, err)
	return func() *rules.Sheet {
		sheet, err := cast.Next()
		require.NoError(b, err)
		return sheet
	}
}

func BenchmarkEvaluateAndGenerate(b *testing.B) {
	games := registry.FirstEditions()
	for _, first := range registry.FirstEditions() {
		rs, err := first.InEdition(2)
		require.NoError(b, err)
		games = append(games, rs)
	}
	for _, id := range []string{"lantern", "barrows"} {
		rs, err := registry.ReadGame(id, exampleGame(b, id))
		require.NoError(b, err)
		games = append(games, rs)
	}
	for _, rs := range games {
		b.Run(fmt.Sprint(rs.ID, "/", rs.Edition), func(b *testing.B) {
			const sample = 20
			next := newCast(b, rs)
			var evaluate, decode float64
			for range sample {
				build := next().Build
				data, _ := model.Encode(build)
				evaluate += seconds(100, func() { rs.Evaluate(build) }) / sample
				decode += seconds(100, func() { _, _ = model.Decode(data) }) / sample
			}
			dozen := seconds(20, func() {
				next := newCast(b, rs)
				for range 12 {
					next()
				}
			})
			b.ReportMetric(evaluate/decode, "evaluate/decode")
			b.ReportMetric(dozen/12/evaluate, "npc/evaluate")
			b.ReportMetric(evaluate*1e6, "µs/evaluate")
		})
	}
}

func BenchmarkOneEdit(b *testing.B) {
	u := newUser(b)
	u.Press("Warrior of the north gate")
	for _, page := range []string{"Stats", "Attributes", "Skills"} {
		u.page(page)
		strength := 0
		edit := seconds(300, func() {
			strength++
			u.Current().Edit(func(b *character.Build) { b.Scores["strength"] = 5 + strength%3 })
		})
		b.ReportMetric(edit/seconds(40, u.window.Content().Refresh), page+"-edit/refresh")
		b.ReportMetric(edit*1000, "ms/"+page+"-edit")
	}
}

func populate(b *testing.B, count int) string {
	path := b.TempDir()
	for _, rs := range registry.FirstEditions() {
		next := newCast(b, rs)
		for i := range count / len(registry.IDs()) {
			data, _ := model.Encode(next().Build)
			require.NoError(b, os.WriteFile(filepath.Join(path, rs.ID+strconv.Itoa(i)+model.Extension), data, 0o644))
		}
	}
	return path
}

// BenchmarkCheck times ten small runs against one large, in turn, so that a busy moment weighs on both sides alike.
func BenchmarkCheck(b *testing.B) {
	check := func(folder string, runs int) float64 {
		start := time.Now()
		for range runs {
			program := cli.Program{Systems: registry, Output: io.Discard, Errors: io.Discard}
			require.Zero(b, program.Run([]string{"check", folder}))
		}
		return time.Since(start).Seconds() / float64(runs)
	}
	few := populate(b, 1000)
	many := populate(b, 10_000)
	const rounds = 9
	var ratios, times []float64
	for range rounds {
		small := check(few, 10)
		large := check(many, 1)
		ratios = append(ratios, large/small)
		times = append(times, large)
	}
	slices.Sort(ratios)
	slices.Sort(times)
	b.ReportMetric(ratios[rounds/2], "10000/1000")
	b.ReportMetric(times[rounds/2]*1000, "ms/10000")
}

// BenchmarkLibrary reports how long the window is kept from the user while a campaign loads, and by one key of a
// search.
func BenchmarkLibrary(b *testing.B) {
	keys := map[int]float64{}
	for _, count := range []int{500, 5000} {
		folder := populate(b, count)
		u := newUser(b)
		var pauses []float64
		start := time.Now()
		u.Open(folder)
		for len(u.campaign.Library().Listings) < count {
			do := <-u.Queue
			before := time.Now()
			do()
			pauses = append(pauses, time.Since(before).Seconds())
		}
		name := strconv.Itoa(count)
		b.ReportMetric(time.Since(start).Seconds()*1000, "ms/load-"+name)
		b.ReportMetric(slices.Max(pauses)*1000, "ms/pause-"+name)
		const search = "warrior sw"
		keys[count] = seconds(1, func() {
			for typed := range search {
				u.campaign.Search.SetText(search[:typed+1])
			}
		}) / float64(len(search))
		b.ReportMetric(keys[count]*1000, "ms/key-"+name)
	}
	b.ReportMetric(keys[5000]/keys[500], "key-5000/500")
}

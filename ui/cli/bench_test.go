package cli_test

import (
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"traitsmith/model/modeltest"
	"traitsmith/rules/systems"
	"traitsmith/ui/cli"
)

// BenchmarkCheckingAVastGame gives the time for 400 wizards of a game with 800 more creatures and spells,
// as a ratio to 400 of the plain starter. Each check has a new registry, so reading the game is counted.
func BenchmarkCheckingAVastGame(b *testing.B) {
	command := func(args ...string) time.Duration {
		runtime.GC()
		start := time.Now()
		status := cli.Program{Systems: systems.All(), Output: io.Discard, Errors: io.Discard}.Run(args)
		require.Zero(b, status, args)
		return time.Since(start)
	}
	plain := b.TempDir()
	vast := b.TempDir()
	require.NoError(b, os.WriteFile(filepath.Join(vast, "vast.game.toml"), []byte(modeltest.VastGame(800)), 0o644))
	for system, folder := range map[string]string{"classes-and-levels": plain, "vast": vast} {
		command("generate", "--system", system, "--archetype", "wizard", "--count", "400", "--seed", "1", "--out",
			folder)
	}
	for b.Loop() {
		var ratios []float64
		for range 9 {
			ratios = append(ratios, float64(command("check", vast))/float64(command("check", plain)))
		}
		slices.Sort(ratios)
		b.ReportMetric(ratios[len(ratios)/2], "vast/plain")
	}
}

// BenchmarkImporting gives the time for 5,000 stat blocks, from the file to a written collection, as a ratio to 500.
func BenchmarkImporting(b *testing.B) {
	importing := func(count int) time.Duration {
		folder := b.TempDir()
		file := filepath.Join(folder, "beasts.md")
		require.NoError(b, os.WriteFile(file, []byte(modeltest.StatBlocks(count)), 0o644))
		args := []string{"import", file, "--system", "classes-and-levels", "--out", folder}
		runtime.GC()
		start := time.Now()
		require.Zero(b, cli.Program{Systems: systems.All(), Output: io.Discard, Errors: io.Discard}.Run(args))
		return time.Since(start)
	}
	for b.Loop() {
		var few, many []time.Duration
		for range 3 {
			few = append(few, importing(500))
			many = append(many, importing(5000))
		}
		b.ReportMetric(float64(slices.Min(many))/float64(slices.Min(few)), "5000/500")
		b.ReportMetric(slices.Min(many).Seconds(), "s/5000")
	}
}

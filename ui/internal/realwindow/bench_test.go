//go:build window

package realwindow

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"traitsmith/model/modeltest"
)

// usage gives a process's resident pages, and the nanoseconds that its threads have run.
func usage(pid int) (pages, cpu float64) {
	var size float64
	statm, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
	fmt.Sscan(string(statm), &size, &pages)
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	for _, thread := range threads {
		var ran float64
		stat, _ := os.ReadFile(thread)
		fmt.Sscan(string(stat), &ran)
		cpu += ran
	}
	return pages, cpu
}

func median(samples []float64) float64 { return slices.Sorted(slices.Values(samples))[len(samples)/2] }

func builtBare(b *testing.B) string {
	bare := filepath.Join(b.TempDir(), "bare")
	output, err := exec.Command("go", "build", "-o", bare, "./testdata/bare").CombinedOutput()
	require.NoError(b, err, string(output))
	return bare
}

// BenchmarkStartAndIdle sets each first screen of the program beside a window of the same size with one label.
func BenchmarkStartAndIdle(b *testing.B) {
	const starts, idlings = 21, 3
	campaign := filepath.Join(b.TempDir(), "Heron Ford")
	require.NoError(b, os.CopyFS(campaign, os.DirFS("../../../examples/Heron Ford")))
	bare := &launch{command: []string{builtBare(b)}, home: b.TempDir()}
	screens := []*launch{
		{name: "character", command: []string{binary(), example("tekumel-1-warrior")}, home: b.TempDir()},
		{name: "welcome", command: []string{binary()}, home: b.TempDir()},
		{name: "home", command: []string{binary(), campaign}, home: b.TempDir()},
	}
	dropFromCache(b, bare.command[0])
	dropFromCache(b, binary())
	for round := range starts {
		for _, l := range append(screens, bare) {
			l.measure(b, round >= starts-idlings)
		}
	}
	for _, l := range screens {
		b.ReportMetric(median(l.seconds)/median(bare.seconds), l.name+"-start/bare")
		b.ReportMetric(median(l.pages)/median(bare.pages), l.name+"-memory/bare")
		b.ReportMetric(median(l.cpu)/median(bare.cpu), l.name+"-cpu/bare")
	}
	b.ReportMetric(median(bare.seconds)*1000, "ms/bare-start")
	b.ReportMetric(median(bare.pages)*float64(os.Getpagesize())/(1<<20), "MiB/bare")
}

// dropFromCache has a program read from the disk, as an installed one is. Of one that the linker has just written,
// Linux may map every page, used or not.
func dropFromCache(b *testing.B, program string) {
	file, err := os.Open(program)
	require.NoError(b, err)
	defer file.Close()
	require.NoError(b, file.Sync())
	require.NoError(b, unix.Fadvise(int(file.Fd()), 0, 0, unix.FADV_DONTNEED))
}

// launch is one way to start a program, and what was measured of it.
type launch struct {
	name, home          string
	command             []string
	seconds, pages, cpu []float64
}

func (l *launch) measure(b *testing.B, idles bool) {
	const settling, idling = 5 * time.Second, 5 * time.Second
	began := time.Now()
	p := start(b, l.command[0], l.home, l.command[1:]...)
	p.until("the first frame", painted)
	l.seconds = append(l.seconds, time.Since(began).Seconds())
	time.Sleep(200 * time.Millisecond) // or the next start would take this one for a crash
	if idles {
		time.Sleep(settling)
		_, before := usage(p.Process.Pid)
		time.Sleep(idling)
		pages, after := usage(p.Process.Pid)
		l.pages = append(l.pages, pages)
		l.cpu = append(l.cpu, after-before)
	}
	p.kill()
	p.until("the window to go", func() bool { return !painted() })
}

// BenchmarkStartWithABestiary opens a campaign and one of its characters, with 5,000 imported creatures and with none.
func BenchmarkStartWithABestiary(b *testing.B) {
	const starts, system = 21, "classes-and-levels"
	command := func(args ...string) string {
		output, err := exec.Command(binary(), append(args, "--system", system)...).Output()
		require.NoError(b, err)
		return strings.TrimSpace(string(output))
	}
	var arguments [2][]string
	for i := range arguments {
		campaign := b.TempDir()
		arguments[i] = []string{campaign, command("generate", "--seed", "1", "--out", campaign)}
	}
	blocks := filepath.Join(b.TempDir(), "beasts.md")
	require.NoError(b, os.WriteFile(blocks, []byte(modeltest.StatBlocks(5000)), 0o644))
	command("import", blocks, "--out", arguments[1][0])

	var seconds [2][]float64
	homes := [2]string{b.TempDir(), b.TempDir()}
	for range starts {
		for i := range arguments {
			began := time.Now()
			p := start(b, binary(), homes[i], arguments[i]...)
			p.until("the first frame", painted)
			seconds[i] = append(seconds[i], time.Since(began).Seconds())
			p.kill()
			p.until("the window to go", func() bool { return !painted() })
		}
	}
	b.ReportMetric(median(seconds[1])/median(seconds[0]), "5000/none")
	b.ReportMetric(median(seconds[1])*1000, "ms/start")
}

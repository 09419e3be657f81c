//go:build window || wine

// Package realwindow tests the built program in a real window.
// Run it with make test-window, and make test-windows for Wine.
package realwindow

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// binary is the program under test: the one just built, unless TRAITSMITH names another.
func binary() string {
	built, _ := filepath.Abs("../../../bin/traitsmith")
	return cmp.Or(os.Getenv("TRAITSMITH"), built)
}

// program is a running program, with a home folder of its own.
type program struct {
	Process *os.Process
	t       testing.TB
	home    string
	log     string // the file of its errors
	ended   atomic.Bool
	outcome error // to be read once it has ended
}

func start(t testing.TB, path, home string, args ...string) *program {
	command := exec.Command(path, args...)
	command.Dir = home
	command.Env = append(
		os.Environ(),
		"HOME="+home,
		"XDG_CONFIG_HOME="+filepath.Join(home, ".config"),
		"XDG_CACHE_HOME="+home,
	)
	log, err := os.Create(filepath.Join(t.TempDir(), "errors"))
	require.NoError(t, err)
	defer log.Close()
	command.Stderr = log
	require.NoError(t, command.Start())
	p := &program{Process: command.Process, t: t, home: home, log: log.Name()}
	go func() {
		p.outcome = command.Wait()
		p.ended.Store(true)
	}()
	t.Cleanup(p.kill)
	return p
}

// wait fails the test if the program does not end, where exec's would hold up all the others.
func (p *program) wait() error {
	p.t.Helper()
	p.until("the program to end", p.ended.Load)
	return p.outcome
}

func (p *program) kill() {
	_ = p.Process.Kill() // it may have ended already
	_ = p.wait()
}

func (p *program) until(what string, happened func() bool) {
	p.t.Helper()
	for deadline := time.Now().Add(time.Minute); !happened(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			p.t.Fatalf("waited in vain for %s; the title is %q\n%s", what, title(), p.goroutines())
		}
	}
}

// goroutines ends the program, and gives its errors with what it was doing.
func (p *program) goroutines() string {
	_ = p.Process.Signal(syscall.SIGQUIT) // it may have ended already
	time.Sleep(time.Second)
	errors, _ := os.ReadFile(p.log)
	return string(errors)
}

func title() string {
	name, _ := exec.Command("xdotool", "getactivewindow", "getwindowname").Output()
	return strings.TrimSpace(string(name))
}

func (p *program) titled(want string) {
	p.t.Helper()
	p.until("the title "+want, func() bool { return title() == want && painted() })
}

func (p *program) xdotool(args ...string) {
	output, err := exec.Command("xdotool", args...).CombinedOutput()
	require.NoError(p.t, err, string(output))
}

func (p *program) press(keys ...string) {
	p.xdotool(append([]string{"key", "--delay", "120"}, keys...)...)
}

// types is slow for an accent, since xdotool lends it a key for just that long.
func (p *program) types(text string) {
	delay := "25"
	if strings.ContainsFunc(text, func(r rune) bool { return r > '~' }) {
		delay = "700"
	}
	p.xdotool("type", "--delay", delay, "--", strings.ReplaceAll(text, "\n", "\r")) // which is its Enter
}

func (p *program) file(name string) string {
	data, _ := os.ReadFile(filepath.Join(p.home, name))
	return string(data)
}

// painted reports whether the window has covered the black of the screen, low in its middle.
func painted() bool {
	return colourAt(640, 620) != [3]byte{}
}

// colourAt reads one pixel of the screen. A failure reads as black.
func colourAt(x, y int64) (colour [3]byte) {
	const width, height, pixel = 1280, 720, 4
	screen, err := os.Open(filepath.Join(os.Getenv("SCREEN_FOLDER"), "Xvfb_screen0"))
	if err != nil {
		return colour
	}
	defer screen.Close()
	info, _ := screen.Stat()
	_, _ = screen.ReadAt(colour[:], info.Size()-((height-y)*width-x)*pixel) // the pixels end the file
	return colour
}

// network lists the process's sockets of the internet's kinds, whether they listen or not.
func (p *program) network() (sockets []string) {
	descriptors, _ := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", p.Process.Pid))
	require.NotEmpty(p.t, descriptors)
	for _, kind := range []string{"tcp", "tcp6", "udp", "udp6"} {
		table, _ := os.ReadFile(fmt.Sprintf("/proc/%d/net/%s", p.Process.Pid, kind))
		for _, descriptor := range descriptors {
			target, _ := os.Readlink(descriptor)
			inode, isSocket := strings.CutPrefix(target, "socket:[")
			if isSocket && strings.Contains(string(table), " "+strings.TrimSuffix(inode, "]")+" ") {
				sockets = append(sockets, kind+" "+target)
			}
		}
	}
	return sockets
}

func example(name string) string {
	path, _ := filepath.Abs(filepath.Join("../../../examples", name+".tsmith"))
	return path
}

func withoutOpenGL(t *testing.T) {
	t.Setenv("__GLX_VENDOR_LIBRARY_NAME", "none")
	t.Setenv("LIBGL_DRIVERS_PATH", "/nonexistent")
}

package page

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The library looks for fonts once in a process, so each case runs the test again in a new one.
func TestSystemFontsAreFoundThoughTheCacheCannotBeWritten(t *testing.T) {
	const inChild = "TRAITSMITH_TEST_FONT_CACHE"
	if os.Getenv(inChild) != "" {
		assert.Equal(t, middle, new(Cleaner).Clean(middle))
		return
	}
	if runtime.GOOS != "linux" {
		t.Skip("the cases need XDG_CACHE_HOME and /proc")
	}
	needsFonts(t)
	printWith := func(cache string) {
		child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), inChild+"=1", "XDG_CACHE_HOME="+cache)
		output, err := child.CombinedOutput()
		assert.NoError(t, err, "with the cache %s: %s", cache, output)
	}
	printWith("/proc") // even root cannot write there
	printWith("/proc/missing")

	cache := t.TempDir()
	printWith(cache)
	left, err := os.ReadDir(cache)
	require.NoError(t, err)
	require.Len(t, left, 1, "a cache that can be written keeps the list of fonts, and nothing else")
	list := filepath.Join(cache, left[0].Name())
	require.NoError(t, os.Remove(list))
	require.NoError(t, os.Mkdir(list, 0o700)) // so that the list itself cannot be written, as after a run with sudo
	printWith(cache)
}

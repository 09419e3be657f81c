//go:build window

package realwindow

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

func playerCalled(name string) string {
	return fmt.Sprintf(`{"format": 2, "system": "petal-throne", "edition": 2, "name": %q, "details": {"player": "P"},
		"scores": {"strength": 6, "willpower": 6}}`, name)
}

// campaignOf makes a home folder with the campaign Camp, which holds a party.
func campaignOf(t *testing.T, party ...string) (home string) {
	home = t.TempDir()
	require.NoError(t, os.Mkdir(filepath.Join(home, "Camp"), 0o755))
	for _, name := range party {
		require.NoError(t, os.WriteFile(filepath.Join(home, "Camp", name+".tsmith"), []byte(playerCalled(name)), 0o644))
	}
	return home
}

// startTraced starts the program under strace, which makes some of its calls to the system fail.
// With -D the program keeps the process, so that killing it leaves nothing running.
func startTraced(t *testing.T, home string, faults []string, args ...string) *program {
	return start(t, "strace", home, slices.Concat([]string{"-D", "-f", "-o", os.DevNull}, faults, []string{binary()}, args)...)
}

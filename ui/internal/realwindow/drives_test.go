//go:build window

package realwindow

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestACampaignOpensAndIsFollowedWhenTheSystemHasNoFileEventsLeft(t *testing.T) {
	home := campaignOf(t, "Ana")
	p := startTraced(t, home, []string{"-e", "trace=inotify_init1", "-e", "inject=inotify_init1:error=EMFILE"}, "Camp")
	p.titled("Traitsmith")
	writeInCamp(t, home, "Bo.tsmith", playerCalled("Bo"))
	p.until("the library to list a new file", func() bool {
		p.press("ctrl+f")
		p.types("Bo\n")
		return title() == "Bo – Traitsmith"
	})
}

// strace makes the system's calls fail as they do on synced and network drives.
func TestWhatADriveCannotDoIsPassedOverAndWhatItFailsAtIsNot(t *testing.T) {
	for fault, complaint := range map[string]string{
		"/chmod:error=EOPNOTSUPP":    "",
		"/chmod:error=EPERM":         "",
		"fsync:error=EINVAL":         "",
		"/rename:error=EBUSY:when=1": "",
		"/chmod:error=EIO":           "input/output error",
		"fsync:error=ENOSPC":         "the disk is full",
		"/rename:error=EBUSY":        "open in another program",
	} {
		folder := t.TempDir()
		path := filepath.Join(folder, "out.txt")
		require.NoError(t, os.WriteFile(path, []byte("old"), 0o644))
		output, err := exec.Command("strace", "-f", "-o", os.DevNull, "-e", "inject="+fault,
			binary(), "export", "../../../examples/yags-1-soldier.tsmith", "-o", path).CombinedOutput()
		written, _ := os.ReadFile(path)
		left, _ := os.ReadDir(folder)
		assert.Contains(t, string(output), complaint, fault)
		assert.Equal(t, complaint == "", err == nil, "%s: %s", fault, output)
		assert.Equal(t, complaint != "", string(written) == "old", fault)
		assert.Len(t, left, 1, fault)
	}
}

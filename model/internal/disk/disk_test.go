package disk

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAStampVouchesOnlyForAFileThatHasSettled(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a")
	earlier := time.Now().Add(-time.Hour)
	assert.False(t, StampOf(path).SurelyMatches(StampOf(path)), "a missing file")
	require.NoError(t, Write(path, []byte("one")))
	require.NoError(t, os.Chtimes(path, earlier, earlier))
	settled := StampOf(path)
	assert.True(t, settled.SurelyMatches(StampOf(path)))

	require.NoError(t, Write(path, []byte("two")))
	assert.False(t, settled.SurelyMatches(StampOf(path)))
	assert.False(t, Stamp{Changed: earlier, size: 3}.SurelyMatches(settled), "one taken just after a write")
}

func TestAPathIsWithinAFolderHoweverItIsSpelt(t *testing.T) {
	top := t.TempDir()
	campaign := filepath.Join(top, "campaign")
	require.NoError(t, os.Mkdir(campaign, 0o755))
	t.Chdir(top)
	assert.True(t, Within(campaign, "campaign/./not/there.tsmith"))
	assert.True(t, Within("campaign", campaign))
	assert.False(t, Within(campaign, campaign+"2"))
	assert.False(t, Within(campaign, top))
	assert.False(t, Same("", ""))
}

func TestAFolderIsNotWrittenOver(t *testing.T) {
	assert.ErrorIs(t, Write(t.TempDir(), nil), errNotAFile)
}

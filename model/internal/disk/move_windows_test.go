package disk

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAFileIsRemovedOnlyOnceItsReaderLetsGo(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.tsmith")
	reader, err := os.Create(path)
	require.NoError(t, err)
	assert.ErrorIs(t, remove(path), ErrInUse)
	require.NoError(t, reader.Close())
	assert.NoError(t, remove(path))
	assert.NoFileExists(t, path)
}

package platform

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAPathStillLeadsToItsFileAfterTheWorkingFolderHasChanged(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("Ann.tsmith", nil, 0o644))
	paths := Absolute([]string{"Ann.tsmith"})
	t.Chdir(t.TempDir())
	require.Len(t, paths, 1)
	assert.FileExists(t, paths[0])
}

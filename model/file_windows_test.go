package model_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
)

func TestAFileThatAViewerHoldsIsSaidToBeOpen(t *testing.T) {
	path := write(t, t.TempDir(), "sheet.pdf", "old")
	viewer, err := os.Open(path)
	require.NoError(t, err)
	defer viewer.Close()
	assert.ErrorContains(t, model.WriteFile(path, []byte("new")), "open in another program")
	assert.Equal(t, "old", read(t, path))
}

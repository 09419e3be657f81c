package model_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"golang.org/x/sys/windows"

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

func TestWhatWindowsHidesIsPassedOver(t *testing.T) {
	folder := t.TempDir()
	shown := write(t, folder, "shown.tsmith", guard)
	hidden := write(t, folder, "hidden.tsmith", guard)
	synced := filepath.Dir(write(t, folder, "Sync/a.tsmith", guard))
	for _, path := range []string{hidden, synced} {
		require.NoError(t, windows.SetFileAttributes(windows.StringToUTF16Ptr(path), windows.FILE_ATTRIBUTE_HIDDEN))
	}
	paths, _ := model.CharacterFiles(folder)
	assert.Equal(t, []string{shown}, paths)
}

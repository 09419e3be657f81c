package model

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnExportLosesNoNote(t *testing.T) {
	f, at := campaignOfNotes(t, map[string]string{"Open.md": "a", "Closed.md": "Years of work", "Old.pdf": "%PDF"})
	_, err := f.Open(at("Open.md"))
	require.NoError(t, err)
	assert.ErrorIs(t, f.PrepareExport(at("Open.md")), errOpenInATab)
	for _, name := range []string{"Closed.md", "Old.pdf", "New.md"} {
		require.NoError(t, f.PrepareExport(at(name)))
	}
	trashed, _ := filepath.Glob(at(trashFolder + "/*"))
	require.Len(t, trashed, 1)
	assert.Equal(t, "Years of work", textAt(t, trashed[0]))
}

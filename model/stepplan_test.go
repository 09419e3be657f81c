package model

import (
	"os"
	"path/filepath"
	"testing"

	"encoding/json"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheNextStartFinishesAStepButLeavesAFileThatHasChangedSince(t *testing.T) {
	campaign := t.TempDir()
	stepPlans := t.TempDir()
	plan := stepPlan{Says: "An award."}
	for name, holds := range map[string]string{"written": "new", "waiting": "old", "edited": "other"} {
		path := filepath.Join(campaign, name)
		require.NoError(t, os.WriteFile(path, []byte(holds), 0o644))
		plan.Writes = append(plan.Writes, newWrite(path, []byte("old"), []byte("new")))
	}
	note, err := NewRecovery(stepPlans)
	require.NoError(t, err)
	data, err := json.Marshal(plan)
	require.NoError(t, err)
	require.NoError(t, WriteFile(note.path, data))
	require.Empty(t, NewFiles(nil).KeepStepPlansIn(stepPlans), "its program is still at work")
	note.Release()

	finished := NewFiles(nil).KeepStepPlansIn(stepPlans)
	require.Len(t, finished, 1)
	assert.Equal(t, "An award.", finished[0].Says)
	assert.ErrorContains(t, finished[0].LeftOut, "edited: the file has been edited since")
	for name, want := range map[string]string{"written": "new", "waiting": "new", "edited": "other"} {
		holds, _ := os.ReadFile(filepath.Join(campaign, name))
		assert.Equal(t, want, string(holds), name)
	}
	assert.Empty(t, NewFiles(nil).KeepStepPlansIn(stepPlans))
}

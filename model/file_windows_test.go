package model_test

import (
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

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

// lock holds a file as a sync tool does, or a save in its last moment, and returns what lets it go.
func lock(t *testing.T, path string) (release func()) {
	var handle windows.Handle
	require.Eventually(t, func() bool { // the library may be reading it
		var err error
		handle, err = windows.CreateFile(windows.StringToUTF16Ptr(path), windows.GENERIC_READ, 0, nil,
			windows.OPEN_EXISTING, 0, 0)
		return err == nil
	}, 30*time.Second, 10*time.Millisecond)
	release = sync.OnceFunc(func() { assert.NoError(t, windows.CloseHandle(handle)) })
	t.Cleanup(release)
	return release
}

func TestTheLibraryKeepsWhatItKnowsOfALockedFile(t *testing.T) {
	folder := t.TempDir()
	ann := write(t, folder, "Party/ann.tsmith", `{"format": 2, "system": "yags", "edition": 2, "name": "Ann"}`)
	order := write(t, folder, "a/"+model.OrderName, `{"adventure-format": 1, "title": "Salt", "order": []}`)
	write(t, folder, "a/first.md", "")
	until := watch(t, folder)
	until(holding(1))

	require.NoError(t, os.Chtimes(ann, time.Now(), time.Now())) // or its date may spare the library from reading it
	releaseAnn := lock(t, ann)
	lock(t, order)
	write(t, folder, "second.md", "")
	library := until(func(library *model.Library) bool { return len(library.Others) == 2 })
	assert.Equal(t, []string{"Ann"}, titles(library.Party("yags")))
	assert.Equal(t, "yags", library.OnlyGame())
	assert.Equal(t, "Salt", library.Outline("a").Title)
	assert.Empty(t, library.Failures)

	releaseAnn()
	require.NoError(t, model.WriteFile(ann, []byte(`{"format": 2, "system": "yags", "edition": 2, "name": "Anna"}`)))
	until(func(library *model.Library) bool { return slices.Contains(titles(library.Listings), "Anna") })
}

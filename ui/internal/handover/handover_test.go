package handover

import (
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const long = 30 * time.Second

func running(t *testing.T, folder string) *Listener {
	listener, taken := Offer(folder, nil, long)
	require.False(t, taken)
	require.NotNil(t, listener)
	t.Cleanup(listener.Close)
	return listener
}

func TestLaterStartsGiveTheirFilesToTheFirst(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "listener")
	home := t.TempDir()
	t.Chdir(home)
	listener := running(t, folder)
	received := make(chan []string, 10)
	var starts sync.WaitGroup
	for _, paths := range [][]string{{"Pedhétl.tsmith", "a\nb"}, {"second"}, nil} {
		starts.Go(func() {
			other, taken := Offer(folder, paths, long)
			assert.True(t, taken)
			assert.Nil(t, other)
		})
	}
	listener.Serve(func() {
		for _, paths := range listener.Take() {
			received <- paths
		}
	})
	starts.Wait()
	want := [][]string{
		{filepath.Join(home, "Pedhétl.tsmith"), filepath.Join(home, "a\nb")},
		{filepath.Join(home, "second")},
		{},
	}
	assert.ElementsMatch(t, want,
		[][]string{<-received, <-received, <-received})
}

func TestAWindowThatDoesNotAnswerIsPassedOverAndNeverGetsTheFiles(t *testing.T) {
	folder := t.TempDir()
	hung := running(t, folder)
	listener, taken := Offer(folder, []string{"a"}, 0)
	assert.False(t, taken)
	assert.Nil(t, listener)
	assert.Empty(t, hung.Take())
}

func TestAStartWhileTheWindowClosesTakesItsPlace(t *testing.T) {
	folder := t.TempDir()
	closing := running(t, folder)
	time.AfterFunc(50*time.Millisecond, closing.Close)
	assert.Empty(t, running(t, folder).Take())
}

func TestAnOldOrBrokenRequestIsDropped(t *testing.T) {
	folder := t.TempDir()
	old, err := writeRequest(folder, []string{"a"})
	require.NoError(t, err)
	require.NoError(t, os.Chtimes(old, time.Time{}, time.Now().Add(-time.Hour)))
	require.NoError(t, os.WriteFile(filepath.Join(folder, "1"+requestSuffix), []byte("{"), 0o600))
	assert.Empty(t, running(t, folder).Take())
	assert.NoFileExists(t, old)
}

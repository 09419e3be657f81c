package handover

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestARequestThatAScannerHoldsIsTakenAfterwards(t *testing.T) {
	folder := t.TempDir()
	listener, taken := running(t, folder), make(chan [][]string, 100)
	request, err := writeRequest(folder, []string{`C:\a.tsmith`})
	require.NoError(t, err)
	scanner, err := os.Open(request)
	require.NoError(t, err)
	listener.Serve(func() { taken <- listener.Take() })
	assert.Empty(t, <-taken)
	require.NoError(t, scanner.Close())
	var requests [][]string
	for requests == nil {
		requests = <-taken
	}
	assert.Equal(t, [][]string{{`C:\a.tsmith`}}, requests)
}

package resources

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEveryTableOfALaterEditionIsPutUnderThatEdition(t *testing.T) {
	tables := 0
	for line := range strings.Lines(Edition("petal-throne", 2)) {
		if strings.HasPrefix(line, "[") {
			assert.Regexp(t, `^\[edition\.2[.\]]`, line)
			tables++
		}
	}
	assert.Greater(t, tables, 1)
}

func TestEditionsAreCountedByTheirFolders(t *testing.T) {
	assert.Equal(t, 2, Editions("petal-throne"))
	assert.Equal(t, 1, Editions("no-such-game"))
}

func TestEveryStarterIsListed(t *testing.T) {
	files, err := starters.ReadDir("starters")
	assert.NoError(t, err)
	assert.Len(t, Starters, len(files))
	for _, id := range Starters {
		assert.NotEmpty(t, Starter(id), id)
	}
}

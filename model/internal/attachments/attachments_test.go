package attachments

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func read(t *testing.T, d *document) (contents []string) {
	files, err := Files(d.data)
	require.NoError(t, err)
	for _, content := range files {
		contents = append(contents, string(content))
	}
	return contents
}

func TestAnAttachmentThatAViewerDeletedOrReplacedIsGone(t *testing.T) {
	deleted := newDocument(character("Ann"), character("Bo")).list(character("Bo"))
	assert.Equal(t, []string{"Bo"}, read(t, deleted))

	const firstStream = onlyPage + 1
	replaced := newDocument(character("Ann"), character("Bo"))
	replaced.save(map[int]string{firstStream: character("Anna").stream})
	assert.Equal(t, []string{"Anna", "Bo"}, read(t, replaced))

	_, err := Files(newDocument(character("Ann")).list().data)
	assert.Equal(t, ErrEmpty, err)
}

func TestACharacterIsKnownByItsNameOrItsType(t *testing.T) {
	d := newDocument(
		packed("Ann.TSMITH", "", "Ann"),
		packed("map.png", "", strings.Repeat(" ", 2*mostInOne)),
		unpacked("renamed", ourType, "Bo"),
	)
	assert.Equal(t, []string{"Ann", "Bo"}, read(t, d))
}

func TestEachRefusalNamesItsCause(t *testing.T) {
	whole := newDocument(character(strings.Repeat("abc", 50))).data
	flipped := bytes.Clone(whole)
	flipped[bytes.Index(flipped, []byte("\nendstream"))-2] ^= 1
	largest := character(strings.Repeat(" ", mostInOne))
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"an empty file":         {nil, ErrNoPDF},
		"a character file":      {[]byte(`{"format": 1}`), ErrNoPDF},
		"no attachment":         {newDocument().data, ErrEmpty},
		"a foreign attachment":  {newDocument(packed("bill.xml", "", "<bill/>")).data, ErrEmpty},
		"cut short":             {whole[:len(whole)-20], ErrDamaged},
		"a flipped bit":         {flipped, ErrDamaged},
		"nothing but its frame": {[]byte("%PDF-1.4\n%%EOF\n"), ErrDamaged},
		"one too large":         {newDocument(character(strings.Repeat(" ", mostInOne+1))).data, ErrVast},
		"one too large, plain": {
			newDocument(unpacked("a.tsmith", "", strings.Repeat(" ", mostInOne+1))).data,
			ErrVast,
		},
		"too large together": {newDocument(slices.Repeat([]file{largest}, 9)...).data, ErrVast},
		"too many":           {newDocument(slices.Repeat([]file{character("a")}, mostFiles+1)...).data, ErrVast},
	} {
		_, err := Files(c.data)
		assert.Equal(t, c.want, err, name)
	}
}

func TestAPDFAtTheLimitsOpens(t *testing.T) {
	largest := character(strings.Repeat(" ", mostInOne))
	assert.Len(t, read(t, newDocument(slices.Repeat([]file{largest}, 8)...)), 8)
	assert.Len(t, read(t, newDocument(slices.Repeat([]file{character("a")}, mostFiles)...)), mostFiles)
}

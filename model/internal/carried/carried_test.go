package carried

import (
	"bytes"
	"compress/zlib"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func packed(t *testing.T, content string) string {
	var out bytes.Buffer
	writer, _ := zlib.NewWriterLevel(&out, zlib.BestSpeed)
	_, err := writer.Write([]byte(content))
	require.NoError(t, err)
	require.NoError(t, writer.Close())
	return "4 0 obj\n<< /Filter /FlateDecode /Subtype /application#2Fx-traitsmith >>\nstream\n" + out.String() + "\nendstream\nendobj\n"
}

func pdf(objects string) []byte { return []byte("%PDF-1.3\n" + objects + "%%EOF\n") }

func TestFilesAreFoundPackedOrNot(t *testing.T) {
	plain := "5 0 obj\n<< /Subtype /application#2fx-traitsmith /Length 6 0 R >>\nstream\r\n{\"notes\": \"endstream\"}\nendstream\nendobj\n"
	files, err := Files(pdf(packed(t, "first") + plain))
	require.NoError(t, err)
	assert.Equal(t, [][]byte{[]byte("first"), []byte(`{"notes": "endstream"}`)}, files)
}

func TestEachRefusalNamesItsCause(t *testing.T) {
	whole, large := pdf(packed(t, strings.Repeat("abc", 50))), packed(t, strings.Repeat(" ", mostInOne))
	flipped := bytes.Clone(whole)
	flipped[bytes.Index(flipped, []byte("\nendstream"))-6] ^= 1
	for _, c := range []struct {
		data []byte
		want error
	}{
		{nil, ErrNoPDF}, {[]byte(`{"format": 1}`), ErrNoPDF}, {pdf(""), ErrEmpty}, {whole[:len(whole)-20], ErrDamaged}, {flipped, ErrDamaged},
		{pdf(packed(t, strings.Repeat(" ", mostInOne+1))), ErrVast}, {pdf(strings.Repeat(large, 9)), ErrVast},
		{pdf(strings.Repeat(packed(t, "a"), mostFiles+1)), ErrVast},
	} {
		_, err := Files(c.data)
		assert.Equal(t, c.want, err)
	}
}

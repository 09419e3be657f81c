package pdf

import (
	"bytes"
	"image"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/export/internal/page"
)

// written leaves the streams uncompressed, so that the drawing commands can be read.
func written(t *testing.T, pages ...*page.Page) string {
	document := New("Test")
	document.pdf.SetCompression(false)
	for _, p := range pages {
		document.Add(p)
	}
	var out bytes.Buffer
	require.NoError(t, document.Write(&out))
	return out.String()
}

func sample() *page.Page {
	p := &page.Page{Width: 200, Height: 300, Bookmarks: []string{"Ann"}}
	p.Write(10, 20, page.Style{Font: page.Bold, Size: 10, Tone: page.Ink}, "Tékumel")
	p.Line(10, 30, 50, 0, page.Accent, 1.25)
	p.Line(10, 40, 50, 0, page.Accent, 1.25)
	p.Mark(page.Box, 10, 50, 8, page.None, page.Tint)
	p.Pictures = []page.Picture{{X: 100, Y: 10, W: 20, H: 20, Image: image.NewGray16(image.Rect(0, 0, 4, 4))}}
	return p
}

func TestAllThatIsOnAPageIsDrawnFromItsTop(t *testing.T) {
	file := written(t, sample())
	for _, part := range []string{
		"/MediaBox [0 0 200.00 300.00]",
		"BT 10.00 280.00 Td",
		"10.00 270.00 m 60.00 270.00 l S",
		"10.00 250.00 8.00 -8.00 re f",
		"/Subtype /Image",
		"/Outlines",
	} {
		assert.True(t, strings.Contains(file, part), part)
	}
	assert.Equal(t, 1, strings.Count(file, "/FontFile2"), "only the font in use is embedded")
}

func TestALineWeightIsSetOnlyWhenItChanges(t *testing.T) {
	assert.Equal(t, 1, strings.Count(written(t, sample()), "1.25 w"))
}

func TestTheSamePagesGiveTheSameBytes(t *testing.T) {
	first := written(t, sample(), sample())
	second := written(t, sample(), sample())
	assert.True(t, first == second)
	assert.True(t, strings.Contains(first, "/Count 2"))
}

package picture

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The samples are 24 × 12, with one black quarter. They were made with libwebp's own tools.
func sample(t *testing.T, name string) []byte {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	require.NoError(t, err)
	return data
}

// quarters marks those that are black, row by row.
func quarters(picture image.Image) (marks string) {
	size := picture.Bounds().Size()
	for _, at := range []image.Point{{1, 1}, {3, 1}, {1, 3}, {3, 3}} {
		if red, _, _, alpha := picture.At(at.X*size.X/4, at.Y*size.Y/4).RGBA(); red < 0x4000 && alpha > 0xc000 {
			marks += "#"
		} else {
			marks += "."
		}
	}
	return marks
}

func TestEveryKindOfWebPIsShownAsAViewerShowsIt(t *testing.T) {
	pictures := map[string]string{
		"lossless-alpha.webp": "#...",
		"animated.webp":       "#...",
		"animated-inset.webp": "...#",
		"turned.webp":         ".#..",
	}
	for name, want := range pictures {
		picture, err := Decode(sample(t, name))
		require.NoError(t, err, name)
		assert.Equal(t, want, quarters(picture), name)
		assert.Equal(t, name == "turned.webp", picture.Bounds().Dy() == 24, name)
	}
}

func TestEachOrientationOfAPNGIsUndone(t *testing.T) {
	const afterHeader = 33
	source, err := Decode(sample(t, "animated.webp"))
	require.NoError(t, err)
	var plain bytes.Buffer
	require.NoError(t, png.Encode(&plain, source))
	for turn, want := range []string{"#...", "#...", ".#..", "...#", "..#.", "#...", ".#..", "...#", "..#."} {
		const header = "eXIfMM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00"
		exif := append([]byte(header), byte(turn), 0, 0)
		summed := binary.BigEndian.AppendUint32(exif, crc32.ChecksumIEEE(exif))
		framed := slices.Concat([]byte{0, 0, 0, byte(len(exif) - 4)}, summed)
		picture, err := Decode(slices.Insert(slices.Clone(plain.Bytes()), afterHeader, framed...))
		require.NoError(t, err)
		assert.Equal(t, want, quarters(picture), turn)
		assert.Equal(t, turn > 4, picture.Bounds().Dy() == 24, turn)
	}
}

func TestADamagedWebPGivesAPictureOrAnError(t *testing.T) {
	for _, name := range []string{"animated.webp", "animated-inset.webp", "turned.webp"} {
		whole := sample(t, name)
		for at := range whole {
			for _, data := range [][]byte{whole[:at], slices.Replace(slices.Clone(whole), at, at+1, 0xff)} {
				picture, err := Decode(data)
				assert.NotEqual(t, picture == nil, err == nil, "%s at %d", name, at)
			}
		}
	}
}

package model_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/character"
)

func asPNG(t *testing.T, picture image.Image) string {
	var encoded bytes.Buffer
	require.NoError(t, png.Encode(&encoded, picture))
	return encoded.String()
}

func imported(t *testing.T, name, data string) image.Image {
	portrait, err := model.ImportPortrait(write(t, t.TempDir(), name, data))
	require.NoError(t, err)
	picture, err := jpeg.Decode(bytes.NewReader(portrait))
	require.NoError(t, err)
	return picture
}

func brightness(picture image.Image, x, y int) uint8 {
	return color.GrayModel.Convert(picture.At(x, y)).(color.Gray).Y
}

func TestAPortraitIsTurnedUpright(t *testing.T) {
	var encoded bytes.Buffer
	require.NoError(t, jpeg.Encode(&encoded, image.NewGray(image.Rect(0, 0, 40, 20)), nil))
	const turnedRight = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08" +
		"\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	turned := encoded.String()[:2] + turnedRight + encoded.String()[2:]
	assert.Equal(t, image.Pt(20, 40), imported(t, "FACE.JPG", turned).Bounds().Size())
}

func TestAPortraitIsOnWhiteWhateverItsKind(t *testing.T) {
	transparent := imported(t, "clear.png", asPNG(t, image.NewNRGBA(image.Rect(0, 0, 9, 9))))
	assert.Greater(t, brightness(transparent, 4, 4), uint8(250))
	deep := imported(t, "deep.png", asPNG(t, image.NewNRGBA64(image.Rect(0, 0, 9, 9))))
	assert.Greater(t, brightness(deep, 4, 4), uint8(250))
	assert.Equal(t, image.Pt(16, 12), imported(t, "face.webp", read(t, "testdata/face.webp")).Bounds().Size())
}

func TestAPortraitIsScaledDownInItsShape(t *testing.T) {
	tall := imported(t, "tall.png", asPNG(t, image.NewGray(image.Rect(0, 0, 100, 4000)))).Bounds().Size()
	assert.Equal(t, image.Pt(15, 600), tall)
}

func TestAHugeOrBrokenImageIsRefusedClearly(t *testing.T) {
	whole := asPNG(t, image.NewGray(image.Rect(0, 0, 50, 50)))
	huge := []byte(whole)
	binary.BigEndian.PutUint64(huge[16:], 20_000<<32|20_000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	refusals := map[string]string{
		string(huge): "limit of 100 megapixels",
		whole[:50]:   "damaged or cut short",
		"words":      "not a JPEG, PNG or WebP",
	}
	for data, want := range refusals {
		_, err := model.ImportPortrait(write(t, t.TempDir(), "face.png", data))
		assert.ErrorContains(t, err, want)
	}
}

func TestACharacterKeepsItsPortraitWithoutTheImageFile(t *testing.T) {
	path := write(t, t.TempDir(), "face.webp", read(t, "testdata/face.webp"))
	portrait, err := model.ImportPortrait(path)
	require.NoError(t, err)
	require.NoError(t, os.Remove(path))
	document := open(t, guard)
	document.Edit(func(b *character.Build) { b.Portrait = portrait })
	require.NoError(t, save(document))
	assert.Equal(t, portrait, open(t, read(t, document.Path())).Sheet().Build.Portrait)
}

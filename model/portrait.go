package model

import (
	"bytes"
	"image"
	"image/jpeg"
	"io"
	"os"

	"github.com/disintegration/imaging"

	"traitsmith/model/internal/picture"
)

const (
	portraitWidth  = 480 // about 400 dots to the inch on a sheet
	portraitHeight = 600
)

// ImportPortrait turns an image file into the small JPEG that a character keeps. A large photo takes seconds.
func ImportPortrait(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fileError(path, err)
	}
	defer file.Close()
	portrait, err := DecodePortrait(file)
	if err != nil {
		return nil, fileError(path, err)
	}
	var encoded bytes.Buffer
	err = jpeg.Encode(&encoded, portrait, &jpeg.Options{Quality: 85})
	return encoded.Bytes(), err
}

// DecodePortrait reads a JPEG, PNG or WebP image, and gives it upright, scaled down and on white.
// Of an animation it gives the first frame.
func DecodePortrait(source io.ReadSeeker) (image.Image, error) {
	const mostBytes = 400 << 20 // 100 megapixels, uncompressed
	data, err := io.ReadAll(io.LimitReader(source, mostBytes))
	if err != nil {
		return nil, err
	}
	whole, err := picture.Decode(data)
	if err != nil {
		return nil, err
	}
	return onWhite(imaging.Fit(whole, portraitWidth, portraitHeight, imaging.Linear)), nil
}

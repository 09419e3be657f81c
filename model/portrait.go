package model

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"io"
	"os"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // registers the format
)

const (
	mostPixels     = 100_000_000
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
	picture, err := DecodePortrait(file)
	if err != nil {
		return nil, fileError(path, err)
	}
	var encoded bytes.Buffer
	err = jpeg.Encode(&encoded, picture, &jpeg.Options{Quality: 85})
	return encoded.Bytes(), err
}

// DecodePortrait reads a JPEG, PNG or WebP image, and gives it upright, scaled down and on white.
func DecodePortrait(source io.ReadSeeker) (image.Image, error) {
	size, _, err := image.DecodeConfig(source)
	if err != nil || size.Width < 1 || size.Height < 1 {
		return nil, errors.New("this is not a JPEG, PNG or WebP image")
	}
	if int64(size.Width)*int64(size.Height) > mostPixels {
		return nil, fmt.Errorf("the image is %d × %d, beyond the limit of 100 megapixels", size.Width, size.Height)
	}
	if _, err := source.Seek(0, io.SeekStart); err != nil {
		return nil, err
	}
	picture, err := imaging.Decode(source, imaging.AutoOrientation(true))
	if err != nil {
		return nil, fmt.Errorf("the image is damaged or cut short (%w)", err)
	}
	small := imaging.Fit(picture, portraitWidth, portraitHeight, imaging.Linear)
	return imaging.Overlay(imaging.New(small.Rect.Dx(), small.Rect.Dy(), color.White), small, image.Point{}, 1), nil
}

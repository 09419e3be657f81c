// Package picture reads a JPEG, PNG or WebP image as a viewer shows it: upright, and of an animation, the first frame.
package picture

import (
	"bytes"
	"errors"
	"fmt"
	"image"

	"github.com/disintegration/imaging"
)

const mostPixels = 100_000_000

// Decode reads an image.
func Decode(data []byte) (image.Image, error) {
	format, err := inspect(data)
	if err != nil {
		return nil, err
	}
	var picture image.Image
	if format == "webp" {
		picture, err = decodeWebP(data)
	} else {
		picture, err = imaging.Decode(bytes.NewReader(data), imaging.AutoOrientation(true)) // which turns only a JPEG
	}
	if err != nil {
		return nil, fmt.Errorf("the image is damaged or cut short (%w)", err)
	}
	if format == "png" {
		picture = upright(picture, pngEXIF(data))
	}
	return picture, nil
}

// inspect refuses what is no image, or too large a one, before any pixel is decoded.
func inspect(data []byte) (format string, err error) {
	size, format, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil || size.Width < 1 || size.Height < 1 {
		return "", errors.New("this is not a JPEG, PNG or WebP image")
	}
	if int64(size.Width)*int64(size.Height) > mostPixels {
		return "", fmt.Errorf("the image is %d × %d, beyond the limit of 100 megapixels", size.Width, size.Height)
	}
	return format, nil
}

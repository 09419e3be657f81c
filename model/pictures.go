package model

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"path"
	"path/filepath"
	"slices"

	"github.com/disintegration/imaging"

	"traitsmith/model/internal/disk"
	"traitsmith/model/internal/picture"
)

// FindPicture gives the file of a picture that a note names: by its path from the note or from the top of the
// campaign, or else the nearest of that name. Only the campaign's own files are found, so nothing is fetched.
func (l *Library) FindPicture(name, from string) (string, error) {
	file := nameKey(path.Base(name))
	isOther := func(picture string) bool { return nameKey(filepath.Base(picture)) != file }
	found := slices.DeleteFunc(slices.Clone(l.pictures), isOther)
	if len(found) == 0 {
		return "", fmt.Errorf("the picture “%s” is not in the campaign's folder", name)
	}
	isNamedFrom := func(folder, picture string) bool { return nameKey(filepath.Join(folder, name)) == nameKey(picture) }
	return slices.MinFunc(found, func(a, b string) int {
		return cmp.Or(
			prefer(isNamedFrom(filepath.Dir(from), a), isNamedFrom(filepath.Dir(from), b)),
			prefer(isNamedFrom(l.Folder, a), isNamedFrom(l.Folder, b)),
			cmp.Compare(stepsBetween(from, a), stepsBetween(from, b)))
	}), nil
}

// LoadPicture gives a picture upright and on white, and scaled down to so many pixels each way. A large one takes
// seconds.
func LoadPicture(path string, most int) (image.Image, error) {
	const mostBytes = 100 << 20
	data, err := disk.ReadUpTo(path, mostBytes, errors.New("the picture is larger than the limit of 100 MiB"))
	if err != nil {
		return nil, fileError(path, err)
	}
	whole, err := picture.Decode(data)
	if err != nil {
		return nil, fileError(path, err)
	}
	return onWhite(imaging.Fit(whole, most, most, imaging.Linear)), nil
}

func onWhite(picture *image.NRGBA) image.Image {
	return imaging.Overlay(imaging.New(picture.Rect.Dx(), picture.Rect.Dy(), color.White), picture, image.Point{}, 1)
}

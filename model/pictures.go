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
	"strings"

	"github.com/disintegration/imaging"

	"traitsmith/model/internal/disk"
	"traitsmith/model/internal/picture"
	"traitsmith/rules/note"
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
	data, err := readPicture(path)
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

// TakePicture gives the name by which a note can show a picture. One from outside the campaign is copied in beside the
// note.
func (f *Files) TakePicture(path, notePath string) (name string, err error) {
	library := f.Library()
	if !library.Holds(notePath) {
		return "", errors.New("to show pictures, save this note in the open campaign's folder")
	}
	data, err := readPicture(path)
	if err == nil {
		_, err = picture.Decode(data)
	}
	if err != nil {
		return "", fileError(path, err)
	}
	name = library.Link(path)
	if library.Holds(path) && !strings.ContainsAny(name, "[]|#^") {
		return name, nil
	}
	folder, err := OpenFolder(filepath.Dir(notePath))
	if err != nil {
		return "", err
	}
	defer f.rescan()
	copied := folder.freePath(SafeName(note.Linkable(Stem(path))), strings.ToLower(filepath.Ext(path)))
	return filepath.Base(copied), WriteFile(copied, data)
}

func readPicture(path string) ([]byte, error) {
	const mostBytes = 100 << 20
	return disk.ReadUpTo(path, mostBytes, errors.New("the picture is larger than the limit of 100 MiB"))
}

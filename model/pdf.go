package model

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"traitsmith/model/internal/attachments"
	"traitsmith/model/internal/disk"
	"traitsmith/rules"
)

// PDFExtension ends the name of printed sheets, which may carry their characters.
const PDFExtension = ".pdf"

// CanReopen reports whether a PDF of so many bytes, with some character files in it, is within the limits of opening
// one.
func CanReopen(size int, files [][]byte) bool { return attachments.Fits(size, files) }

// IsPDF reports whether a name is that of a PDF.
func IsPDF(path string) bool { return strings.EqualFold(filepath.Ext(path), PDFExtension) }

var errPDFIsOnlyRead = errors.New("a character cannot be saved over a PDF; use a name that ends in " + Extension)

// LoadAll reads and evaluates the characters that a PDF of sheets carries, or the one in a character file.
func (r *Reader) LoadAll(path string) (sheets []*rules.Sheet, err error) {
	if !IsPDF(path) {
		sheet, _, err := Characters.read(r, path)
		if err != nil {
			return nil, err
		}
		return []*rules.Sheet{sheet}, nil
	}
	data, err := disk.ReadUpTo(path, attachments.MaxSize, attachments.ErrVast)
	if err != nil {
		return nil, fileError(path, err)
	}
	files, err := attachments.Files(data)
	for i, file := range files {
		sheet, err := r.parse(file, filepath.Dir(path))
		if err != nil {
			return nil, fileError(path, fmt.Errorf("character %d of %d: %w", i+1, len(files), err))
		}
		sheets = append(sheets, sheet)
	}
	return sheets, fileError(path, err)
}

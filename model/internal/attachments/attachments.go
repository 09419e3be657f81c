// Package attachments finds the character files that a PDF of sheets carries. It is the only package that imports
// pdfcpu.
package attachments

import (
	"bytes"
	"context"
	"errors"
	"path"
	"strings"

	"github.com/pdfcpu/pdfcpu/pkg/api"
	"github.com/pdfcpu/pdfcpu/pkg/filter"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/model"
	"github.com/pdfcpu/pdfcpu/pkg/pdfcpu/types"
)

// The limits, which keep a small file from unpacking into all of memory.
const (
	MaxSize      = 64 << 20 // of the PDF
	mostUnpacked = 128 << 20
	mostInOne    = 16 << 20
	mostFiles    = 10_000
)

// Why a PDF gives no character.
var (
	ErrNoPDF = errors.New("this file is not a PDF, although its name ends in .pdf")
	ErrEmpty = errors.New("this PDF has no character file attached; " +
		"only full sheets exported with “Store the character files in the PDF” can be opened")
	ErrDamaged = errors.New("this PDF is damaged or incomplete, so no character can be read from it")
	ErrLocked  = errors.New("this PDF is locked with a password; save a copy without the password, and open that")
	ErrVast    = errors.New("this PDF is beyond the limits: 64 MiB and 10,000 characters, " +
		"which may unpack to 16 MiB each and 128 MiB in all")
)

// An attachment is a character if it has either of these.
const (
	extension = ".tsmith"
	mediaType = "application/x-traitsmith"
)

// IsPDF reports whether some contents begin as a PDF does.
func IsPDF(data []byte) bool { return bytes.HasPrefix(data, []byte("%PDF-")) }

// Fits reports whether a PDF of so many bytes, with some files in it, is within the limits.
func Fits(size int, files [][]byte) bool {
	unpacked := 0
	largest := 0
	for _, file := range files {
		unpacked += len(file)
		largest = max(largest, len(file))
	}
	return size <= MaxSize && len(files) <= mostFiles && unpacked <= mostUnpacked && largest <= mostInOne
}

// Files gives the contents of the character files, in the order in which a viewer lists them.
func Files(pdf []byte) ([][]byte, error) {
	if err := checkEnds(pdf); err != nil {
		return nil, err
	}
	files, err := unpackAll(pdf)
	switch {
	case errors.Is(err, filter.ErrDecodeLimitExceeded):
		return nil, ErrVast
	case errors.Is(err, pdfcpu.ErrWrongPassword):
		return nil, ErrLocked
	case err != nil:
		return nil, ErrDamaged
	case files == nil:
		return nil, ErrEmpty
	}
	return files, nil
}

// checkEnds refuses a PDF that is cut short. The library would read what is left, and silently miss some characters.
func checkEnds(pdf []byte) error {
	const searched = 1024 // how far a mark may be from its end of the file
	if !bytes.Contains(pdf[:min(len(pdf), searched)], []byte("%PDF-")) {
		return ErrNoPDF
	}
	tail := pdf[max(len(pdf)-searched, 0):]
	if end := bytes.LastIndex(tail, []byte("%%EOF")); end < 0 || bytes.Contains(tail[end:], []byte(" obj")) {
		return ErrDamaged
	}
	return nil
}

// unpackAll takes the attachments one by one. The library's call for all at once would unpack a gibibyte before it
// stopped, and would refuse the characters for the sake of a large map beside them.
func unpackAll(pdf []byte) (files [][]byte, err error) {
	settings := model.NewStatelessConfiguration() // it reads and writes no folder of settings
	settings.Offline = true
	settings.Limits.MaxDecodeBytes = mostInOne
	document, err := api.ReadAndValidate(context.Background(), bytes.NewReader(pdf), settings)
	if err != nil || document.Names["EmbeddedFiles"] == nil {
		return nil, err
	}
	room := mostUnpacked
	unpack := func(objects *model.XRefTable, _ string, attachment *types.Object) error {
		stream, err := characterIn(objects, *attachment)
		if stream == nil {
			return err
		}
		if err := objects.DecodeStream(stream); err != nil {
			return err
		}
		files = append(files, stream.Content)
		room -= len(stream.Content)
		if len(stream.Content) > mostInOne || room < 0 || len(files) > mostFiles {
			return filter.ErrDecodeLimitExceeded
		}
		return nil
	}
	err = document.Names["EmbeddedFiles"].Process(context.Background(), document.XRefTable, unpack)
	return files, err
}

// characterIn gives the packed contents of an attachment, or nil if that is some other kind of file.
func characterIn(objects *model.XRefTable, attachment types.Object) (*types.StreamDict, error) {
	entry, err := objects.DereferenceDict(attachment)
	if err != nil {
		return nil, err
	}
	embedded, err := objects.DereferenceDict(entry["EF"])
	if err != nil {
		return nil, err
	}
	stream, _, err := objects.DereferenceStreamDict(embedded["F"])
	if stream == nil || err != nil {
		return nil, err
	}
	if subtype := stream.Subtype(); subtype != nil && *subtype == mediaType {
		return stream, nil
	}
	for _, key := range []string{"UF", "F"} { // the name in Unicode, and for older viewers
		name, _ := objects.DereferenceText(entry[key]) // either may be missing
		if strings.EqualFold(path.Ext(name), extension) {
			return stream, nil
		}
	}
	return nil, nil
}

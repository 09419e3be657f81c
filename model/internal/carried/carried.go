// Package carried finds the character files that a PDF of sheets carries.
//
// It reads no more of the format than it must. An attachment is always an object of its own, marked with its type,
// so it is found even after a viewer has saved the PDF in another shape.
package carried

import (
	"bytes"
	"compress/zlib"
	"errors"
	"io"
	"regexp"
	"strings"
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
	ErrNoPDF   = errors.New("this is not a PDF, though its name says so")
	ErrEmpty   = errors.New("this PDF carries no character; only full sheets that Traitsmith has printed do, unless that was turned off")
	ErrDamaged = errors.New("this PDF is damaged, cut short or locked, and its characters cannot be read")
	ErrVast    = errors.New("this PDF is beyond the limits: 64 MiB and 10,000 characters, which may unpack to 16 MiB each and 128 MiB in all")
)

// mark is the type of a character file, as a PDF spells it.
var mark = regexp.MustCompile(`/application#2[Ff]x-traitsmith`)

const searched = 1024 // how far a mark may be from where it belongs

// IsPDF reports whether some contents begin as a PDF does.
func IsPDF(data []byte) bool { return bytes.HasPrefix(data, []byte("%PDF-")) }

// Files gives the contents of the character files, in order.
func Files(pdf []byte) (files [][]byte, err error) {
	switch {
	case !bytes.Contains(pdf[:min(len(pdf), searched)], []byte("%PDF-")):
		return nil, ErrNoPDF
	case !bytes.Contains(pdf[max(len(pdf)-searched, 0):], []byte("%%EOF")):
		return nil, ErrDamaged
	}
	marks, room := mark.FindAllIndex(pdf, mostFiles+1), mostUnpacked
	if len(marks) == 0 {
		return nil, ErrEmpty
	}
	for _, at := range marks {
		file, err := unpack(pdf, at[0])
		room -= len(file)
		switch {
		case len(file) > mostInOne || room < 0 || len(marks) > mostFiles:
			return nil, ErrVast
		case err != nil:
			return nil, ErrDamaged
		}
		files = append(files, file)
	}
	return files, nil
}

// unpack gives the contents of the object that has a mark at some offset.
func unpack(pdf []byte, at int) ([]byte, error) {
	before := pdf[max(at-searched, 0):at]
	after, stream, found := bytes.Cut(pdf[at:], []byte("stream"))
	if !found || len(after) > searched {
		return nil, ErrDamaged
	}
	dictionary := string(before[max(bytes.LastIndex(before, []byte(" obj")), 0):]) + string(after)
	stream = bytes.TrimLeft(stream, "\r\n")
	if !strings.Contains(dictionary, "/FlateDecode") {
		file, _, _ := bytes.Cut(stream, []byte("\nendstream")) // no line of JSON begins so
		return file, nil
	}
	reader, err := zlib.NewReader(bytes.NewReader(stream)) // it knows its own end, and has a checksum
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(reader, mostInOne+1))
}

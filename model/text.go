package model

import (
	"bytes"
	"errors"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"traitsmith/model/internal/disk"
)

// ReadText reads a file of text, such as a table in CSV.
func ReadText(path string) (string, error) {
	data, err := disk.Read(path)
	if err == nil {
		data, err = toText(data)
	}
	return string(data), fileError(path, err)
}

// toText gives UTF-8 from UTF-8, or from UTF-16 with a byte order mark.
func toText(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, err
	}
	if bytes.IndexByte(text, 0) >= 0 {
		return nil, errors.New("this file is not UTF-8 text; save it with the encoding UTF-8")
	}
	if !utf8.Valid(text) {
		const pattern = "line %d: a letter is not in UTF-8, but perhaps in Windows-1252 (ANSI); save the file as UTF-8"
		return nil, fmt.Errorf(pattern,
			lineAt(text, bytes.IndexRune(text, utf8.RuneError)))
	}
	return text, nil
}

func lineAt(text []byte, offset int) int {
	return 1 + bytes.Count(text[:min(offset, len(text))], []byte("\n"))
}

package model

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"traitsmith/rules/character"
	"traitsmith/rules/limit"
	"traitsmith/rules/scene"
)

// characterFormat is the format in which characters are written.
const characterFormat = 3

// storedCharacter is a character's file.
type storedCharacter struct {
	Format           int `json:"format"`
	*character.Build `json:",embed"`
}

// Encode writes a character file: indented JSON with a stable key order.
func Encode(b *character.Build) ([]byte, error) {
	data, err := json.Marshal(storedCharacter{characterFormat, b}, encoding)
	if err != nil {
		return nil, fmt.Errorf("the character cannot be stored: %w", err)
	}
	return append(data, '\n'), nil
}

// Decode reads a character file. An error names the line and the cause.
func Decode(data []byte) (*character.Build, error) {
	text, err := jsonText(data)
	if err != nil {
		return nil, err
	}
	var head struct{ Format int } // read first, since another format may give the other keys other shapes
	if json.Unmarshal(text, &head, decoding) == nil && head.Format > characterFormat {
		return nil, fmt.Errorf("made by a newer version of Traitsmith (format %d; this version reads up to format %d)",
			head.Format, characterFormat)
	}
	if head.Format == 1 {
		text = withOwnKeysKept(text, keysOfFormat2)
	}
	if head.Format == 1 || head.Format == 2 {
		text = withOwnKeysKept(text, keysOfFormat3)
	}
	b := &character.Build{Edition: 1}
	if err := json.Unmarshal(text, &storedCharacter{Build: b}, decoding); err != nil {
		return nil, explain(text, err)
	}
	if head.Format < 1 {
		return nil, errors.New(`the key "format" is missing, or below 1; add "format": 3`)
	}
	if err := tidyIDs(b); err != nil {
		return nil, err
	}
	if b.System == "" {
		return nil, errors.New(`the key "system" is missing; it names the game`)
	}
	if head.Format == 2 {
		readOldMark(b)
	}
	err = checkLimits(b)
	if b.Edition == 1 { // which is never written down
		b.Edition = 0
	}
	return b, err
}

// jsonText gives a file as UTF-8, unless it is empty or has a list beyond the limits.
func jsonText(data []byte) ([]byte, error) {
	text, err := toText(data)
	if err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return nil, errors.New("the file is empty")
	}
	return text, checkSize(text)
}

var encoding = json.JoinOptions(json.Deterministic(true), jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true))

var decoding = json.JoinOptions(
	json.MatchCaseInsensitiveNames(true),
	jsonv1.MatchCaseSensitiveDelimiter(true), // or "_notes" would be read as "notes"
	json.WithUnmarshalers(json.JoinUnmarshalers(
		json.UnmarshalFromFunc(decodeNumber),
		json.UnmarshalFromFunc(func(d *jsontext.Decoder, id *scene.ID) error { return decodeNumber(d, (*int)(id)) }),
		json.UnmarshalFromFunc(decodeText),
		// A missing level is 1. ErrUnsupported hands the rest back to the library.
		json.UnmarshalFromFunc(func(_ *jsontext.Decoder, t *character.Trait) error {
			t.Level = 1
			return errors.ErrUnsupported
		}),
		json.UnmarshalFromFunc(func(_ *jsontext.Decoder, s *character.Skill) error {
			s.Level = 1
			return errors.ErrUnsupported
		}),
	)),
)

// badValue is the end of a sentence whose subject is a key.
type badValue string

func (e badValue) Error() string { return string(e) }

// decodeNumber takes 6, and also 6.0 and "6", as people and other programs write it.
func decodeNumber(decoder *jsontext.Decoder, n *int) error {
	value, err := decoder.ReadValue()
	if err != nil {
		return err
	}
	number, err := strconv.ParseFloat(strings.Trim(string(value), `" `), 64)
	switch {
	case math.Abs(number) > limit.Number:
		return badValue(fmt.Sprintf("is %.24s, beyond the limit of ±1,000,000", value))
	case err != nil || number != math.Trunc(number):
		return badValue(fmt.Sprintf("must be a whole number, not %.40s", value))
	}
	*n = int(number)
	return nil
}

// decodeText takes a bare number as text, since "age": 34 is how people write it.
func decodeText(decoder *jsontext.Decoder, text *string) error {
	if decoder.PeekKind() != '0' {
		return errors.ErrUnsupported
	}
	value, err := decoder.ReadValue()
	*text = string(value)
	return err
}

package model

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"traitsmith/rules/character"
	"traitsmith/rules/limit"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
)

// characterFormat is the format in which characters are written.
const characterFormat = 2

// storedCharacter is a character's file.
type storedCharacter struct {
	Format           int `json:"format"`
	*character.Build `json:",embed"`
}

// Encode writes a character file: indented JSON with a stable key order.
func Encode(b *character.Build) ([]byte, error) {
	data, err := json.Marshal(storedCharacter{characterFormat, b}, json.Deterministic(true), jsontext.WithIndent("  "), jsontext.AllowInvalidUTF8(true))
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
		text = fromFormat1(text)
	}
	b := &character.Build{Edition: 1}
	if err := json.Unmarshal(text, &storedCharacter{Build: b}, decoding); err != nil {
		return nil, explain(text, err)
	}
	if head.Format < 1 {
		return nil, errors.New(`the key "format" is missing, or below 1; add "format": 2`)
	}
	if err := tidyIDs(b); err != nil {
		return nil, err
	}
	if b.System == "" {
		return nil, errors.New(`the key "system" is missing; it names the game`)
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

var decoding = json.JoinOptions(
	json.MatchCaseInsensitiveNames(true),
	jsonv1.MatchCaseSensitiveDelimiter(true), // or "_notes" would be read as "notes"
	json.WithUnmarshalers(json.JoinUnmarshalers(
		json.UnmarshalFromFunc(decodeNumber),
		json.UnmarshalFromFunc(func(d *jsontext.Decoder, id *scene.ID) error { return decodeNumber(d, (*int)(id)) }),
		json.UnmarshalFromFunc(decodeText),
		// A missing level is 1. ErrUnsupported hands the rest back to the library.
		json.UnmarshalFromFunc(func(_ *jsontext.Decoder, t *character.Trait) error { t.Level = 1; return errors.ErrUnsupported }),
		json.UnmarshalFromFunc(func(_ *jsontext.Decoder, s *character.Skill) error { s.Level = 1; return errors.ErrUnsupported }),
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

// mostInAList is the limit of any list that has no other, a long history included.
const mostInAList = 50_000

// checkSize refuses a file of millions of tiny entries before they take gigabytes as structs.
func checkSize(text []byte) error {
	const mostLinesOfRules = 1_000_000 // a player's file offers up to 20,000 items
	decoder := jsontext.NewDecoder(bytes.NewBuffer(text))
	most := int64(mostInAList)
	for len(text) > 2*mostInAList {
		if _, err := decoder.ReadToken(); err != nil {
			break // the end, or a mistake that decoding will explain
		}
		_, length := decoder.StackIndex(decoder.StackDepth())
		if length < mostInAList {
			most = mostInAList
		}
		if length <= most {
			continue
		}
		list := decoder.StackPointer().Parent()
		if most == mostInAList && slices.Contains([]jsontext.Pointer{"/game", "/house-rules"}, list) {
			most = mostLinesOfRules
			continue
		}
		return fmt.Errorf("%s has more than %s entries, %s", keyName(list), words.Thousands(int(most)), limitOn(list.LastToken()))
	}
	return nil
}

// limitOn names the limit that holds for the list under a key.
func limitOn(key string) string {
	switch strings.ToLower(key) {
	case "traits", "skills", "items", "roles", "tags", "waivers", "adjustments":
		return "far beyond the limit of 1,000 in a list"
	case "cast":
		return fmt.Sprintf("far beyond the limit of %d members in a scene", scene.MostMembers)
	case "sides":
		return fmt.Sprintf("far beyond the limit of %d sides in a scene", scene.MostSides)
	}
	return "which is the limit"
}

func checkLimits(b *character.Build) error {
	lengths := []struct {
		name   string
		length int
	}{
		{"traits", len(b.Traits)}, {"skills", len(b.Skills)}, {"scores", len(b.Scores)}, {"roles", len(b.Roles)},
		{"details", len(b.Details)}, {"tags", len(b.Tags)}, {"waivers", len(b.Waivers)}, {"adjustments", len(b.Adjustments)},
		{"set", len(b.Set)}, {"lost", len(b.Lost)},
	}
	for _, list := range lengths {
		if list.length > limit.Entries {
			return tooMany(list.name, list.length)
		}
	}
	if b.Edition < 1 {
		return fmt.Errorf(`"edition" is %d, and must be 1 or more`, b.Edition)
	}
	items := map[string]int{}
	for i, item := range b.Items {
		if item.Count() < 0 {
			return fmt.Errorf(`"quantity" in entry %d of "items" is %d, and must be 0 or more`, i+1, item.Count())
		}
		items[item.List]++
	}
	for list, length := range items {
		if length > limit.Entries {
			return tooMany(list, length)
		}
	}
	return nil
}

func tooMany(list string, length int) error {
	return fmt.Errorf("%q has %d entries, beyond the limit of 1,000 in a list", list, length)
}

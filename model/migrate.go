package model

import (
	"bytes"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"traitsmith/rules/character"
)

// Files are always written in the newest format. An older one is brought up to that here, while it is read.

// keysOfFormat2 are those that format 2 has added: to the character itself, and to each entry of two of its lists.
var keysOfFormat2 = map[string][]string{
	"":       {"edition", "game", "money", "stat-block", "set", "line", "lost", "growth-log"},
	"items":  {"id", "quantity", "from"},
	"skills": {"attack"},
}

// fromFormat1 keeps what a user wrote under a key that format 2 gives a meaning to: "money" becomes "own-money".
// It changes the text and moves no line, so that decoding still names the line of a mistake.
func fromFormat1(text []byte) []byte {
	const inCharacter, inEntry = 1, 3 // depths in the JSON
	var migrated []byte
	copied := 0
	list := ""
	decoder := jsontext.NewDecoder(bytes.NewBuffer(text))
	for {
		depth := decoder.StackDepth()
		kind, read := decoder.StackIndex(depth)
		token, err := decoder.ReadToken()
		if err != nil { // the end, or a mistake that decoding will explain
			return append(migrated, text[copied:]...)
		}
		isKey := kind == '{' && read%2 == 0 && token.Kind() == '"'
		if !isKey || depth != inCharacter && depth != inEntry {
			continue
		}
		key := strings.ToLower(token.String())
		added := keysOfFormat2[list]
		if depth == inCharacter {
			list = key
			added = keysOfFormat2[""]
		}
		if slices.Contains(added, withoutOwnPrefix(key)) {
			start := bytes.LastIndexByte(text[:decoder.InputOffset()-1], '"') + 1
			migrated = append(migrated, text[copied:start]...)
			migrated = append(migrated, character.OwnKeyPrefix...)
			copied = start
		}
	}
}

// withoutOwnPrefix lets "own-money" be renamed too, so that it cannot clash with what "money" becomes.
func withoutOwnPrefix(key string) string {
	for strings.HasPrefix(key, character.OwnKeyPrefix) {
		key = key[len(character.OwnKeyPrefix):]
	}
	return key
}

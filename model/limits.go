package model

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"traitsmith/rules/character"
	"traitsmith/rules/limit"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
)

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
		count := words.Thousands(int(most))
		return fmt.Errorf("%s has more than %s entries, %s", keyName(list), count, limitOn(list.LastToken()))
	}
	return nil
}

// limitOn names the limit that holds for the list under a key.
func limitOn(key string) string {
	switch strings.ToLower(key) {
	case "traits", "skills", "items", "roles", "tags", "waivers", "adjustments", "factions", "ties":
		return "far beyond the limit of 1,000 in a list"
	case "cast":
		return fmt.Sprintf("far beyond the limit of %d characters in a scene", scene.MostMembers)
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
		{"details", len(b.Details)},
		{"tags", len(b.Tags)},
		{"factions", len(b.Factions)}, {"ties", len(b.Ties)},
		{"waivers", len(b.Waivers)},
		{"adjustments", len(b.Adjustments)},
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

package model

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/fight"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/scene"
)

// Files are always written in the newest format. An older one is brought up to that here, while it is read.

// newKeys are those that a format has added, by the keys that lead to their object, with a slash before each.
type newKeys map[string][]string

var (
	keysOfFormat3 = newKeys{"": {"factions", "ties", "stand-in"}}
	keysOfFormat2 = newKeys{
		"":        {"edition", "game", "money", "stat-block", "set", "line", "lost", "growth-log"},
		"/items":  {"id", "quantity", "from"},
		"/skills": {"attack"},
	}
	keysOfSceneFormat2 = newKeys{
		"":                   {"distance", "morale", "grouped", "kind", "counters", "treasure"},
		"/cast":              {"position", "tactics", "hidden", "shown-as"},
		"/log":               {"delays", "deed", "count", "remark", "fight"},
		"/log/ending":        {"loot"},
		"/log/turn":          {"passed"},
		"/log/order":         {"haste"},
		"/log/changes":       {"temporary", "uses", "wields", "idle", "leaves"},
		"/log/changes/gains": {"id", "level", "weapon", "side"},
	}
)

// withOwnKeysKept keeps what a user wrote under a key that a later format gives a meaning to: "money" becomes
// "own-money". It changes the text and moves no line, so that decoding still names the line of a mistake.
func withOwnKeysKept(text []byte, added newKeys) []byte {
	const deepest = 7
	var migrated []byte
	copied := 0
	var keys [deepest]string // by depth: the latest key of each object that is open
	decoder := jsontext.NewDecoder(bytes.NewBuffer(text))
	for {
		depth := decoder.StackDepth()
		kind, read := decoder.StackIndex(depth)
		token, err := decoder.ReadToken()
		if err != nil { // the end, or a mistake that decoding will explain
			return append(migrated, text[copied:]...)
		}
		if isKey := kind == '{' && read%2 == 0 && token.Kind() == '"'; !isKey || depth >= deepest {
			continue
		}
		key := strings.ToLower(token.String())
		clear(keys[depth:])
		keys[depth] = "/" + key
		if slices.Contains(added[strings.Join(keys[:depth], "")], withoutOwnPrefix(key)) {
			start := bytes.LastIndexByte(text[:decoder.InputOffset()-1], '"') + 1
			migrated = append(migrated, text[copied:start]...)
			migrated = append(migrated, character.OwnKeyPrefix...)
			copied = start
		}
	}
}

// oldMark ended a name in the files of version 1.1.0, if the numbers were ours and not the rulebook's.
const oldMark = " †"

// readOldMark moves the mark from a creature's concept, where format 2 had it, to its own key.
func readOldMark(b *character.Build) {
	if concept, isMarked := strings.CutSuffix(b.Details["concept"], oldMark); isMarked && b.StatBlock {
		b.Details["concept"] = concept
		b.StandIn = true
	}
}

// linkConditions gives the game's conditions their ids, in the log of a scene of format 1, which knew only their names.
func linkConditions(log []scene.Event, rs *rules.RuleSet) {
	byOldName := map[string]fight.Condition{}
	for _, c := range fight.Conditions(rs) {
		byOldName[oldNameOf(c, rs)] = c
	}
	for _, event := range log {
		for i, change := range event.Changes {
			event.Changes[i].Loses = cmp.Or(byOldName[change.Loses].Name, change.Loses)
			if change.Gains != nil {
				c := byOldName[change.Gains.Name]
				change.Gains.ID = c.ID
				change.Gains.Name = cmp.Or(c.Name, change.Gains.Name)
			}
		}
	}
}

// oldNameOf has the mark, which tells the game's "Dazed †" from a "Dazed" that the GM typed.
func oldNameOf(c fight.Condition, rs *rules.RuleSet) string {
	key := gamefile.Key{Kind: "condition", ID: c.ID}
	if rs.Conditions.Get(c.ID).StandIn && rs.Writer(key, "name") <= rs.Writer(key, "stand-in") {
		return c.Name + oldMark
	}
	return c.Name
}

// withoutOwnPrefix lets "own-money" be renamed too, so that it cannot clash with what "money" becomes.
func withoutOwnPrefix(key string) string {
	for strings.HasPrefix(key, character.OwnKeyPrefix) {
		key = key[len(character.OwnKeyPrefix):]
	}
	return key
}

// workInFormat1 is an entry of a recovery copy of format 1, which is a bare list. Its kind is the key that it has.
type workInFormat1 struct {
	Path, Basis      string
	Generated, Kept  bool
	Character, Scene json.RawMessage
	Game             *string // its Basis is the file's text, and no digest
	House            *struct {
		storedBook
		Basis, Text string // likewise
	} `json:"house-rules"`
}

func copyFromFormat1(data []byte) (stored storedCopy, isFormat1 bool) {
	var entries []workInFormat1
	if json.Unmarshal(data, &entries) != nil {
		return stored, false
	}
	for _, old := range entries {
		if old.Generated {
			stored.Generated = append(stored.Generated, storedDraft{old.migrated(), old.Kept})
		} else {
			stored.Documents = append(stored.Documents, old.migrated())
		}
	}
	return stored, true
}

func (old workInFormat1) migrated() Work {
	work := Work{Kind: RulesFiles.ID, Path: old.Path, Basis: old.Basis}
	switch {
	case old.Scene != nil:
		work.Kind = Scenes.ID
		work.Title = "A scene"
		work.Text = indented(old.Scene)
	case old.Game != nil:
		work.Basis = digest([]byte(old.Basis))
		work.Text = plainText(*old.Game)
	case old.House != nil:
		work.Title = "House rules for " + old.House.System
		work.Basis = digest([]byte(old.House.Basis))
		work.Text = plainText(old.House.Text)
		work.Book = &old.House.storedBook
	default:
		var named struct{ Name string }
		_ = json.Unmarshal(old.Character, &named) // it may well have no name
		work.Kind = Characters.ID
		work.Title = (&character.Build{Name: named.Name}).Title()
		work.Text = indented(old.Character)
	}
	return work
}

// indented gives JSON the lines that its own file would have, so that a mistake in it can be found.
func indented(value json.RawMessage) []byte {
	var text bytes.Buffer
	_ = json.Indent(&text, value, "", "  ") // it was read as JSON
	return text.Bytes()
}

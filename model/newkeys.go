package model

import (
	stdjson "encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"traitsmith/rules/character"
)

// The keys of format 2 are read apart from the others, since in format 1 they are the user's own, and may hold anything.

// storedBuild adds them, each where a reader would look for it.
type storedBuild struct {
	Format           int    `json:"format"`
	System           string `json:"system"`
	Edition          int    `json:"edition,omitzero"`
	StatBlock        bool   `json:"stat-block,omitzero"`
	*character.Build `json:",embed"`
	Money            int                `json:"money,omitzero"`
	Set              map[string]int     `json:"set,omitempty"`
	Line             *character.SetLine `json:"line,omitzero"`
	Lost             map[string]int     `json:"lost,omitempty"`
	Growth           []character.Move   `json:"growth-log,omitempty"`
	Game             []string           `json:"game,omitempty"`
}

func stored(b *character.Build) *storedBuild {
	return &storedBuild{b.Format, b.System, b.Edition, b.StatBlock, b, b.Money, b.Set, b.Line, b.Lost, b.Growth, b.Game}
}

type storedItem struct {
	List     string            `json:"list"`
	From     string            `json:"from,omitempty"`
	ID       string            `json:"id,omitempty"`
	Name     *string           `json:"name,omitzero"`
	Quantity *int              `json:"quantity,omitzero"`
	Fields   map[string]string `json:"fields,omitempty"`
	Extra    character.Extra   `json:",embed"`
}

type storedSkill struct {
	character.Skill `json:",embed"`
	Attack          *int `json:"attack,omitzero"`
}

var withNewKeys = json.WithMarshalers(json.JoinMarshalers(
	json.MarshalToFunc(func(encoder *jsontext.Encoder, item *character.Item) error {
		written := storedItem{item.List, item.From, item.ID, &item.Name, item.Quantity, item.Fields, item.Extra}
		if item.ID != "" && item.Name == "" {
			written.Name = nil
		}
		return json.MarshalEncode(encoder, written)
	}),
	json.MarshalToFunc(func(encoder *jsontext.Encoder, skill *character.Skill) error {
		return json.MarshalEncode(encoder, storedSkill{*skill, skill.Attack})
	}),
))

// decodeNewKeys takes them from the keys that format 1 does not know.
func decodeNewKeys(text []byte, b *character.Build) error {
	var keys struct {
		Edition   *int               `json:"edition"`
		StatBlock bool               `json:"stat-block"`
		Money     int                `json:"money"`
		Set       map[string]int     `json:"set"`
		Line      *character.SetLine `json:"line"`
		Lost      map[string]int     `json:"lost"`
		Growth    []character.Move   `json:"growth-log"`
		Game      []string           `json:"game"`
		Items     []storedItem       `json:"items"`
		Skills    []storedSkill      `json:"skills"`
	}
	if err := json.Unmarshal(text, &keys, decoding); err != nil {
		return explain(text, err)
	}
	b.StatBlock, b.Money, b.Set, b.Growth, b.Game = keys.StatBlock, keys.Money, keys.Set, keys.Growth, keys.Game
	b.Line, b.Lost = keys.Line, keys.Lost
	forget(&b.Extra, "edition", "stat-block", "money", "set", "line", "lost", "growth-log", "game")
	for i, item := range keys.Items {
		b.Items[i].ID, b.Items[i].Quantity, b.Items[i].From = item.ID, item.Quantity, item.From
		forget(&b.Items[i].Extra, "id", "quantity", "from")
		if b.Items[i].Count() < 0 {
			return fmt.Errorf(`"quantity" in entry %d of "items" is %d, and must be 0 or more`, i+1, *item.Quantity)
		}
	}
	for i, skill := range keys.Skills {
		b.Skills[i].Attack = skill.Attack
		forget(&b.Skills[i].Extra, "attack")
	}
	if keys.Edition != nil && *keys.Edition < 1 {
		return fmt.Errorf(`"edition" is %d, and must be 1 or more`, *keys.Edition)
	} else if keys.Edition != nil {
		b.Edition = *keys.Edition
	}
	return nil
}

func forget(extra *character.Extra, keys ...string) {
	maps.DeleteFunc(*extra, func(key string, _ stdjson.RawMessage) bool { return slices.Contains(keys, strings.ToLower(key)) })
	if len(*extra) == 0 {
		*extra = nil
	}
}

// Package spec is a game's file as layers: its editions, and house rules over them. It also holds the keys that only the
// engine reads, as they are written. docs/game-keys.md says what each means.
package spec

import "strings"

// Formula is the text of a formula, which may be written as a bare number, true or false.
type Formula struct{ Text string }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (f *Formula) UnmarshalText(text []byte) error {
	f.Text = strings.TrimSpace(string(text))
	switch f.Text {
	case "true":
		f.Text = "1"
	case "false":
		f.Text = "0"
	case "":
		f.Text = " " // given, but empty
	}
	return nil
}

// Given reports whether the key is in the file.
func (f Formula) Given() bool { return f.Text != "" }

// Value is the engine's part of a value.
type Value struct {
	Formula Formula  `toml:"formula"`
	On      []string `toml:"on"`
	Track   Formula  `toml:"track"`
	Penalty Formula  `toml:"penalty"`
}

// Budget is the engine's part of a budget.
type Budget struct {
	Amount     Formula   `toml:"amount"` // unless it is a whole number
	AmountOnly bool      `toml:"amount-only"`
	Whole      Formula   `toml:"whole"`
	Spent      []Formula `toml:"spent"`
	Unit       string    `toml:"unit"`
	Remedy     string    `toml:"remedy"`
	FreeInPlay bool      `toml:"free-in-play"`
	Unchecked  bool      `toml:"unchecked"`
}

// Group is the engine's part of a group.
type Group struct {
	Budget   string  `toml:"budget"`
	Cost     Formula `toml:"cost"`
	Target   string  `toml:"target"`
	LowEnd   bool    `toml:"low-end"`
	Roll     Formula `toml:"roll"`
	InOrder  bool    `toml:"in-order"`
	Level    Formula `toml:"level"`
	Fixed    bool    `toml:"fixed"`
	Everyone bool    `toml:"everyone"`
	Split    bool    `toml:"split"`
}

// Score is the engine's part of a score.
type Score struct {
	Rate int `toml:"rate"`
}

// Role is the engine's part of a role. Its figures are those that are no whole number.
type Role struct {
	Rate     int                `toml:"rate"`
	Starts   map[string]int     `toml:"starts"`
	Formulas map[string]Formula `toml:"figures"`
	ByLevel  map[string][]int   `toml:"-"`
}

// Head is what the entries of the engine's own kinds share.
type Head struct {
	Name   string `toml:"name"`
	About  string `toml:"about"`
	Banned bool   `toml:"banned"`
}

// Part is a formula with a name, for other formulas to use.
type Part struct {
	Name    string  `toml:"name"`
	About   string  `toml:"about"`
	Formula Formula `toml:"formula"`
}

// Rule is something that must hold.
type Rule struct {
	Head
	Holds    Formula  `toml:"holds"`
	Says     string   `toml:"says"`
	Note     bool     `toml:"note"`
	Code     string   `toml:"code"`
	Concerns []string `toml:"concerns"`
	For      []string `toml:"for"`
	Among    []string `toml:"among"`
	Where    Formula  `toml:"where"`
}

// Fact is something that a character can or cannot do.
type Fact struct {
	Head
	Says      string      `toml:"says"`
	Otherwise string      `toml:"otherwise"`
	Among     []string    `toml:"among"`
	Usual     string      `toml:"usual"`
	Needs     []Condition `toml:"needs"`
	Bars      []Condition `toml:"bars"`
	Exempt    Formula     `toml:"exempt"`
}

// Condition is a formula, and the words for it.
type Condition struct {
	Holds Formula `toml:"holds"`
	Says  string  `toml:"says"`
}

// Check is a kind of roll.
type Check struct {
	Head
	Short    string   `toml:"short"`
	Roll     Formula  `toml:"roll"`
	Succeeds Formula  `toml:"succeeds"`
	Total    Formula  `toml:"total"`
	Target   Formula  `toml:"target"`
	Targets  []Target `toml:"targets"`
	Opposed  bool     `toml:"opposed"`

	For    []string `toml:"for"`
	Where  Formula  `toml:"where"`
	Scores []string `toml:"scores"`
	Called string   `toml:"called"`
	Skills []string `toml:"skills"`
	Value  string   `toml:"value"`
	On     []string `toml:"on"`

	Fact      string  `toml:"fact"`
	Needs     Formula `toml:"needs"`
	Otherwise string  `toml:"otherwise"`

	Grades []Condition `toml:"grades"`
	Odds   []Condition `toml:"odds"`

	Spends          map[string]Formula `toml:"spends"`
	SpendsOnFailure map[string]Formula `toml:"spends-on-failure"`

	Outcome      string `toml:"outcome"`
	Success      string `toml:"success"`
	Failure      string `toml:"failure"`
	Working      string `toml:"working"`
	TargetName   string `toml:"target-name"`
	ModifierName string `toml:"modifier-name"`
	Chart        string `toml:"chart"`
	Stride       int    `toml:"stride"`

	ByProcedure bool `toml:"by-procedure"`
}

// Target is a named difficulty.
type Target struct {
	Name string `toml:"name"`
	At   int    `toml:"at"`
}

// Page is a page of the editor.
type Page struct {
	Head
	Groups []string `toml:"groups"`
	Style  string   `toml:"style"`
}

// Block is a part of the printed sheet.
type Block struct {
	Head
	Style       string   `toml:"style"`
	Show        []string `toml:"show"`
	Text        string   `toml:"text"`
	When        Formula  `toml:"when"`
	Priority    int      `toml:"priority"`
	Lines       int      `toml:"lines"`
	Minor       []string `toml:"minor"`
	MinorAtZero bool     `toml:"minor-at-zero"`
	After       string   `toml:"after"`
	Where       Formula  `toml:"where"`
	Cells       []Cell   `toml:"cells"`
	Note        string   `toml:"note"`
}

// Cell is a column of a printed table.
type Cell struct {
	Name string  `toml:"name"`
	Says string  `toml:"says"`
	When Formula `toml:"when"`
}

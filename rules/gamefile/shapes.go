package gamefile

import (
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"traitsmith/rules/words"
)

// ByLevel gives one figure or text for each level, from level 1. The last stands for all higher levels.
type ByLevel[T any] []T

// At returns the item for a level, or the zero value below level 1.
func (l ByLevel[T]) At(level int) (item T) {
	if level < 1 || len(l) == 0 {
		return item
	}
	return l[min(level, len(l))-1]
}

// Choice is the value of a ruling: a word, or a number written with or without quotes.
type Choice struct{ Text string }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (c *Choice) UnmarshalText(text []byte) error {
	c.Text = words.ID(string(text))
	return nil
}

// Formula is the text of a formula, which may be written as a bare number, true or false.
type Formula struct{ Text string }

// FormulaOf reads a formula as the file has it.
func FormulaOf(text string) Formula {
	switch text := strings.TrimSpace(text); text {
	case "true":
		return Formula{"1"}
	case "false":
		return Formula{"0"}
	case "":
		return Formula{" "} // given, but empty
	default:
		return Formula{text}
	}
}

// UnmarshalText implements [encoding.TextUnmarshaler].
func (f *Formula) UnmarshalText(text []byte) error {
	*f = FormulaOf(string(text))
	return nil
}

// MarshalText implements [encoding.TextMarshaler].
func (f Formula) MarshalText() ([]byte, error) { return []byte(f.Text), nil }

// Given reports whether the key is in the file.
func (f Formula) Given() bool { return f.Text != "" }

// Amount is a whole number, a formula in quotes, or a list of numbers by level.
type Amount struct {
	Number  int
	Formula Formula
	ByLevel []int `range:"any"` // it becomes a formula, which has its own limits
}

// UnmarshalTOML reads any of the three.
func (a *Amount) UnmarshalTOML(value []byte) error {
	key := "Number"
	switch value[0] {
	case '"':
		key = "Formula"
	case '[':
		key = "ByLevel"
	}
	var read struct {
		Number  int
		Formula Formula
		ByLevel []int
	}
	err := toml.Unmarshal(append([]byte(key+" = "), value...), &read)
	*a = Amount(read)
	return err
}

// LevelAmount is a list of numbers by level, or a formula. A single number is a list of one.
type LevelAmount struct {
	ByLevel[int]
	Formula Formula
}

// UnmarshalTOML reads what an [Amount] does.
func (a *LevelAmount) UnmarshalTOML(value []byte) error {
	var read Amount
	err := read.UnmarshalTOML(value)
	*a = LevelAmount{read.ByLevel, read.Formula}
	if read.ByLevel == nil && !read.Formula.Given() {
		a.ByLevel = []int{read.Number}
	}
	return err
}

// Given reports whether there is any number or formula.
func (a LevelAmount) Given() bool { return len(a.ByLevel) > 0 || a.Formula.Given() }

// Equal reports whether two amounts are written alike.
func (a LevelAmount) Equal(other LevelAmount) bool {
	return slices.Equal(a.ByLevel, other.ByLevel) && a.Formula == other.Formula
}

// Test is a formula, and the words for it.
type Test struct {
	Holds Formula `toml:"holds"`
	Says  string  `toml:"says"`
}

package gamefile

import (
	"maps"
	"slices"
	"strconv"

	"traitsmith/rules/limit"
	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
)

// Ruling is a reading of the game's text that house rules may change.
type Ruling struct {
	Entry
	Value    Choice            `toml:"value"`
	Choices  []string          `toml:"choices" fixed:"true"`
	Labels   map[string]string `toml:"labels"`
	OrNumber bool              `toml:"or-number" fixed:"true"` // a whole number is a choice too
}

func (r *Ruling) check(c *checker) {
	for _, labelled := range slices.Sorted(maps.Keys(r.Labels)) {
		if !slices.Contains(r.Choices, labelled) {
			c.fail("labels", mistake.NotAChoice, labelled, words.Or(r.Choices))
		}
	}
	choices := slices.Clone(r.Choices)
	if r.OrNumber {
		if number, err := strconv.Atoi(r.Value.Text); err == nil {
			c.within("value", number, 0, limit.Number)
			return
		}
		choices = append(choices, "a whole number")
	}
	if choices == nil {
		c.fail("choices", mistake.NoParts)
	} else if !slices.Contains(r.Choices, r.Value.Text) {
		c.fail("value", mistake.NotAChoice, r.Value.Text, words.Or(choices))
	}
}

// Budget is an amount that a character starts with.
type Budget struct {
	Entry
	Amount     Amount    `toml:"amount"`
	AmountOnly bool      `toml:"amount-only"`
	Awardable  bool      `toml:"awardable" fixed:"true"`
	Score      string    `toml:"score" names:"score" fixed:"true"` // an award raises this score
	Whole      Formula   `toml:"whole"`
	Spent      []Formula `toml:"spent"`
	Unit       string    `toml:"unit"`
	Remedy     string    `toml:"remedy"`
	FreeInPlay bool      `toml:"free-in-play"`
	Unchecked  bool      `toml:"unchecked"`

	Left *Value `toml:"-"` // what is left of it; nil if it is not spent
}

func (b *Budget) check(c *checker) {
	if b.Amount.ByLevel != nil {
		c.fail("amount", mistake.WrongShape, "a whole number or a formula")
	}
	if b.Score != "" && (b.Amount.Number != 0 || b.Amount.Formula.Given()) {
		c.fail("amount", mistake.OnlyAwarded)
	}
}

// Cost is a list of prices that formulas read.
type Cost struct {
	Entry
	Steps []int `toml:"steps"`
}

func (cost *Cost) check(c *checker) {
	if own := c.book.Costs.Get(cost.ID); own != nil && len(cost.Steps) != len(own.Steps) {
		c.fail("steps", mistake.BadSteps, words.Count(len(own.Steps), "number"))
	}
}

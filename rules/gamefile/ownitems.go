package gamefile

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules/character"
	"traitsmith/rules/internal/figure"
	"traitsmith/rules/limit"
	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
)

// OwnItem is something that a creature always has, such as its bite. It need not be in any catalogue.
type OwnItem struct {
	List     string            `toml:"list" names:"list"`
	Name     string            `toml:"name"`
	Quantity int               `toml:"quantity" range:"0,1000000"` // none is 1
	Fields   map[string]string `toml:"fields"`

	// These are its line of attack as a stat block gives it, in place of what the game's formulas would.
	Attack  Formula `toml:"attack"`
	Defence Formula `toml:"defence"`
	Damage  Formula `toml:"damage"`
	Ranged  bool    `toml:"ranged"`
}

// Item gives it as a character holds it.
func (own OwnItem) Item() character.Item {
	item := character.Item{List: own.List, Name: own.Name, Fields: maps.Clone(own.Fields)}
	if own.Quantity > 1 {
		item.SetCount(own.Quantity)
	}
	if own.Attack.Given() || own.Defence.Given() || own.Damage.Given() {
		item.Line = &character.WrittenLine{
			Attack:  WholeNumber(own.Attack.Text),
			Defence: WholeNumber(own.Defence.Text),
			Damage:  strings.TrimSpace(own.Damage.Text),
			Ranged:  own.Ranged,
		}
	}
	return item
}

var plainSign = strings.NewReplacer("− ", "-", "−", "-", "–", "-", "- ", "-", "+ ", "+")

// WholeNumber reads "5", "+5" or "−1". It gives nil for any other text, and for a number beyond the limit.
func WholeNumber(text string) *int {
	number, err := strconv.Atoi(plainSign.Replace(strings.TrimSpace(text)))
	if err != nil || number < -limit.Number || number > limit.Number {
		return nil
	}
	return &number
}

func (a *Archetype) checkOwnItems(c *checker) {
	for key, isGiven := range map[string]bool{"items": a.Items != nil, "details": a.Details != nil} {
		if isGiven && !a.StatBlock && !c.mistakes.Has(c.key, "stat-block") {
			c.fail(key, mistake.OnlyStatBlocksSet)
		}
	}
	if len(a.Items) > limit.Entries {
		c.fail("items", mistake.TooMany, "1,000 items of one creature")
	}
	for _, own := range a.Items {
		if found, isMistaken := own.mistakeIn(c.Contents); isMistaken {
			c.loader.fail(c.key.At("items"), found)
			return
		}
	}
}

func (own OwnItem) mistakeIn(c *Contents) (found mistake.Mistake, isMistaken bool) {
	list := c.Lists.Get(own.List)
	if list == nil {
		return mistake.New(mistake.NotChosen, "list"), true
	}
	for _, column := range slices.Sorted(maps.Keys(own.Fields)) {
		if !slices.Contains(list.Columns, column) {
			meant := words.Nearest(column, list.Columns)
			return mistake.New(mistake.NoSuchColumn, list.Name, column).Suggesting(meant), true
		}
	}
	return errors.AsType[mistake.Mistake](own.CheckLine())
}

// CheckLine says which figure of its line of attack cannot be read, if one cannot.
func (own OwnItem) CheckLine() error {
	isDice := func(text string) bool {
		_, ok := figure.Dice(text)
		return ok
	}
	switch {
	case own.Attack.Given() && WholeNumber(own.Attack.Text) == nil:
		return mistake.New(mistake.UnreadableOwnFigure, "attack", own.Name, "a whole number")
	case own.Defence.Given() && WholeNumber(own.Defence.Text) == nil:
		return mistake.New(mistake.UnreadableOwnFigure, "defence", own.Name, "a whole number")
	case own.Damage.Given() && !isDice(own.Damage.Text):
		return mistake.New(mistake.UnreadableOwnFigure, "damage", own.Name, "a number or dice, such as d6+4")
	}
	return nil
}

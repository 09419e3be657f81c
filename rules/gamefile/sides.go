package gamefile

import (
	"strconv"

	"traitsmith/rules/words"
)

// Sides gives the die that stands for each level, from level 1. The last stands for all higher levels.
type Sides []int

// At is the number of sides at a level, or 0 if that has no die.
func (s Sides) At(level int) int { return ByLevel[int](s).At(level) }

// Text is a level as it is shown: as its die, such as "d8", or else as a number.
func (s Sides) Text(level int) string {
	if sides := s.At(level); sides > 0 {
		return "d" + strconv.Itoa(sides)
	}
	return words.Number(level)
}

// SidesOf gives the dice of the levels in a score's or a skill's group, if it has any.
func (c *Contents) SidesOf(entry *Entry) Sides {
	if group := c.Groups.Get(entry.Group); group != nil {
		return group.Sides
	}
	return nil
}

// LevelText is a level of a score or a skill as it is shown.
func (c *Contents) LevelText(entry *Entry, level int) string { return c.SidesOf(entry).Text(level) }

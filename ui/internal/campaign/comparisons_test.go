package campaign

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/character"
	"traitsmith/rules/systems"
)

func TestThoseWhoChangeAreDescribedFirstAndTheRestAreCounted(t *testing.T) {
	before := systems.All().FirstEditions()[0].NewCharacter()
	after := before.Try(func(b *character.Build) { b.Notes = "New" })
	var c comparisons
	for range 41 {
		c.add(before, before)
	}
	c.add(before, after)
	assert.Regexp(t, `^Unnamed: The notes have changed\.\n\nUnnamed: No value changes\.`, c.String())
	assert.Contains(t, c.String(), "And 2 more, for whom no value changes.")

	for range 42 {
		c.add(before, after)
	}
	assert.Contains(t, c.String(), "And 44 more, with changes for 3 of them.")
}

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
	assert.Regexp(t, `^Unnamed: The notes have changed\.\n\nUnnamed: No values change\.`, c.String())
	assert.Contains(t, c.String(), "No values change for the other 2.")

	for range 42 {
		c.add(before, after)
	}
	assert.Contains(t, c.String(), "There are 44 more characters, and values change for 3 of them.")
}

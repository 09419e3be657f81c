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
	assert.Equal(t, "Unnamed: The notes have changed.\n\nNo values change for 41 characters.", c.String())

	for range 42 {
		c.add(before, after)
	}
	assert.Contains(t, c.String(), "Values also change for 3 other characters.")
}

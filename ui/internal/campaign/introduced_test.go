package campaign

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/display"
)

func TestARowSaysWhoSomeoneIsBeforeTheirFiguresUnlessTheyAreOfTheParty(t *testing.T) {
	const keys = `{"format": 3, "system": "yags", "edition": 2, "factions": ["Reds"], "details": {"want": "To go"}`
	g := newGM(t, map[string]string{
		"Ann.tsmith": keys + `, "name": "Ann"}`,
		"Bo.tsmith":  keys + `, "name": "Bo", "tags": ["party"]}`,
	})
	ann := g.library.Listings[0]
	bo := g.library.Listings[1]
	assert.Equal(t, "Reds · Wants to go · "+display.Headline(ann.Sheet), g.caption(ann))
	assert.Equal(t, display.Headline(bo.Sheet), g.caption(bo))
}

package display_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/display"
	"traitsmith/rules/internal/rulestest"
)

func markedBlock(t *testing.T, s *rules.Sheet, id string) rules.Block {
	blocks := display.Blocks(s)
	display.MarkStandIns(s, blocks)
	at := slices.IndexFunc(blocks, func(b rules.Block) bool { return b.ID == id })
	require.GreaterOrEqual(t, at, 0, id)
	return blocks[at]
}

func TestAListThatIsAllOursIsNamedInTheFootnoteAndHasNoMarks(t *testing.T) {
	s := rulestest.Playing(t, rulestest.Newest(t, "petal-throne", ""), `"items": [{"list": "weapons", "id": "sword"}]`)
	attacks := markedBlock(t, s, "attacks")
	assert.Equal(t, "Attacks", attacks.Title)
	assert.Equal(t, []string{"Sword", "Bare hands"}, labels(attacks))
	assert.Equal(t, "Traitsmith made up the rules and numbers for “Attacks”, “Fighting” and “Heavy hits”.",
		markedBlock(t, s, display.FootnoteID).Rows[0].Text)
}

func TestAListOfBothKindsHasMarksThatItsTitleExplains(t *testing.T) {
	const typedIn = `"items": [{"list": "weapons", "id": "sword", "fields": {"damage": "9"}}]`
	attacks := markedBlock(t, rulestest.Playing(t, rulestest.Newest(t, "petal-throne", ""), typedIn), "attacks")
	assert.Equal(t, "Attacks († marks numbers made up by Traitsmith)", attacks.Title)
	assert.Equal(t, []string{"Sword", "Bare hands †"}, labels(attacks))
}

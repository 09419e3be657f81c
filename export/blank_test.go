package export

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules"
)

func TestABlankSheetHasNoLongTrackForAFewWounds(t *testing.T) {
	shapes := func(wounds string) int {
		manners, _ := registry.FirstEdition("manners")
		rs, err := manners.Newest().With("value.wounds.formula = " + wounds)
		assert.NoError(t, err)
		return len(NewPreview([]*rules.Sheet{rs.NewCharacter()}, Options{Layout: Blank}).pages[0].Shapes)
	}
	assert.Greater(t, shapes("20"), shapes("3")+60)
}

package editions

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/model"
	"traitsmith/rules/systems"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

const dearFives = `{"format": 1, "system": "yags", "name": "Ann", "scores": {"will": 5},
	"house-rules": ["cost.attribute-scores.steps = [-3, 0, 3, 4]"]}`

func offer(t *testing.T, text string) (*uitest.User, *model.Document) {
	document := uitest.Document(t, systems.All(), text)
	u := uitest.Show(t, func() kit.Object { return kit.Body("") })
	Offer(document)
	return u, document
}

func TestNothingMovesUntilTheGMHasSeenWhatWouldChange(t *testing.T) {
	u, document := offer(t, `{"format": 1, "system": "yags", "name": "Ann", "scores": {"will": 5}}`)
	u.Shows("Points left from 5 to 2; Size 5 is new")
	u.Press("Cancel")
	assert.Equal(t, 1, document.Sheet().Rules.Edition)

	Offer(document)
	u.Press("Move to the new edition|")
	assert.Equal(t, 2, document.Sheet().Rules.Edition)
	Offer(document)
	u.Shows("which is the newest edition of YAGS")
	document.Undo()
	assert.Equal(t, 1, document.Sheet().Rules.Edition)
}

func TestAClashShowsBothResultsAndEitherCanBeChosen(t *testing.T) {
	for answer, left := range map[string]int{"Move, and keep my house rules": 6,
		"Move, and use the edition's rules": 2} {
		u, document := offer(t, dearFives)
		u.Shows("Prices of attributes (steps): your house rules say [-3, 0, 3, 4], " +
			"and the new edition says [-3, 0, 3, 8]")
		u.Shows("If you use the edition's rules instead: Points left from 6 to 2.")
		u.Press(answer)
		assert.Equal(t, left, document.Sheet().Value("points-left").Number)
	}
}

package partypage

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/ui/internal/uitest"
)

func TestACharacterThatIsOnlyInATabJoinsAndIsSavedBesideItsNamesake(t *testing.T) {
	g := newGM(t)
	document := uitest.Document(t, registry, `{"format": 2, "edition": 2, "system": "petal-throne", "name": "Cy"}`)
	g.files.Add(document)
	g.Press("Add characters")
	g.Click("Not saved yet")
	g.Press("Add|")
	g.awaitParty(3)
	assert.Equal(t, []string{"party"}, g.saved("Cy 2").Tags)
	assert.Equal(t, 1, g.saved("Cy").Money)
	assert.False(t, document.Modified())
}

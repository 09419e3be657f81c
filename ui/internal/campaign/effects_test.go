package campaign

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/character"
	"traitsmith/rules/systems"
	"traitsmith/ui/internal/uitest"
)

func TestAnImportSaysHowAnAttackChanges(t *testing.T) {
	const bo = `{"format": 2, "edition": 2, "system": "petal-throne", "items": [{"list": "weapons", "id": "sword"}]}`
	known := uitest.Document(t, systems.All(), bo).Sheet()
	result := known.Try(func(b *character.Build) { b.Items[0].Fields["damage"] = "19" })
	assert.Contains(t, effectOn(known, result), "Sword damage changes from")
}

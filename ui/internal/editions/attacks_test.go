package editions

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/rules/systems"
	"traitsmith/ui/internal/uitest"
)

func TestEachVersionsAttacksAreWorkedOutUnderItsOwnRules(t *testing.T) {
	const bo = `{"format": 2, "edition": 2, "system": "petal-throne", "items": [{"list": "weapons", "id": "sword"}]`
	before := uitest.Document(t, systems.All(), bo+"}").Sheet()
	after := uitest.Document(t, systems.All(), bo+`, "house-rules": ["item.sword.fields.damage = '19'"]}`).Sheet()
	assert.Contains(t, Differences(before, after), "Sword damage changes from")
}

package shell

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

func TestApplyListsFirstWhoseAttackChanges(t *testing.T) {
	const character = `{"format": 2, "edition": 2, "system": "petal-throne", "name": %q, "items": [%s]}`
	files := map[string]string{
		"petal-throne.house-rules.toml": "edition = 2\n[item.sword]\nfields = {damage = \"19\"}\n",
		"zed.tsmith":                    fmt.Sprintf(character, "Zed", `{"list": "weapons", "id": "sword"}`),
	}
	for i := range 45 {
		files[fmt.Sprintf("a%d.tsmith", i)] = fmt.Sprintf(character, fmt.Sprint("Al ", i), "")
	}
	u := newUser(t)
	u.campaignWith(files)
	u.act("Select all")
	u.act("Apply")
	u.Sees("Apply the campaign's rules to its characters?")
	assert.Regexp(t, `would do:\n\nZed: Sword damage changes from`, uitest.Shown(kit.Front()))
}

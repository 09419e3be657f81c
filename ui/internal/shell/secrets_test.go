package shell

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEveryKindOfPartyMemberIsExportedWithoutSecretsUnlessTheGMInsists(t *testing.T) {
	const spy = `{"format": 1, "system": "yags", "name": "Ann", "gm-notes": "A spy"`
	for file, text := range map[string]string{
		"tagged.tsmith":       spy + `, "tags": ["Party"]}`,
		"The Party/in.tsmith": spy + "}",
		"named.tsmith":        spy + `, "details": {"player": "P"}}`,
		"npc.tsmith":          spy + "}",
	} {
		u := newUser(t)
		u.campaignWith(map[string]string{file: text})
		u.Open(u.path("c/" + file))
		u.menu("Export")
		printed := u.exported()
		assert.Contains(t, printed, "Ann")
		assert.Equal(t, file == "npc.tsmith", strings.Contains(printed, "A spy"), file)
		u.crash()
	}
}

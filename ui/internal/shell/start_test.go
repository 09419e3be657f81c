package shell

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/ui/internal/kit"
)

func TestTheProgramStartsOnASceneWhoseCastHasChangedInItsFiles(t *testing.T) {
	u := newUser(t)
	u.campaignWith(map[string]string{"a.tsmith": hero})
	u.stageScene("Ambush\n")
	u.Press("Add the party")
	u.menu("Save")
	u.menu("Quit")
	u.write("c/a.tsmith", strings.Replace(u.read("c/a.tsmith"), "Hero", "Heroine", 1))

	u.start()
	u.Until("the newest cast", func() bool { return u.scene().Members[0].Name() == "Heroine" })
}

func TestAStartAfterOneThatCrashedLeavesTheLastTabsClosedAndSaysSo(t *testing.T) {
	u := newUser(t)
	u.campaignWith(map[string]string{"a.tsmith": hero})
	u.Open(u.path("c/a.tsmith"))
	u.menu("Quit")
	u.beginToStart()
	require.Len(t, u.tabs, 1)
	u.crashWhileStarting()

	u.start()
	u.Sees("it has not reopened the campaign c, a.tsmith")
	assert.Empty(t, u.tabs)
	assert.Nil(t, u.campaign)

	u.Press("Reopen them all")
	u.listed(1)
	u.crash()
	u.start()
	assert.Equal(t, "Hero", u.Current().Sheet().Build.Name)
	assert.False(t, kit.DialogOpen())
}

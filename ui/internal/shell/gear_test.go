package shell

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/character"
	"traitsmith/rules/fight"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

func TestGearFromTheCatalogueAndFromATable(t *testing.T) {
	u := newUser(t)
	u.create("The Dark", "")
	u.page("Gear")
	u.Press("Add from the catalogue")
	u.Types("rapier\n")
	u.Sees("Damage\u00a0d6+3")

	u.app.Clipboard().SetContent("Weapon\tTalent\tDamage\r\nCleaver\tAxes\t1W+4\r\nLadle\tAxes\tsome\r\n")
	u.Press("Paste from a spreadsheet")
	u.Sees("Damage: d6+4")
	u.Press("Import")
	assert.Equal(t, "Damage: some", u.Current().Sheet().Build.Items[2].Fields["notes"])

	u.app.Clipboard().SetContent("")
	u.Press("Paste from a spreadsheet")
	u.Press("Open a file")
	u.Types(u.write("arms.csv", "\ufeffName;Quantity\nDagger;3\n") + "\n")
	u.Sees("Found 1 item.")
	u.Press("Import")
	u.Sees("Dagger ×3")
	assert.Len(t, fight.Attacks(u.Current().Sheet()), 5)
}

func TestTalentsAreTypedInFromPaper(t *testing.T) {
	u := newUser(t)
	u.create("The Dark", "")
	u.page("Combat")
	u.Types("swords\n9\naxes\n-2\n")
	want := []character.Skill{{ID: "swords", Level: 9}, {ID: "axes", Level: -2}}
	assert.Equal(t, want, u.Current().Sheet().Build.Skills)

	u.Types("swords\n")
	u.Settle()
	u.Types("\t6")
	u.Sees("Attack\u00a0+6 · Parry\u00a0+3")
}

func TestAStatBlockHasNoBudgetsAndAnyValueCanBeSet(t *testing.T) {
	u := newUser(t)
	u.create("Tek", "")
	u.page("GM only")
	u.Press("Type in the values directly")
	u.Sees("Type a number to set a value")
	u.Settle()
	u.Types("\t\t\t\t77")
	u.Press("Add your own")
	u.Until("the new row", func() bool { _, typing := u.window.Canvas().Focused().(*kit.Field); return typing })
	u.Types("Venom")

	s := u.Current().Sheet()
	assert.Equal(t, 77, s.Value("health").Number)
	assert.Equal(t, "Venom", s.Build.Items[0].Name)
	assert.Empty(t, s.Problems)
	assert.NotContains(t, uitest.Shown(kit.Front()), " left|")
}

func TestTheBooksFiguresReplaceOursForTheWholeCampaign(t *testing.T) {
	u := newUser(t)
	u.campaignWith(nil)
	u.menu("Replace Made-up")
	u.Types("Tek\n")
	u.Press("Made-up numbers")
	u.Types("\nx3")
	u.Press("Save|")
	u.Idle()
	require.Contains(t, u.read("c/petal-throne.house-rules.toml"), "edition = 2")

	u.create("Tek", "")
	u.Sees("Bare hands|Attack")
	assert.Equal(t, "3", fight.Attacks(u.Current().Sheet())[0].Damage)
}

func TestWhatAPackageGivesCanBeRaisedButNotRemoved(t *testing.T) {
	u := newUser(t)
	u.create("YAGS", "")
	u.page("Package")
	u.Press("Thegn")
	u.page("Techniques")
	u.Sees("Shield wall|free|")
	assert.NotContains(t, uitest.Shown(kit.Front()), "Remove")
	u.page("Skills")
	u.Types("tactics\n")
	u.Sees("Tactics|costs 3 points|")
}

package shell

import (
	"fmt"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/storage"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/export"
	"traitsmith/rules"
	"traitsmith/rules/character"
)

func (u *user) printed(file string, names ...string) string {
	var sheets []*rules.Sheet
	for _, name := range names {
		sheet := registry.FirstEditions()[0].NewCharacter().Try(func(b *character.Build) { b.Name = name })
		sheets = append(sheets, sheet)
	}
	_, err := export.Request{Path: u.path(file)}.Write(u.T.Context(), sheets)
	require.NoError(u.T, err)
	return u.path(file)
}

func TestADroppedSheetOpensOnceAndIsSavedBesideItsPDF(t *testing.T) {
	u := newUser(t)
	dropped := []fyne.URI{storage.NewFileURI(u.printed("ann.pdf", "Ann"))}
	before := u.read("ann.pdf")
	u.opener.dropped(dropped)
	u.opener.dropped(dropped)
	require.Len(t, u.tabs, 1)
	u.Sees("Opened from ann.pdf")

	u.menu("Save")
	u.Types(u.path("ann.pdf") + "\n")
	assert.Contains(t, u.read("ann.pdf.tsmith"), `"name": "Ann"`)
	assert.True(t, before == u.read("ann.pdf"))

	u.Open(u.write("letter.pdf", "%PDF-1.7\n%%EOF"))
	u.Sees("no character can be read")
}

func TestALargePDFAsksWhichOfItsCharactersToOpen(t *testing.T) {
	u := newUser(t)
	var names []string
	for i := range 12 {
		names = append(names, fmt.Sprint("Guard ", i+1))
	}
	u.Open(u.printed("guards.pdf", names...))
	u.Types("11\n")
	require.Len(t, u.tabs, 1)
	assert.Equal(t, "Guard 11", u.Current().Sheet().Build.Name)
}

func TestAPDFInTheCampaignIsImportedAndLeftAsItIs(t *testing.T) {
	u := newUser(t)
	u.campaignWith(nil)
	path := u.printed("c/two.pdf", "Ann", "Bo")
	before := u.read("c/two.pdf")
	u.menu("Import")
	u.Types(path + "\n")
	u.Press("Add to the campaign")
	u.Press("Add to the campaign")
	assert.Contains(t, u.read("c/Ann.tsmith")+u.read("c/Bo.tsmith"), `"name": "Bo"`)
	assert.True(t, before == u.read("c/two.pdf"))
}

func TestTheProgramCanBeStartedWithAPDF(t *testing.T) {
	u := newUser(t)
	u.crash()
	u.start(u.printed("two.pdf", "Ann", "Bo"))
	assert.Len(t, u.tabs, 2)
	assert.Equal(t, "Bo", u.Current().Sheet().Build.Name)
}

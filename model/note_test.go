package model

import (
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/note"
	"traitsmith/rules/systems"
)

// campaignOfNotes writes some files, and gives them an owner whose library has been read.
func campaignOfNotes(t *testing.T, texts map[string]string) (f *Files, at func(name string) string) {
	folder := t.TempDir()
	at = func(name string) string { return filepath.Join(folder, filepath.FromSlash(name)) }
	for name, text := range texts {
		require.NoError(t, os.MkdirAll(filepath.Dir(at(name)), 0o777))
		require.NoError(t, os.WriteFile(at(name), []byte(text), 0o666))
	}
	f = NewFiles(systems.All())
	readAgain(t, f, folder)
	return f, at
}

func readAgain(t *testing.T, f *Files, folder string) {
	library, err := ReadLibrary(t.Context(), f.registry, folder)
	require.NoError(t, err)
	f.library = library
}

func textAt(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func personCalled(name, more string) string {
	return `{"format": 2, "system": "yags", "name": "` + name + `"` + more + `}`
}

func TestANoteThatIsOpenedAndSavedComesBackByteForByte(t *testing.T) {
	for _, text := range []string{
		"",
		"no end of line",
		"---\r\ntags: [a]\r\n---\r\n# Mixed\nends\r \t\n\n\n",
		"\xef\xbb\xbf# With a mark, and e\u0301",
		"\xff\xfe#\x00 \x00\xed\x00\r\x00\n\x00",
	} {
		f, at := campaignOfNotes(t, map[string]string{"A.md": text})
		document, err := f.Open(at("A.md"))
		require.NoError(t, err)
		assert.False(t, document.Modified())
		document.(*NoteDocument).Replace(NewNote("an edit that is taken back"))
		document.Undo()
		require.NoError(t, f.SaveAs(document, at("B.md")))
		assert.Equal(t, text, textAt(t, at("B.md")))
	}
}

func TestANotePastTheLimitIsRefused(t *testing.T) {
	long := strings.Repeat("word ", mostNoteBytes/5+1)
	f, at := campaignOfNotes(t, map[string]string{"Long.md": long, "Short.md": "a"})
	_, err := f.Open(at("Long.md"))
	assert.ErrorIs(t, err, errNoteTooLong)
	assert.ErrorIs(t, f.ChangeNote(at("Short.md"), func(string) string { return long }), errNoteTooLong)
	assert.Equal(t, "a", textAt(t, at("Short.md")))
}

func TestAChangeToAnOpenNoteDoesNotSaveItsOtherEdits(t *testing.T) {
	f, at := campaignOfNotes(t, map[string]string{"A.md": "one"})
	opened, err := f.Open(at("A.md"))
	require.NoError(t, err)
	document := opened.(*NoteDocument)
	require.NoError(t, f.ChangeNote(at("A.md"), strings.ToUpper))
	assert.Equal(t, "ONE", textAt(t, at("A.md")))

	document.Replace(NewNote("two"))
	require.NoError(t, f.ChangeNote(at("A.md"), strings.ToUpper))
	assert.Equal(t, "TWO", document.Content().Text())
	assert.Equal(t, "ONE", textAt(t, at("A.md")))
}

func TestALinkLeadsToTheLikeliestOfItsNamesakes(t *testing.T) {
	f, at := campaignOfNotes(t, map[string]string{
		"a.tsmith":          personCalled("Aríya", ""),
		"Town/Inn.md":       "",
		"Keep/Inn.md":       "",
		"Keep/Hall.md":      "",
		"Keep/Ariya.md":     "",
		"Who goes there.md": "",
		"Keep/Raid.tscene": `{"scene-format": 2, "system": "yags", "sides": ["A", "B"], "cast": [` +
			`{"id": 1, "side": 2, "character": ` + personCalled("Old Bo", "") + `}]}`,
	})
	for link, want := range map[string]string{
		"[[aríya]]":           "a.tsmith",
		"[[Ariya]]":           "Keep/Ariya.md",
		"[[Inn]]":             "Keep/Inn.md",
		"[[town/Inn#Cellar]]": "Town/Inn.md",
		"[x](../Town/Inn.md)": "Town/Inn.md",
		"[[#Cellar]]":         "Keep/Hall.md",
		"[[Who goes there?]]": "Who goes there.md",
		"[[Raid]]":            "Keep/Raid.tscene",
		"[[old bo|he]]":       "Keep/Raid.tscene",
	} {
		target, found := f.Library().Index().Find(note.LinksIn(link)[0], at("Keep/Hall.md"))
		require.True(t, found, link)
		assert.Equal(t, at(want), target.Path, link)
	}
	_, found := f.Library().Index().Find(note.Link{Name: "Nobody"}, at("Keep/Hall.md"))
	assert.False(t, found)
}

func TestAPictureIsFoundOnlyInTheCampaign(t *testing.T) {
	var drawn strings.Builder
	require.NoError(t, png.Encode(&drawn, image.NewGray(image.Rect(0, 0, 40, 20))))
	f, at := campaignOfNotes(t, map[string]string{"Maps/Keep.png": drawn.String(), "Town/A.md": ""})
	outside := filepath.Join(t.TempDir(), "private.png")
	require.NoError(t, os.WriteFile(outside, []byte(drawn.String()), 0o666))

	path, err := f.Library().FindPicture("keep.png", at("Town/A.md"))
	require.NoError(t, err)
	small, err := LoadPicture(path, 10)
	require.NoError(t, err)
	assert.Equal(t, image.Pt(10, 5), small.Bounds().Size())
	for _, name := range []string{outside, "https://example.org/map.png"} {
		_, err := f.Library().FindPicture(name, at("Town/A.md"))
		assert.ErrorContains(t, err, "is not in the campaign's folder")
	}
}

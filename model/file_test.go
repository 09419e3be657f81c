package model_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"traitsmith/model"
	"traitsmith/rules/character"
	"traitsmith/rules/systems"
)

var registry = systems.All()

const guard = `{
  "format": 1,
  "system": "petal-throne",
  "name": "Qárras",
  "scores": {"strength": 6, "willpower": 5},
  "traits": [{"id": "tough", "level": 2}],
  "skills": [{"id": "knowledge", "detail": "Trade routes", "level": 0}]
}`

func write(t *testing.T, folder, name, text string) string {
	t.Helper()
	path := filepath.Join(folder, name)
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
	require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func open(t *testing.T, text string) *model.Document {
	t.Helper()
	document, err := openAs[*model.Document](model.NewFiles(registry), write(t, t.TempDir(), "guard.tsmith", text))
	require.NoError(t, err)
	return document
}

// openAs opens a file whose kind is known.
func openAs[D model.AnyDocument](files *model.Files, path string) (D, error) {
	opened, err := files.Open(path)
	document, _ := opened.(D)
	return document, err
}

func save(document model.AnyDocument) error { return model.NewFiles(registry).Save(document) }

func saveAs(document model.AnyDocument, path string) error {
	return model.NewFiles(registry).SaveAs(document, path)
}

// houseRulesIn reads a file of house rules over the first game.
func houseRulesIn(path string) model.HouseRules {
	book := registry.FirstEditions()[0]
	return model.ReadRules(registry, path, book.ID).Over(book)
}

// asSaved gives a text in the forms that people's editors save it in.
func asSaved(text string) map[string]string {
	utf16 := func(order unicode.Endianness) string {
		encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
		return encoded
	}
	return map[string]string{"BOM": "\ufeff" + text, "CRLF": strings.ReplaceAll(text, "\n", "\r\n"),
		"UTF-16": utf16(unicode.LittleEndian), "UTF-16 BE": utf16(unicode.BigEndian)}
}

func TestFilesAsPeopleSaveThemGiveTheSameCharacter(t *testing.T) {
	variants := asSaved(guard)
	variants["case and spaces"] = strings.NewReplacer(
		`"tough"`,
		`" Tough "`,
		`"strength"`,
		`"STRENGTH "`,
		"petal-throne",
		"Petal-Throne",
		`"name"`,
		`"Name"`,
	).
		Replace(guard)
	variants["numbers"] = strings.NewReplacer(": 6", ": 6.0", ": 5", `: "5"`).Replace(guard)
	for name, text := range variants {
		assert.Equal(t, open(t, guard).Sheet().Build, open(t, text).Sheet().Build, name)
	}
}

func TestHouseRulesAsPeopleSaveThemGiveTheSameRules(t *testing.T) {
	const clean = "name = \"Tékumel+\"\n[ruling.rounding]\nvalue = \"down\"\n"
	variants := asSaved(clean)
	variants["case and spaces"] = "Name = \"Tékumel+\"\n [ Ruling.Rounding ] \nVALUE = \" Down \"\n"
	for name, text := range variants {
		house := houseRulesIn(write(t, t.TempDir(), "rules.toml", text))
		require.NoError(t, house.Err, name)
		assert.Equal(t, "down Tékumel+", house.Rules.Ruling("rounding")+" "+house.Rules.HouseName, name)
	}
}

func TestABadFileNamesItselfItsLineAndItsCause(t *testing.T) {
	changed := func(old, now string) string { return strings.Replace(guard, old, now, 1) }
	for text, want := range map[string]string{
		"":                                  "the file is empty",
		guard[:90]:                          "line 5: the file ends too early",
		changed(`"Qárras",`, `"Qárras"`):    "line 5: this is not valid JSON",
		changed(": 6", `: "six"`):           `line 5: "strength" in "scores" must be a whole number`,
		changed(`"tough"`, "true"):          `line 6: "id" in entry 1 in "traits" must be text`,
		changed("0}]", "0}],"):              "line 7: this is not valid JSON: there is an extra comma",
		changed(": 1", ": 99"):              "made by a newer version",
		changed(`"format": 1,`, ""):         `"format" is missing`,
		`{"format": 1}`:                     `"system" is missing`,
		changed("petal-throne", "chess"):    "choose from petal-throne",
		changed("á", "\xe1"):                "line 4: a letter is not in UTF-8",
		changed(": 6", ": 1000001"):         "limit of ±1,000,000",
		guard + strings.Repeat(" ", 16<<20): "limit of 16 MiB",
		changed(`[{"id": "tough"`, "["+strings.Repeat(`{"id": "vow"},`, 1000)+`{"id": "tough"`): "limit of 1,000",
	} {
		path := write(t, t.TempDir(), "bad.tsmith", text)
		_, err := model.Load(registry, path)
		require.ErrorContains(t, err, want)
		assert.ErrorContains(t, err, "bad.tsmith")
		assert.NotRegexp(t, `rules\.|json:|Go |goroutine`, err.Error())
		assert.True(t, text == read(t, path), "the file is untouched")
	}
}

func TestSavingAgainGivesTheSameBytesAndTheSameValues(t *testing.T) {
	document := open(t, guard)
	require.NoError(t, save(document))
	first := read(t, document.Path())
	for range 3 {
		document = open(t, read(t, document.Path()))
		require.NoError(t, save(document))
		assert.Equal(t, first, read(t, document.Path()))
		assert.Equal(t, 65, document.Sheet().Value("health").Number, "Tough counts once")
	}
	assert.Contains(t, first, `"level": 0`)
	assert.NotContains(t, first, "charisma", "a score that nobody chose stays absent")
}

func TestUnknownKeysAndIDsSurviveASave(t *testing.T) {
	document := open(t, `{"format": 1, "system": "yags", "mood": {"deep": [1.50]}, "traits": [{"id": "wings",
		"span": 3, "_level": 2}]}`)
	document.Edit(func(b *character.Build) { b.Name = "Kept" })
	require.NoError(t, save(document))
	assert.JSONEq(
		t,
		`{"format": 3, "system": "yags", "name": "Kept", "mood": {"deep": [1.5]}, "traits": [{"id": "wings",
			"level": 1, "span": 3, "_level": 2}]}`,
		read(t, document.Path()),
	)
	assert.Contains(t, fmt.Sprint(document.Sheet().Problems), `The key "span"`)
}

func TestFileNamesAreSafeAndDistinct(t *testing.T) {
	path := t.TempDir()
	existing := write(t, path, "twin.tsmith", "mine")
	folder, err := model.OpenFolder(path)
	require.NoError(t, err)
	seen := map[string]bool{}
	names := []string{
		"A/B",
		`A\B`,
		"Who?",
		"CON",
		"con.txt",
		"",
		"..",
		"-rf",
		strings.Repeat("é", 300),
		"Twin",
		"Twin",
		"TWIN",
	}
	for _, name := range names {
		file, err := folder.Add(&character.Build{System: "yags", Name: name})
		require.NoError(t, err)
		base := strings.ToLower(filepath.Base(file))
		assert.Equal(t, path, filepath.Dir(file))
		assert.NotRegexp(t, `[<>:"/\\|?*]|^con\.|^[.-]`, base)
		assert.False(t, seen[base] || len(base) > 200, base)
		seen[base] = true
		assert.Equal(t, name, open(t, read(t, file)).Sheet().Build.Name)
	}
	assert.Equal(t, "mine", read(t, existing))
}

func TestAFailedSaveSaysWhyAndKeepsTheWork(t *testing.T) {
	document := open(t, guard)
	document.Edit(func(b *character.Build) { b.Name = "Changed" })
	require.NoError(t, os.Chmod(document.Path(), 0o444))
	assert.ErrorContains(t, save(document), "read-only")
	assert.Equal(t, guard, read(t, document.Path()))

	require.NoError(t, os.Chmod(document.Path(), 0o644))
	require.NoError(t, os.RemoveAll(filepath.Dir(document.Path())))
	assert.ErrorContains(t, saveAs(document, document.Path()), "its folder does not exist")
	assert.True(t, document.Modified())
	full := &model.FileError{Cause: &os.PathError{Op: "write", Err: syscall.ENOSPC}}
	assert.Equal(t, "the disk is full", full.Reason())
}

func TestARenamedFileGetsTheNameThatWasAskedFor(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{"Other", "other", "other"}, {"Jose", "José", "José"}, {"Other", "José", "José"}, {"Other", "JOSE", "JOSE 2"},
	} {
		path := t.TempDir()
		write(t, path, "Other.tsmith", "Other")
		write(t, path, "Jose.tsmith", "Jose")
		folder, err := model.OpenFolder(path)
		require.NoError(t, err)
		renamed, err := folder.Take(filepath.Join(path, c.from+".tsmith"), c.to)
		require.NoError(t, err)
		assert.Equal(t, c.want, model.Stem(renamed))
		assert.Equal(t, c.from, read(t, renamed))
	}
}

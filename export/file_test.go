package export

import (
	"bytes"
	"cmp"
	"context"
	"encoding/csv"
	"image"
	"image/png"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
)

func exported(t *testing.T, name string, options Options, sheets ...*rules.Sheet) (path string, warnings []string) {
	path = filepath.Join(t.TempDir(), name)
	warnings, err := Request{Options: options, Path: path}.Write(t.Context(), sheets)
	require.NoError(t, err)
	return path, warnings
}

func contents(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func run(t *testing.T, program string, args ...string) string {
	if _, err := exec.LookPath(program); err != nil {
		t.Skip(program + " is not installed")
	}
	output, err := exec.Command(program, args...).Output()
	require.NoError(t, err, string(output))
	return string(output)
}

func named(t *testing.T, name string) *rules.Sheet {
	return crowd(t, 1, 1)[0].Try(func(b *character.Build) {
		b.Name = name
		b.Notes = name
	})
}

func TestEveryLayoutIsASoundPDFWithABookmarkForEachCharacter(t *testing.T) {
	var picture bytes.Buffer
	require.NoError(t, png.Encode(&picture, image.NewGray16(image.Rect(0, 0, 10, 400))))
	sheets := crowd(t, 2, 7)
	portrayed := sheets[0].Try(func(b *character.Build) { b.Portrait = picture.Bytes() })
	sheets[0], _ = overload(portrayed, rand.New(rand.NewPCG(1, 1)))
	for _, layout := range []Layout{Sheet, Cards, Party, Squad, Blank} {
		path, warnings := exported(t, "all.pdf", Options{Layout: layout, Paper: Letter}, sheets...)
		assert.Empty(t, warnings)
		assert.Contains(t, run(t, "qpdf", "--check", path), "No syntax or stream encoding errors")
		outline := run(t, "qpdf", "--json", "--json-key=outlines", path)
		for _, s := range sheets[1:] {
			assert.Equal(t, layout != Blank, strings.Contains(outline, s.Build.Name), layout)
		}
	}
}

func TestTextIsPrintedAsTyped(t *testing.T) {
	for typed, found := range map[string]string{
		"Pedhétl – Tsolyánu ½ ’":            "",
		"Дмитрий":                           "",
		"Ἀλέξανδρος":                        "",
		"O\u0323\u0300s\u0323o\u0323\u0301": "\u1ecc\u0300\u1e63\u1ecd\u0301",
		`(a\b)) {nb}`:                       "",
		"Pedhe\u0301tl":                     "Pedhétl",
	} {
		path, warnings := exported(t, "one.pdf", Options{}, named(t, typed))
		assert.Empty(t, warnings)
		assert.Equal(t, 2, strings.Count(run(t, "pdftotext", "-enc", "UTF-8", path, "-"), cmp.Or(found, typed)), typed)
	}
}

func TestOtherScriptsPrintFromTheSystemsFontsAndCanBeSearched(t *testing.T) {
	foreignNames := []string{
		"\u738b\u5c0f\u660e",
		"\u3055\u304f\u3089",
		"\u05d3\u05d5\u05d3\u05d9",
		"\u0635\u0644\u0627\u062d",
	}
	for _, name := range foreignNames {
		path, warnings := exported(t, "one.pdf", Options{}, named(t, name))
		if warnings != nil && runtime.GOOS != "linux" { // there scripts/needs installs fonts
			continue
		}
		assert.Empty(t, warnings)
		assert.Equal(t, 2, strings.Count(run(t, "pdftotext", "-enc", "UTF-8", path, "-"), name), name)
		assert.Contains(t, run(t, "qpdf", "--json", "--json-key=outlines", path), name)
	}
}

func TestAMissingLetterGetsAStandInAndAWarning(t *testing.T) {
	s := named(t, "Ork \U000e0fff \u0378 \xff\x00").Try(func(b *character.Build) { b.Portrait = []byte("\x89PNG") })
	path, warnings := exported(t, "one.pdf", Options{}, s)
	require.Len(t, warnings, 2)
	assert.Contains(t, warnings[0], "portrait")
	assert.Contains(t, warnings[1], "(U+E0FFF), \u0378 (U+0378)")
	assert.Contains(t, run(t, "pdftotext", "-enc", "UTF-8", path, "-"), "Ork ◊ ◊")
}

func TestTheSameCharactersGiveTheSameBytes(t *testing.T) {
	first, _ := exported(t, "a.pdf", Options{}, crowd(t, 2, 5)...)
	second, _ := exported(t, "b.pdf", Options{}, crowd(t, 2, 5)...)
	assert.True(t, contents(t, first) == contents(t, second))
}

func TestUsersTextStaysText(t *testing.T) {
	path, _ := exported(t, "all.CSV", Options{}, named(t, "=1+1"), named(t, "A, \"B\"\nC"), crowd(t, 1, 3)[2])
	records, err := csv.NewReader(strings.NewReader(contents(t, path))).ReadAll()
	require.NoError(t, err)
	assert.Equal(t, []string{"name", "'=1+1", "A, \"B\"\nC"}, []string{records[0][1], records[1][1], records[2][1]})

	path, _ = exported(t, "one.md", Options{}, named(t, "*a*_b_ <i>\n# c\n1. d\n- [e](f)"))
	assert.Contains(t, contents(t, path), `# \*a\*\_b\_ \<i\> \# c`)
	assert.Contains(t, contents(t, path), "\\\n  \\# c\\\n  1\\. d\\\n  \\- \\[e\\](f)")

	assert.NotContains(t, Text(named(t, "red\x1b[31m"), Options{Layout: Cards}), "\x1b")
}

func TestACancelledExportLeavesTheOldFile(t *testing.T) {
	path, _ := exported(t, "old.pdf", Options{}, named(t, "Old"))
	old := contents(t, path)
	ctx, cancel := context.WithCancel(t.Context())
	_, err := Request{Path: path, Progress: func(int) { cancel() }}.Write(ctx, crowd(t, 1, 3))
	assert.ErrorIs(t, err, context.Canceled)
	assert.True(t, old == contents(t, path))
}

func TestThePreviewDrawsThePage(t *testing.T) {
	picture := NewPreview(crowd(t, 1, 1), Options{}).Image(0, 300).(*image.RGBA)
	assert.Equal(t, image.Pt(300, 424), picture.Rect.Size())
	inked := len(picture.Pix) - bytes.Count(picture.Pix, []byte{0xff})
	assert.InDelta(t, 0.15, float64(inked)/float64(len(picture.Pix)), 0.12)
}

package export

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/export/internal/book"
	"traitsmith/export/internal/layout"
	"traitsmith/export/internal/page"
	"traitsmith/model"
	"traitsmith/rules/note"
)

func pagesOfNote(t *testing.T, markdown string, playersCopy bool) []*page.Page {
	booklet, err := Note{Note: note.New(markdown), Name: "A note"}.Booklet(t.Context(), playersCopy)
	require.NoError(t, err)
	return booklet.Preview(A4).pages
}

func allText(pages ...*page.Page) string {
	var all []string
	for _, p := range pages {
		for _, text := range p.Texts {
			all = append(all, strings.TrimSpace(text.String))
		}
	}
	return strings.Join(all, " ")
}

func writePicture(t testing.TB, path string, width, height int) {
	var encoded bytes.Buffer
	require.NoError(t, png.Encode(&encoded, image.NewGray(image.Rect(0, 0, width, height))))
	require.NoError(t, os.WriteFile(path, encoded.Bytes(), 0o644))
}

func TestANoteKeepsItsStylesAndItsTextStaysText(t *testing.T) {
	const text = "Plain **bold**, *slanted* and [[Folder/Ann|her]] <script>(x)\\</script>\n\n3. third\n4. fourth"
	texts := map[page.Font]string{}
	for _, written := range pagesOfNote(t, text, false)[0].Texts {
		texts[written.Font] += written.String
	}
	assert.Equal(t, map[page.Font]string{
		page.Heading: "A note",
		page.Bold:    "bold",
		page.Italic:  "slanted",
		page.Regular: "Plain ,  and her <script>(x)</script>3.third4.fourth",
	}, texts)
}

func TestALongTableRepeatsItsHeadOnEachPage(t *testing.T) {
	text := "| d100 | Omen |\n|-|-|\n"
	for i := range 100 {
		text += fmt.Sprintf("| %d | Sign number %d. |\n", i+1, i+1)
	}
	pages := pagesOfNote(t, text, false)
	require.Greater(t, len(pages), 1)
	for _, p := range pages {
		assert.Equal(t, 1, strings.Count(allText(p), "d100 Omen"))
	}
	assert.Equal(t, 100, strings.Count(allText(pages...), "Sign number"))
}

// absurdNotes each have a known number of markers.
func absurdNotes() map[string]string {
	row := "|" + strings.Repeat(" "+strings.Repeat(marker, 12)+" |", 50) + "\n"
	nested := ""
	for depth := range 60 {
		nested += strings.Repeat("  ", depth) + "- " + marker + "\n"
	}
	return map[string]string{
		"a vast word":       strings.Repeat(marker, 50_000),
		"a word of styles":  strings.Repeat("**"+marker+"**"+strings.Repeat(marker, 9), 100),
		"fifty columns":     "|" + strings.Repeat(" h |", 50) + "\n|" + strings.Repeat("-|", 50) + "\n" + row + row,
		"a vast cell":       "| a | b |\n|-|-|\n| 1 | " + strings.Repeat(marker+" ", 9000) + "|",
		"deep lists":        nested,
		"deep quotations":   strings.Repeat("> ", 90) + marker,
		"only headings":     strings.Repeat("### "+marker+"\n", 400),
		"a vast heading":    "x\n\n#### " + strings.Repeat(marker+" ", 9000),
		"a vast number":     "999999999. " + marker + "\n1. " + marker,
		"code":              "```\n" + strings.Repeat("\t"+strings.Repeat(marker, 300)+"\n", 40) + "```",
		"scripts and emoji": strings.Repeat("שלום **עולם** 漢字かな 🎲 e\u0301 "+marker+" ", 100),
	}
}

func TestAbsurdNotesStayOnThePageAndLoseNothing(t *testing.T) {
	for name, text := range absurdNotes() {
		t.Run(name, func(t *testing.T) {
			handout := "> [!players] Title\n> " + strings.ReplaceAll(text, "\n", "\n> ")
			for _, pages := range [][]*page.Page{pagesOfNote(t, text, false), pagesOfNote(t, handout, true)} {
				for _, p := range pages {
					checkBounds(t, p)
				}
				assert.GreaterOrEqual(t, strings.Count(allText(pages...), marker), strings.Count(text, marker))
				assert.Less(t, len(pages), 40)
			}
		})
	}
}

func TestTextPastTheLimitIsRefused(t *testing.T) {
	_, err := Note{Note: note.New(strings.Repeat("-\n", 200_000))}.Booklet(t.Context(), false)
	assert.ErrorContains(t, err, "too long for one PDF")
}

func TestAMapIsLargeAndAMissingPictureIsNamed(t *testing.T) {
	folder := t.TempDir()
	writePicture(t, filepath.Join(folder, "cave.png"), 900, 600)
	text := Note{Note: note.New("![[cave.png]] ![](http://example.invalid/x.png)"), Path: filepath.Join(folder, "a.md")}
	text.Folder = model.NewFiles(registry).AdventureReader(folder)
	text.Systems = registry
	booklet, err := text.Booklet(t.Context(), false)
	require.NoError(t, err)
	preview := booklet.Preview(Letter)
	require.Len(t, preview.pages[0].Pictures, 1)
	assert.Greater(t, preview.pages[0].Pictures[0].W, 480.0)
	require.Len(t, preview.Warnings, 1)
	assert.Contains(t, preview.Warnings[0], "x.png")
}

func TestEachTitledHandoutHasAPageOfItsOwn(t *testing.T) {
	const text = "Secret\n\n> [!players] Letter\n> Come.\n\n> [!players]\n> Rain.\n\n> [!players]\n> Fog.\n\n" +
		"> [!players] Map\n> North."
	var texts []string
	for _, p := range pagesOfNote(t, text, true) {
		texts = append(texts, allText(p))
	}
	assert.Equal(t, []string{"Letter Come.", "Rain. Fog.", "Map North."}, texts)
	_, err := Note{Note: note.New("All mine")}.Booklet(t.Context(), true)
	assert.ErrorIs(t, err, errNoHandout)
}

func FuzzNote(f *testing.F) {
	f.Add("# A\n\n- [x] **b** [[C#d|e]]\n  1. ~~f~~\n\n| 2d6 | g |\n|-|-|\n| 2-7 | 3 wolves |\n\n---\n![[h.png]]")
	f.Add("> [!players] Title\n> > [!secret]\n> > - ```\n> >   x\n>\n> | a |\n> |-|\n\n- \n- >\n#\n")
	f.Add("שלום *עולם* 漢字 🎲 e\u0301\u00a0\u200d<br><br>\x00")
	f.Fuzz(func(t *testing.T, markdown string) {
		if !utf8.ValidString(markdown) { // a file is checked for that when it is read
			return
		}
		for _, playersCopy := range []bool{false, true} {
			if booklet, err := (Note{Note: note.New(markdown)}).Booklet(t.Context(), playersCopy); err == nil {
				exerciseBooklet(t, booklet)
			}
		}
		inColumns := book.New("A title")
		inColumns.AddNote("A note", note.New(markdown))
		inColumns.AddHandouts(note.New(markdown))
		if inColumns.Check() == nil {
			exerciseBooklet(t, &Booklet{inColumns, (*layout.PageMaker).Booklet})
		}
	})
}

func exerciseBooklet(t *testing.T, booklet *Booklet) {
	for _, p := range booklet.Preview(A4).pages {
		checkBounds(t, p)
	}
	_, err := Request{}.writeBookletPDF(t.Context(), new(bytes.Buffer), booklet)
	require.NoError(t, err)
}

package export

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/scene"
)

// secretNote has a mark in all that is the GM's, around and within two handouts.
const secretNote = `---
title: Zqxv front matter
---
# Zqxv title

Zqxv text

> [!players] For Ana
> Meet [[Zqxv traitor|a friend]] and [[Zqxv cult/Bo]]. %% Zqxv comment %% <!-- Zqxv comment -->
> ![Zqxv description](zqxv-map.png) ![[zqxv-missing.png]]
>
> > [!secret] Zqxv
> > Zqxv within
>
> | d6 | Who |
> |-|-|
> | 1-6 | 1 wolf |
Zqxv line that only seems to follow

%%
> [!players] Zqxv hidden
%%

## Zqxv heading

> [!players]
> Rain.

> Zqxv quotation

![[zqxv-lair.png]]
`

func TestAPlayersCopyOfAnAdventureOrANoteHasNothingOfTheGMs(t *testing.T) {
	v := newVillage(t)
	v.write("Bell/Zqxv note.md", secretNote)
	v.write("Bell/"+model.OrderName, `{"adventure-format": 1, "title": "Zqxv adventure", "order": []}`)
	writePicture(t, v.path("Bell/zqxv-map.png"), 40, 30)
	writePicture(t, v.path("Bell/zqxv-lair.png"), 50, 30)
	traitor := v.person("Bell/Zqxv traitor", "thief", func(*character.Build) {})
	v.scene("Zqxv scene", func(s *scene.Scene) { s.Notes = mark }, traitor)

	path := v.path("Bell/Zqxv note.md")
	read, err := model.LoadNote(path)
	require.NoError(t, err)
	alone := Note{Note: read.Note, Name: "Zqxv note", Path: path, Systems: registry}
	alone.Folder = model.NewFiles(registry).AdventureReader(filepath.Dir(path))
	ofNote, err := alone.Booklet(t.Context(), true)
	require.NoError(t, err)
	for _, booklet := range []*Booklet{v.booklet(true), ofNote} {
		written := v.pdf(booklet)
		whole := unpacked(t, written) + run(t, "qpdf", "--json", written) + run(t, "pdfinfo", written)
		assert.Empty(t, marks.FindAllString(strings.ReplaceAll(whole, "\x00", ""), 5))
		assert.NotContains(t, whole, "/Filespec")
		assert.NotContains(t, whole, "Danger")
		assert.Contains(t, whole, "Meet a friend and Bo.")
		assert.Equal(t, 1, strings.Count(run(t, "pdfimages", "-list", written), " image "))
	}

	pages := v.booklet(false).Preview(A4).pages
	assert.NotEmpty(t, marks.FindString(allText(pages[0])), "the GM's own pages have the marks")
	handouts := allText(pages[len(pages)-2:]...)
	assert.Regexp(t, `^For Ana .* Rain\. \d+$`, handouts)
	assert.Empty(t, marks.FindAllString(handouts, 5))
}

func TestAPlayersWhosWhoHasNoSecrets(t *testing.T) {
	for _, p := range plots(t)[:4] {
		hero := p.hero().Try(func(b *character.Build) { b.Details["want"] = mark })
		stranger := p.someone(func(b *character.Build) {
			b.Name = mark
			b.Ties = []character.Tie{{Kind: "hates", To: "Ana"}}
		})
		cast := PeopleOfScene(p.scene(), true)
		for _, name := range []string{"who.pdf", "who.md", "who.txt"} {
			request := Request{Options: Options{Layout: Who, PlayersCopy: true}, Others: []*rules.Sheet{stranger}}
			request.Path = filepath.Join(t.TempDir(), name)
			_, err := request.Write(t.Context(), append(cast, hero))
			require.NoError(t, err)
			output := unpacked(t, request.Path)
			p.assertNoSecrets(name, output)
			assert.Contains(t, output, "Owes Bo")
		}
	}
}

package model_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/model/merge"
	"traitsmith/rules"
	"traitsmith/rules/character"
)

// An evening plays the GM, the players and other programs against one [model.Files]. Each of them adds words of their
// own to the characters' gear, and the evening keeps its own account of where every word should be.
type evening struct {
	*testing.T
	files          *model.Files
	random         *rand.Rand
	campaign, mail string
	count          int
}

// account is what should be true of one character.
type account struct {
	name, path string
	disk, tab  []string // the words in its file, and in its document
	gone       bool     // there is no file
	document   *model.Document
	edited     bool // since the document and the file last agreed
	changed    bool // the file, likewise
	lost       bool // the file is not where the document left it
	copy       string
	coming     []string // what the player has added since the last import
}

func (c *account) newest() []string {
	if c.document != nil && (c.edited || c.gone) {
		return c.tab
	}
	return c.disk
}

func (c *account) agree(words []string) {
	c.disk = slices.Clip(words)
	c.tab = slices.Clip(words)
	c.edited = false
	c.changed = false
	c.gone = false
	c.lost = false
}

// looked is what looking at the file does to a document.
func (c *account) looked() {
	if c.document != nil && !c.edited && !c.gone && !c.lost {
		c.agree(c.disk)
	}
}

func wordsOf(s *rules.Sheet) (words []string) {
	for _, item := range s.Build.Items {
		words = append(words, item.Name)
	}
	return words
}

func (e *evening) word(whose string, words *[]string) func(*character.Build) {
	e.count++
	word := fmt.Sprint(whose, e.count)
	*words = append(slices.Clip(*words), word)
	return func(b *character.Build) { b.Items = append(b.Items, character.Item{List: "gear", Name: word}) }
}

func (e *evening) rewrite(path string, edit func(*character.Build)) {
	sheet, err := model.Load(registry, path)
	require.NoError(e, err)
	require.NoError(e, model.Save(path, sheet.Try(edit).Build))
}

func (e *evening) freshPath(folder string) string {
	e.count++
	return filepath.Join(folder, fmt.Sprint(e.count, model.Extension))
}

func (e *evening) open(c *account, all []*account) {
	document, err := openAs[*model.Document](e.files, filepath.Dir(c.path)+"/./"+filepath.Base(c.path))
	require.NoError(e, err)
	for _, other := range all {
		other.looked()
	}
	if c.document == nil {
		c.agree(c.disk)
	} else {
		require.Same(e, c.document, document, "one file is one character")
	}
	c.document = document
	c.lost = c.lost && c.edited
}

// save fails where the window would ask, and then gives one of the window's answers.
func (e *evening) save(c *account) {
	c.looked()
	switch err := e.files.Save(c.document); {
	case c.gone || c.lost:
		require.ErrorIs(e, err, model.ErrFileGone)
		if c.lost && !c.gone {
			require.Equal(e, c.path, e.files.MovedTo(c.document))
		}
		require.NoError(e, e.files.SaveAs(c.document, c.path))
	case c.changed && e.random.IntN(2) == 0:
		require.ErrorIs(e, err, model.ErrChangedOnDisk)
		require.NoError(e, e.files.SaveAs(c.document, c.path))
		require.Subset(e, e.trashed(), c.disk, "the other program's version")
	case c.changed:
		require.ErrorIs(e, err, model.ErrChangedOnDisk)
		require.NoError(e, c.document.Reload(registry))
		c.tab = c.disk
	default:
		require.NoError(e, err)
	}
	c.agree(c.tab)
}

func (e *evening) trashed() (words []string) {
	paths, _ := filepath.Glob(filepath.Join(e.campaign, ".trash", "*"))
	for _, path := range paths {
		sheet, err := model.Load(registry, path)
		require.NoError(e, err)
		words = append(words, wordsOf(sheet)...)
	}
	return words
}

func (e *evening) close(c *account, all []*account) {
	e.files.Refresh()
	for _, other := range all {
		other.looked()
	}
	couldLose := c.edited || c.gone || c.lost
	require.Equal(e, couldLose, c.document.Modified(), "closing asks if, and only if, it could lose something")
	if c.gone || c.document.Modified() && e.random.IntN(2) == 0 {
		e.save(c)
	}
	e.files.Close(c.document)
	c.document = nil
	c.edited = false
	c.lost = false
}

// send gives the player the character as the GM sees it.
func (e *evening) send(c *account) {
	c.looked()
	c.copy = e.freshPath(e.mail)
	c.coming = nil
	require.NoError(e, e.files.Send(c.document, c.copy))
}

func (e *evening) receive(c *account) {
	imports, err := e.files.Receive(c.copy)
	require.NoError(e, err)
	require.Equal(e, c.name, imports[0].Known.Build.Name)
	require.Zero(e, imports[0].Undecided())
	merged := slices.Clone(c.newest())
	for _, change := range imports[0].Changes {
		require.Equal(e, change.By == merge.Player, change.Choice == merge.TakeTheirs)
		if change.By == merge.Player {
			isAddition := strings.HasPrefix(change.What, "player") && change.Ours == ""
			require.True(e, isAddition, "the player only ever adds: %+v", change)
			merged = append(merged, change.What)
		}
	}
	require.Subset(e, merged, c.coming)
	require.NoError(e, e.files.Merge(imports[0]))
	c.looked()
	c.coming = nil
	if c.document != nil && (c.edited || c.gone || c.lost) {
		c.tab = merged
		c.edited = true
	} else {
		c.agree(merged)
	}
}

func (e *evening) step(c *account, all []*account) (did string) {
	isOpen := c.document != nil
	inFile := !c.gone
	steps := []struct {
		name string
		can  bool
		do   func()
	}{
		{"open", inFile, func() { e.open(c, all) }},
		{"type", isOpen, func() { c.document.Edit(e.word("gm", &c.tab)); c.edited = true }},
		{"save", isOpen, func() { e.save(c) }},
		{"close", isOpen, func() { e.close(c, all) }},
		{"change outside", inFile && !c.lost, func() {
			e.rewrite(c.path, e.word("outside", &c.disk))
			c.changed = true
		}},
		{"move outside", inFile && !(isOpen && c.changed), func() {
			path := e.freshPath(e.campaign)
			betweenReads(e.T, func() error { return os.Rename(c.path, path) })
			c.path = path
			c.lost = isOpen
		}},
		{"delete outside", inFile && isOpen, func() {
			betweenReads(e.T, func() error { return os.Remove(c.path) })
			c.gone = true
		}},
		{"move", inFile, func() {
			folder, err := model.OpenFolder(filepath.Join(e.campaign, fmt.Sprint("place ", e.random.IntN(3))))
			require.NoError(e, err)
			c.path, err = e.files.Move(c.path, folder, model.Stem(e.freshPath("")))
			require.NoError(e, err)
			c.lost = false
		}},
		{"delete", inFile, func() {
			deleted, err := e.files.Delete(c.path)
			require.NoError(e, err)
			require.Subset(e, e.trashed(), c.disk)
			c.gone = isOpen && e.random.IntN(2) == 0
			if !c.gone {
				require.NoError(e, e.files.Undelete(deleted))
				c.lost = false
			}
		}},
		{"send", isOpen, func() { e.send(c) }},
		{"the player edits", c.copy != "", func() { e.rewrite(c.copy, e.word("player", &c.coming)) }},
		{"import", c.copy != "", func() { e.receive(c) }},
	}
	for {
		if step := steps[e.random.IntN(len(steps))]; step.can {
			step.do()
			return step.name
		}
	}
}

func (e *evening) check(c *account, story []string) {
	if c.document != nil {
		require.ElementsMatch(e, c.tab, wordsOf(c.document.Sheet()), "the tab, after %q", story)
	}
	if c.gone {
		return
	}
	stored, err := model.Load(registry, c.path)
	require.NoError(e, err, "after %q", story)
	require.ElementsMatch(e, c.disk, wordsOf(stored), "the file, after %q", story)
	exported, err := e.files.Newest(c.path)
	require.NoError(e, err)
	require.ElementsMatch(e, c.newest(), wordsOf(exported), "the export, after %q", story)
}

func TestNothingIsLostWithoutAQuestionAndTheNewestIsExported(t *testing.T) {
	for seed := range uint64(40) {
		e := &evening{
			T:        t,
			files:    model.NewFiles(registry),
			random:   rand.New(rand.NewPCG(seed, 10)),
			campaign: t.TempDir(),
			mail:     t.TempDir(),
		}
		var all []*account
		for _, name := range []string{"Ann", "Bo"} {
			text := fmt.Sprintf(`{"format": 1, "system": "yags", "stage": "play", "name": %q, "identity": %[1]q}`, name)
			all = append(all, &account{name: name, path: write(t, e.campaign, name+model.Extension, text)})
		}
		require.NoError(t, e.files.Watch(e.campaign, func(*model.Library) {}))
		t.Cleanup(e.files.Unwatch)
		story := []string{fmt.Sprint("seed ", seed)}
		for range 80 {
			c := all[e.random.IntN(len(all))]
			story = append(story, c.name+": "+e.step(c, all))
			for _, c := range all {
				e.check(c, story)
			}
		}
		e.files.Unwatch()
	}
}

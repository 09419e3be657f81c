package manual

import (
	"io/fs"
	"maps"
	"os"
	"path"
	"strings"
	"testing"
	"testing/fstest"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

var filler = strings.Repeat("Words that fill a page.\n\n", 60)

var sample = fstest.MapFS{
	"README.md": {Data: []byte("# Front\n\n## The manual\n\n| Page |\n|---|\n" +
		"| [Guide](docs/guide.md) |\n| [Games](docs/games/README.md) |\n")},
	"docs/guide.md": {Data: []byte("# Guide\n\nSee [the GM's\nword](games/one.md#the-gms-word), " +
		"or [the rules](../a.toml), in **bold** and `a\\b`, 2 \\* 3.\n")},
	"docs/games/README.md": {Data: []byte("# Games\n\n- [One](one.md)\n- [Guide](../guide.md)\n")},
	"docs/games/one.md": {Data: []byte("# One\n\n" + filler +
		"## The GM's word\n\nA waiver for Øystein.\n\n" + filler)},
	"a.toml": {Data: []byte("name = \"Salt\"\n")},
}

func reading(t *testing.T, files fs.FS) (u *uitest.User, r *Reader) {
	u = uitest.Show(t, func() kit.Object {
		var err error
		r, err = New(files)
		require.NoError(t, err)
		return r.Container
	})
	return u, r
}

func listedTitles(r *Reader) (titles []string) {
	for _, s := range r.contents.Items() {
		titles = append(titles, s.title)
	}
	return titles
}

func TestPagesAreListedAsTheIndexListsThem(t *testing.T) {
	_, r := reading(t, sample)
	assert.Equal(t, []string{"Guide", "Games", "One", "Front"}, listedTitles(r))
	assert.Equal(t, "See the GM's word, or the rules, in bold and a\\b, 2 * 3. ", r.book[0].sections[0].text)
}

func TestPagesStandUnderTheIndexsGroupsAndAGroupLeadsToItsFirstPage(t *testing.T) {
	files := maps.Clone(sample)
	files["README.md"] = &fstest.MapFile{Data: []byte("# Front\n\n## The manual\n\n" +
		"### How to\n\n[Guide](docs/guide.md)\n\n### Reference\n\n[Games](docs/games/README.md)\n\n" +
		"## Licence\n\n[No page of the manual](missing.md)\n")}
	u, r := reading(t, files)
	assert.Equal(t, []string{"How to", "Guide", "Reference", "Games", "One", "Front"}, listedTitles(r))
	u.Click("Reference")
	marked, _ := r.contents.Current()
	assert.Equal(t, "Games", marked.title)
	r.Enter()
	u.Types("waiver")
	assert.Equal(t, []string{"The GM's word"}, listedTitles(r))
}

func TestALinkLeadsToItsHeadingOrItsFileAndBackReturns(t *testing.T) {
	u, r := reading(t, sample)
	r.Enter()
	u.Types("\t\t\t\n")
	assert.InDelta(t, 60, u.At("A waiver").Y, 40)
	u.Types("\n")
	u.Click("the rules")
	u.Shows(`name = "Salt"`)
	u.Press("Copy")
	assert.Equal(t, "name = \"Salt\"\n", fyne.CurrentApp().Clipboard().Content())
}

func TestTheSearchFindsASectionByItsWords(t *testing.T) {
	u, r := reading(t, sample)
	r.Enter()
	u.Types("oystein waiver\n")
	assert.InDelta(t, 60, u.At("A waiver").Y, 40)
}

func TestEveryPageOfTheRealManualIsShownWithinTheWindow(t *testing.T) {
	u, r := reading(t, os.DirFS("../../.."))
	for _, p := range r.book {
		r.open(address{file: p.file})
		u.Settle()
		shown := strings.NewReplacer("|", "", " ", "").Replace(uitest.Shown(r.content))
		assert.NotContains(t, shown, "**", p.file)
		for _, s := range p.sections {
			assert.Contains(t, shown, strings.ReplaceAll(s.title, " ", ""), p.file)
		}
		uitest.Walk(r.content, func(o kit.Object) {
			if text, ok := o.(*kit.Text); ok {
				assert.LessOrEqual(t, uitest.Corner(o).X+o.Size().Width, float32(800), "%s: %s", p.file, text)
			}
		})
	}
}

func TestEveryLinkOfTheRealManualLeadsToAPageAndAHeading(t *testing.T) {
	files := os.DirFS("../../..")
	book, err := readBook(files)
	require.NoError(t, err)
	known := map[address]bool{}
	for _, p := range book {
		known[address{file: p.file}] = true
		for _, s := range p.sections {
			known[s.address] = true
		}
	}
	for _, p := range book {
		for _, to := range p.links(p.root) {
			assert.True(t, path.Ext(to.file) != ".md" || known[to], "%s links to %v", p.file, to)
		}
	}
}

func TestPageDownScrollsThePageFromTheSearch(t *testing.T) {
	u, r := reading(t, sample)
	r.Enter()
	u.Types("one\n")
	r.search.TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageDown})
	assert.Greater(t, r.scroll.Offset.Y, float32(300))
}

package export

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/export/internal/page"
	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/scene"
)

// village is a campaign with an adventure in the folder "Bell".
type village struct {
	testing.TB
	top   string
	rules *rules.RuleSet
	party []scene.Member
}

func newVillage(t testing.TB) *village {
	rs, _ := registry.FirstEdition("petal-throne")
	rs, err := rs.InEdition(2)
	require.NoError(t, err)
	v := &village{TB: t, top: t.TempDir(), rules: rs}
	v.write(model.JournalName, "")
	v.party = []scene.Member{v.person("Party/Hero", "warrior", func(*character.Build) {})}
	v.party[0].Side = scene.Party
	return v
}

func (v *village) path(name string) string {
	path := filepath.Join(v.top, filepath.FromSlash(name))
	require.NoError(v, os.MkdirAll(filepath.Dir(path), 0o755))
	return path
}

func (v *village) write(name, text string) {
	require.NoError(v, os.WriteFile(v.path(name), []byte(text), 0o644))
}

func (v *village) cast(list string) []scene.Member {
	members, err := scene.Generate(v.Context(), v.rules, nil, scene.Foes, list, 1)
	require.NoError(v, err)
	return members
}

func (v *village) person(name, archetype string, edit func(*character.Build)) scene.Member {
	sheet := v.cast("1 " + archetype)[0].Sheet.Try(func(b *character.Build) {
		b.Name = filepath.Base(name)
		edit(b)
	})
	require.NoError(v, model.Save(v.path(name+model.Extension), sheet.Build))
	return scene.Member{Side: scene.Foes, Sheet: sheet, File: name + model.Extension}
}

func (v *village) scene(title string, edit func(*scene.Scene), members ...scene.Member) {
	s, err := scene.New(v.rules).Add(members...)
	require.NoError(v, err)
	s = s.Try(func(s *scene.Scene) {
		s.Title = title
		edit(s)
	})
	path := v.path("Bell/" + title + model.SceneExtension)
	require.NoError(v, model.NewFiles(registry).SaveAs(model.NewSceneDocument(s), path))
}

func (v *village) booklet(playersCopy bool) *Booklet {
	adventure, err := model.NewFiles(registry).AdventureReader(v.path("Bell"))(v.Context())
	require.NoError(v, err)
	booklet, err := Adventure{Adventure: adventure, Systems: registry}.Booklet(v.Context(), playersCopy)
	require.NoError(v, err)
	return booklet
}

func (v *village) pdf(booklet *Booklet) string {
	path := filepath.Join(v.TempDir(), "out.pdf")
	_, err := Request{Path: path}.WriteBooklet(v.Context(), booklet)
	require.NoError(v, err)
	return path
}

const marshTalk = "The reeds stand higher than a man, and the planks are rotten wherever the tide has been at them. "

func bell(t *testing.T) *village {
	v := newVillage(t)
	v.person("Town/Aríya", "merchant", func(b *character.Build) {
		b.Ties = []character.Tie{{Kind: "owes", To: "Bo", Secret: true}}
	})
	v.person("Town/Stranger", "farmer", func(*character.Build) {})
	bo := v.person("Bell/Bo", "artisan", func(b *character.Build) { b.GMNotes = "Fears [[Fight 2|the end]]." })
	v.write("Bell/Background.md", "Ask [[Aríya]], not [[Nobody]]. See [[Marsh#Beasts]].\n\n"+
		strings.Repeat(strings.Repeat(marshTalk, 4)+"\n\n", 14)+"> [!players] A letter\n> Come at dusk.")
	v.write("Bell/Marsh.md", "## Beasts\n\n| d6 | Who |\n|-|-|\n| 1-3 | 1 wolf |\n| 4-6 | Fog |")
	v.scene("Fight 1", func(s *scene.Scene) {
		s.Notes = "Mist, 2*3*4."
		s.Secrets = "Paid by [[Aríya]]."
		s.Treasure = "A copper key"
	}, slices.Concat(v.party, v.cast("4 guards"), []scene.Member{bo})...)
	v.scene("Fight 2", func(*scene.Scene) {}, append(v.cast("2 wolves"), bo)...)
	return v
}

// pageWith finds the page, from 1, on which a text stands in the font of headings and above a size.
func pageWith(t *testing.T, pages []*page.Page, heading string, size float64) (numbers []int) {
	for i, p := range pages {
		for _, text := range p.Texts {
			if text.String == heading && text.Font == page.Heading && text.Size > size {
				numbers = append(numbers, i+1)
			}
		}
	}
	require.NotEmpty(t, numbers, heading)
	return numbers
}

func headingsThatBegin(pages []*page.Page, start string) (count int) {
	for _, p := range pages {
		for _, text := range p.Texts {
			if text.Font == page.Heading && strings.HasPrefix(text.String, start) {
				count++
			}
		}
	}
	return count
}

func TestABookletHasTheWholeAdventure(t *testing.T) {
	v := bell(t)
	booklet := v.booklet(false)
	for _, paper := range []Paper{A4, Letter} {
		preview := booklet.Preview(paper)
		assert.Empty(t, preview.Warnings)
		pages := preview.pages
		for _, p := range pages {
			checkBounds(t, p)
		}
		text := allText(pages...)
		for _, wanted := range []string{
			fmt.Sprintf("Ask Aríya (p. %d) , not Nobody.", pageWith(t, pages, "Aríya", 0)[0]),
			fmt.Sprintf("Beasts (p. %d)", pageWith(t, pages, "Beasts", 0)[0]),
			fmt.Sprintf("the end (p. %d)", pageWith(t, pages, "Fight 2", 0)[0]),
			fmt.Sprintf("Scene 2: Fight 2 %d", pageWith(t, pages, "Fight 2", 0)[0]),
			"Mist, 2*3*4.", "A copper key", "4 × Guard", "Aríya owes Bo (hidden from players).",
			"All the fights in a row", "Danger",
		} {
			assert.Contains(t, text, wanted)
		}
		assert.Regexp(t, `1 wolf Easy, \d+%`, text)
		assert.Len(t, regexp.MustCompile(`The party's chance to win is [<>\d.]+%`).FindAllString(text, -1), 2)
		assert.NotContains(t, text, "Stranger")
		assert.Len(t, pageWith(t, pages, "Wolf", 0), 1)
		assert.Equal(t, 1, headingsThatBegin(pages, "Guard: "), "the guards share a stat block")
		assert.Len(t, pageWith(t, pages, "Bo", 0), 2, "once in the who's who, and once as a stat block")
		assert.Equal(t, "A letter Come at dusk. "+strconv.Itoa(len(pages)), allText(pages[len(pages)-1]))
		assert.Equal(t, 1, len(pages)%2, "so the handout is on the back of no page of the GM's")
	}
	checkDestinations(t, v.pdf(booklet), booklet.Preview(A4).pages)
}

// checkDestinations reads back from a PDF where its bookmarks and its links lead.
func checkDestinations(t *testing.T, path string, pages []*page.Page) {
	type outline struct {
		Title string
		Page  int `json:"destpageposfrom1"`
		Kids  []outline
	}
	var read struct{ Outlines []outline }
	require.NoError(t, json.Unmarshal([]byte(run(t, "qpdf", "--json", "--json-key=outlines", path)), &read))
	require.Len(t, read.Outlines, 8)
	for _, top := range read.Outlines[:7] {
		assert.Equal(t, []int{top.Page}, pageWith(t, pages, top.Title, 20))
		for _, kid := range top.Kids {
			assert.Contains(t, pageWith(t, pages, kid.Title, 0), kid.Page)
		}
	}
	html := run(t, "pdftohtml", "-stdout", "-i", path)
	references := regexp.MustCompile(`<a href="[^"#]*#(\d+)">[^<]*p\.(?:&#160;| )(\d+)`).FindAllStringSubmatch(html, -1)
	require.Greater(t, len(references), 10)
	for _, reference := range references {
		assert.Equal(t, reference[2], reference[1])
	}
}

func TestNoHeadingIsStrandedAndNoPageNearlyEmptyWhateverTheLength(t *testing.T) {
	v := newVillage(t)
	writePicture(t, v.path("Bell/map.png"), 60, 50)
	for length := 1; length < 60; length += 3 {
		for i := range 3 {
			passage := "## A heading\n\n" + strings.Repeat(marshTalk, 1+(length+i)%7) + "\n\n"
			text := strings.Repeat(passage, 1+length/4) + []string{"", "## A heading\n\n![[map.png]]\n\n"}[i%2]
			v.write(fmt.Sprintf("Bell/Note %d.md", i), text+passage)
		}
		pages := v.booklet(false).Preview([]Paper{A4, Letter}[length%2]).pages
		for i, p := range pages {
			checkBounds(t, p)
			assert.True(t, len(p.Texts) > 12 || p.Pictures != nil, "page %d at length %d", i+1, length)
			for _, heading := range p.Texts {
				isBelow := func(x, y float64) bool { return y > heading.Y && y < heading.Y+60 && x >= heading.X-1 }
				isFollowed := slices.ContainsFunc(p.Pictures, func(c page.Picture) bool { return isBelow(c.X, c.Y) }) ||
					slices.ContainsFunc(p.Texts, func(text page.Text) bool {
						return text.Font != page.Bold && isBelow(text.X, text.Y) && text.X < heading.X+20
					})
				if heading.String == "A heading" && heading.Font == page.Heading {
					assert.True(t, isFollowed, "page %d at length %d", i+1, length)
				}
			}
		}
	}
}

func TestAbsurdNotesStayOnTheBookletsPages(t *testing.T) {
	v := newVillage(t)
	markers := 0
	for name, text := range absurdNotes() {
		v.write("Bell/"+name+".md", text)
		markers += strings.Count(text, marker)
	}
	pages := v.booklet(false).Preview(Letter).pages
	for _, p := range pages {
		checkBounds(t, p)
	}
	assert.GreaterOrEqual(t, strings.Count(allText(pages...), marker), markers)
}

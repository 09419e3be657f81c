package shell

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/scene"
)

func TestScenesAreAddedInARowWithThePartyAndKeepTheirOrder(t *testing.T) {
	u := newUser(t)
	u.campaignWith(map[string]string{
		"Party/ann.tsmith": `{"format": 2, "system": "yags", "edition": 2, "name": "Ann"}`,
	})
	u.newAdventure()
	u.Types("Salt\n")
	for _, name := range []string{"Gate", "Cellar"} {
		u.Press("Add a scene…")
		u.Sees("Type a name")
		u.Types(name + "\n")
		u.Sees(name + "|×|")
		assert.Equal(t, u.path("c/Salt/"+name+".tscene"), u.current.document().Path())
		assert.False(t, u.current.document().Modified())
		u.Types("2 wolves\n")
		u.Sees("Wolf 2")
		assert.Equal(t, "Ann", u.current.(*sceneTab).Scene().On(scene.Party)[0].Name())
	}
	u.Press("Show the adventure")
	u.Sees("2 scenes")
	u.Shows("Gate|2 × Wolf|")
	outline, err := u.files.NewestOutline(u.path("c/Salt"))
	require.NoError(t, err)
	assert.Equal(t, "Gate", outline.Parts[0].Title())
}

// writeNotes adds notes of about 2 kB, in folders of a hundred. Their words are drawn from the manual.
func writeNotes(b *testing.B, campaign string, count int) {
	guide, err := os.ReadFile("../../../docs/scenes.md")
	require.NoError(b, err)
	vocabulary := append(strings.Fields(string(guide)), "warrior", "Aríya")
	random := rand.New(rand.NewPCG(1, 1))
	for i := range count {
		var text strings.Builder
		for text.Len() < 2000 {
			text.WriteString(vocabulary[random.IntN(len(vocabulary))] + " ")
		}
		folder := filepath.Join(campaign, fmt.Sprint("Notes ", i/100))
		require.NoError(b, os.MkdirAll(folder, 0o755))
		path := filepath.Join(folder, fmt.Sprint("Note ", i, model.NoteExtension))
		require.NoError(b, os.WriteFile(path, []byte(text.String()), 0o644))
	}
}

// BenchmarkSearchWithNotes compares 5,000 characters and 2,000 notes with the same characters alone.
func BenchmarkSearchWithNotes(b *testing.B) {
	const characters, notes = 5000, 2000
	folder := populate(b, characters)
	read := func() (library *model.Library, took float64) {
		start := time.Now()
		library, err := model.ReadLibrary(b.Context(), registry, folder)
		require.NoError(b, err)
		return library, time.Since(start).Seconds()
	}
	u := newUser(b)
	u.Open(b.TempDir())
	u.files.Unwatch()
	alone, loadAlone := read()
	writeNotes(b, folder, notes)
	withNotes, load := read()
	keyIn := func(library *model.Library) float64 {
		const search = "warrior sw"
		u.campaign.SetLibrary(library)
		return seconds(1, func() {
			for typed := range search {
				u.campaign.Search.SetText(search[:typed+1])
			}
		}) / float64(len(search))
	}
	var keys, keysAlone []float64
	for range 9 { // in turn, so that a busy moment weighs on both sides alike
		keys = append(keys, keyIn(withNotes))
		keysAlone = append(keysAlone, keyIn(alone))
	}
	b.ReportMetric(slices.Min(keys)/slices.Min(keysAlone), "key-with-notes/without")
	b.ReportMetric(load/loadAlone, "load-with-notes/without")
	b.ReportMetric(slices.Min(keys)*1000, "ms/key")
}

func TestAnAdventureListsItsPeopleAndATableSaysWhomTheGameLacks(t *testing.T) {
	u := newUser(t)
	u.campaignWith(map[string]string{
		"Tomb/a.tsmith": `{"format": 3, "system": "petal-throne", "edition": 2, "name": "Bo", "factions": ["Guild"],
			"tags": ["party"]}`,
		"Tomb/Road.md": "## Encounters\n|d2|Who|\n|-|-|\n|1|1d4 ogres|\n|2|2 ogres|\n" +
			"## Finds\n|d4|What|\n|-|-|\n|1-4|12 kaitars|\n",
	})
	u.showAdventure(u.path("c/Tomb"))
	u.Sees("Characters in this adventure|Bo|Guild|")
	u.Open(u.path("c/Tomb/Road.md"))
	u.Sees("The game has no creature or archetype called “ogres”.")
	u.Press("Roll d4")
	u.Sees("Give to the party")
}

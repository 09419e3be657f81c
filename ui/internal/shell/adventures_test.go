package shell

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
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
		u.Sees("What is it called?")
		u.Types(name + "\n")
		u.Sees(name + "|×|")
		assert.Equal(t, u.path("c/Salt/"+name+".tscene"), u.current.document().Path())
		assert.False(t, u.current.document().Modified())
		u.Types("2 wolves\n")
		u.Sees("Wolf 2")
		assert.Equal(t, "Ann", u.current.(*sceneTab).Scene().On(scene.Party)[0].Name())
	}
	u.Press("Back to the adventure")
	u.Sees("2 scenes")
	u.Shows("Gate|2 Wolf|")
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
	measure := func() (load, key float64) {
		u := newUser(b)
		defer u.files.Unwatch()
		start := time.Now()
		u.Open(folder)
		for !u.campaign.Library().IsRead() {
			(<-u.Queue)()
		}
		load = time.Since(start).Seconds()
		const search = "warrior sw"
		return load, seconds(2, func() {
			for typed := range search {
				u.campaign.Search.SetText(search[:typed+1])
			}
		}) / float64(len(search))
	}
	measure() // which compiles the games
	loadAlone, keyAlone := measure()
	writeNotes(b, folder, notes)
	load, key := measure()
	b.ReportMetric(key/keyAlone, "key-with-notes/without")
	b.ReportMetric(load/loadAlone, "load-with-notes/without")
	b.ReportMetric(key*1000, "ms/key")
}

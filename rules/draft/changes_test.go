package draft

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// editAtRandom makes one edit of any sort, mostly to an entry that is there.
func editAtRandom(d *Draft, random *rand.Rand) *Draft {
	pick := func(among ...string) string { return among[random.IntN(len(among))] }
	kind := pick("score", "value", "skill", "item", "budget", "list", "archetype")
	ids := append(d.IDs(kind), "new"+strconv.Itoa(random.IntN(9)))
	entry := Path{kind, pick(ids...)}
	field := pick("name", "name", "formula", "about", "score", "fields.damage", "kit.0.names")
	key := entry.To(strings.Split(field, ".")...)
	switch random.IntN(12) {
	case 0:
		return d.Without(entry)
	case 1, 2:
		return d.Set(key, Value{})
	case 3:
		next, _ := d.Add(Entry{kind, d.NewID(kind, "Might"), "Might", "about = 'New.'"})
		return next
	case 4:
		return d.Exchange(kind, entry[1], pick(ids...))
	case 5:
		return d.Set(Path{pick("name", "about")}, Text(pick("One", "Two")))
	}
	return d.Set(key, Text(pick("Might", "Wits", "d6", "Hit Points", "# [a]\n", "", "Größe")))
}

// everythingIn writes down all that can be read from a draft.
func everythingIn(d *Draft) (lines []string) {
	for _, kind := range slices.Sorted(maps.Keys(d.ids)) {
		for _, name := range d.NamesOf(kind) {
			lines = append(lines, fmt.Sprint(name, d.assignments(Path{kind, name.ID}), d.AnySets(kind, "about")))
		}
	}
	const formula = "might + wits * hit-points - skill-ranks-left + new1"
	return append(lines, fmt.Sprint(d.Edition(), d.Names(""), d.Shown(formula), d.Text(Path{"name"})))
}

func TestAnEditedDraftIsTheSameAsOneReadAfreshFromItsText(t *testing.T) {
	starter := registry.Starter("classes-and-levels")
	house, err := OfHouseRules(starter, "")
	require.NoError(t, err)
	drafts := []*Draft{
		house,
		game(t, Copy(starter)),
		game(t, strings.ReplaceAll(torch, "\n", "\r\n")),
		game(t, torch+"\n[edition.2]\nvalue.grit.formula = 9\n"),
		game(t, "value.a.name = 'A'\nvalue.b.name = 'B'\nvalue.a.formula = 1\nscore = {c.name = 'C', d.name = 'D'}"),
	}
	for seed, d := range drafts {
		earlier := []string{d.String()}
		for step := range uint64(200) {
			fresh, err := d.read(d.String())
			require.NoError(t, err)
			require.Equal(t, everythingIn(fresh), everythingIn(d), d.String())

			d = editAtRandom(d, rand.New(rand.NewPCG(uint64(seed), step)))
			require.Equal(t, editAtRandom(fresh, rand.New(rand.NewPCG(uint64(seed), step))).String(), d.String())
			earlier = append(earlier, d.String())
			if step%10 == 9 { // as Undo does
				d, err = d.With(earlier[len(earlier)-3])
				require.NoError(t, err)
			}
		}
	}
}

func TestDifferencesNameTheKeysAndNotTheOrder(t *testing.T) {
	before := game(t, torch)
	after := before.Set(Path{"value", "grit", "formula"}, Figure("1")).Without(Path{"group", "stat", "min"})
	assert.Equal(t, []Path{{"value", "grit", "formula"}, {"group", "stat", "min"}}, after.Differences(before))
	assert.True(t, after.HasEntriesOf(before))

	exchanged := before.Exchange("value", "cv", "grit")
	assert.Empty(t, exchanged.Differences(before))
	assert.False(t, exchanged.HasEntriesOf(before))
}

func TestEditingEachEntryAloneGivesTheTextThatEditingInTurnDoes(t *testing.T) {
	edit := func(d *Draft, entry Path) *Draft {
		return d.Set(entry.To("name"), Text(entry[1])).Without(entry.To("formula")).Set(entry.To("about"), Text("New."))
	}
	entries := []Path{{"score", "might"}, {"value", "grit"}}
	d := game(t, torch)
	assert.Equal(t, edit(edit(d, entries[0]), entries[1]).String(), d.EditEach(entries, edit).String())
}

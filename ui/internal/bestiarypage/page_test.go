package bestiarypage

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/bestiary"
	"traitsmith/rules/systems"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

var registry = systems.All()

const (
	tombs       = "petal-throne.tombs.collection.toml"
	myCreatures = "petal-throne.my-creatures.collection.toml"
)

const tombsText = `[archetype.titan]
name = "Titan"
stat-block = true
money = 7
set = { health = 900, protection = 8 }
items = [{ list = "weapons", name = "Fist", attack = 20, damage = 30 }]
notes = ["It sleeps under the hill."]

[archetype.gnat]
name = "Gnat"
stat-block = true
set = { health = 1 }
items = [{ list = "weapons", name = "Sting", attack = 1, damage = 1 }]
`

type gm struct {
	*uitest.User
	*Page
	folder   string
	imported []*rules.RuleSet
}

func ann(keys string) string {
	return `{"format": 2, "edition": 2, "system": "petal-throne", "stage": "play", "name": "Ann", "tags": ["party"],
		"scores": {"strength": 6, "dexterity": 6, "willpower": 6}` + keys + `}`
}

func newGM(t *testing.T, texts map[string]string) *gm {
	g := &gm{folder: t.TempDir()}
	for name, text := range texts {
		require.NoError(t, os.WriteFile(filepath.Join(g.folder, name), []byte(text), 0o644))
	}
	files := model.NewFiles(registry)
	require.NoError(t, files.Watch(g.folder, func(*model.Library) {}))
	t.Cleanup(files.Unwatch)
	g.User = uitest.Show(t, func() kit.Object {
		g.Page = New(Host{
			Files:  files,
			Games:  func() []*rules.RuleSet { return files.Library().Games(registry) },
			Import: func(rs *rules.RuleSet) { g.imported = append(g.imported, rs) },
		})
		return g.Container
	})
	t.Cleanup(g.Hide)
	g.Until("the library", func() bool { return files.Library().IsRead() })
	g.Show("", "")
	g.Until("the creatures", func() bool { return g.shelf != nil })
	g.TakeKeyboard()
	return g
}

func newUsualGM(t *testing.T) *gm {
	return newGM(t, map[string]string{"Ann" + model.Extension: ann(""), tombs: tombsText})
}

func (g *gm) listed() (names []string) {
	for _, c := range g.list.Items() {
		names = append(names, c.Name)
	}
	return names
}

func (g *gm) awaitSelected(name string) {
	g.Until(name, func() bool { return !kit.DialogOpen() && g.reader.shown != nil && g.reader.shown.Name == name })
}

func (g *gm) read(name string) string {
	data, _ := os.ReadFile(filepath.Join(g.folder, name))
	return string(data)
}

func TestCreaturesAreSearchedFilteredAndSortedByThreat(t *testing.T) {
	g := newUsualGM(t)
	assert.Equal(t, []string{"Giant beetle", "Giant serpent", "Gnat", "Great cat", "Titan", "Wolf"}, g.listed())
	g.Types("under the HILL")
	assert.Equal(t, []string{"Titan"}, g.listed())
	g.Sees("Even one is too strong for the party")
	g.Shows("Attack 20")

	g.filters.clear()
	g.Press("By name")
	g.Types("weak\n")
	g.Sees("comes from simulated fights")
	assert.Equal(t, "Gnat", g.listed()[0])

	g.Press("From all sources")
	g.Types("tombs\n")
	assert.Equal(t, []string{"Gnat", "Titan"}, g.listed())
	g.Press("Any level of danger")
	g.Types("beats\n")
	assert.Equal(t, []string{"Titan"}, g.listed())

	g.Show("", "wolf")
	g.awaitSelected("Wolf")
	g.Press("Paste or import")
	assert.Equal(t, "petal-throne", g.imported[0].ID)
}

func TestResultsAreKeptUntilTheCreatureOrThePartyChanges(t *testing.T) {
	g := newUsualGM(t)
	g.Sees("comes from simulated fights")
	awaitedAfter := func(name, text string) (names []string) {
		require.NoError(t, os.WriteFile(filepath.Join(g.folder, name), []byte(text), 0o644))
		g.Show("", "gnat")
		g.Hide()
		g.Until("the reading", func() bool { return g.wanted == "" })
		assert.Nil(t, g.weigher().weighing, "a hidden page rests")
		for _, c := range g.shelf.creatures {
			if g.weigher().awaits(c) {
				names = append(names, c.Name)
			}
		}
		return names
	}
	assert.Empty(t, awaitedAfter("Ann"+model.Extension, ann(`, "lost": {"health": 3}`)))
	assert.Equal(t, []string{"Titan"}, awaitedAfter(tombs, strings.Replace(tombsText, "900", "9", 1)))
	assert.Len(t, awaitedAfter("Ann"+model.Extension, ann(`, "set": {"health": 99}`)), 6)
}

func TestInALongListTheSelectedAndTheVisibleAreWeighedFirst(t *testing.T) {
	var text strings.Builder
	const entry = "[archetype.a%d]\nname = \"A %[1]d\"\nstat-block = true\nset = { health = 90 }\n"
	for number := range 300 {
		fmt.Fprintf(&text, entry, number)
	}
	g := newGM(t, map[string]string{"Ann" + model.Extension: ann(""), tombs: text.String()})
	g.Show("", "a250")
	g.awaitSelected("A 250")
	assert.Equal(t, "A 250", g.weigher().weighing.Name)
	g.Until("those in view", func() bool { return !slices.ContainsFunc(g.inView(), g.weigher().awaits) })
	inTheMiddle := func(c *bestiary.Creature) bool { return c.ID == "a125" }
	assert.True(t, g.weigher().awaits(g.shelf.creatures[slices.IndexFunc(g.shelf.creatures, inTheMiddle)]))
}

func TestThePageSaysWhyNothingIsWeighedAndWhereAMistakeIs(t *testing.T) {
	g := newGM(t, map[string]string{tombs: strings.Replace(tombsText, "health = 1 ", "helth = 1 ", 1)})
	g.Sees("The campaign has no party for this game")
	g.Shows(tombs + ": line 12")
	assert.Contains(t, g.listed(), "Titan")
	assert.NotContains(t, g.listed(), "Gnat")
}

func TestANewBeastIsTypedInAndBadInputLosesNothing(t *testing.T) {
	g := newUsualGM(t)
	g.Press("New creature")
	g.Types("Marsh beast")
	g.Fills("Health|", "lots")
	g.Fills("Weapon or attack", "Bite\t9\t\t4\n")
	g.Shows("Health: “lots” cannot be read")
	g.Types("⎋")
	g.Press("Keep editing")
	g.Fills("Health|", "30")
	g.Press("Add…")
	g.Types("one-off\nStench\tAll near it retch.\n")
	g.awaitSelected("Marsh beast")
	g.Shows("Damage ×4")
	g.Shows("All near it retch.")
	g.Sees("The unhurt party's chance to win is")
	assert.Contains(t, g.read(myCreatures), "[archetype.marsh-beast]")
}

func TestAnEditStaysInItsCollectionAndADeleteAsksFirst(t *testing.T) {
	g := newUsualGM(t)
	g.Types("titan")
	g.Press("Edit")
	g.Fills("Name", "Old one")
	g.Press("Remove")
	g.Press("Save")
	g.awaitSelected("Old one")
	assert.Contains(t, g.read(tombs), "[archetype.titan]\nname = \"Old one\"")
	assert.Contains(t, g.read(tombs), "money = 7")
	assert.NotContains(t, g.read(tombs), "Fist")
	assert.Empty(t, g.read(myCreatures))

	g.Press("Delete")
	g.Press("Keep creature")
	assert.Contains(t, g.read(tombs), "Old one")
	g.Press("Delete")
	g.Press("Delete")
	g.Until("it to go", func() bool { return !slices.Contains(g.listed(), "Old one") })
	assert.NotContains(t, g.read(tombs), "Old one")
}

func TestTheGamesOwnCreatureIsEditedAndCopiedIntoACollection(t *testing.T) {
	g := newUsualGM(t)
	g.Types("wolf")
	g.Press("Edit")
	g.Fills("Name", "Grey wolf\n")
	g.awaitSelected("Grey wolf")
	assert.Contains(t, g.read(myCreatures), "[archetype.wolf]")

	g.Press("Duplicate")
	g.Fills("Name", "Dire wolf")
	g.Fills("Collection", "Wilds\n")
	g.awaitSelected("Dire wolf")
	assert.Contains(t, g.read("petal-throne.wilds.collection.toml"), "[archetype.dire-wolf]")
}

func TestThePageFitsTheLeastWidthThatTheWindowGivesIt(t *testing.T) {
	g := newUsualGM(t)
	assert.LessOrEqual(t, g.MinSize().Width, kit.Em(44))
}

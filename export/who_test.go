package export

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/scene"
)

// townsfolk each owe the next, and hate the one after that in secret.
func townsfolk(t *testing.T) (sheets []*rules.Sheet) {
	const list = "2 artisan, 2 merchant, 2 farmer, 1 servant, 1 scholar, 1 noble, 1 priest, 1 guard, 1 sorcerer"
	for i, m := range newVillage(t).cast(list) {
		sheets = append(sheets, m.Sheet.Try(func(b *character.Build) {
			b.Name = fmt.Sprintf("Person %d", i)
			b.Details["want"] = fmt.Sprintf("Wish %d.", i)
			b.GMNotes = fmt.Sprintf("Secret %d of [[Folder/Bo]].", i)
			b.Notes = "Knows [[Bo|the smith]]"
			b.Factions = []string{"The Reed Clan"}
			b.Ties = []character.Tie{
				{Kind: "hates", To: fmt.Sprintf("Person %d", (i+2)%12), Secret: true},
				{Kind: "owes", To: fmt.Sprintf("Person %d", (i+1)%12), Remark: "400 káitars"},
			}
		}))
	}
	return sheets
}

func TestTwelvePeopleFillOnePageOfTheWhosWho(t *testing.T) {
	town := townsfolk(t)
	for _, paper := range []Paper{A4, Letter} {
		pages := NewPreview(append(town, town[0]), Options{Layout: Who, Paper: paper}).pages
		require.Len(t, pages, 2)
		checkPage(t, pages[0])
		text := allText(pages[0])
		assert.Equal(t, 12, strings.Count(text, "The Reed Clan"))
		for i := range town {
			assert.Contains(t, text, fmt.Sprintf("Motivation Wish %d.", i))
		}
	}
	path, _ := exported(t, "who.md", Options{Layout: Who}, town...)
	const ties = "- **Relationships:** Hates Person 4 (hidden from players). Owes Person 3 (400 káitars). " +
		"Person 0 hates Person 2 (hidden from players). Person 1 owes Person 2 (400 káitars).\n"
	assert.Contains(t, contents(t, path), ties)
}

func TestTooMuchTextForOnePageOfTheWhosWhoFlowsOn(t *testing.T) {
	town := townsfolk(t)
	town[3] = town[3].Try(func(b *character.Build) { b.Details["want"] = strings.Repeat(marker+" ", 9000) })
	pages := NewPreview(town, Options{Layout: Who}).pages
	for _, p := range pages {
		checkPage(t, p)
	}
	assert.Equal(t, 9000, strings.Count(allText(pages...), marker))
}

func TestEveryTownsmansCardHasTheWantAndTheGMsNotes(t *testing.T) {
	town := townsfolk(t)
	for _, paper := range []Paper{A4, Letter} {
		text := allText(NewPreview(town, Options{Layout: Cards, Paper: paper}).pages...)
		for i := range town {
			assert.Contains(t, text, fmt.Sprintf("Motivation Wish %d.", i))
			assert.Contains(t, text, fmt.Sprintf("GM's notes Secret %d of Bo.", i))
		}
	}
}

func TestASheetPrintsTiesAndLinksAsTextAndCarriesThemWhole(t *testing.T) {
	town := townsfolk(t)
	printed := allText(NewPreview(town[:1], Options{}, town...).pages...)
	for _, wanted := range []string{"The Reed Clan", "Person 11 owes Person 0", "Knows the smith", "Secret 0 of Bo."} {
		assert.Contains(t, printed, wanted)
	}
	path, _ := exported(t, "one.pdf", Options{}, town[0])
	reopened, err := model.Load(registry, path)
	require.NoError(t, err)
	assert.Equal(t, town[0].Build.Notes, reopened.Build.Notes)
	assert.Equal(t, town[0].Build.GMNotes, reopened.Build.GMNotes)
	assert.Equal(t, town[0].Build.Ties, reopened.Build.Ties)
}

func TestAScenesTreasureAndLinksPrintAsText(t *testing.T) {
	s := brawl(t, registry.FirstEditions()[0], 2).Try(func(s *scene.Scene) {
		s.Notes = "Ask [[Bo|the smith]]."
		s.Treasure = "A key from [[Loot]]"
	})
	for _, name := range []string{"scene.pdf", "scene.md"} {
		output := unpacked(t, exportedScene(t, name, Options{}, s))
		assert.Contains(t, output, "Ask the smith.")
		assert.Contains(t, output, "A key from Loot")
		assert.NotContains(t, unpacked(t, exportedScene(t, name, Options{PlayersCopy: true}, s)), "A key")
	}
}

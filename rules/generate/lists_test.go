package generate_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/generate"
	"traitsmith/rules/note"
	"traitsmith/rules/systems"
)

// madeWith gives two characters, which between them have both entries of any list of two.
func madeWith(t *testing.T, rs *rules.RuleSet, text string) (first, second *rules.Sheet, lists *generate.Lists) {
	lists = generate.NewLists(rs)
	lists.Read("Setting", note.New(text))
	g := generate.Seeded(rs, 1)
	g.Use(lists)
	first, err := g.Next()
	require.NoError(t, err)
	second, err = g.Next()
	require.NoError(t, err)
	return first, second, lists
}

func TestAListIsReadHoweverAGMWritesIt(t *testing.T) {
	for _, text := range []string{
		"# Clans\n- Red Stone\n- {Blue}",
		"## CLAN:\r\nSome words first.\r\n\r\n1. Red Stone: potters\r\n2. {Blue} (high)\r\n\r\n## Inns\r\n- The Boot",
		"### The clans of the city\n* **Red Stone** make pots\n  * aside\n* [[Spies|{Blue}]] – weavers\n* [ ] more",
		"# Clans\n| d6 | Who | Rank |\n|-|-|-|\n| 1-3 | Red Stone | low |\n| 4+ | {Blue} | high |",
		"# Clans\n| Rank | Clan |\n|-|-|\n| low | Red Stone |\n| high | {Blue} |",
	} {
		a, b, lists := madeWith(t, newestTekumel(t), text)
		clans := []string{a.Build.Details["clan"], b.Build.Details["clan"]}
		assert.ElementsMatch(t, []string{"Red Stone", "{Blue}"}, clans, text)
		assert.Equal(t, "Taken from your notes: 2 clans from Setting.", lists.Used())
		assert.Contains(t, lists.Missing(), "“Gods”")
		assert.NotContains(t, lists.Missing(), "“Clans”")
	}
}

func TestOnlyTheHeadingsOfTheGamesDetailsAndOfFactionsCount(t *testing.T) {
	const text = "# Players\n- Sam\n# Ages\n- The first\n# Appearance\n- Tall\n# Factions\n- The Ferrymen"
	a, _, lists := madeWith(t, newestTekumel(t), text)
	assert.Equal(t, "Taken from your notes: 1 faction from Setting.", lists.Used())
	assert.Equal(t, []string{"The Ferrymen"}, a.Build.Factions)
	assert.Empty(t, a.Build.Details["player"])
}

func TestAGamesOwnExamplesAreDealtBesideTheListed(t *testing.T) {
	const game = "name = \"Mine\"\n[detail.ship]\nname = \"Ship\"\nexamples = [\"{hull}\"]\n" +
		"[names.hull]\nparts = [\"Gull\"]"
	rs, err := systems.All().ReadGame("mine", game)
	require.NoError(t, err)
	a, b, _ := madeWith(t, rs, "# Ships\n- Tern")
	assert.ElementsMatch(t, []string{"Gull", "Tern"}, []string{a.Build.Details["ship"], b.Build.Details["ship"]})
}

package shell

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

const gameFile = "lantern.game.toml"

func exampleGame(t testing.TB, id string) string {
	text, err := os.ReadFile("../../../examples/own-games/" + id + ".game.toml")
	require.NoError(t, err)
	return string(text)
}

// examples gives the characters of the welcome page, by their game.
func (u *user) examples() map[string][]*rules.Sheet {
	examples := map[string][]*rules.Sheet{}
	for game, builds := range u.welcome.examples() {
		for _, build := range builds {
			sheet, err := registry.Evaluate(build)
			require.NoError(u.T, err)
			examples[game] = append(examples[game], sheet)
		}
	}
	return examples
}

// withOwnGames adds generated characters of the example games to the built-in examples.
func (u *user) withOwnGames() map[string][]*rules.Sheet {
	examples := u.examples()
	for _, id := range []string{"lantern", "barrows"} {
		rs, err := registry.ReadGame(id, exampleGame(u.T, id))
		require.NoError(u.T, err)
		examples[id] = []*rules.Sheet{newCast(u.T, rs)()}
	}
	return examples
}

func TestAGameOfOnesOwnIsMadeCheckedAndExported(t *testing.T) {
	u := newUser(t)
	u.campaignWith(map[string]string{gameFile: exampleGame(t, "lantern")})
	u.Press("Show the Welcome page")
	u.Sees("Your own games")
	u.create("Lantern", "Bo")
	u.page("Stats")
	u.Types("4")
	u.page("Gifts")
	u.Types("hardy\n")
	u.Shows("(Might 4 + Heart 1) × 2 + (Wits 1 ÷ 2, rounded up) + Hardy bonus 3")
	u.menu("Rolls")
	u.Sees("41.7%")
	u.menu("Export")
	assert.Contains(t, u.exported(), "Grit 14")
}

func TestAChangeToTheGamesFileWaitsForTheGMAndAMistakeChangesNothing(t *testing.T) {
	u := newUser(t)
	game := exampleGame(t, "lantern")
	u.campaignWith(map[string]string{gameFile: game})
	u.Press("Show the Welcome page")
	u.Sees("Your own games")
	u.create("Lantern", "Bo")

	u.write("c/"+gameFile, strings.Replace(game, "(4 + might)", "(4 + mihgt)", 1))
	u.Sees(`Did you mean "might"?`)
	assert.NotContains(t, uitest.Shown(kit.Front()), "differs from the campaign's")

	u.write("c/"+gameFile, strings.Replace(game, "(4 + might)", "(9 + might)", 1))
	u.Sees("copy of Lantern differs from the campaign's")
	assert.Equal(t, 5, u.Current().Sheet().Value("pace").Number)
	u.Press("Compare")
	u.Shows("Pace from 5 to 10")
	u.Press("Use the campaign's rules")
	assert.Equal(t, 10, u.Current().Sheet().Value("pace").Number)
}

func TestAFriendsGameIsAddedByOpeningIt(t *testing.T) {
	u := newUser(t)
	u.campaignWith(nil)
	u.Open(u.write("mail/"+gameFile, exampleGame(t, "lantern")))
	u.Press("Show the Welcome page")
	u.Sees("Your own games")
	assert.Equal(t, exampleGame(t, "lantern"), u.read("c/"+gameFile))
}

func TestACampaignMovesWithItsHouseRulesAndItsOpenTabs(t *testing.T) {
	const strong = `{"format": 1, "system": "yags", "name": "%s", "scores": {"will": 5},
		"house-rules": ["edition = 1", "cost.attribute-scores.steps = [-3, 0, 3, 4]"]}`
	u := newUser(t)
	u.campaignWith(map[string]string{"a.tsmith": fmt.Sprintf(strong, "Ann"), "b.tsmith": fmt.Sprintf(strong, "Bo"),
		houseFile: "edition = 1 # ours\ncost.attribute-scores.steps = [-3, 0, 3, 4]\n"})
	u.Open(u.path("c/a.tsmith"))
	u.menu("Update Old Characters")
	u.Sees("Move 2 characters of YAGS to edition 2?")
	u.Shows("If you use the edition's rules instead: Points left from 6 to 2.")
	u.Press("Move, and use the edition's rules")
	u.Until("the move", func() bool { return strings.Contains(u.read("c/b.tsmith"), `"edition": 2`) })
	u.Idle()
	assert.Equal(t, "edition = 2 # ours\n", u.read("c/"+houseFile))
	assert.Equal(t, 2, u.Current().Sheet().Value("points-left").Number)
	assert.Equal(t, fmt.Sprintf(strong, "Bo"), u.read("c/.trash/b.tsmith"))
	assert.Equal(t, fmt.Sprintf(strong, "Ann"), u.read("c/.trash/a.tsmith"))
}

func TestTheRollerUsesTheOpenCharactersNames(t *testing.T) {
	u := newUser(t)
	u.Open(u.write("a.tsmith", ann))
	u.menu("Roll Dice")
	u.Types("2d6 + wil")
	u.Shows(`Did you mean "will"?`)
	u.Types("l")
	u.Sees("58.3%")
	u.Shows("Average: 10.00")
	u.Types("\n")
	assert.Regexp(t, `\d+ \(2d6: \d, \d\) \+ Will 3`, uitest.Shown(kit.Front()))
}

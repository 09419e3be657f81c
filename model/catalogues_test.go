package model_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/model/modeltest"
	"traitsmith/resources"
	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/edition"
	"traitsmith/rules/fight"
	"traitsmith/rules/generate"
)

const starter = "classes-and-levels"

func generated(t testing.TB, rs *rules.RuleSet, archetype string) *rules.Sheet {
	cast, err := generate.New(rs, generate.Brief{Archetype: archetype, Seed: 1})
	require.NoError(t, err)
	sheet, err := cast.Next()
	require.NoError(t, err)
	return sheet
}

// figures is all that must be the same wherever a character is opened.
func figures(s *rules.Sheet) string {
	var values []string
	for _, value := range s.Values {
		values = append(values, value.Def.ID+" "+value.Text()+" "+value.Working.String())
	}
	return fmt.Sprint(values, fight.Table(s), s.Problems)
}

func alone(t *testing.T, s *rules.Sheet) (reopened *rules.Sheet, file string) {
	data, err := model.Encode(s.Build)
	require.NoError(t, err)
	reopened, err = model.Parse(registry, data)
	require.NoError(t, err)
	return reopened, string(data)
}

func TestAWizardOfAVastGameIsASmallFileThatOpensAloneWithTheSameValues(t *testing.T) {
	campaign := t.TempDir()
	game, err := model.LoadGame(registry, write(t, campaign, "vast.game.toml", modeltest.VastGame(800)))
	require.NoError(t, err)
	wizard := generated(t, game, "wizard")
	reopened, file := alone(t, wizard)
	assert.Less(t, len(file), 40_000)
	assert.Equal(t, figures(wizard), figures(reopened))
	assert.NotRegexp(t, `archetype\.|names\.|power\.|examples`, file)
	assert.Len(t, reopened.Rules.Items.All(), len(wizard.Build.Items)+1, "its own, and everyone's fists")

	atHome, err := model.Load(registry, write(t, campaign, "tower/wizard.tsmith", file))
	require.NoError(t, err)
	assert.Same(t, game, atHome.Rules)
}

func TestEveryKindOfCharacterOpensAloneAsItWas(t *testing.T) {
	const house = `
		item.pike = { name = "Pike", list = "gear", fields = { notes = "Long" } }
		archetype.horror = { name = "Horror", stat-block = true, kit = [{ list = "gear", names = ["pike"] }] }`
	barrows, err := model.LoadGame(registry, "../examples/own-games/barrows.game.toml")
	require.NoError(t, err)
	for _, book := range slices.Concat(registry.FirstEditions(), registry.Starters(), []*rules.RuleSet{barrows}) {
		for edition := 1; edition <= book.Editions(); edition++ {
			rs, err := book.InEdition(edition)
			require.NoError(t, err)
			rs, err = rs.With(house)
			require.NoError(t, err, book.Name)
			for _, archetype := range rs.Archetypes.IDs() {
				made := generated(t, rs, archetype)
				reopened, file := alone(t, made)
				require.Equal(t, figures(made), figures(reopened), "%s %d %s", book.Name, edition, archetype)
				require.NotContains(t, file, "archetype.")
				require.Equal(t, archetype == "horror", strings.Contains(file, "Pike"))
				require.True(t, model.Follows(reopened, rs))
			}
		}
	}
}

func TestAnEditionThatOnlyAddsCataloguesIsStillThere(t *testing.T) {
	game, err := registry.ReadGame("bare", `item.rope = { name = "Rope", list = "gear" }
		edition.2.item.pole = { name = "Pole", list = "gear" }`)
	require.NoError(t, err)
	second, err := game.InEdition(2)
	require.NoError(t, err)
	reopened, _ := alone(t, second.NewCharacter())
	assert.Equal(t, 2, reopened.Rules.Edition)
}

const (
	sword = `item.sword = { name = "Sword", list = "gear", fields = { notes = "Sharp" } }` + "\n"
	rope  = `item.rope = { name = "Rope", list = "gear" }` + "\n"
)

// swordsman is saved in a campaign of Torch that has a sword.
func swordsman(t *testing.T) (campaign, path string) {
	campaign = t.TempDir()
	write(t, campaign, "torch.game.toml", sword+torch)
	armed := strings.Replace(bareHero, `"name"`, `"items": [{"list": "gear", "id": "sword"}], "name"`, 1)
	path = write(t, campaign, "bo.tsmith", armed)
	sheet, err := model.Load(registry, path)
	require.NoError(t, err)
	require.NoError(t, model.Save(path, sheet.Build))
	return campaign, path
}

func TestOnlyAChangeToItsRulesOrItsOwnItemsSetsACharacterApart(t *testing.T) {
	for game, follows := range map[string]bool{
		rope + sword + torch: true,
		sword + tripled():    false,
		strings.Replace(sword, "Sharp", "Blunt", 1) + torch: false,
		torch: false,
	} {
		campaign, path := swordsman(t)
		changed, err := model.LoadGame(registry, write(t, campaign, "torch.game.toml", game))
		require.NoError(t, err)
		sheet, err := model.Load(registry, path)
		require.NoError(t, err)
		assert.Equal(t, follows, model.Follows(sheet, changed), game)
		assert.Equal(t, 6, sheet.Value("grit").Number)
		assert.Equal(t, "Sharp", sheet.Rules.ItemField(&sheet.Build.Items[0], "notes"))
	}
}

func TestACharacterThatKeepsOlderRulesChoosesFromTheCampaignsCataloguesAsFarAsTheyFit(t *testing.T) {
	campaign, path := swordsman(t)
	const boat = `list.boats.name = "Boats"` + "\n" + `item.punt = { name = "Punt", list = "boats" }` + "\n"
	write(t, campaign, "torch.game.toml", rope+boat+strings.Replace(sword, "Sharp", "Blunt", 1)+tripled())
	document, err := openAs[*model.Document](filesOf(t, campaign), path)
	require.NoError(t, err)
	sheet := document.Sheet()
	assert.Equal(t, []string{"sword", "rope"}, sheet.Rules.Items.IDs())
	assert.Equal(t, "Sharp", sheet.Rules.ItemField(&sheet.Build.Items[0], "notes"))
	assert.Equal(t, 6, sheet.Value("grit").Number)
	assert.False(t, document.Modified())
}

func TestAnOpenCharacterFollowsTheCataloguesWithoutBeingEdited(t *testing.T) {
	campaign, path := swordsman(t)
	files := filesOf(t, campaign)
	document, err := openAs[*model.Document](files, path)
	require.NoError(t, err)
	write(t, campaign, "torch.game.toml", rope+sword+torch)
	files.FollowCatalogues(document)
	assert.NotNil(t, document.Sheet().Rules.Items.Get("rope"))
	assert.False(t, document.Modified())
}

func TestAnItemThatIsWrittenIntoAFileByItsIDIsLookedUpInTheCampaign(t *testing.T) {
	for _, game := range []string{torch, tripled()} {
		campaign, path := swordsman(t)
		write(t, campaign, "torch.game.toml", rope+sword+game)
		withRope := strings.Replace(read(t, path), `"items": [`, `"items": [{"list": "gear", "id": "rope"},`, 1)
		write(t, campaign, "bo.tsmith", withRope)
		sheet, err := model.Load(registry, path)
		require.NoError(t, err)
		assert.Empty(t, sheet.Problems)
		reopened, _ := alone(t, sheet)
		assert.NotNil(t, reopened.Rules.Items.Get("rope"))
	}
}

// wholeWizard carries all of a game that only it has, as version 1.1.0 wrote it.
func wholeWizard(t *testing.T, system string) (folder, path string, game *rules.RuleSet) {
	game, err := registry.ReadGame(system, resources.Starter(starter)+"[archetype.lich]\nname = \"Lich\"")
	require.NoError(t, err)
	whole := generated(t, game, "wizard").Build.Clone()
	whole.Game = game.Game
	folder = t.TempDir()
	path = filepath.Join(folder, "wizard.tsmith")
	require.NoError(t, model.Save(path, whole))
	return folder, path, game
}

func TestAFileThatCarriesAWholeGameKeepsItUnlessItsCampaignHasTheGame(t *testing.T) {
	for _, system := range []string{"own", starter} {
		folder, path, game := wholeWizard(t, system)
		write(t, folder, system+".house-rules.toml", `value.defence.formula = "1"`)
		files := filesOf(t, folder)
		document, err := openAs[*model.Document](files, path)
		require.NoError(t, err)
		sheet := document.Sheet()
		assert.Equal(t, game.Game, sheet.Try(func(b *character.Build) { b.Items = nil }).Build.Game)
		evaluated := files.House(sheet.Rules).Rules.Evaluate(sheet.Build)
		assert.Equal(t, game.Game, evaluated.Build.Game, "under other house rules too")

		write(t, folder, system+".game.toml", resources.Starter(starter))
		files.FollowCatalogues(document)
		assert.Less(t, len(document.Sheet().Build.Game), len(game.Game))
		assert.Equal(t, figures(sheet), figures(document.Sheet()))
	}
}

const lichRules = `"edition = 1", "item.crown.name = \"Crown\"", "item.crown.list = \"gear\"", ` +
	`"archetype.lich.name = \"Lich\""`

func TestHouseRulesThatOnlyACharacterCarriesMoveWithItWhole(t *testing.T) {
	sheet, err := model.Parse(registry, []byte(`{"format": 2, "system": "yags", "house-rules": [`+lichRules+`]}`))
	require.NoError(t, err)
	moved, _, err := edition.Character(sheet, 2, edition.KeepHouseRules)
	require.NoError(t, err)
	assert.Len(t, moved.Build.HouseRules, 4)
}

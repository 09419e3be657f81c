package model_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/model/modeltest"
	"traitsmith/rules/scene"
)

func TestACampaignWorksWithAlmost20000CreaturesAndAsManyItems(t *testing.T) {
	folder := t.TempDir()
	write(t, folder, starter+".game.toml", modeltest.VastGame(19_950))
	files := model.NewFiles(registry)
	game, err := model.FindRules(registry, folder, starter).Book(registry, starter)
	require.NoError(t, err)
	beast := generated(t, game, "beast-19949")

	fight, err := scene.New(game).Add(scene.Member{Sheet: beast})
	require.NoError(t, err)
	scenePath := filepath.Join(folder, "bridge.tscene")
	require.NoError(t, saveAs(model.NewSceneDocument(fight), scenePath))
	assert.Less(t, len(read(t, scenePath)), 50_000)
	reopened, _, err := files.NewestScene(scenePath)
	require.NoError(t, err)
	assert.Equal(t, figures(beast), figures(reopened.Members[0].Sheet))
	assert.True(t, reopened.Rules.Archetypes.Has("beast-7"), "it has the campaign's creatures again")

	wizardPath := filepath.Join(folder, "wizard.tsmith")
	require.NoError(t, model.Save(wizardPath, generated(t, game, "wizard").Build))
	wizard, err := openAs[*model.Document](files, wizardPath)
	require.NoError(t, err)
	playersPath := filepath.Join(t.TempDir(), "wizard.tsmith")
	require.NoError(t, files.Send(wizard, playersPath))
	players, err := model.Load(registry, playersPath)
	require.NoError(t, err)
	assert.True(t, players.Rules.Items.Has("charm-19949"))
	assert.Empty(t, players.Rules.Archetypes.All())
}

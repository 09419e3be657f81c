package model_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/character"
	"traitsmith/rules/history"
	"traitsmith/rules/scene"
)

// staged is a campaign with the saved scene Ambush, whose first member is the character in hero.tsmith.
type staged struct {
	*testing.T
	folder   string
	files    *model.Files
	document *model.SceneDocument
}

func stage(t *testing.T) staged {
	s := sceneOf(t, "petal-throne", "", "warrior", "wolf").Edit(1, func(m *scene.Member) { m.File = "hero.tsmith" })
	c := staged{T: t, folder: t.TempDir(), document: model.NewSceneDocument(s)}
	require.NoError(t, model.Save(c.path("hero.tsmith"), s.Members[0].Sheet.Build))
	c.files = watched(t, c.folder, 1)
	c.files.Add(c.document)
	c.files.IdentifyCast(c.document)
	require.NoError(t, c.files.Save(c.document))
	return c
}

func (c staged) path(name string) string { return filepath.Join(c.folder, filepath.FromSlash(name)) }

func (c staged) moveHero(to string, edit func(*character.Build)) {
	hero, err := model.Load(registry, c.path("hero.tsmith"))
	require.NoError(c, err)
	require.NoError(c, os.Remove(c.path("hero.tsmith")))
	require.NoError(c, os.MkdirAll(filepath.Dir(c.path(to)), 0o777))
	require.NoError(c, model.Save(c.path(to), hero.Try(edit).Build))
	require.Eventually(c, func() bool {
		listings := c.files.Library().Listings
		return len(listings) == 1 && listings[0].Path == c.path(to)
	}, 30*time.Second, 5*time.Millisecond)
}

func (c staged) wound() {
	wound := scene.Event{Changes: []scene.Change{{Who: 1, Lost: map[string]int{"health": 9}}}}
	c.document.Replace(c.document.Scene().Record(wound))
}

func (c staged) settle(next *scene.Scene) *model.Settlement {
	plan, err := c.files.PlanSettlement(c.document, next)
	require.NoError(c, err)
	require.NoError(c, c.files.Settle(plan, func() { c.document.Replace(next) }))
	return plan
}

func TestACharacterIsFollowedByItsIdentityUntilTheFightAndSettledAfterIt(t *testing.T) {
	c := stage(t)
	c.moveHero("Moved/hero.tsmith", func(b *character.Build) { b.Notes = "Changed since" })
	for _, files := range []*model.Files{c.files, model.NewFiles(registry)} {
		followed, notes, err := files.NewestScene(c.document.Path())
		require.NoError(t, err)
		assert.Empty(t, notes)
		assert.Equal(t, "Moved/hero.tsmith", followed.Members[0].File)
		assert.Equal(t, "Changed since", followed.Members[0].Sheet.Build.Notes)
	}

	c.wound()
	begun, _ := c.files.WithNewestCast(c.document, c.document.Scene())
	assert.Same(t, c.document.Scene(), begun)
	c.settle(begun.End(scene.Ending{KeepsLosses: true}, nil))
	hurt, err := model.Load(registry, c.path("Moved/hero.tsmith"))
	require.NoError(t, err)
	assert.Equal(t, map[string]int{"health": 9}, hurt.Build.Lost)
	assert.Equal(t, "Changed since", hurt.Build.Notes)
	assert.False(t, c.document.Modified())
}

func TestACopyUnderAnotherNameDoesNotStandInForAFileThatIsGone(t *testing.T) {
	c := stage(t)
	c.wound()
	c.moveHero("twin.tsmith", func(b *character.Build) { b.Name = "Twin" })
	twin := read(t, c.path("twin.tsmith"))
	assert.Len(t, c.settle(c.document.Scene().End(scene.Ending{KeepsLosses: true}, nil)).Missing, 1)
	assert.Equal(t, twin, read(t, c.path("twin.tsmith")))
}

func TestAFileThatCannotBeWrittenLeavesTheFightUnendedAndEveryoneAsTheyWere(t *testing.T) {
	c := stage(t)
	c.wound()
	hero := read(t, c.path("hero.tsmith"))
	require.NoError(t, os.Chmod(c.document.Path(), 0o444))
	defer os.Chmod(c.document.Path(), 0o644)
	plan, err := c.files.PlanSettlement(c.document, c.document.Scene().End(scene.Ending{KeepsLosses: true}, nil))
	require.NoError(t, err)
	assert.ErrorContains(t, c.files.Settle(plan, func() { t.Error("the scene went on") }), "read-only")
	assert.Equal(t, hero, read(t, c.path("hero.tsmith")))
}

func TestTheFrozenScenesEndingCanBeTakenBackAndMadeAgain(t *testing.T) {
	campaign := filepath.Join(frozen(t, "format2"), "campaign")
	files := watched(t, campaign, 5)
	document, err := openAs[*model.SceneDocument](files, filepath.Join(campaign, "Ambush.tscene"))
	require.NoError(t, err)
	c := staged{t, campaign, files, document}
	ended := document.Scene()
	path := c.path(ended.Members[0].File)
	before, err := model.Load(registry, path)
	require.NoError(t, err)
	points := before.Rules.Budgets.Get("points")
	before = history.Award(before, points, 1, "2026-12-30", "Ambush").Try(func(b *character.Build) {
		b.Lost = ended.Cost(ended.Members[0]) // as that ending left it, with no event for the wounds
	})
	require.NoError(t, model.Save(path, before.Build))

	plan := c.settle(ended.WithoutEvent(len(ended.Log) - 1))
	assert.Empty(t, plan.Missing)
	without, err := model.Load(registry, path)
	require.NoError(t, err)
	assert.Empty(t, without.Build.Lost)
	assert.Equal(t, before.Value("points-left").Number-ended.Ending().Amount, without.Value("points-left").Number)

	c.settle(document.Scene().End(*ended.Ending(), nil))
	again, err := model.Load(registry, path)
	require.NoError(t, err)
	assert.Equal(t, before.Build.Lost, again.Build.Lost)
	assert.Equal(t, before.Value("points-left").Number, again.Value("points-left").Number)
}

func TestASceneTakesAnItemThatIsNewerThanItself(t *testing.T) {
	c := stage(t)
	write(t, c.folder, "petal-throne.house-rules.toml", rope)
	const rope = `"items": [{"list": "gear", "id": "rope"},`
	withRope := strings.Replace(read(t, c.path("hero.tsmith")), `"items": [`, rope, 1)
	write(t, c.folder, "hero.tsmith", withRope)
	newest, notes, err := c.files.NewestScene(c.document.Path())
	require.NoError(t, err)
	assert.Empty(t, notes)
	assert.NotNil(t, newest.Rules.Items.Get("rope"))

	write(t, c.folder, "petal-throne.house-rules.toml", `value.health.formula = "99"`)
	_, notes, _ = c.files.NewestScene(c.document.Path())
	const note = "The scene's rules differ from the campaign's. Open it in the window to choose which to use."
	assert.Contains(t, notes, note)
}

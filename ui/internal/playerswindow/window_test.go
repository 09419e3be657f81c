package playerswindow

import (
	"math/rand/v2"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/scene"
	"traitsmith/rules/systems"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/uitest"
)

func TestItFollowsAFightInLargeTypeAndLeavesTheGMsWindowInCharge(t *testing.T) {
	rs, err := systems.All().FirstEdition("petal-throne")
	require.NoError(t, err)
	wolves, err := scene.Generate(t.Context(), rs.Newest(), nil, 1, "12 wolf", 1)
	require.NoError(t, err)
	s, err := scene.New(rs.Newest()).Add(wolves...)
	require.NoError(t, err)
	document := model.NewSceneDocument(s.WithCounter(scene.Counter{Name: "Dawn", Segments: 4, IsShown: true}))
	u := uitest.Show(t, kit.Spacer)
	gms := kit.Window()

	var w Window
	w.Follow(document)
	assert.Same(t, gms, kit.Window())
	w.window.Resize(fyne.NewSize(1920, 1080))
	u.Settle()
	assert.Equal(t, "Nothing to show yet|Dawn|", uitest.Shown(w.content))

	document.Replace(document.Scene().Next(rand.New(rand.NewPCG(1, 1))))
	w.Update()
	assert.Contains(t, uitest.Shown(w.content), "|Wolf 12|Unhurt|")
	uitest.Walk(w.content, func(o kit.Object) {
		if text, isText := o.(*kit.Text); isText {
			assert.Greater(t, text.MinSize().Height, float32(36), text.String())
		}
	})
	assert.LessOrEqual(t, w.content.Objects[0].MinSize().Height, w.content.Size().Height)

	w.Release(document)
	assert.Nil(t, w.window)
}

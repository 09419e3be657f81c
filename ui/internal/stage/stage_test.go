package stage

import (
	"math/rand/v2"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/character"
	"traitsmith/rules/scene"
	"traitsmith/rules/systems"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/links"
	"traitsmith/ui/internal/playerswindow"
	"traitsmith/ui/internal/uitest"
)

var registry = systems.All()

// gm works one scene, outside any campaign.
type gm struct {
	*Stage
	*uitest.User
}

// staged shows a scene with a side for each cast list. Its members' ids count from 1.
func staged(t testing.TB, game string, lists ...string) gm {
	rs, err := registry.FirstEdition(game)
	require.NoError(t, err)
	rs, err = rs.InEdition(rs.Editions())
	require.NoError(t, err)
	s := scene.New(rs)
	for side, list := range lists {
		members, err := scene.Generate(t.Context(), rs, nil, side, list, uint64(side))
		require.NoError(t, err)
		s, err = s.Add(members...)
		require.NoError(t, err)
	}
	var g gm
	g.User = uitest.Show(t, func() kit.Object {
		host := Host{Files: model.NewFiles(registry), Characters: func() []*model.Document { return nil }}
		host.Links = links.Links{Files: host.Files, From: func() string { return "" }}
		host.Players = &playerswindow.Window{}
		host.WantWidth = func(float32) {}
		g.Stage = New(model.NewSceneDocument(s), host)
		return kit.Panes(0, kit.Grow(g.Pages.Container), kit.Sized(24, 0, g.Side))
	})
	t.Cleanup(g.Close)
	kit.Window().Resize(fyne.NewSize(1240, 620))
	g.random = rand.New(rand.NewPCG(1, 1))
	g.Pages.Enter(castPage)
	return g
}

// fighting shows a fight in its first turn, in the order of the cast.
func fighting(t testing.TB, game string, lists ...string) gm {
	g := staged(t, game, lists...)
	g.document.Replace(g.scene().Reorder(g.scene().Order(), g.random))
	g.Pages.Enter(runPage)
	g.Settle()
	return g
}

func (g gm) foes() string { return g.scene().List(g.scene().On(1)) }

func (g gm) lastSays() string { return g.scene().Log[len(g.scene().Log)-1].Says }

func (g gm) lost(id scene.ID) map[string]int { return g.scene().Fighter(id).Lost }

func (g gm) shown() string { return strings.ReplaceAll(uitest.Shown(kit.Front()), "\u00a0", " ") }

// withPlayer gives a member a player, so that nothing is chosen for it.
func (g gm) withPlayer(id scene.ID) {
	g.document.Replace(g.scene().Edit(id, func(m *scene.Member) {
		m.Sheet = m.Sheet.Try(func(b *character.Build) {
			b.Name = "Ana"
			b.Details = map[string]string{"player": "P"}
		})
	}))
}

// onRow is a point on a member's row in the list, so many ems from its left edge or, below 0, from its right.
func (g gm) onRow(id scene.ID, ems float32) (point fyne.Position) {
	g.Settle()
	m, _ := g.scene().Member(id)
	list := kit.Window().Canvas().Focused().(kit.Object)
	point = uitest.Corner(list)
	point.Y = g.Within(list, m.Name()+"|").Y
	if ems < 0 {
		point.X += list.Size().Width
	}
	return point.AddXY(kit.Em(ems), 0)
}

package platform

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
)

func TestAWindowAndItsTitleStayOnTheScreen(t *testing.T) {
	for _, on := range []screen{
		{width: 1024, height: 600, density: 1},
		{width: 1920, height: 1000, density: 2},
		{x: -1366, y: 40, width: 1366, height: 728, density: 1},
	} {
		size, x, y := on.fitted(fyne.NewSize(2540, 1340))
		assert.GreaterOrEqual(t, x, on.x)
		assert.GreaterOrEqual(t, y-int(30*on.density), on.y)
		assert.LessOrEqual(t, x+int(size.Width), on.x+on.width)
		assert.LessOrEqual(t, y+int(size.Height), on.y+on.height)
		assert.Greater(t, size.Height, 0.9*float32(on.height))
	}
}

func TestAWindowThatFitsKeepsItsSize(t *testing.T) {
	size, _, _ := screen{width: 1280, height: 720, density: 1}.fitted(fyne.NewSize(1270, 670))
	assert.Equal(t, fyne.NewSize(1270, 670), size)
}

func TestAWindowThatReachesNoScreenIsAnError(t *testing.T) {
	assert.ErrorContains(t, Show(test.NewApp().NewWindow("")), "OpenGL")
}

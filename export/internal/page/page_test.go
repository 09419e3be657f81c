package page

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAnInsertedDrawingIsACopyThatMovesAndScalesWithThePage(t *testing.T) {
	part := Drawing{Pictures: []Picture{{X: 1, Y: 2, W: 3, H: 4}}}
	part.Line(1, 2, 3, 4, Ink, 0.5)
	part.Write(1, 2, body, "Ann")
	part.Write(1, 2, body, "")
	p := Page{Width: 100, Height: 200}
	p.Insert(&part, 10, 20)
	p.Scale(2)

	assert.Equal(t, Page{Width: 200, Height: 400, Drawing: Drawing{
		Shapes:   []Shape{{Kind: Line, X: 22, Y: 44, W: 6, H: 8, Stroke: Ink, Weight: 1}},
		Pictures: []Picture{{X: 22, Y: 44, W: 6, H: 8}},
		Texts:    []Text{{Style: Style{Font: Regular, Size: 20}, X: 22, Y: 44, String: "Ann"}},
	}}, p)
	assert.Equal(t, Text{Style: body, X: 1, Y: 2, String: "Ann"}, part.Texts[0])
}

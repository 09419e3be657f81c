package prose

import (
	"math"

	"fyne.io/fyne/v2/container"

	"traitsmith/ui/internal/kit"
)

// Grid lines up the cells of some rows. It gives its columns widths by the root of their longest texts, so that a short
// one is not squeezed.
type Grid struct{ weights columns }

// NewGrid makes a grid of so many columns.
func NewGrid(count int) Grid { return Grid{make(columns, count)} }

// Count is the number of columns.
func (g Grid) Count() int { return len(g.weights) }

// Row has a cell for each column.
func (g Grid) Row(cells []Cell) kit.Object {
	row := container.New(g.weights)
	for i, cell := range cells {
		g.weights[i] = max(g.weights[i], float32(math.Sqrt(float64(cell.Letters+2))))
		row.Objects = append(row.Objects, cell.Content)
	}
	return row
}

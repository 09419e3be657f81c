package layout

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/export/internal/page"
)

// numbered makes strips 10 high, each with its index as its text.
func numbered(count int) []strip {
	strips := make([]strip, count)
	for i := range strips {
		strips[i].height = 10
		strips[i].Write(0, 10, bodyStyle, strconv.Itoa(i))
	}
	return strips
}

func smallFlow() *flow { return new(PageMaker).newFlow("Ann", 400, 300) }

func textsOf(pages ...*page.Page) (all []string) {
	for _, p := range pages {
		for _, text := range p.Texts {
			all = append(all, text.String)
		}
	}
	return all
}

func TestGluedStripsAreNotParted(t *testing.T) {
	strips := numbered(4)
	assert.Equal(t, 3, fit(strips, 35))
	together(strips[2:]...)
	assert.Equal(t, 2, fit(strips, 35))
	strips[0].resume = numbered(2)
	assert.Equal(t, 1, fit(strips, 35), "a repeated heading takes room")
}

func TestTheLastColumnsAreBalanced(t *testing.T) {
	f := smallFlow()
	f.addInColumns(numbered(10))
	texts := f.page().Texts
	assert.Equal(t, texts[0].X, texts[4].X)
	assert.Greater(t, texts[5].X, texts[4].X)
	assert.Equal(t, texts[0].Y, texts[5].Y)
}

func TestALongBlockFlowsOnInOrderUnderItsHeading(t *testing.T) {
	f := smallFlow()
	f.addInColumns(f.titled("Gear", f.columnWidth(), nil, numbered(60)))
	require.Len(t, f.pages, 2)
	next := 0
	for _, p := range f.pages {
		for _, text := range p.Texts {
			assert.LessOrEqual(t, text.Y, f.height-margin)
			if n, err := strconv.Atoi(text.String); err == nil {
				assert.Equal(t, next, n)
				next++
			}
		}
	}
	assert.Equal(t, 60, next)
	assert.Subset(t, textsOf(f.finish("")[1]), []string{"Ann", "Gear, continued", "Page 2 of 2"})
}

func TestAStripTallerThanAPageDoesNotStopTheFlow(t *testing.T) {
	f := smallFlow()
	strips := numbered(2)
	strips[0].height = 1000
	f.addFullWidth(strips)
	assert.Equal(t, []string{"0", "Ann", "1"}, textsOf(f.pages...))
}

func TestAFittedTextShrinksBeforeItIsCut(t *testing.T) {
	const name = "Ann of the Salt Coast"
	fitted := func(share float64) page.Text {
		var d page.Drawing
		new(PageMaker).writeFitted(&d, cell{width: share * bodyStyle.Width(name), style: bodyStyle, text: name}, 0)
		assert.LessOrEqual(t, d.Texts[0].Width(d.Texts[0].String), share*bodyStyle.Width(name))
		return d.Texts[0]
	}
	assert.Equal(t, bodyStyle, fitted(1).Style)
	assert.Equal(t, name, fitted(0.5).String)
	assert.Equal(t, "Ann of…", fitted(0.2).String)
}

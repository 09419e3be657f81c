package layout

import (
	"math"

	"traitsmith/export/internal/book"
)

// fitting is one way to set a booklet.
type fitting struct {
	zoom     float64
	hasCover bool // the title and the contents have a page to themselves
}

var fittings = []fitting{
	{1, false}, {0.98, false}, {0.96, false}, {0.94, false}, {0.92, false}, {1.03, false}, {1, true}, {0.96, true},
}

// What each flaw counts for, when fittings are compared. A gap of 100 points counts for 100.
const (
	perPage      = 60
	perPercent   = 15 // of zoom
	brokenBox    = 120
	splitScene   = 200
	movedPicture = 200
	emptyPage    = 1500
)

// flawOfGap counts one large gap as worse than several small ones.
func flawOfGap(height float64) float64 { return height * height / 100 }

// bestFitting tries a short booklet a little smaller and larger, for the fewest gaps and the fullest last page.
func (pm *PageMaker) bestFitting(b *book.Book, endsEvenly func(booklet) bool) (best fitting, draft booklet) {
	const mostPages = 24
	fewest := math.Inf(1)
	for _, tried := range fittings {
		set := pm.setBooklet(b, tried, nil)
		flaws := set.flaws + perPage*float64(len(set.pages)) + perPercent*100*math.Abs(1-tried.zoom)
		if len(set.pages) > 1 {
			flaws += emptyPage * math.Pow(max(set.room(), 0)/set.textHeight(), 4)
		}
		if !endsEvenly(set) {
			flaws += emptyPage
		}
		if flaws < fewest {
			fewest = flaws
			best = tried
			draft = set
		}
		if len(draft.pages) > mostPages {
			break
		}
	}
	return best, draft
}

// fitWithoutGap is fit, but it breaks what would rather stay whole if that leaves much of the height empty.
func fitWithoutGap(strips []strip, room float64) int {
	const largestGap, leastLeft = 170, 45
	count := fit(strips, room)
	if count == len(strips) {
		return count
	}
	used := heightOf(strips[0].resume) + heightOf(strips[:count])
	if room-used <= largestGap {
		return count
	}
	for i := count; i < len(strips) && used+strips[i].height <= room; i++ {
		used += strips[i].height
		if strips[i].yields && heightOfGlued(strips[i+1:], leastLeft) >= leastLeft {
			count = i + 1
		}
	}
	return count
}

// heightOfGlued measures the strips that are glued to the first, up to a limit.
func heightOfGlued(strips []strip, limit float64) (height float64) {
	for i := 0; i < len(strips) && height < limit && (i == 0 || strips[i-1].glued); i++ {
		height += strips[i].height
	}
	return height
}

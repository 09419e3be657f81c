package export

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/export/internal/page"
)

func TestPagesLaidOutAheadKeepTheirOrderAndTheirPanic(t *testing.T) {
	var seen []int
	assert.PanicsWithValue(t, "fault", func() {
		for _, done := range prefetched(func(yield func(*page.Page, int) bool) {
			_ = yield(nil, 1) && yield(nil, 2)
			panic("fault")
		}) {
			seen = append(seen, done)
		}
	})
	assert.Equal(t, []int{1, 2}, seen)
}

package export

import (
	"iter"

	"traitsmith/export/internal/page"
)

// prefetched lays out a few pages in advance on another core, while the earlier ones are drawn.
func prefetched(pages iter.Seq2[*page.Page, int]) iter.Seq2[*page.Page, int] {
	type step struct {
		page *page.Page
		done int
	}
	return func(yield func(*page.Page, int) bool) {
		steps := make(chan step, 8)
		stop := make(chan struct{})
		defer close(stop)
		var fault func()
		go func() {
			defer close(steps)
			defer func() {
				if cause := recover(); cause != nil { // it belongs to the caller, who may have work to save
					fault = func() { panic(cause) }
				}
			}()
			for p, done := range pages {
				select {
				case steps <- step{p, done}:
				case <-stop:
					return
				}
			}
		}()
		for s := range steps {
			if !yield(s.page, s.done) {
				return
			}
		}
		if fault != nil {
			fault()
		}
	}
}

package tactics

import "math"

// sample is some measurements of one thing.
type sample struct {
	count        int
	sum, squares float64
}

func (s *sample) add(x float64) {
	s.count++
	s.sum += x
	s.squares += float64(x * x) // rounded here, so that every processor gives the same sum
}

func (s sample) mean() float64 { return s.sum / float64(max(s.count, 1)) }

// error is the standard error of the mean.
func (s sample) error() float64 {
	count := float64(max(s.count, 1))
	return math.Sqrt(max(s.squares/count-float64(s.mean()*s.mean()), 0) / count)
}

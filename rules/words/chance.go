package words

import "fmt"

// WholePercent is for a chance that a simulation has estimated. It never rounds a risk to none, or a hope to certainty.
func WholePercent(chance float64) string {
	switch {
	case chance > 0 && chance < 0.01:
		return "<1%"
	case chance < 1 && chance > 0.99:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}

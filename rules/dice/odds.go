package dice

import "traitsmith/rules/internal/formula"

// Odds is all that a formula can give.
type Odds formula.Odds

// AtLeast is the chance to reach a number.
func (o Odds) AtLeast(number int) (chance float64) {
	for _, outcome := range o.Outcomes {
		if outcome.Number >= number {
			chance += outcome.Chance
		}
	}
	return min(chance, 1)
}

// Bar is the chance of the results from Low to High.
type Bar struct {
	Low, High int
	Chance    float64
}

// Bars charts the odds in so many bars at most, which must be two or more, of one round width. If one for each
// result would be too many, it leaves off the ends that no chart could show.
func (o Odds) Bars(most int) (bars []Bar) {
	const unseen = 0.0005
	shown := o.Outcomes
	span := func() int { return shown[len(shown)-1].Number - shown[0].Number + 1 }
	for tail := shown[len(shown)-1].Chance; span() > most && tail < unseen; tail += shown[len(shown)-1].Chance {
		shown = shown[:len(shown)-1]
	}
	for tail := shown[0].Chance; span() > most && tail < unseen; tail += shown[0].Chance {
		shown = shown[1:]
	}
	first, last := shown[0].Number, shown[len(shown)-1].Number
	lowest := first
	width := 1
	for step := 0; (last-lowest)/width >= most; step++ {
		width = width * []int{4, 5, 4}[step%3] / 2 // 2, 5, 10, 20 and so on
		lowest = first - (first%width+width)%width
	}
	for low := lowest; low <= last; low += width {
		bars = append(bars, Bar{Low: low, High: low + width - 1})
	}
	for _, outcome := range shown {
		bars[(outcome.Number-lowest)/width].Chance += outcome.Chance
	}
	return bars
}

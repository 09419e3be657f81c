package generate

import (
	"math/rand/v2"
	"slices"
)

// Pick chooses an item by weight. It returns the zero value if no weight is above zero.
func Pick[T any](random *rand.Rand, items []T, weight func(T) float64) (picked T) {
	total := 0.0
	for _, item := range items {
		if w := weight(item); w > 0 {
			total += w
			if random.Float64()*total < w {
				picked = item
			}
		}
	}
	return picked
}

// takeOne tries options in a random order, the heavier ones sooner, until one is taken.
// It drops from the list those that were refused.
func (m *Maker) takeOne(options *[]*option, weight func(*option) float64, take func(*option) bool) bool {
	for _, o := range *options {
		o.weight = weight(o)
	}
	for !m.isLate() {
		o := Pick(m.Random, *options, func(o *option) float64 { return o.weight })
		if o == nil || take(o) {
			return o != nil
		}
		*options = slices.DeleteFunc(*options, func(other *option) bool { return other == o })
	}
	return false
}

func (m *Maker) optionsWhere(keep func(*option) bool) []*option {
	return slices.DeleteFunc(slices.Clone(m.options), func(o *option) bool { return !keep(o) })
}

func oneOf[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }

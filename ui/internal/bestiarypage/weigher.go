package bestiarypage

import (
	"context"
	"reflect"
	"slices"

	"traitsmith/rules/bestiary"
	"traitsmith/rules/threat"
	"traitsmith/ui/internal/kit"
)

// result is a creature's threat, or why it has none. Its zero value is one that is still to be worked out.
type result struct {
	isKnown bool
	threat  threat.Threat
	err     error
}

func (r result) isMeasured() bool { return r.isKnown && r.err == nil }

// weigher measures the creatures of one game in the background, one at a time, and keeps the results.
// Use it on the window's goroutine.
type weigher struct {
	scale       *threat.Scale
	unweighable error // why there is no scale
	creatures   []*bestiary.Creature
	results     map[*bestiary.Creature]result

	weighing *bestiary.Creature // nil while it rests
	cancel   context.CancelFunc
}

// set keeps the results of the creatures that have stayed the same, if the party and the rules have too.
func (w *weigher) set(scale *threat.Scale, unweighable error, creatures []*bestiary.Creature) {
	hasSameScale := scale.SameAs(w.scale)
	w.unweighable = unweighable
	if hasSameScale && slices.Equal(creatures, w.creatures) {
		return
	}
	w.stop()
	older := map[string]*bestiary.Creature{}
	for c := range w.results {
		older[c.ID] = c
	}
	kept := map[*bestiary.Creature]result{}
	for _, c := range creatures {
		if old := older[c.ID]; hasSameScale && old != nil && reflect.DeepEqual(old.Archetype, c.Archetype) {
			kept[c] = w.results[old]
		}
	}
	w.scale = scale
	w.creatures = creatures
	w.results = kept
}

func (w *weigher) resultOf(c *bestiary.Creature) result {
	if w.unweighable != nil {
		return result{isKnown: true, err: w.unweighable}
	}
	return w.results[c]
}

func (w *weigher) awaits(c *bestiary.Creature) bool { return !w.resultOf(c).isKnown }

// weigh gives up any other creature for this one.
func (w *weigher) weigh(c *bestiary.Creature, done func()) {
	if w.weighing == c {
		return
	}
	w.stop()
	ctx, cancel := context.WithCancel(context.Background())
	w.weighing = c
	w.cancel = cancel
	scale := w.scale
	kit.Background(func() func() {
		found, err := scale.Measure(ctx, c.Archetype)
		return func() {
			if ctx.Err() != nil {
				return
			}
			w.stop()
			w.results[c] = result{true, found, err}
			done()
		}
	})
}

func (w *weigher) stop() {
	if w.weighing != nil {
		w.cancel()
		w.weighing = nil
	}
}

func (p *Page) weigherOf(system string) *weigher {
	if p.weighers[system] == nil {
		p.weighers[system] = &weigher{}
	}
	return p.weighers[system]
}

func (p *Page) weigher() *weigher { return p.weigherOf(p.game.ID()) }

func (p *Page) stopWeighing() {
	for _, w := range p.weighers {
		w.stop()
	}
}

// weighNext takes the selected creature at once. Otherwise it waits its turn, and then takes those in view, those
// that the search finds, and last the rest.
func (p *Page) weighNext() {
	if !p.isShown || p.shelf == nil {
		return
	}
	w := p.weigher()
	next, isSelected := p.list.Marked()
	if !isSelected || !w.awaits(next) {
		if w.weighing != nil {
			return
		}
		queue := slices.Concat(p.inView(), p.candidates, p.shelf.creatures)
		at := slices.IndexFunc(queue, w.awaits)
		if at < 0 {
			return
		}
		next = queue[at]
	}
	w.weigh(next, func() { p.showResult(next) })
}

package bestiarypage

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules/bestiary"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

func (p *Page) newRow() (kit.Object, func(*bestiary.Creature)) {
	name := kit.Strong("").Limited(1)
	about := kit.Small("").Fixed(1)
	threat := kit.Body("").Trailing()
	at := -1 // the list also makes rows that it only measures
	return kit.Column(0, kit.Row(0.4, kit.Grow(name), threat), about), func(c *bestiary.Creature) {
		if at < 0 {
			at = len(p.inRows)
			p.inRows = append(p.inRows, nil)
		}
		p.inRows[at] = c
		name.Set(c.Title())
		about.Set(cmp.Or(c.About, sourceName(c.Collection)))
		threat.Set(p.briefThreat(c))
	}
}

func (p *Page) briefThreat(c *bestiary.Creature) string {
	switch r := p.weigher().resultOf(c); {
	case p.weigher().unweighable != nil:
		return ""
	case !r.isKnown:
		return words.Ellipsis
	case r.err != nil:
		return "Unknown"
	default:
		return r.threat.Brief()
	}
}

// inView lists from the top the creatures that the list has rows for.
func (p *Page) inView() []*bestiary.Creature {
	return slices.DeleteFunc(slices.Clone(p.list.Items()), func(c *bestiary.Creature) bool {
		return !slices.Contains(p.inRows, c)
	})
}

// update lists the creatures that pass the filters.
func (p *Page) update() {
	p.add.SetEnabled(p.shelf != nil)
	p.candidates = nil
	if p.shelf != nil {
		p.candidates = p.filters.candidates(p.shelf)
	}
	p.arrange()
}

// arrange keeps the selection on its creature. If that has gone, the one in its place is selected.
func (p *Page) arrange() {
	p.list.Set(p.filters.byThreat(p.candidates, p.weigher()))
	if c, hasAny := p.list.Current(); hasAny {
		if _, isMarked := p.list.Marked(); !isMarked {
			p.list.Mark(slices.Index(p.list.Items(), c))
		}
	}
	p.showSelected()
}

func (p *Page) showSelected() {
	c, _ := p.list.Marked()
	if c == nil {
		p.reader.showNone(p.whyNone())
	} else {
		p.reader.show(p.shelf.withCreatures, c, p.weigher().resultOf(c))
	}
	p.weighNext()
	p.showStatus()
}

// showResult draws the list again only if the result can be seen, since thousands may follow.
func (p *Page) showResult(c *bestiary.Creature) {
	if p.filters.followThreats() || slices.Contains(p.inRows, c) {
		p.arrange()
	} else {
		p.showSelected()
	}
}

func (p *Page) whyNone() string {
	switch {
	case p.shelf == nil:
		return "Loading the creatures…"
	case p.shelf.creatures == nil:
		return p.shelf.rules.Name + " has no creatures yet. Add the first with the buttons above."
	case p.filters.band.ID() != anyThreat && slices.ContainsFunc(p.candidates, p.weigher().awaits):
		return "No such creature has been found yet. The others are still being simulated."
	}
	return "No creature matches the search and the filters."
}

func (p *Page) showStatus() {
	if p.shelf == nil {
		p.status.Set("")
		return
	}
	w := p.weigher()
	total := len(p.shelf.creatures)
	status := strings.Replace(words.Count(total, "creature"), words.Number(total), words.Thousands(total), 1)
	if listed := len(p.list.Items()); listed < total {
		status = words.Thousands(listed) + " of " + status
	}
	switch {
	case w.unweighable != nil || total == 0:
	case len(w.results) < total:
		status += fmt.Sprintf(" · Simulating fights against the party: %s to go", roughly(total-len(w.results)))
	default:
		status += " · The danger of each comes from simulated fights against your party"
	}
	p.status.Set(status)
}

// roughly rounds a large count, since each new text makes the whole window paint again.
func roughly(count int) string {
	const step = 100
	if count <= step {
		return words.Number(count)
	}
	return "about " + words.Thousands((count+step/2)/step*step)
}

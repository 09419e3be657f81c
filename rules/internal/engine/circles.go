package engine

import (
	"slices"
	"strings"

	"traitsmith/rules/internal/spec"
)

// needs lists what must be known to work out a value, a budget's amount or a group's costs.
func (g *Game) needs(k spec.Key) []spec.Key {
	switch k.Kind {
	case "value":
		return g.valueOf[k.ID].reads
	case "budget":
		return g.budgets[k.ID].amountReads
	case "cost-of":
		return g.costs[k.ID].reads
	}
	return nil
}

// refuseCircles finds formulas that need each other.
func (g *Game) refuseCircles() error {
	const open, done = 1, 2
	state := map[spec.Key]int{}
	var path []spec.Key
	var visit func(spec.Key) error
	visit = func(k spec.Key) error {
		switch state[k] {
		case open:
			return g.circle(path[slices.Index(path, k):])
		case done:
			return nil
		}
		state[k], path = open, append(path, k)
		for _, needed := range g.needs(k) {
			if err := visit(needed); err != nil {
				return err
			}
		}
		state[k], path = done, path[:len(path)-1]
		return nil
	}
	var all []spec.Key
	for _, v := range g.values {
		all = append(all, spec.Key{Kind: "value", ID: v.def.ID})
	}
	for _, c := range g.costList {
		all = append(all, spec.Key{Kind: "cost-of", ID: c.group.ID})
	}
	for _, id := range g.rs.Budgets.IDs() {
		all = append(all, spec.Key{Kind: "budget", ID: id})
	}
	for _, k := range all {
		if err := visit(k); err != nil {
			return err
		}
	}
	return nil
}

// circle blames the formula of the highest layer, since the lower ones were sound without it.
func (g *Game) circle(members []spec.Key) error {
	var names []string
	var blamed spec.Key
	field, highest := "", spec.Layer(-1)
	for _, k := range append(members, members[0]) {
		title, own := k.ID, map[string]string{"value": "formula", "budget": "amount", "cost-of": "cost"}[k.Kind]
		switch k.Kind {
		case "budget":
			title = "budget." + k.ID
		case "cost-of":
			title, k.Kind = "the cost of "+k.ID, "group"
		}
		if layer := g.stack.Writer(k, own); layer > highest {
			blamed, field, highest = k, own, layer
		}
		names = append(names, title)
	}
	return g.stack.Mistake(blamed, field, "these need each other in a circle: %.300s", strings.Join(names, " → "))
}

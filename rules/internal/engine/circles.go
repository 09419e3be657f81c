package engine

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules/gamefile"
	"traitsmith/rules/mistake"
)

// needs lists what must be known to work out a value, a budget's amount or a group's costs.
func (g *Game) needs(k gamefile.Key) []gamefile.Key {
	switch k.Kind {
	case "value":
		return g.valueOf[k.ID].reads
	case "budget":
		return g.budgets[k.ID].amountReads
	case "cost-of":
		return g.costs[k.ID].reads
	case effectsOn:
		var reads []gamefile.Key
		for _, effect := range g.computedOn[k.ID] {
			reads = append(reads, effect.reads...)
		}
		return reads
	}
	return nil
}

// breakCircles reports the formulas that need each other, and puts placeholders there.
func (g *Game) breakCircles() {
	done := map[gamefile.Key]bool{}
	onPath := map[gamefile.Key]bool{}
	broken := map[gamefile.Key]bool{}
	var path []gamefile.Key
	var visit func(gamefile.Key)
	visit = func(k gamefile.Key) {
		if onPath[k] {
			circle := path[slices.Index(path, k):]
			g.breakCircle(circle)
			for _, member := range circle {
				broken[member] = true
			}
		}
		if onPath[k] || done[k] {
			return
		}
		onPath[k] = true
		path = append(path, k)
		for _, needed := range g.needs(k) {
			if !broken[k] { // one whose circle is broken needs nothing more
				visit(needed)
			}
		}
		path = path[:len(path)-1]
		onPath[k] = false
		done[k] = true
	}
	for _, v := range g.values {
		visit(gamefile.Key{Kind: "value", ID: v.def.ID})
	}
	for _, c := range g.costList {
		visit(gamefile.Key{Kind: "cost-of", ID: c.group.ID})
	}
	for _, id := range g.rs.Budgets.IDs() {
		visit(gamefile.Key{Kind: "budget", ID: id})
	}
	for _, id := range slices.Sorted(maps.Keys(g.computedOn)) {
		visit(gamefile.Key{Kind: effectsOn, ID: id})
	}
}

// breakCircle blames the formula of the highest layer, since the lower ones were sound without it.
func (g *Game) breakCircle(members []gamefile.Key) {
	var titles []string
	var blamed gamefile.Place
	highest := gamefile.Layer(-1)
	for i, k := range members {
		title, place := g.takeOutOfCircle(k, members[(i+1)%len(members)])
		titles = append(titles, title)
		if layer := g.rs.Writer(place.Key, place.Field); layer > highest || layer == highest && k.Kind == effectsOn {
			blamed = place
			highest = layer
		}
	}
	circle := strings.Join(append(titles, titles[0]), " → ")
	g.mistakes.Report(blamed, mistake.New(mistake.Circle, circle))
}

// takeOutOfCircle lets a member need nothing. It gives its title, and the place of the formula that reads the next.
func (g *Game) takeOutOfCircle(k, next gamefile.Key) (string, gamefile.Place) {
	switch k.Kind {
	case effectsOn:
		var blamed gamefile.Key
		for _, effect := range g.computedOn[k.ID] {
			if slices.Contains(effect.reads, next) {
				blamed = effect.entry
			}
			effect.formula = placeholder
		}
		return "an effect of " + strconv.Quote(blamed.ID), blamed.At("effects")
	case "budget":
		g.budgets[k.ID].amount = placeholder
		g.budgets[k.ID].amountReads = nil
		return "the amount of " + strconv.Quote(k.ID), k.At("amount")
	case "cost-of":
		g.costs[k.ID].formula = placeholder
		g.costs[k.ID].reads = nil
		return "the cost of " + strconv.Quote(k.ID), gamefile.Key{Kind: "group", ID: k.ID}.At("cost")
	}
	v := g.valueOf[k.ID]
	v.formula = placeholder
	v.figures = nil
	v.reads = nil
	return strconv.Quote(k.ID), k.At("formula")
}

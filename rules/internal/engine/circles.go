package engine

import (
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
	}
	return nil
}

// breakCircles reports the formulas that need each other, and puts placeholders there.
func (g *Game) breakCircles() {
	done := map[gamefile.Key]bool{}
	onPath := map[gamefile.Key]bool{}
	var path []gamefile.Key
	var visit func(gamefile.Key)
	visit = func(k gamefile.Key) {
		if onPath[k] {
			g.breakCircle(path[slices.Index(path, k):])
		}
		if onPath[k] || done[k] {
			return
		}
		onPath[k] = true
		path = append(path, k)
		for i := 0; i < len(g.needs(k)); i++ { // one whose circle is broken needs nothing more
			visit(g.needs(k)[i])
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
}

// breakCircle blames the formula of the highest layer, since the lower ones were sound without it.
func (g *Game) breakCircle(members []gamefile.Key) {
	var titles []string
	var blamed gamefile.Place
	highest := gamefile.Layer(-1)
	for _, k := range members {
		title, place := g.takeOutOfCircle(k)
		titles = append(titles, title)
		if layer := g.rs.Writer(place.Key, place.Field); layer > highest {
			blamed = place
			highest = layer
		}
	}
	circle := strings.Join(append(titles, titles[0]), " → ")
	g.mistakes.Report(blamed, mistake.New(mistake.Circle, circle))
}

// takeOutOfCircle lets a member need nothing. It gives its title, and the place of its formula.
func (g *Game) takeOutOfCircle(k gamefile.Key) (string, gamefile.Place) {
	switch k.Kind {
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

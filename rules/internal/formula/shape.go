package formula

import "slices"

// shape is what can be said of a node without working it out.
type shape struct {
	terms   []node // that it is made of
	life    life   // of the node itself; that of its terms may be shorter
	name    *Ref   // that it reads
	isDice  bool
	isPlain bool // it can be written as a player would, if its terms can
}

func (constant) shape() shape   { return shape{} }
func (thrown) shape() shape     { return shape{life: forTheMoment} }
func (n name) shape() shape     { return shape{name: new(Ref(n))} }
func (dieName) shape() shape    { return shape{life: forTheMoment} }
func (borrowed) shape() shape   { return shape{life: forTheMoment, isDice: true, isPlain: true} }
func (l labelled) shape() shape { return shape{terms: []node{l.term}, isPlain: true} }
func (o opposing) shape() shape { return shape{terms: []node{o.term}, life: forThePair} }
func (u unary) shape() shape    { return shape{terms: []node{u.of}} }
func (x extreme) shape() shape  { return shape{terms: x.terms} }
func (f fold) shape() shape     { return shape{terms: []node{f.term}} }

func (r rolled) shape() shape {
	return shape{life: forTheMoment, isDice: true, isPlain: r.isSum() && !r.varies}
}

func (b binary) shape() shape {
	return shape{terms: []node{b.left, b.right}, isPlain: b.op == add || b.op == subtract || b.op == multiply}
}

func (c choice) shape() shape {
	return shape{terms: append([]node{c.by}, c.branches...), isPlain: !c.byDice}
}

func hasDice(n node) bool {
	shape := n.shape()
	return shape.isDice || slices.ContainsFunc(shape.terms, hasDice)
}

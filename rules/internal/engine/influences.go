package engine

import (
	"slices"

	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
)

// influence is the bonuses and the effects of a trait, a role or an item, compiled.
type influence struct {
	*gamefile.Influence
	bonuses map[string]*amount // by score
	amounts []*amount          // by effect; nil for a trait's plain numbers, which the audit reads
}

// amount is that of a bonus or an effect: a formula, or else numbers by level.
type amount struct {
	byLevel gamefile.ByLevel[int]
	formula *formula.Formula
}

// effectsOn is the kind of key by which a formula needs all the effects on an id.
const effectsOn = "effects-on"

// computedEffect is an effect whose amount is a formula, and so can be part of a circle.
type computedEffect struct {
	*amount
	entry gamefile.Key
	reads []gamefile.Key
}

func (g *Game) compileInfluences() {
	isComputed := func(effect gamefile.Effect) bool { return effect.By.Formula.Given() }
	for _, def := range g.rs.Traits.All() {
		if len(def.Bonuses) > 0 || slices.ContainsFunc(def.Effects, isComputed) {
			g.site("trait", def.ID).compileInfluence(&def.Influence, filter{kind: traitKind, group: def.Group})
		}
	}
	for _, def := range g.rs.Roles.All() {
		if !def.IsEmpty() {
			g.site("role", def.ID).compileInfluence(&def.Influence, filter{kind: roleKind, group: def.Group})
		}
	}
	for _, def := range g.rs.Items.All() {
		if !def.IsEmpty() {
			g.site("item", def.ID).compileInfluence(&def.Influence, filter{kind: itemKind, group: def.List})
		}
	}
}

// compileInfluence lets the formulas read their own entry as "this", among its group or list.
func (s *site) compileInfluence(def *gamefile.Influence, home filter) {
	if s.influences == nil { // which keeps a game without any from looking for them
		s.influences = map[*gamefile.Influence]*influence{}
		s.computedOn = map[string][]*computedEffect{}
	}
	s.dependsOn("group", "list")
	s.influence = def
	s.this = &set{filters: []filter{home}}
	in := &influence{Influence: def, bonuses: map[string]*amount{}}
	for _, score := range sortedKeys(def.Bonuses) {
		in.bonuses[score] = s.compileBonus(score, def.Bonuses[score])
		s.hasBonuses = true
	}
	for _, effect := range def.Effects {
		in.amounts = append(in.amounts, s.compileEffect(effect))
	}
	s.influences[def] = in
}

func (s *site) compileEffect(effect gamefile.Effect) *amount {
	if s.entry.Kind == "trait" && !effect.By.Formula.Given() {
		return nil
	}
	a := s.compileAmount(s.entry.At("effects"), s.rs.Writer(s.entry, "effects"), effect.By)
	countsIn := effect.Always
	if effect.When == "" {
		countsIn = effect.On
	}
	for _, id := range countsIn {
		if a.formula != nil {
			s.computedOn[id] = append(s.computedOn[id], &computedEffect{a, s.entry, s.reads})
		}
	}
	return a
}

// compileAmount leaves in reads what this amount alone reads.
func (s *site) compileAmount(place gamefile.Place, layer gamefile.Layer, def gamefile.LevelAmount) *amount {
	s.reads = nil
	switch {
	case def.Formula.Given():
		return &amount{formula: s.in(layer).parse(place, def.Formula.Text)}
	case s.entry.Kind == "role" && len(def.ByLevel) > 1:
		return &amount{formula: s.in(layer).compileByLevel(place, def.ByLevel)}
	}
	return &amount{byLevel: def.ByLevel}
}

// bearer is a role, a trait or an item whose influence counts for a character.
type bearer struct {
	*influence
	member
	name, detail string
}

// bearers lists the roles, then the traits, and then the items that are in use.
func (e *evaluation) bearers() []bearer {
	if e.influences == nil || e.borne != nil {
		return e.borne
	}
	e.borne = []bearer{}
	add := func(def *gamefile.Influence, m member, name, detail string) {
		if in := e.influences[def]; in != nil {
			m.place = 1
			e.borne = append(e.borne, bearer{in, m, name, detail})
		}
	}
	for i := range e.Build.Roles {
		if role := e.role(i); role != nil {
			add(&role.Influence, member{entry: &role.Entry, kind: roleKind, index: int32(i), level: 1}, role.Name, "")
		}
	}
	for i := range e.Traits {
		if t := &e.Traits[i]; !t.Ignored && t.Level > 0 {
			held := member{entry: &t.Def.Entry, kind: traitKind, index: int32(i), level: t.Level}
			add(&t.Def.Influence, held, t.Def.Name, t.Detail)
		}
	}
	for i := range e.itemsHeld() {
		item := e.item(member{kind: itemKind, index: int32(i)})
		if def := e.Rules.Items.Get(item.ID); def != nil && e.isInUse(item, def) {
			add(&def.Influence, e.itemMember(def, i), e.rs.ItemName(item), "")
		}
	}
	return e.borne
}

// itemsHeld counts the build's items and those that everyone has, which a stat block with weapons goes without.
func (e *evaluation) itemsHeld() int {
	isWeapon := func(item character.Item) bool { return e.IsWeaponList(item.List) }
	if e.Build.StatBlock && slices.ContainsFunc(e.Build.Items, isWeapon) {
		return len(e.Build.Items)
	}
	return len(e.Build.Items) + len(e.always)
}

func (e *evaluation) itemMember(def *gamefile.Item, index int) member {
	return member{entry: &e.Rules.Lists.Get(def.List).Entry, kind: itemKind, index: int32(index), level: 1}
}

// isInUse counts an item among the carried gear only if it has no other list to be in.
func (e *evaluation) isInUse(item *character.Item, def *gamefile.Item) bool {
	isPutAway := item.List == gamefile.CarriedList && (item.From != "" || def.List != gamefile.CarriedList)
	return !isPutAway && item.Count() > 0 && e.Rules.Lists.Has(item.List)
}

// amountOf works an amount out. It is the same in every situation, so nothing is ticked meanwhile.
func (e *evaluation) amountOf(b bearer, a *amount) int {
	if a.formula == nil {
		return a.byLevel.At(b.level)
	}
	this := e.this
	ticked := e.Ticked
	e.this = b.member
	e.Ticked = nil
	n := e.bounded(a.formula.Whole(&e.env))
	e.this = this
	e.Ticked = ticked
	return n
}

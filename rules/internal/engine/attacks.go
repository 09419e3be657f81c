package engine

import (
	"cmp"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/figure"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
)

// attack is a way to make a line, compiled.
type attack struct {
	*gamefile.Attack
	weapons                        *set // nil if it needs none
	skillColumn                    string
	valuesRead, targetsRead        []string
	attackReads                    []string // the values that the attack figure reads
	readsEffects                   bool
	where, attack, defence, damage *formula.Formula
	reload                         *formula.Formula
	note                           template
}

// Line is what a character attacks, defends and does damage with, using one weapon.
type Line struct {
	Name    string
	Attack  int
	Defence *int   // a missile has none
	Damage  string // a formula

	id           string // its name, numbered if another line has that too
	isSet        bool
	written      []*formula.Formula // those of its way whose place a stat block's figures take
	defenceShift int                // by conditions
	way          *attack
	item, skill  member
}

func (g *Game) compileAttacks() {
	g.namesWeapons = slices.ContainsFunc(g.rs.Traits.All(), func(t *gamefile.Trait) bool { return t.Weapon })
	for _, def := range g.rs.Attacks.All() {
		a := g.site("attack", def.ID).compileAttack(def)
		if !def.Banned {
			g.attacks = append(g.attacks, a)
		}
	}
}

func (s *site) compileAttack(def *gamefile.Attack) *attack {
	a := &attack{Attack: def}
	if list := s.rs.Lists.Get(def.List); list != nil {
		a.weapons = s.share(&set{title: list.Name, filters: []filter{{kind: itemKind, group: list.ID}}})
		for _, column := range slices.Backward(list.Columns) {
			if s.rs.Column(column).Kind == gamefile.SkillColumn {
				a.skillColumn = column
			}
		}
	}
	s.dependsOn("list")
	s.this = a.weapons
	s.attack = true
	a.where = s.optional("where", def.Where)
	a.attack = placeholder
	if !def.AlwaysHits {
		a.attack = s.required("attack", def.Attack, "might + this.skill")
	}
	a.attackReads = s.idsRead("value")
	a.defence = s.optional("defence", def.Defence)
	a.reload = s.optional("reload", def.Reload)
	a.note = s.template("note", def.Note)
	s.grammar.Dice = true
	a.damage = s.required("damage", def.Damage, "this.damage + might")
	if !a.damage.IsPlain() {
		s.fail("damage", mistake.DamageNotPlain)
		a.damage = placeholder
	}
	a.valuesRead = s.idsRead("value")
	a.targetsRead = s.idsRead("target")
	a.readsEffects = s.hasRead("effects")
	return a
}

// lines gives one for each weapon in use, then for the attacks that need none, and last for what everyone has.
// A stat block with weapons of its own goes without those.
func (e *evaluation) lines() (all []*Line) {
	if line := e.setLine(); line != nil {
		all = append(all, line)
	}
	for i := range e.Build.Items {
		all = e.appendLine(all, i, &e.Build.Items[i])
	}
	armed := all != nil
	for _, way := range e.attacks {
		if way.weapons != nil {
			continue
		}
		if line := e.lineBy(way, nobody, nobody); line != nil {
			all = append(all, line)
		}
	}
	for i := 0; i < len(e.always) && !(armed && e.Build.StatBlock); i++ {
		all = e.appendLine(all, len(e.Build.Items)+i, &e.always[i])
	}
	return all
}

// setLine is the attack that the GM has typed, if any. The game's formulas take it for one with no weapon, in melee.
func (e *evaluation) setLine() *Line {
	set := e.Build.Line
	if set == nil || e.attacks == nil {
		return nil
	}
	way := e.attacks[max(slices.IndexFunc(e.attacks, func(way *attack) bool { return !way.isMissile() }), 0)]
	line := bareLine(way)
	line.Name = "Attack"
	line.Attack = set.Attack
	line.Defence = new(set.Defence)
	line.isSet = true
	if dice, ok := figure.Amount(set.Damage); ok {
		line.Damage = dice.Plain(&e.env)
	}
	return line
}

// appendLine adds an item's best line, by the first attack that suits it with each of its skills.
func (e *evaluation) appendLine(all []*Line, index int, item *character.Item) []*Line {
	var best *Line
	var tried []member
	for _, way := range e.attacks {
		if way.weapons == nil || way.weapons.filters[0].group != item.List || item.Count() == 0 {
			continue
		}
		weapon := member{entry: &e.rs.Lists.Get(item.List).Entry, kind: itemKind, index: int32(index), level: 1}
		isThisWeapon := func(m member) bool { return m.index == weapon.index }
		weapon.place = 1 + int32(slices.IndexFunc(e.members(way.weapons.ref), isThisWeapon))
		skills := e.wielders(weapon, way.skillColumn)
		if skills == nil {
			skills = []member{nobody}
		}
		for _, skill := range skills {
			if line := e.lineBy(way, weapon, skill); line != nil && !slices.Contains(tried, skill) {
				tried = append(tried, skill)
				if best == nil || line.isBetterThan(best) {
					best = line
				}
			}
		}
	}
	if item.Line != nil {
		best = e.writtenLine(best, index, item)
	}
	if best == nil {
		return all
	}
	return append(all, best)
}

// bareLine is one with no weapon and no damage.
func bareLine(way *attack) *Line { return &Line{Damage: "0", way: way, item: nobody, skill: nobody} }

func (l *Line) isBetterThan(other *Line) bool {
	return l.Attack > other.Attack || l.Attack == other.Attack && l.guard() > other.guard()
}

// guard is the line's defence, or 0 if it has none.
func (l *Line) guard() int { return *cmp.Or(l.Defence, new(0)) }

// holding makes a line the one that formulas read, until the function that it gives is called.
func (e *evaluation) holding(line *Line) (putDown func()) {
	outer := e.line
	this := e.this
	e.line = line
	e.this = line.item
	return func() {
		e.line = outer
		e.this = this
	}
}

func (e *evaluation) lineBy(way *attack, weapon, skill member) *Line {
	line := &Line{Name: way.Title(), way: way, item: weapon, skill: skill}
	if weapon != nobody {
		line.Name = cmp.Or(strings.TrimSpace(e.title(weapon)), "Unnamed")
	}
	defer e.holding(line)()
	if way.where != nil && !way.where.Holds(&e.env) {
		return nil
	}
	return e.withFigures(line)
}

// withFigures works out the figures of the line that is being held.
func (e *evaluation) withFigures(line *Line) *Line {
	way := line.way
	line.Attack = e.bounded(way.attack.Whole(&e.env) + e.tickedInValues())
	line.Damage = way.damage.Plain(&e.env)
	if way.defence != nil {
		line.Defence = new(e.bounded(way.defence.Whole(&e.env)))
	}
	return line
}

// targets lists what an effect on the line can name.
func (l *Line) targets() []string { return append(slices.Clip(l.way.On), l.skill.entry.ID) }

// lineEffects lists what traits do to the line, apart from what a value holds already.
func (e *evaluation) lineEffects() []modifier {
	line := e.line
	ticked := e.Ticked
	e.Ticked = slices.Concat(ticked, e.metBy(line))
	effects := e.inForce(line.targets())
	e.Ticked = ticked
	return slices.DeleteFunc(effects, func(m modifier) bool {
		return m.Effect.When == "" && slices.ContainsFunc(m.Effect.On, e.rs.Values.Has)
	})
}

// lineWord reads what follows "line.".
func lineWord(id string) (name, bool) {
	switch id {
	case "attack":
		return whole("attack", func(e *evaluation) int { return e.line.Attack }), true
	case "defence":
		return whole("defence", func(e *evaluation) int { return e.line.guard() }), true
	case "defence-shift":
		return change("conditions", func(e *evaluation) int { return e.line.defenceShift }), true
	case "missile":
		isMissile := func(e *evaluation) bool { return e.line.way.isMissile() }
		answer := func(e *evaluation) formula.Working { return formula.Answer("a missile", isMissile(e)) }
		return truth("a missile", isMissile).explained(answer), true
	case "damage":
		return name{label: id, lend: func(e *evaluation, _ formula.Member) *formula.Formula {
			dice, _ := formula.Grammar{Dice: true}.Parse(e.line.Damage) // too many dice give none
			return dice
		}}, true
	}
	return name{}, false
}

// Lines lists the character's attacks.
func (g *Game) Lines(s *rules.Sheet) []*Line { return g.reading(s).lines() }

// AttackColumns head the cells of [Game.LineRows].
var AttackColumns = []string{"Attack", "Defence", "Damage"}

// LineRows gives the lines as they are shown, with their notes and their working.
func (g *Game) LineRows(s *rules.Sheet) []rules.Row { return g.reading(s).lineRows() }

func (e *evaluation) lineRows() (rows []rules.Row) {
	for _, line := range e.lines() {
		rows = append(rows, e.lineRow(line))
	}
	return rows
}

func (e *evaluation) lineRow(line *Line) rules.Row {
	defer e.holding(line)()
	way := line.way
	row := rules.Row{Label: line.Name, Text: tidied(way.note.fill(e))}
	if line.item != nobody {
		row.Label = cmp.Or(strings.TrimSpace(e.itemLabel(e.item(line.item))), line.Name)
		row.StandIn = e.IsStandIn(e.item(line.item))
		row.Text = e.withUnreadable(row.Text, e.item(line.item))
		row.Item = int(line.item.index) + 1
	}
	var workings []string
	add := func(title, pattern, figure string, f *formula.Formula) {
		if f == nil {
			row.Cells = append(row.Cells, "")
			return
		}
		row.Cells = append(row.Cells, strings.Replace(cmp.Or(e.cut(pattern), "{}"), "{}", figure, 1))
		working := f.Working(&e.env).String()
		isWorkedOut := !line.isSet && !slices.Contains(line.written, f)
		if isWorkedOut && isArithmetic(working) && strings.ReplaceAll(working, " ", "") != figure {
			workings = append(workings, title+": "+working+".")
		}
	}
	if way.AlwaysHits {
		row.Cells = []string{""}
	} else {
		add("Attack", way.AttackAs, words.Number(line.Attack), way.attack)
	}
	add("Defence", way.DefenceAs, words.Number(line.guard()), way.defence)
	add("Damage", way.DamageAs, strings.ReplaceAll(line.Damage, "-", "−"), way.damage)
	row.Working = strings.Join(workings, " ")
	return row
}

// tidied drops the parts of a note, between semicolons, whose gaps have stayed empty: they are blank, or end in a
// colon.
func tidied(note string) string {
	var kept []string
	for part := range strings.SplitSeq(note, ";") {
		part = strings.TrimSpace(part)
		if part != "" && !strings.HasSuffix(part, ":") {
			kept = append(kept, part)
		}
	}
	return strings.Join(kept, "; ")
}

// isArithmetic reports whether a working says more than a name and its number.
func isArithmetic(working string) bool { return strings.ContainsAny(working, "+−×÷(") }

// Attacks gives the figures of a character's lines as they are shown, the typed one first.
func (g *Game) Attacks(s *rules.Sheet) (attacks []rules.Attack) {
	e := g.reading(s)
	for _, line := range e.lines() {
		attack := rules.Attack{Name: line.Name}
		for i, text := range e.lineRow(line).Cells {
			attack.Figures = append(attack.Figures, rules.Fact{Name: AttackColumns[i], Text: text})
		}
		attacks = append(attacks, attack)
	}
	return attacks
}

package importer

import (
	"cmp"
	"slices"
	"strings"

	"traitsmith/rules/collection"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/words"
)

// creature is one while it is being read.
type creature struct {
	*reader
	def           *gamefile.Archetype
	line          gamefile.OwnItem // the figures of an attack that has no name
	passages      []passage
	unreadActions []string // which matter more to a fight than the rest that was not understood
	notUnderstood []string
	times         int      // how often it makes the attack that has no name
	repeated      []string // the attacks of one turn, if any is made several times
}

func (r *reader) newCreature(name string) *creature {
	if name == strings.ToUpper(name) && strings.ContainsFunc(name, isLetterWithCase) && len(name) > len("ORC") {
		name = words.Capitalised(strings.ToLower(name)) // books set their headings in capitals
	}
	return &creature{reader: r, def: collection.NewCreature(cmp.Or(name, "Unnamed"))}
}

func isLetterWithCase(letter rune) bool { return strings.ToLower(string(letter)) != string(letter) }

func (r *reader) creatureOfBlock(b *block) *Entry {
	c := r.newCreature(strings.TrimSuffix(b.name, ":"))
	c.def.About = b.about
	for _, line := range b.figures {
		c.takeLine(line)
	}
	c.passages = r.passagesOf(b.text, "")
	return c.finish()
}

func (c *creature) takeDetail(field Field, text string) bool {
	text = strings.TrimPrefix(c.def.Details[field.ID]+"; "+text, "; ")
	if len(text) > longestText {
		return false
	}
	c.def.Details[field.ID] = text
	return true
}

func (c *creature) takeLine(l *figureLine) {
	for _, w := range l.figures {
		if !c.takeFigure(w) {
			l.unknown = append(l.unknown, w.Name+" "+w.text)
		}
	}
	for _, a := range l.attacks {
		c.takeAttack(a)
	}
	c.note(slices.Concat(l.remarks, l.unknown)...)
	c.notUnderstood = append(c.notUnderstood, l.unknown...)
}

func (c *creature) takeFigure(w written) bool {
	amount, _ := amountOf(w.text)
	value := gamefile.Formula{Text: amount}
	isWhole := gamefile.WholeNumber(amount) != nil
	switch {
	case w.holds == aRole:
		c.def.Roles = append(c.def.Roles, w.ID)
	case w.holds == anAttack && isWhole && !c.line.Attack.Given():
		c.line.Attack = value
	case w.holds == aDefence && isWhole && !c.line.Defence.Given():
		c.line.Defence = value
	case w.holds == aDamage && !c.line.Damage.Given():
		c.line.Damage = value
	case w.holds == anAttack || w.holds == aDefence || w.holds == aDamage || c.def.Set[w.ID].Given():
		return false
	default:
		c.def.Set[w.ID] = value
	}
	return true
}

func (c *creature) weaponList() *gamefile.List {
	return c.Rules.Lists.Get(engine.Of(c.Rules).WeaponList())
}

func (c *creature) takeAttack(a attack) {
	list := c.weaponList()
	item := gamefile.OwnItem{List: list.ID, Name: a.name, Fields: map[string]string{}}
	item.Attack.Text = a.attack
	item.Damage.Text = a.damage
	for _, remark := range a.remarks {
		isAboutRange := strings.HasPrefix(words.Fold(remark), "range")
		item.Ranged = item.Ranged || isAboutRange
		if c.takeWords(list, item.Fields, remark) && !strings.Contains(remark, " ") {
			continue
		}
		if column := textColumn(list); column != "" {
			item.Fields[column] = strings.TrimPrefix(item.Fields[column]+", "+remark, ", ")
		} else {
			c.note(a.name + ": " + remark)
		}
	}
	c.def.Items = append(c.def.Items, item)
	if a.times > 1 {
		c.repeated = append(c.repeated, slices.Repeat([]string{a.name}, a.times)...)
	}
}

func (c *creature) note(texts ...string) {
	for _, text := range texts {
		c.def.Notes = append(c.def.Notes, collection.Paragraphs(text)...)
	}
}

const averageScores = "No scores were given, so it has average ones."

func (c *creature) finish() *Entry {
	c.readPassages()
	c.takeNamelessLine()
	c.takeRepeatedAttacks()
	entry := &Entry{Creature: c.def, NotUnderstood: append(c.unreadActions, c.notUnderstood...)}
	at := slices.IndexFunc(c.Fields, func(field Field) bool { return field.isVital })
	if at >= 0 && !c.def.Set[c.Fields[at].ID].Given() {
		entry.Lacks = c.Fields[at].Name
	}
	if collection.GiveAverageScores(c.Rules, c.def) {
		c.note(averageScores)
		entry.HasAverageScores = true
	}
	return entry
}

// takeNamelessLine gives an attack or a defence that stands by itself to the named attacks. With a damage, or with no
// such attacks, it is one more.
func (c *creature) takeNamelessLine() {
	line := c.line
	isNeeded := line.Attack.Given() || line.Defence.Given()
	for i := range c.def.Items {
		if item := &c.def.Items[i]; item.Damage.Given() {
			item.Attack = cmp.Or(item.Attack, line.Attack)
			item.Defence = cmp.Or(item.Defence, line.Defence)
			isNeeded = false
		}
	}
	if isNeeded || line.Damage.Given() {
		line.List = c.weaponList().ID
		line.Name = cmp.Or(line.Name, "Attack")
		c.def.Items = append(c.def.Items, line)
	} else if line.Name != "" {
		c.note(line.Name)
		c.unreadActions = append(c.unreadActions, line.Name)
	}
	if c.times > 1 && c.repeated == nil && c.def.Items != nil {
		c.repeated = slices.Repeat([]string{c.def.Items[len(c.def.Items)-1].Name}, c.times)
	}
}

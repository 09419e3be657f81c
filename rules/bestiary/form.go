package bestiary

import (
	"maps"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/collection"
	"traitsmith/rules/fight"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/words"
)

// Form is a creature while it is edited. Its texts are as they were typed, and [Form.Creature] reads them.
type Form struct {
	Name, About, Notes string
	Values             []*Figure
	Scores             []*Figure // and then any skills and traits that it has
	Items              []*Item
	Kit                []gamefile.KitItem // what it takes from the game's catalogue

	rules *rules.RuleSet
	start *gamefile.Archetype // which has all that the form does not show
}

// Figure is a number or dice. While its text is empty, the game works it out.
type Figure struct {
	ID, Name string
	Text     string
}

// Item is an attack, or another thing that the creature always has.
type Item struct {
	gamefile.OwnItem
	IsAttack bool
}

// NewForm begins a new creature. The rules are those with the creatures, whose names a new one must not take.
func NewForm(rs *rules.RuleSet) *Form {
	def := collection.NewCreature("")
	collection.GiveAverageScores(rs, def)
	f := FormOf(rs, def)
	if f.HasAttacks() {
		f.AddAttack()
	}
	return f
}

// FormOfCopy begins a new creature that is like another.
func FormOfCopy(rs *rules.RuleSet, def *gamefile.Archetype) *Form {
	copied := *def
	copied.ID = ""
	copied.Name = collection.FreeName(def.Title(), rs.Archetypes.Has)
	return FormOf(rs, &copied)
}

// FormOf begins an edit, which keeps the creature's id.
func FormOf(rs *rules.RuleSet, def *gamefile.Archetype) *Form {
	f := &Form{Name: def.Name, About: def.About, Notes: notesOf(def), Kit: slices.Clone(def.Kit), rules: rs, start: def}
	figure := func(id, name string) *Figure { return &Figure{id, name, def.Set[id].Text} }
	for _, v := range keyValues(rs.NewCharacter(), def) {
		f.Values = append(f.Values, figure(v.Def.ID, v.Def.Name))
	}
	for _, score := range rs.Scores.All() {
		if !score.Banned {
			f.Scores = append(f.Scores, figure(score.ID, score.Name))
		}
	}
	for _, id := range slices.Sorted(maps.Keys(def.Set)) {
		if !rs.Scores.Has(id) && !rs.Values.Has(id) {
			f.Scores = append(f.Scores, figure(id, rs.NameOf(id)))
		}
	}
	for _, own := range def.Items {
		own.Fields = copyOf(own.Fields)
		f.Items = append(f.Items, &Item{own, hasLine(own) || isWeapon(rs, own.List)})
	}
	return f
}

func notesOf(def *gamefile.Archetype) string { return strings.Join(def.Notes, "\n\n") }

func hasLine(own gamefile.OwnItem) bool {
	return own.Attack.Given() || own.Defence.Given() || own.Damage.Given()
}

// copyOf gives a map that can be written to, even for none.
func copyOf[Value any](original map[string]Value) map[string]Value {
	copied := map[string]Value{}
	maps.Copy(copied, original)
	return copied
}

// HasAttacks reports whether the game has any way to attack.
func (f *Form) HasAttacks() bool { return len(f.rules.Attacks.All()) > 0 }

// AddAttack adds an empty one.
func (f *Form) AddAttack() *Item {
	item := f.AddItem(engine.Of(f.rules).WeaponList())
	item.IsAttack = true
	return item
}

// AddItem adds an empty item of a list. One that is left empty is not kept.
func (f *Form) AddItem(list string) *Item {
	item := &Item{OwnItem: gamefile.OwnItem{List: list, Fields: map[string]string{}}}
	f.Items = append(f.Items, item)
	return item
}

// Remove takes an attack or an item away.
func (f *Form) Remove(item *Item) {
	f.Items = slices.DeleteFunc(f.Items, func(other *Item) bool { return other == item })
}

// OtherLists are those that take items which are no attacks.
func (f *Form) OtherLists() []*gamefile.List {
	return slices.DeleteFunc(slices.Clone(f.rules.Lists.All()), func(list *gamefile.List) bool {
		return list.Banned || isWeapon(f.rules, list.ID)
	})
}

// KitName names what one entry of a kit gives, as in "Club or Spear".
func (f *Form) KitName(kit gamefile.KitItem) string {
	var names []string
	for _, name := range kit.Names {
		if def := f.rules.Items.Get(name); def != nil {
			name = def.Title()
		}
		names = append(names, name)
	}
	return words.Or(names)
}

// WorkedOut gives for the text of each figure what the creature would have now. It passes over any mistakes.
func (f *Form) WorkedOut() map[*string]string {
	def, _ := f.read()
	s := collection.Sheet(f.rules, def)
	figures := map[*string]string{}
	for _, figure := range slices.Concat(f.Values, f.Scores) {
		if f.rules.Scores.Has(figure.ID) {
			figures[&figure.Text] = words.Number(s.Score(figure.ID))
		} else if v := s.Value(figure.ID); v.Def != nil {
			figures[&figure.Text] = v.Text()
		}
	}
	lines := fight.Attacks(s)
	for _, item := range f.Items {
		figures[&item.Attack.Text] = ""
		figures[&item.Defence.Text] = ""
		figures[&item.Damage.Text] = ""
		isItsLine := func(line fight.Attack) bool { return line.Name == strings.TrimSpace(item.Name) }
		if at := slices.IndexFunc(lines, isItsLine); at >= 0 {
			figures[&item.Attack.Text] = words.Number(lines[at].Attack)
			figures[&item.Damage.Text] = lines[at].Damage
			if defence := lines[at].Defence; defence != nil {
				figures[&item.Defence.Text] = words.Number(*defence)
			}
		}
	}
	return figures
}

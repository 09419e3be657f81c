package bestiary

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules/collection"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/figure"
	"traitsmith/rules/words"
)

// Mistake is a text of a form that cannot be used.
type Mistake struct {
	Text   *string // in the form
	Reason string
}

func (m *Mistake) Error() string { return m.Reason }

// Creature reads the form, and leaves it as it is. An error is the first [Mistake].
func (f *Form) Creature() (*gamefile.Archetype, error) {
	def, first := f.read()
	if first != nil {
		return nil, first
	}
	return def, nil
}

// reader goes on after a mistake, and leaves out what was mistaken.
type reader struct {
	*Form
	first *Mistake
}

func (r *reader) fail(text *string, pattern string, args ...any) {
	r.first = cmp.Or(r.first, &Mistake{text, fmt.Sprintf(pattern, args...)})
}

func (f *Form) read() (*gamefile.Archetype, *Mistake) {
	r := &reader{Form: f}
	def := *f.start
	r.readName(&def)
	def.About = strings.TrimSpace(f.About)
	def.Set = copyOf(def.Set)
	for _, typed := range slices.Concat(f.Values, f.Scores) {
		if typed.Text != f.start.Set[typed.ID].Text { // a file may have any formula, which stays
			def.Set[typed.ID] = r.figure(typed)
		}
	}
	maps.DeleteFunc(def.Set, func(_ string, set gamefile.Formula) bool { return !set.Given() })
	def.Items = nil
	for _, item := range f.Items {
		if own, isFilledIn := r.item(item); isFilledIn {
			def.Items = append(def.Items, own)
		}
	}
	def.Kit = append([]gamefile.KitItem(nil), f.Kit...)
	if f.Notes != notesOf(f.start) {
		def.Notes = collection.Paragraphs(f.Notes)
	}
	return &def, r.first
}

func (r *reader) readName(def *gamefile.Archetype) {
	named := collection.NewCreature(r.Name)
	def.Name = named.Name
	def.ID = cmp.Or(def.ID, named.ID)
	if named.ID == "" {
		r.fail(&r.Name, "give the creature a name, with a letter or a digit")
	} else if other := r.rules.Archetypes.Get(named.ID); other != nil && r.start.ID == "" {
		r.fail(&r.Name, "the name “%.40s” is taken in this game; choose another", other.Title())
	}
}

// asShown matches a number with the sign that a sheet shows beside it, as in "×4", "50%" and "5d".
var asShown = regexp.MustCompile(`^[x×*] ?(\d+)$|^([-+−]?\d+) ?[%d]$`)

func bare(text string) string { return asShown.ReplaceAllString(strings.TrimSpace(text), "$1$2") }

func (r *reader) figure(typed *Figure) gamefile.Formula {
	text := bare(typed.Text)
	if number := gamefile.WholeNumber(text); number != nil {
		return gamefile.Formula{Text: strconv.Itoa(*number)}
	}
	if dice, ok := figure.Dice(text); ok && dice.HasDice() {
		return gamefile.Formula{Text: dice.Source()}
	}
	if text != "" {
		const unreadable = "%s: “%.40s” cannot be read; write a whole number, or dice such as 2d6+2"
		r.fail(&typed.Text, unreadable, typed.Name, text)
	}
	return gamefile.Formula{}
}

func (r *reader) item(item *Item) (own gamefile.OwnItem, isFilledIn bool) {
	own = item.OwnItem
	own.Name = strings.TrimSpace(own.Name)
	own.Fields = maps.Clone(own.Fields)
	maps.DeleteFunc(own.Fields, func(_, text string) bool { return words.IsBlank(text) })
	own.Attack.Text = bare(own.Attack.Text)
	own.Defence.Text = bare(own.Defence.Text)
	own.Damage.Text = bare(own.Damage.Text)
	isEmpty := !hasLine(own) && len(own.Fields) == 0
	if own.Name == "" && isEmpty {
		return own, false
	}
	if own.Name == "" {
		r.fail(&item.Name, "each attack or item needs a name")
	}
	const notWhole = "%.40s: the %s “%.40s” cannot be read; write a whole number"
	_, isDice := figure.Dice(own.Damage.Text)
	switch {
	case own.Attack.Given() && gamefile.WholeNumber(own.Attack.Text) == nil:
		r.fail(&item.Attack.Text, notWhole, own.Name, "attack", own.Attack.Text)
	case own.Defence.Given() && gamefile.WholeNumber(own.Defence.Text) == nil:
		r.fail(&item.Defence.Text, notWhole, own.Name, "defence", own.Defence.Text)
	case own.Damage.Given() && !isDice:
		const notDice = "%.40s: the damage “%.40s” cannot be read; write a number, or dice such as d6+4"
		r.fail(&item.Damage.Text, notDice, own.Name, own.Damage.Text)
	case item.IsAttack && !hasLine(own) && (own.Ranged || isEmpty && !r.hadItem(own.Name)):
		r.fail(&item.Attack.Text, "%.40s needs a number for its attack or its damage", own.Name)
	default:
		return own, true
	}
	return own, false
}

func (r *reader) hadItem(name string) bool {
	return slices.ContainsFunc(r.start.Items, func(own gamefile.OwnItem) bool { return own.Name == name })
}

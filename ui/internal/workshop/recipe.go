package workshop

import (
	"cmp"
	"os"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules/draft"
	"traitsmith/rules/words"
)

// recipe is a way to add entries that work from the start.
type recipe struct {
	Label, About, Example string
	Rare                  bool // it is in the list More, and not a button
	Kind                  string
	Keys                  []string      // that a new one begins with: the first whose gaps can be filled
	Rest                  string        // the field for what follows a name and "="
	Home                  *draft.Entry  // the group or list to make, unless one is chosen
	With                  []draft.Entry // what else it needs
	Called                string        // its name, which is then not asked for
	Arms                  *arms
	LaysOut               bool `toml:"lays-out"`
	NeedsFight            bool `toml:"needs-fight"`
}

// arms is the way to attack that a fight begins with.
type arms struct{ Attack, Defence string }

func (r *recipe) offered(d *draft.Draft) bool {
	switch {
	case r.Arms != nil:
		return len(d.IDs("fight")) == 0
	case r.NeedsFight:
		return len(d.IDs("fight")) > 0
	case r.LaysOut && r.Keys == nil:
		return canLayOut(d) && !isLaidOut(d)
	}
	return true
}

// fillGaps gives the first of some texts whose gaps can be filled from a game, and reports whether there is one.
func fillGaps(d *draft.Draft, texts ...string) (string, bool) {
	first := func(ids []string) string { return append(ids, "")[0] }
	hasBoxes := func(id string) bool { return isOn(d, draft.Path{"value", id, "track"}, false) }
	gaps := map[string]string{
		"score":  first(d.IDs("score")),
		"value":  first(d.IDs("value")),
		"group":  first(d.IDs("group")),
		"budget": first(d.IDs("budget")),
		"scores": first(source{"group", "score"}.ids(d)),
		"skills": first(source{"group", "skill"}.ids(d)),
		"track":  first(slices.DeleteFunc(d.IDs("value"), func(id string) bool { return !hasBoxes(id) })),
	}
	for _, text := range texts {
		whole := true
		text = os.Expand(text, func(gap string) string {
			whole = whole && gaps[gap] != ""
			return gaps[gap]
		})
		if whole {
			return text, true
		}
	}
	return "", texts == nil
}

// isTaken reports whether a formula could not tell a new entry of that name from another.
func isTaken(d *draft.Draft, kind, name string) bool {
	folded := words.Fold(name)
	isSame := func(other draft.Name) bool { return other.Folded == folded }
	inFormulas := slices.Contains([]string{"score", "value", "skill", "trait", "role", "part", "step"}, kind)
	return slices.ContainsFunc(d.NamesOf(kind), isSame) || inFormulas && slices.ContainsFunc(d.Names(""), isSame)
}

// order is what the GM has asked a recipe for.
type order struct {
	lines   []line
	home    string // the id of a group or list that is there
	newHome string // or the name of one to make
}

// outcome is what came of an order.
type outcome struct {
	*draft.Draft
	entries []draft.Path
	skipped []string // names that were taken
}

func (r *recipe) make(d *draft.Draft, o order) (m outcome, err error) {
	if r.LaysOut && canLayOut(d) && !isLaidOut(d) { // or the first block would be all of the sheet
		d = d.LaidOut()
	}
	needed := slices.Clone(r.With)
	if r.Home != nil && o.home == "" {
		o.home = d.NewID(r.Home.Kind, o.newHome)
		needed = append(needed, draft.Entry{Kind: r.Home.Kind, ID: o.home, Name: o.newHome, Keys: r.Home.Keys})
		m.entries = []draft.Path{{r.Home.Kind, o.home}}
	} else if r.Home != nil {
		needed = nil
	}
	if r.Arms != nil {
		needed = append(needed, r.Arms.entries(d)...)
	}
	m.Draft, err = d.Add(needed...)
	var added []line
	for _, l := range o.lines {
		keys, _ := fillGaps(m.Draft, r.Keys...)
		if name, score := rolledWith(m.Draft, l.name); score != "" && r.Kind == "skill" {
			l.name = name
			keys += "\nuses = [" + strconv.Quote(score) + "]"
		}
		if isTaken(m.Draft, r.Kind, l.name) {
			m.skipped = append(m.skipped, l.name)
		} else if err == nil {
			entry := draft.Entry{Kind: r.Kind, ID: m.NewID(r.Kind, l.name), Keys: keys + r.homeKeys(m.Draft, o.home)}
			if !forms().Kinds[r.Kind].Plain {
				entry.Name = l.name
			}
			m.Draft, err = m.Add(entry)
			m.entries = append(m.entries, draft.Path{r.Kind, entry.ID})
			added = append(added, l)
		}
	}
	for i, l := range added { // only now, since a formula may name one further down
		m.Draft = r.withRest(m.Draft, m.entries[len(m.entries)-len(added)+i], l)
	}
	for _, entry := range m.entries {
		m.Draft = withPlaceOnSheet(m.Draft, entry)
	}
	return m, err
}

// homeKeys puts an entry in its group or list, with a rate if it will need one.
func (r *recipe) homeKeys(d *draft.Draft, home string) string {
	if r.Home == nil {
		return ""
	}
	keys := "\n" + r.Home.Kind + " = " + strconv.Quote(home)
	costReadsRate := r.Kind != "item" && strings.Contains(d.Text(draft.Path{"group", home, "cost"}), "rate")
	if costReadsRate || r.Kind == "trait" && d.Book() == nil {
		keys += "\nrate = 1"
	}
	return keys
}

func (r *recipe) withRest(d *draft.Draft, entry draft.Path, l line) *draft.Draft {
	switch {
	case l.rest == "":
	case r.Kind == "item":
		columns := columnsOf(d, entry)
		for i, cell := range l.cells[:min(len(l.cells), len(columns))] {
			if i == len(columns)-1 {
				cell = strings.Join(l.cells[i:], ",")
			}
			if cell := strings.TrimSpace(cell); cell != "" {
				d = d.Set(entry.To("fields", columns[i]), figureNotation(d, columns[i]).value(d, cell))
			}
		}
	default:
		path := entry.To(cmp.Or(r.Rest, "about"))
		if def := fieldAt(path); def != nil {
			d = d.Set(path, notations[def.As].value(d, l.rest))
		}
	}
	return d
}

// entries lists what a fight needs, as far as the game lacks it: something to lose, and something to attack with.
func (a *arms) entries(d *draft.Draft) (entries []draft.Entry) {
	if _, hasTrack := fillGaps(d, "$track"); !hasTrack {
		const keys = "formula = 10\nmain = true\ntrack = true"
		id := d.NewID("value", "Wounds")
		entries = append(entries, draft.Entry{Kind: "value", ID: id, Name: "Wounds", Keys: keys})
	}
	if len(d.IDs("attack")) > 0 {
		return entries
	}
	attack, _ := fillGaps(d, a.Attack, "0")
	defence, _ := fillGaps(d, a.Defence, "0")
	keys := "attack = " + strconv.Quote(attack) + "\ndefence = " + strconv.Quote(defence)
	lists := slices.DeleteFunc(d.IDs("list"), func(id string) bool {
		return !slices.Contains(d.Texts(draft.Path{"list", id, "columns"}), "damage")
	})
	if len(lists) == 0 {
		return append(entries, draft.Entry{Kind: "attack", ID: "blow", Name: "Blow", Keys: keys + "\ndamage = 'd6'"})
	}
	list := "\nlist = " + strconv.Quote(lists[0])
	everyoneHas := func(id string) bool { return isOn(d, draft.Path{"item", id, "always"}, false) }
	if !slices.ContainsFunc(d.IDs("item"), everyoneHas) {
		hands := "always = true\nfields.damage = 'd2'" + list
		entries = append(entries, draft.Entry{Kind: "item", ID: "bare-hands", Name: "Bare hands", Keys: hands})
	}
	keys += "\ndamage = 'this.damage'" + list
	return append(entries, draft.Entry{Kind: "attack", ID: "blow", Name: "Blow", Keys: keys})
}

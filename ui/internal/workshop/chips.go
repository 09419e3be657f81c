package workshop

import (
	"cmp"
	"errors"
	"slices"

	"traitsmith/rules/draft"
	"traitsmith/ui/internal/kit"
)

// chip is something in a list, which a press takes out. The last one adds.
type chip struct {
	label string
	press func()
}

func newChips() *kit.Rows[chip] {
	return kit.NewRows(kit.Flow(0.25), func() (kit.Object, func(chip)) {
		button := kit.Button("", nil)
		return button, func(c chip) {
			button.Label.Set(c.label)
			button.Action = c.press
		}
	})
}

func chipsFor(ids []string, options []kit.Option, set func([]string), add func()) (chips []chip) {
	for i, id := range ids {
		chips = append(chips, chip{kit.Shortened(nameIn(options, id), 30) + "  ×", func() { set(slices.Delete(slices.Clone(ids), i, i+1)) }})
	}
	return append(chips, chip{"Add…", add})
}

// pick asks for some of the options that are not taken yet.
func pick(title string, options []kit.Option, taken []string, picked func([]string)) {
	free := slices.DeleteFunc(slices.Clone(options), func(o kit.Option) bool { return slices.Contains(taken, o.ID) })
	if len(free) == 0 {
		kit.Tell("Nothing to add", "The game has nothing more that could stand here. Add it at its own step first.")
		return
	}
	kit.PickSeveral(firstWords(title), "Add", free, picked)
}

func (f *form) chips(def *field) control {
	rows := newChips()
	return control{rows.Container, func(path draft.Path) {
		d := f.draft()
		ids, options := d.Texts(path), optionsOf(d, def)
		set := func(ids []string) { f.document.Replace(withList(f.draft(), path, ids)) }
		chips := chipsFor(ids, options, set, func() {
			pick(cmp.Or(def.Label, "Add"), options, ids, func(more []string) {
				set(slices.Concat(ids, more))
				kit.Focus(rows.Objects[len(ids)+len(more)]) // which is Add again, and not the chip that has taken its place
			})
		})
		if def.New {
			chips = append(chips, chip{"New…", func() { f.addNamed(def.Of[0].Kind, path) }})
		}
		rows.Set(chips)
	}}
}

// addNamed makes an entry, and adds it to the list at a path.
func (f *form) addNamed(kind string, list draft.Path) {
	kit.Prompt("A new "+forms().Kinds[kind].Noun, "What is it called?", "", "Add", func(name string) error {
		d := f.draft()
		if name == "" || isTaken(d, kind, name) {
			return errors.New("it needs a name that no other has")
		}
		entry := draft.Entry{Kind: kind, ID: d.NewID(kind, name), Name: name}
		if kind == "column" {
			entry.Keys = "kind = 'number'"
		}
		d, err := d.Add(entry)
		f.document.Replace(withList(d, list, append(d.Texts(list), entry.ID)))
		return err
	})
}

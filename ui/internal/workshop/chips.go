package workshop

import (
	"cmp"
	"errors"
	"slices"

	"traitsmith/rules/draft"
	"traitsmith/ui/internal/kit"
)

// newChips makes a row of chips. Its set shows a field's list, and then some chips that add to it.
func (f *form) newChips(def *field) (rows *kit.Rows[kit.Answer], set func(list draft.Path, adders ...kit.Answer)) {
	rows = newButtons(0.25, kit.Button)
	return rows, func(list draft.Path, adders ...kit.Answer) {
		var chips []kit.Answer
		ids := f.draft().Texts(list)
		for i, id := range ids {
			takeOut := func() { f.document.Replace(withoutListed(f.draft(), list, i)) }
			name := kit.Shortened(optionName(f.draft(), def, id), 30)
			chips = append(chips, kit.Answer{Label: name + "  ×", Action: takeOut})
		}
		rows.Set(append(chips, adders...))
	}
}

func newButtons(gap float32, create func(string, func()) *kit.Pressable) *kit.Rows[kit.Answer] {
	return kit.NewRows(kit.Flow(gap), func() (kit.Object, func(kit.Answer)) {
		button := create("", nil)
		return button, func(answer kit.Answer) {
			button.Label.Set(answer.Label)
			button.Action = answer.Action
		}
	})
}

func (f *form) setList(list draft.Path, ids []string) {
	f.document.Replace(withList(f.draft(), list, ids))
}

// pick asks for some of the options that are not taken yet.
func pick(title string, options []kit.Option, taken []string, picked func([]string)) {
	free := slices.DeleteFunc(slices.Clone(options), func(o kit.Option) bool { return slices.Contains(taken, o.ID) })
	if len(free) == 0 {
		kit.Tell("Nothing to add",
			"There is nothing more to choose from. Create what you need on its own page of this editor first.")
		return
	}
	kit.PickSeveral(firstWords(title), "Add", free, picked)
}

// chips is a list of ids. A press on one takes it out.
func (f *form) chips(def *field) control {
	rows, set := f.newChips(def)
	return control{rows.Container, func(path draft.Path) {
		adders := []kit.Answer{{Label: "Add…", Action: func() {
			ids := f.draft().Texts(path)
			pick(cmp.Or(def.Label, "Add"), optionsOf(f.draft(), def), ids, func(more []string) {
				f.setList(path, slices.Concat(ids, more))
				kit.Focus(rows.Objects[len(ids)+len(more)]) // Add again, and not the chip that has taken its place
			})
		}}}
		if def.New {
			adders = append(adders, kit.Answer{Label: "New…", Action: func() { f.addNamed(def.Of[0].Kind, path) }})
		}
		set(path, adders...)
	}}
}

// addNamed makes an entry, and adds it to the list at a path.
func (f *form) addNamed(kind string, list draft.Path) {
	kit.Prompt("New "+forms().Kinds[kind].Noun, "Name", "", "Add", func(name string) error {
		d := f.draft()
		if name == "" || isTaken(d, kind, name) {
			return errors.New("type a name that is not already in use")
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

package workshop

import (
	"cmp"
	"slices"

	"traitsmith/rules/draft"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// optionsOf lists what a field can name.
func optionsOf(d *draft.Draft, def *field) (options []kit.Option) {
	for _, of := range def.Of {
		for name := range of.all(d) {
			option := kit.Option{ID: name.ID, Name: name.Shown}
			if len(def.Of) > 1 {
				option.About = forms().Kinds[of.Kind].Noun
			}
			options = append(options, option)
		}
	}
	for _, fixed := range def.Options {
		options = append(options, kit.Option{ID: fixed[0], Name: fixed[1]})
	}
	return options
}

func hasOptions(d *draft.Draft, def *field) bool {
	for _, of := range def.Of {
		for range of.all(d) {
			return true
		}
	}
	return def.Options != nil
}

// optionName is what one of a field's options is shown as.
func optionName(d *draft.Draft, def *field, id string) string {
	for _, of := range def.Of {
		if d.Has(draft.Path{of.Kind, words.ID(id)}) {
			return d.Name(of.Kind, words.ID(id))
		}
	}
	for _, fixed := range def.Options {
		if fixed[0] == words.ID(id) {
			return fixed[1]
		}
	}
	return words.Labelled(id)
}

func (f *form) choice(def *field) control {
	var path draft.Path
	choice := kit.NewChoice(def.Label, nil, "", func(id string) {
		d := f.draft()
		next := d.Set(path, draft.Text(id))
		if without := d.Set(path, draft.Value{}); id == "" && without.Text(path) == "" {
			next = without
		}
		f.document.Replace(withConsequences(next, path))
	})
	return control{choice.Pressable, func(shown draft.Path) {
		path = shown
		options := optionsOf(f.draft(), def)
		if !def.Needed {
			options = slices.Insert(options, 0, kit.Option{Name: "None"})
		}
		choice.Set(options, cmp.Or(idAt(f.draft(), path), def.Begins))
	}}
}

// withConsequences adds what a choice brings with it.
func withConsequences(d *draft.Draft, path draft.Path) *draft.Draft {
	switch entry := entryOf(path); {
	case entry[0] == "group" && path[2] == "budget" && d.Text(path) != "" && d.Text(entry.To("cost")) == "":
		return d.Set(entry.To("cost"), draft.Text(usualCost(d, entry)))
	case entry[0] == "item" && path[2] == "list":
		for _, column := range d.Keys(entry.To("fields")) {
			if !slices.Contains(columnsOf(d, entry), column) {
				d = d.Without(entry.To("fields", column))
			}
		}
	}
	return d
}

func usualCost(d *draft.Draft, group draft.Path) string {
	switch variantOf(d, group) {
	case "trait":
		return "this.rate * this.level"
	case "role":
		return "this.rate"
	}
	return "this.level - this.free"
}

// ruling offers its choices, and a field for a number if that is one.
func (f *form) ruling() control {
	var path draft.Path
	choice := kit.NewChoice("Which?", nil, "", func(id string) {
		f.document.Replace(f.draft().Set(path, draft.Text(id)))
	})
	number := f.text(&field{Key: "value", Hint: "A number"}, notation{func(d *draft.Draft, path draft.Path) string {
		if !isNumber(d.Text(path)) {
			return ""
		}
		return d.Text(path)
	}, notations["number"].value})
	room := kit.Grow(choice.Pressable)
	numberRoom := kit.Sized(7, 0, number.Field)
	return control{kit.Row(0.4, room, numberRoom), func(shown draft.Path) {
		path = shown
		d := f.draft()
		entry := entryOf(path)
		var options []kit.Option
		for _, id := range d.Texts(entry.To("choices")) {
			name := cmp.Or(d.Text(entry.To("labels").To(id)), words.Labelled(id))
			options = append(options, kit.Option{ID: id, Name: name})
		}
		choice.Set(options, idAt(d, path))
		number.show(path)
		kit.SetVisible(room, options != nil)
		kit.SetVisible(numberRoom, isOn(d, entry.To("or-number"), false))
	}}
}

package editor

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"traitsmith/rules/character"
	"traitsmith/rules/fight"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/gear"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// effect says what the GM has had an item do in a fight. It is empty for one that is as the catalogue has it.
func (r *itemRow) effect() string {
	isTyped := func(column *gamefile.Column) bool { return r.item().Fields[column.ID] != "" }
	if r.InFight == nil || r.item().ID != "" && !slices.ContainsFunc(r.InFight, isTyped) {
		return ""
	}
	var figures []string
	for _, column := range r.InFight {
		if shown, _ := gear.Figure(r.Sheet(), r.item(), column.ID); shown != "" {
			figures = append(figures, column.Name+": "+shown)
		}
	}
	if figures == nil && r.Plain { // a weapon has its attack in any case
		return "It has no effect in a fight yet. To give it one, click Edit and then “Effect in a fight…”."
	}
	return strings.Join(figures, " · ")
}

// askEffect shows the form that says what a spell or the like does in a fight.
func (r *itemRow) askEffect() {
	item := *r.item()
	item.Fields = map[string]string{}
	maps.Copy(item.Fields, r.item().Fields)
	problem := kit.Warning("")
	grid := kit.Grid(15, 0.5)
	for _, column := range r.InFight {
		control := r.effectControl(&item, column, func() { problem.Set("") })
		grid.Add(kit.Column(0.1, kit.Labelled(column.Name, control), kit.Small(column.About).Wrapped()))
	}
	d := kit.NewDialog(cmp.Or(r.Sheet().Rules.ItemName(&item), "This")+" in a fight", kit.Column(0.5, grid, problem))
	d.Width = 50
	d.OpenForm("OK", func() {
		for _, column := range r.InFight {
			if _, wanted := gear.Figure(r.Sheet(), &item, column.ID); wanted != "" {
				problem.Set(fmt.Sprintf("%s must be %s", column.Name, wanted))
				return
			}
		}
		d.Close()
		r.Edit(func(b *character.Build) { b.Items[r.index].Fields = item.Fields })
	})
}

// effectControl edits one figure of an item: by a list where there are only so many choices, and else by typing.
func (r *itemRow) effectControl(item *character.Item, column *gamefile.Column, changed func()) kit.Object {
	set := func(text string) {
		setText(item.Fields, column.ID, text)
		changed()
	}
	own := item.Fields[column.ID]
	usual, _ := gear.Figure(r.Sheet(), &character.Item{List: r.ID, ID: item.ID}, column.ID)
	choices := r.choicesOf(column)
	if choices == nil {
		field := kit.NewField(usual, nil)
		field.Set(own)
		field.OnChanged = set
		return field
	}
	options := append([]kit.Option{{Name: cmp.Or(usual, "None")}}, choices...)
	if !slices.ContainsFunc(options, func(o kit.Option) bool { return o.ID == own }) { // it was typed in the file
		options = append(options, kit.Option{ID: own, Name: own})
	}
	return kit.NewChoice(column.Name, options, own, set).Pressable
}

func (r *itemRow) choicesOf(column *gamefile.Column) (options []kit.Option) {
	rs := r.Sheet().Rules
	switch {
	case column.Kind == gamefile.ConditionColumn:
		for _, c := range fight.Conditions(rs) {
			options = append(options, kit.Option{ID: c.ID, Name: c.Name, About: c.Effect(rs)})
		}
	case column.HoldsText():
		for _, word := range column.Words {
			options = append(options, kit.Option{ID: words.Labelled(word), Name: words.Labelled(word)})
		}
	}
	return options
}

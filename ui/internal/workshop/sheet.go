package workshop

import (
	"slices"

	"traitsmith/rules/draft"
)

// canLayOut reports whether the blocks of the top layer decide what the sheet leaves off. A higher layer's only add to
// it.
func canLayOut(d *draft.Draft) bool { return d.Book() == nil && d.Edition() == 1 }

func isLaidOut(d *draft.Draft) bool {
	showsSomething := func(id string) bool { return d.Texts(draft.Path{"block", id, "show"}) != nil }
	return slices.ContainsFunc(d.IDs("block"), showsSomething)
}

// withPlaceOnSheet gives a new value, group or check a place on a sheet that is laid out, which would otherwise leave
// it off.
func withPlaceOnSheet(d *draft.Draft, entry draft.Path) *draft.Draft {
	const mostTiles = 6
	if !canLayOut(d) || !isLaidOut(d) {
		return d
	}
	shown := entry[1]
	isAmbiguous := d.Has(draft.Path{"value", shown}) || entry[0] == "check" && d.Has(draft.Path{"group", shown})
	if entry[0] != "value" && isAmbiguous {
		shown = entry[0] + "." + shown
	}
	switch entry[0] {
	case "group":
		styles := map[string]string{"score": "ratings", "skill": "pips", "trait": "entries", "role": "entries"}
		return inBlock(d, titleOf(d, entry), styles[variantOf(d, entry)], shown)
	case "check":
		if !isSet(d, entry.To("for")) {
			return inBlock(d, "Rolls", "entries", shown)
		}
	case "value":
		for _, id := range d.IDs("block") {
			block := draft.Path{"block", id}
			if variantOf(d, block) == "tiles" && len(d.Texts(block.To("show"))) < mostTiles {
				return withList(d, block.To("show"), append(d.Texts(block.To("show")), shown))
			}
		}
		return inBlock(d, "Other values", "entries", shown)
	}
	return d
}

// inBlock adds to the block of a name and style, or makes one.
func inBlock(d *draft.Draft, name, style, shown string) *draft.Draft {
	for _, id := range d.IDs("block") {
		if block := (draft.Path{"block", id}); titleOf(d, block) == name && variantOf(d, block) == style {
			return withList(d, block.To("show"), append(d.Texts(block.To("show")), shown))
		}
	}
	block := draft.Path{"block", d.NewID("block", name)}
	d = d.Set(block.To("name"), draft.Text(name))
	d = d.Set(block.To("style"), draft.Text(style))
	d = d.Set(block.To("priority"), draft.Figure("3"))
	return withList(d, block.To("show"), []string{shown})
}

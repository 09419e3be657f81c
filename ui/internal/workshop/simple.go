package workshop

import (
	"cmp"
	"slices"
	"strings"

	"traitsmith/rules/draft"
	"traitsmith/ui/internal/kit"
)

const (
	showAdvanced = "Show formulas and advanced settings"
	hideAdvanced = "Hide formulas and advanced settings"
)

// simpleView is what house rules show until the GM asks for the formulas.
type simpleView struct {
	Steps map[string]simpleStep `toml:"step"` // by the step's own title
	Kinds map[string]simpleKind `toml:"kind"`
	Costs map[string]string     `toml:"cost"` // in words, by formula
}

type simpleStep struct {
	Title, Purpose string
	Adds           bool // its new entries need no formula
}

type simpleKind struct {
	Fields []string
	About  string // for an entry without a description
	Bans   bool
	Headed bool              // its name is a heading, and not a field, since nobody comes to rename it
	Labels map[string]string // by key, where the form's own speaks of formulas
}

func (w *Workshop) isSimple() bool { return w.draft().Book() != nil && !w.advanced }

// showsSimply reports whether an entry is one of the game's own in the simple view.
func (w *Workshop) showsSimply(entry draft.Path) bool {
	return w.isSimple() && len(entry) > 0 && w.draft().Inherits(entry)
}

func (w *Workshop) setAdvanced(advanced bool) {
	w.advanced = advanced
	for _, page := range w.steps {
		page.listed = nil
	}
	if page := w.step(); page != nil && w.hidesEntry(page.entry) {
		page.entry = nil
	}
	w.refresh()
	w.assess()
}

func (w *Workshop) hidesEntry(entry draft.Path) bool {
	_, isListed := forms().Simple.Kinds[kindOf(entry)]
	return !isListed && w.showsSimply(entry) && !w.draft().Amends(entry)
}

func (w *Workshop) hidesField(def *field, path draft.Path) bool {
	d := w.draft()
	switch {
	case len(path) > 3 || !w.showsSimply(entryOf(path)):
		return false
	case def.Key != "" && d.Amends(path):
		return false
	case def.Key == "name":
		isPattern := strings.Contains(d.Text(path), "{") // for many names
		return isPattern || forms().Simple.Kinds[path[0]].Headed
	case def.Key == "default" && !isSet(d, path):
		return true
	case !slices.Contains(forms().Simple.Kinds[path[0]].Fields, def.Key):
		return true
	}
	isFormula := func(key string) bool { return !isNumber(d.Text(path.To(key))) }
	switch def.As {
	case "formula", "figure":
		return !isNumber(d.Text(path))
	case "group-roll":
		return !isSet(d, path)
	case "map":
		return !isSet(d, path) || slices.ContainsFunc(d.Keys(path), isFormula)
	}
	return false
}

func (w *Workshop) labelOf(def *field, path draft.Path) string {
	if !w.isSimple() || len(path) > 3 || len(path) > 1 && !w.showsSimply(entryOf(path)) {
		return def.Label
	}
	return cmp.Or(forms().Simple.Kinds[kindOf(path)].Labels[def.Key], def.Label)
}

// summaryOf says in words what the simple view leaves out of an entry.
func summaryOf(d *draft.Draft, entry draft.Path) string {
	lines := []string{cmp.Or(d.Text(entry.To("about")), forms().Simple.Kinds[entry[0]].About)}
	costOf := func(group string) string { return forms().Simple.Costs[d.Text(draft.Path{"group", group, "cost"})] }
	switch entry[0] {
	case "group":
		lines = append(lines, costOf(entry[1]))
	case "budget":
		for _, id := range d.IDs("group") {
			if group := (draft.Path{"group", id}); idAt(d, group.To("budget")) == entry[1] && costOf(id) != "" {
				lines = append(lines, cmp.Or(d.Text(group.To("plural")), titleOf(d, group))+": "+costOf(id))
			}
		}
	case "value":
		if !isNumber(d.Text(entry.To("formula"))) {
			lines = append(lines, "This is worked out for each character. To change how, click “"+showAdvanced+"”.")
		}
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

// showHead fits the step's purpose and buttons to the view.
func (p *stepPage) showHead() {
	simple := forms().Simple.Steps[p.Title]
	switch {
	case p.isSimple():
		p.purpose.Set(simple.Purpose)
		p.toggle.Label.Set(showAdvanced)
	case p.draft().Book() != nil:
		p.purpose.Set(cmp.Or(p.UnderHouseRules, p.Purpose))
		p.toggle.Label.Set(hideAdvanced)
	default:
		p.purpose.Set(p.Purpose)
	}
	for r, button := range p.buttons {
		kit.SetVisible(button, r.offered(p.draft()) && (simple.Adds || !p.isSimple()))
	}
	hasRare := slices.ContainsFunc(p.Add, func(r *recipe) bool { return r.Rare })
	kit.SetVisible(p.others, hasRare && !p.isSimple())
}

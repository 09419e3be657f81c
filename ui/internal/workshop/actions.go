package workshop

import (
	"fmt"
	"slices"

	"traitsmith/rules/draft"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/mistake"
	"traitsmith/ui/internal/kit"
)

// actions lists what can be done with the current entry as a whole.
func (p *stepPage) actions() (actions []kit.Answer) {
	d := p.draft()
	entry := p.entry
	if len(entry) == 0 {
		return nil
	}
	add := func(offered bool, label string, edit func() *draft.Draft) {
		if offered {
			actions = append(actions, kit.Answer{Label: label, Action: func() { p.document.Replace(edit()) }})
		}
	}
	above, below := p.neighbours()
	own := !d.Inherits(entry)
	banned := d.Text(entry.To("banned")) == "true"
	add(p.hasDiceInFormula(entry),
		"Roll once for each character", func() *draft.Draft { return withFormulaRolled(d, entry) })
	add(above != "", "Move up", func() *draft.Draft { return d.Exchange(entry[0], above, entry[1]) })
	add(below != "", "Move down", func() *draft.Draft { return d.Exchange(entry[0], entry[1], below) })
	ban, unban := "Ban from the campaign", "Remove the ban"
	if entry[0] == "rule" {
		ban, unban = "Turn this rule off", "Turn this rule on"
	}
	add(banned, unban, func() *draft.Draft { return withFlag(d, entry.To("banned"), false, false) })
	offersBan := !p.isSimple() || forms().Simple.Kinds[entry[0]].Bans
	mayBan := !own && !banned && offersBan && gamefile.CanBan(entry[0])
	add(mayBan, ban, func() *draft.Draft { return withFlag(d, entry.To("banned"), true, false) })
	add(!own && d.Amends(entry), "Reset to the original", func() *draft.Draft { return d.Without(entry) })
	if own {
		actions = append(actions, kit.Answer{Label: "Remove", Action: func() {
			p.document.Replace(withoutEntry(d, entry))
			p.Say(fmt.Sprintf("Removed %s. Undo brings it back.", titleOf(d, entry)))
		}})
	}
	return actions
}

func (p *stepPage) hasDiceInFormula(entry draft.Path) bool {
	found := p.mistakeAt(entry.To("formula"))
	return found != nil && found.Code == mistake.DiceInValue && !isSet(p.draft(), entry.To("roll"))
}

// withFormulaRolled makes a value's formula its roll. The 0 that is left hides any formula of the book.
func withFormulaRolled(d *draft.Draft, value draft.Path) *draft.Draft {
	formula := value.To("formula")
	d = d.Set(value.To("roll"), draft.Text(d.Text(formula))).Without(formula)
	if isSet(d, formula) {
		return d.Set(formula, draft.Figure("0"))
	}
	return d
}

// neighbours gives the ids with which the current entry can change places, or empty ones.
func (p *stepPage) neighbours() (above, below string) {
	if p.peers == nil {
		p.peers = peersOf(p.draft(), p.entry)
	}
	at := slices.Index(p.peers, p.entry[1])
	if at > 0 {
		above = p.peers[at-1]
	}
	if at >= 0 && at < len(p.peers)-1 {
		below = p.peers[at+1]
	}
	return above, below
}

// peersOf lists the entries among which one can move.
func peersOf(d *draft.Draft, entry draft.Path) []string {
	kind := entry[0]
	return slices.DeleteFunc(d.IDs(kind), func(id string) bool {
		differs := func(key string) bool {
			return idAt(d, draft.Path{kind, id, key}) != idAt(d, draft.Path{kind, entry[1], key})
		}
		isElsewhere := differs("group") || differs("of") || kind == "item" && differs("list")
		return isElsewhere || d.Inherits(draft.Path{kind, id})
	})
}

package workshop

import (
	"slices"

	"traitsmith/rules/draft"
	"traitsmith/ui/internal/kit"
)

// actions lists what can be done with the current entry as a whole.
func (p *stepPage) actions() (actions []kit.Answer) {
	d, entry := p.draft(), p.entry
	if len(entry) == 0 {
		return nil
	}
	add := func(offered bool, label string, edit func() *draft.Draft) {
		if offered {
			actions = append(actions, kit.Answer{Label: label, Action: func() { p.document.Replace(edit()) }})
		}
	}
	peers := p.peers()
	at, own := slices.Index(peers, entry[1]), !d.Inherits(entry)
	banned := d.Text(entry.To("banned")) == "true"
	add(at > 0, "Move up", func() *draft.Draft { return d.Exchange(entry[0], peers[at-1], entry[1]) })
	add(at >= 0 && at < len(peers)-1, "Move down", func() *draft.Draft { return d.Exchange(entry[0], entry[1], peers[at+1]) })
	add(banned, "Allow it", func() *draft.Draft { return withFlag(d, entry.To("banned"), false, false) })
	add(!own && !banned && !forms().Kinds[entry[0]].Fixed, "Ban it", func() *draft.Draft { return withFlag(d, entry.To("banned"), true, false) })
	add(!own && d.Amends(entry), "Undo its changes", func() *draft.Draft { return d.Without(entry) })
	if own {
		actions = append(actions, kit.Answer{Label: "Remove", Action: func() {
			p.document.Replace(removed(d, entry))
			p.Say("Removed " + titleOf(d, entry) + ". Undo brings it back.")
		}})
	}
	return actions
}

// peers lists the entries among which the current one can move.
func (p *stepPage) peers() (ids []string) {
	d, entry := p.draft(), p.entry
	for _, id := range d.IDs(entry[0]) {
		other := draft.Path{entry[0], id}
		same := func(key string) bool { return idAt(d, other.To(key)) == idAt(d, entry.To(key)) }
		if !d.Inherits(other) && same("group") && same("of") && (entry[0] != "item" || same("list")) {
			ids = append(ids, id)
		}
	}
	return ids
}

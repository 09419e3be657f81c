package home

import (
	"fmt"
	"strings"

	"traitsmith/model"
	"traitsmith/rules/fight"
	company "traitsmith/rules/party"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/links"
)

// party lists the players' characters, and how they stand.
type party struct {
	content kit.Object
	rows    *kit.Rows[*model.Listing]
	remark  *kit.Text
	link    *kit.Pressable
}

func newParty(host Host) *party {
	p := &party{remark: kit.Small("").Wrapped()}
	p.rows = kit.NewRows(kit.Column(0.3), func() (kit.Object, func(*model.Listing)) {
		var shown *model.Listing
		name := kit.Strong("").Limited(1)
		player := kit.Small("")
		state := kit.Small("").Limited(2)
		content := kit.Column(0, kit.Row(0.3, kit.Grow(name), player), state)
		return kit.Tile(content, func() { host.Open(links.Place{Path: shown.Path}) }), func(member *model.Listing) {
			shown = member
			name.Set(member.Title())
			player.Set(kit.Shortened(member.Sheet.Build.Details["player"], 20))
			state.Set(stateOf(member))
		}
	})
	p.link = kit.Link("", host.ShowParty)
	p.content = section(heading("The party"), []kit.Object{p.link}, p.rows.Container, p.remark)
	return p
}

func (p *party) renew(library *model.Library) {
	const mostShown = 12
	members := library.Party("")
	p.rows.Set(members[:min(len(members), mostShown)])
	p.link.Label.Set("Open the party page")
	if len(members) == 0 {
		p.link.Label.Set("Set up the party")
	}
	const nobody = "Nobody is in the party yet. Click “Set up the party” to add the players' characters."
	p.remark.Set(remarkOn(len(members), mostShown, nobody))
}

// stateOf names only what has been lost, since that is what a GM must remember from last time.
func stateOf(member *model.Listing) string {
	var lost []string
	for _, track := range fight.AtRest(member.Sheet).Tracks() {
		if track.Left < track.Max {
			lost = append(lost, fmt.Sprintf("%s %s of %d", track.Name, words.Number(track.Left), track.Max))
		}
	}
	if lasting := company.Ailments(member.Sheet); lasting != "" {
		lost = append(lost, lasting)
	}
	if lost == nil {
		lost = []string{"Unhurt"}
	}
	return strings.Trim(member.Sheet.Kind()+" · "+strings.Join(lost, " · "), " ·")
}

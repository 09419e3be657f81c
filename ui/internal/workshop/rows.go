package workshop

import (
	"slices"

	"traitsmith/rules/draft"
	"traitsmith/ui/internal/kit"
)

// row is an entry in a step's list. A member stands below its home, which is a group or a list.
type row struct {
	entry            draft.Path
	isHome, isMember bool
}

// memberKind is the kind of entry that a source's entries hold, if they are homes.
func (s source) memberKind() string {
	if s.Kind == "list" {
		return "item"
	}
	return s.Holding
}

func (p *stepPage) rows() (rows []row) {
	for _, shown := range p.Shows {
		if shown.Kind == top {
			rows = append(rows, row{entry: draft.Path{}})
		}
		rows = append(rows, shown.rows(p.draft())...)
	}
	return rows
}

// rows lists the source's entries with their members, and then the members whose home is mistaken.
func (s source) rows(d *draft.Draft) (rows []row) {
	homes := s.ids(d)
	byHome := map[string][]row{}
	for _, id := range homes {
		byHome[id] = []row{{entry: draft.Path{s.Kind, id}, isHome: s.memberKind() != ""}}
	}
	var homeless []row
	for _, id := range d.IDs(s.memberKind()) {
		member := draft.Path{s.memberKind(), id}
		if home := idAt(d, member.To(s.Kind)); byHome[home] != nil {
			byHome[home] = append(byHome[home], row{entry: member, isMember: true})
		} else {
			homeless = append(homeless, row{entry: member})
		}
	}
	for _, id := range homes {
		rows = append(rows, byHome[id]...)
	}
	return append(rows, homeless...)
}

// isListOutdated reports whether a row may have come, gone or moved. Most keys only change what one row says.
func (p *stepPage) isListOutdated() bool {
	d := p.draft()
	if p.listed == nil || p.searched != p.search.Text || !d.HasEntriesOf(p.listed) {
		return true
	}
	isFound := func(d *draft.Draft, entry draft.Path) bool {
		return len(kit.Matching([]kit.Option{{Name: titleOf(d, entry)}}, p.searched)) > 0
	}
	return slices.ContainsFunc(d.Differences(p.listed), func(key draft.Path) bool {
		if len(key) < 3 {
			return false
		}
		isMoved := key[2] == "group" || key[2] == "list" || key[2] == "of"
		return isMoved || isHelperList(key[1]) || isFound(d, key) != isFound(p.listed, key)
	})
}

// hasChangedOtherRows reports whether the draft has changed outside the entry of the list's current row.
func (p *stepPage) hasChangedOtherRows() bool {
	current, _ := p.list.Current()
	isElsewhere := func(key draft.Path) bool { return len(current.entry) == 0 || !key.Within(current.entry) }
	return slices.ContainsFunc(p.draft().Differences(p.listed), isElsewhere)
}

// relist fills the list. If the current entry has gone, the one in its place is current.
func (p *stepPage) relist() {
	const mostUnsearched = 14
	d := p.draft()
	rows := slices.DeleteFunc(p.rows(), func(r row) bool { return p.hidesEntry(r.entry) })
	kit.SetVisible(p.search, len(rows) > mostUnsearched || p.search.Text != "")
	if p.search.Text != "" {
		rows = matchingRows(d, rows, p.search.Text)
	}
	p.list.Set(rows)
	p.peers = nil
	current, hasRows := p.list.Current()
	switch at := indexOfEntry(rows, p.entry); {
	case at >= 0:
		p.list.Mark(at)
	case hasRows && (p.entry == nil || !d.Has(p.entry)):
		p.entry = current.entry
	case len(p.entry) > 0 && !d.Has(p.entry):
		p.entry = nil
	}
}

func matchingRows(d *draft.Draft, rows []row, search string) (found []row) {
	options := make([]kit.OptionOf[int], len(rows))
	for i, r := range rows {
		options[i] = kit.OptionOf[int]{ID: i, Name: titleOf(d, r.entry)}
	}
	for _, option := range kit.Matching(options, search) {
		found = append(found, rows[option.ID])
	}
	return found
}

func indexOfEntry(rows []row, entry draft.Path) int {
	return slices.IndexFunc(rows, func(r row) bool { return entry != nil && slices.Equal(r.entry, entry) })
}

package layout

import (
	"slices"
	"strings"

	"traitsmith/export/internal/digest"
	"traitsmith/export/internal/page"
	"traitsmith/rules"
	"traitsmith/rules/display"
)

// member is a character as a row of the party table.
type member struct {
	name    string
	figures []rules.Row
	summary string
	unknown string // what the rules do not recognise
}

// table holds the members that have the same columns.
type table struct {
	title   string
	columns []string
	members []member
}

func tablesOf(party []*printout) []table {
	var tables []table
	for _, text := range party {
		m := member{name: text.name}
		var parts, columns []string
		if text.kind != "" {
			parts = append(parts, text.kind)
		}
		for _, block := range text.blocks {
			if block.ID == display.UnrecognisedID {
				m.unknown = block.Title + ": " + digest.Line(block, false)
				continue
			}
			if digest.IsFigures(block) || block.Style == rules.Pips && block.Priority == 1 {
				m.figures = append(m.figures, digest.Rows(block)...)
			}
			isMinor := block.Priority == 0 || block.Priority > 5
			if digest.IsFigures(block) || digest.IsFootnote(block) || block.Style == rules.Tracks || isMinor {
				continue
			}
			if line := digest.Line(block, false); line != "" {
				parts = append(parts, line)
			}
		}
		m.summary = strings.Join(parts, " · ")
		for _, row := range m.figures {
			columns = append(columns, digest.Short(row))
		}
		suits := func(t table) bool { return t.title == text.game && slices.Equal(t.columns, columns) }
		at := slices.IndexFunc(tables, suits)
		if at < 0 {
			at = len(tables)
			tables = append(tables, table{title: text.game, columns: columns})
		}
		tables[at].members = append(tables[at].members, m)
	}
	return tables
}

// Party compares characters on a page turned sideways. It shortens their summaries to keep to one page, if that helps.
func (pm *PageMaker) Party(title string, sheets []*rules.Sheet) (pages []*page.Page) {
	party := make([]*printout, len(sheets))
	for i, s := range sheets {
		party[i] = pm.printoutOf(s)
	}
	tables := tablesOf(party)
	foot := strings.TrimSpace("Made with Traitsmith. " + footnoteOf(party))
	for lines := 3; lines > 0 && len(pages) != 1; lines-- {
		f := pm.newFlow(pm.Bookmark(title), pm.Height, pm.Width)
		f.addFullWidth(pm.cells(cell{width: f.textWidth(), style: sized(nameStyle, 19), text: f.title}))
		for _, table := range tables {
			pm.partyTable(f, table, lines)
		}
		pages = f.finish(foot)
	}
	return pages
}

func (pm *PageMaker) partyTable(f *flow, table table, summaryLines int) {
	width := f.textWidth()
	nameWidth := width * 0.2
	each := (width - nameWidth) / float64(max(len(table.columns), 1))
	column := func(i int) cell {
		return cell{x: nameWidth + float64(i)*each + each*0.03, width: each * 0.94, align: centre}
	}
	head := strip{height: 19, glued: true}
	pm.writeFitted(&head.Drawing, cell{width: nameWidth - 4, style: titleStyle, text: table.title}, 13)
	for i, label := range table.columns {
		pm.writeFitted(&head.Drawing, column(i).with(captionStyle, label), 13)
	}
	head.Line(0, 17, width, 0, page.Accent, 1)
	for i, m := range table.members {
		figures := strip{height: 14}
		pm.writeFitted(&figures.Drawing, cell{width: nameWidth - 4, style: sized(labelStyle, 10), text: m.name}, 11)
		for j, row := range m.figures {
			pm.writeFitted(&figures.Drawing, column(j).with(sized(figureStyle, 11), row.Figure), 11)
		}
		summary := pm.summary(m.summary, width, summaryLines)
		unknown := pm.cells(cell{width: width, style: sized(bodyStyle, 7.8), text: page.Bind(m.unknown)})
		hairline := rule(width, 4, page.Faint, 0.3)
		strips := together(slices.Concat([]strip{figures}, summary, unknown, []strip{hairline})...)
		if i == 0 || heightOf(strips) > f.room() {
			strips = append([]strip{head}, strips...)
		}
		f.addFullWidth(strips)
		f.page().Bookmarks = append(f.page().Bookmarks, pm.Bookmark(m.name))
	}
}

func (pm *PageMaker) summary(text string, width float64, most int) []strip {
	style := toned(sized(bodyStyle, 7.8), page.Muted)
	lines := style.Wrap(strings.ReplaceAll(pm.Clean(page.Bind(text)), "\n", " "), width, 0)
	if len(lines) > most {
		lines = append(lines[:most-1], style.Shorten(lines[most-1]+" "+lines[most], width))
	}
	return pm.cells(cell{width: width, style: style, text: strings.Join(lines, "\n")})
}

// footnoteOf says that some numbers are ours, once for all who have any.
func footnoteOf(party []*printout) string {
	for _, text := range party {
		for _, block := range text.blocks {
			if digest.IsFootnote(block) && len(block.Rows) > 0 {
				return block.Rows[0].Text
			}
		}
	}
	return ""
}

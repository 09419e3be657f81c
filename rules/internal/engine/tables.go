package engine

import (
	"cmp"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
)

const mostTableCells = 12

// table is a block with a row for each member of a set, or for each line of attack.
type table struct {
	members *set // nil for the lines
	where   *formula.Formula
	cells   []condition // a cell without holds is always filled in
	note    template

	readsScore   bool // of a row's skill
	readsEffects bool
	targetsRead  []string
}

const levelHeading = "Level"

func isLevelCell(cell gamefile.Cell) bool { return cell.Name == levelHeading }

func (s *site) compileTable(b *block, def *gamefile.Block) {
	t := &table{}
	b.table = t
	if len(def.Show) == 1 && words.ID(def.Show[0]) == linesWord {
		b.Title = cmp.Or(b.Title, "Attacks")
		b.Columns = AttackColumns
		b.shows = []gamefile.Key{{Kind: linesWord}}
		return
	}
	if len(def.Show) == 0 {
		s.fail("show", mistake.TableShowsNothing)
	}
	if len(def.Cells) > mostTableCells {
		s.fail("cells", mistake.TooMany, "12 cells in the table")
	}
	t.members = s.setOf("show", def.Show)
	for _, f := range t.members.filters {
		kind := []string{"score", "role", "trait", "skill", "list"}[f.kind]
		b.shows = append(b.shows, gamefile.Key{Kind: kind, ID: f.group})
	}
	b.Title = cmp.Or(b.Title, t.members.title)
	if t.members.has(skillKind) && !slices.ContainsFunc(def.Cells, isLevelCell) {
		b.Figures = levelHeading
	}
	s.this = t.members
	s.table = t
	t.where = s.optional("where", def.Where)
	t.note = s.template("note", def.Note)
	for i, cell := range def.Cells {
		b.Columns = append(b.Columns, cell.Name)
		t.cells = append(t.cells, condition{s.optional("cells", cell.When), s.template("cells", cell.Says)})
		if b.Fixed == i && cell.Says == "{this.uses}" {
			b.Fixed++
		}
	}
	t.readsScore = s.hasRead("score")
	t.readsEffects = s.hasRead("effects")
	t.targetsRead = s.idsRead("target")
}

func (e *evaluation) tableRows(t *table) (rows []rules.Row) {
	if t.members == nil {
		return e.lineRows()
	}
	e.table = t
	for _, m := range e.inCatalogueOrder(t.members) {
		e.this = m
		if t.where != nil && !t.where.Holds(&e.env) {
			continue
		}
		row := rules.Row{Label: e.title(m), Text: tidied(t.note.fill(e))}
		switch m.kind {
		case itemKind:
			row.Label = e.itemLabel(e.item(m))
			row.StandIn = e.IsStandIn(e.item(m))
			row.Item = int(m.index) + 1
			row.Text = withInfluence(e.withUnreadable(row.Text, e.item(m)), e.influenceOfItem(int(m.index)))
		case skillKind:
			row.Figure = e.rs.LevelText(m.entry, m.level)
			row.Number = m.level
			row.Minor = e.isOrdinary(m)
		}
		for _, cell := range t.cells {
			text := ""
			if cell.holds == nil || cell.holds.Holds(&e.env) {
				text = strings.TrimSpace(cell.says.fill(e))
			}
			row.Cells = append(row.Cells, text)
		}
		rows = append(rows, row)
	}
	if t.members.has(skillKind) && !t.members.has(itemKind) && !slices.ContainsFunc(t.members.filters, e.isEveryones) {
		slices.SortStableFunc(rows, func(a, b rules.Row) int { return b.Number - a.Number })
	}
	return rows
}

func (e *evaluation) isEveryones(f filter) bool { return e.group(f.group).Everyone }

// rowEffects lists what traits always do to the checks with a row's skill.
func (e *evaluation) rowEffects() []modifier {
	return e.inForce(e.rowTargets(e.table, e.this))
}

// rowTargets lists what an effect on a row can name. A score that is read with its bonuses holds its effects already.
func (e *evaluation) rowTargets(t *table, skill member) []string {
	targets := []string{skill.entry.ID, e.group(skill.entry.Group).Target}
	if score := e.used(skill, 1).entry.ID; e.valueOf[score] == nil || !t.readsScore {
		targets = append(targets, score)
	}
	return targets
}

// isOrdinary reports whether a skill says little about a character, and so is left off a card.
func (e *evaluation) isOrdinary(m member) bool {
	skill := e.skill(m)
	if e.group(m.entry.Group).Everyone {
		const notable = 10 // of so many, a card has room for the best
		better := 0
		for i := range e.Skills {
			if other := &e.Skills[i]; other.Level > skill.Level && e.group(other.Def.Group).Everyone {
				better++
			}
		}
		return better >= notable || skill.Level <= 0
	}
	return isAtFreeLevel(*skill)
}

func isAtFreeLevel(skill rules.HeldSkill) bool {
	return skill.Def.Free > 0 && skill.Level == skill.Def.Free && skill.Start > 0
}

// listBlocks prints the lists that no block shows. The lines of attack stand for the weapons.
func (e *evaluation) listBlocks() (blocks []rules.Block) {
	for _, list := range e.rs.ListsInOrder() {
		isWeapons := slices.ContainsFunc(e.attacks, func(a *attack) bool { return a.List == list.ID })
		showsIt := func(b *block) bool { return b.has("list", list.ID) || isWeapons && b.has(linesWord, "") }
		shown := slices.ContainsFunc(e.blocks, showsIt)
		block := e.listBlock(list)
		if isWeapons && shown {
			block.Rows = e.withoutLines(list, block.Rows)
			block.Lines = 0
		}
		if (!shown || isWeapons) && (!list.Banned && block.Lines > 0 || block.Rows != nil) {
			blocks = append(blocks, block)
		}
	}
	return blocks
}

// withoutLines keeps the rows of the weapons that give no line of attack.
func (e *evaluation) withoutLines(list *gamefile.List, rows []rules.Row) (left []rules.Row) {
	lines := e.lines()
	for i, item := range e.Build.Items {
		if item.List != list.ID {
			continue
		}
		if !slices.ContainsFunc(lines, func(l *Line) bool { return int(l.item.index) == i }) {
			left = append(left, rows[0])
		}
		rows = rows[1:]
	}
	return left
}

// TablesOf gives the printed tables that show some groups or lists.
func (g *Game) TablesOf(s *rules.Sheet, ids []string) (tables []rules.Block) {
	e := g.reading(s)
	for _, b := range g.blocks {
		isAsked := func(k gamefile.Key) bool { return slices.Contains(ids, k.ID) }
		if b.table != nil && slices.ContainsFunc(b.shows, isAsked) {
			printed := b.Block
			printed.Rows = e.tableRows(b.table)
			tables = append(tables, printed)
		}
	}
	return tables
}

// inCatalogueOrder lists a set's members so that a skill keeps its place, whether or not the build names it.
func (e *evaluation) inCatalogueOrder(of *set) []member {
	place := map[*gamefile.Entry]int{}
	for i, def := range e.rs.Skills.All() {
		place[&def.Entry] = i
	}
	members := slices.Clone(e.members(of.ref))
	slices.SortStableFunc(members, func(a, b member) int { return place[a.entry] - place[b.entry] })
	return members
}

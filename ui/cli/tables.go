package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"

	"traitsmith/model"
	"traitsmith/rules/randomtable"
	"traitsmith/rules/words"
)

// tableRollReport is a roll on a table. Its keys are promised to scripts.
type tableRollReport struct {
	Table   string   `json:"table"`
	Result  string   `json:"result"`
	Working []string `json:"working"`
}

type tableOddsReport struct {
	Rows []rowChance `json:"rows"`
}

// rowChance is written as a pair.
type rowChance struct {
	Text   string
	Chance float64
}

func (c rowChance) MarshalJSON() ([]byte, error) {
	text, err := json.Marshal(c.Text)
	return fmt.Appendf(nil, "[%s,%g]", text, rounded(c.Chance)), err
}

func (r *run) shelfOf(path string) (randomtable.Page, *randomtable.Shelf, error) {
	page, err := model.LoadPage(path)
	if err != nil {
		return page, nil, err
	}
	return page, model.NewFiles(r.Systems).TablesAround(context.Background(), page), nil
}

func (r *run) checkNote(path string) {
	page, shelf, err := r.shelfOf(path)
	if err != nil {
		r.fail(err)
		return
	}
	for _, mistake := range shelf.MistakesIn(page) {
		r.say("%s: %s", path, mistake)
		r.status = max(r.status, illegal)
	}
}

// splitTable parts FILE#HEADING. Both may hold a # of their own, so the longest name of a file counts.
func splitTable(asked string) (path, heading string) {
	for end := len(asked); end > 0; end = strings.LastIndex(asked[:end], "#") {
		if info, err := os.Stat(asked[:end]); err == nil && !info.IsDir() {
			return asked[:end], strings.TrimPrefix(asked[end:], "#")
		}
	}
	path, heading, _ = strings.Cut(asked, "#")
	return path, heading
}

// chooseTable needs no heading for a note with one table.
func chooseTable(shelf *randomtable.Shelf, page randomtable.Page, heading string) (*randomtable.Table, error) {
	tables := shelf.Tables(page)
	if heading == "" && len(tables) == 1 {
		return tables[0], nil
	}
	if t := shelf.Named(page, heading); t != nil && heading != "" {
		return t, nil
	}
	var names []string
	for _, t := range tables {
		if t.Name != "" {
			names = append(names, "“"+words.Cut(t.Name, words.LongestName)+"”")
		}
	}
	switch {
	case tables == nil:
		return nil, errors.New("the note has no table; a table's second line is dashes, as in |---|---|")
	case names == nil:
		return nil, errors.New("no table has a heading above it; write one, such as ## Weather")
	case heading == "":
		return nil, fmt.Errorf("add # and the heading of a table; the tables are %s", words.Few(names))
	}
	return nil, fmt.Errorf("no table has the heading “%.60s”; the tables are %s", heading, words.Few(names))
}

func (r *run) rollTable(asked string, seed uint64, wantsOdds, asJSON bool) error {
	path, heading := splitTable(asked)
	page, shelf, err := r.shelfOf(path)
	if err != nil {
		return err
	}
	t, err := chooseTable(shelf, page, strings.TrimSpace(heading))
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	for _, mistake := range shelf.Mistakes(t) {
		r.warn(fmt.Sprintf("%s: %s", path, mistake))
	}
	for _, other := range shelf.Tables(page) {
		if other != t && shelf.Named(page, other.Name) == t {
			const pattern = "%s: line %d: This table has the same heading as the one on line %d, which is used."
			r.warn(fmt.Sprintf(pattern, path, other.Line, t.Line))
		}
	}
	switch {
	case !t.CanRoll():
		return fmt.Errorf("%s: no row of “%.60s” can come up", path, t.Title())
	case wantsOdds:
		r.printTableOdds(t, asJSON)
	default:
		r.printTableRoll(t, shelf.Roll(t, seed), asJSON)
	}
	return nil
}

func (r *run) printTableOdds(t *randomtable.Table, asJSON bool) {
	var report tableOddsReport
	for _, entry := range t.Entries {
		report.Rows = append(report.Rows, rowChance{entry.Text.String(), entry.Chance})
		if !asJSON {
			r.say("%7s %7s  %s", entry.Numbers, words.Percent(entry.Chance), entry.Text)
		}
	}
	if asJSON {
		printJSON(r, report)
	}
}

func (r *run) printTableRoll(t *randomtable.Table, result randomtable.Result, asJSON bool) {
	r.warn(result.Troubles...)
	if asJSON {
		printJSON(r, tableRollReport{Table: t.Title(), Result: result.Text.String(), Working: result.Working})
		return
	}
	r.say("%s", result.Text)
	for _, line := range result.Working {
		r.say("  %s", line)
	}
}

package source

import (
	"cmp"
	"slices"
	"strings"
)

// node is a value of JSON or of YAML.
type node struct {
	key      string // in its parent, if that is a record
	text     string
	children []node
	isRecord bool
	isList   bool
}

func (n node) child(keys ...string) (found node) {
	for _, key := range keys {
		isIt := func(child node) bool { return strings.EqualFold(child.key, key) }
		if at := slices.IndexFunc(n.children, isIt); at >= 0 {
			return n.children[at]
		}
	}
	return found
}

// records finds the records in a value: itself, those of a list, or those that it only wraps.
func (n node) records() (all []node) {
	if n.isRecord && n.child("name").text != "" {
		return []node{n}
	}
	for _, child := range n.children {
		switch {
		case n.isList && child.isRecord:
			all = append(all, child)
		case child.isRecord && child.child("name").text == "" && !slices.ContainsFunc(child.children, isNamed):
			child.children = append([]node{{key: "name", text: child.key}}, child.children...) // its key names it
			all = append(all, child)
		default:
			all = append(all, child.records()...)
		}
	}
	if all == nil && n.isRecord && n.key == "" {
		return []node{n}
	}
	return all
}

func isNamed(n node) bool { return n.isRecord && n.child("name").text != "" }

// tableOf makes a table of some records, with a column for each key that any of them has.
func tableOf(records []node) (*Table, error) {
	if len(records) > MostRows {
		return nil, errTooManyRows
	}
	table := &Table{Rows: [][]Cell{nil}, HasHeadings: true, HasPoints: true}
	columns := map[string]int{}
	for _, record := range records {
		var row []Cell
		for _, field := range record.children {
			if _, isKnown := columns[field.key]; !isKnown {
				columns[field.key] = len(columns)
				table.Rows[0] = append(table.Rows[0], Cell{Text: field.key})
			}
			if len(columns) > MostColumns {
				return nil, errTooManyColumns
			}
			row = append(row, make([]Cell, max(columns[field.key]+1-len(row), 0))...)
			row[columns[field.key]] = field.cell()
		}
		table.Rows = append(table.Rows, row)
	}
	return table, nil
}

var descriptionKeys = []string{"desc", "description", "text", "entries"}

func (n node) cell() Cell {
	cell := Cell{Text: n.flattened()}
	for _, child := range n.children {
		title, description := child.child("name"), child.child(descriptionKeys...)
		if !n.isList || title.text == "" || description.key == "" {
			return Cell{Text: cell.Text}
		}
		isSaid := func(field node) bool { return field.key == title.key || field.key == description.key }
		child.children = slices.DeleteFunc(slices.Clone(child.children), isSaid)
		text := cmp.Or(strings.TrimSpace(description.text), description.flattened())
		cell.Passages = append(cell.Passages, Passage{singleSpaced(title.text), text, child.flattened()})
	}
	return cell
}

// flattened writes a value as a person would. A record's value comes first, and one that only names a thing is that
// name.
func (n node) flattened() string {
	isLink := func(field node) bool { return slices.Contains([]string{"name", "index", "url", "id"}, field.key) }
	isMore := func(field node) bool { return !isLink(field) }
	if isNamed(n) && !slices.ContainsFunc(n.children, isMore) {
		return n.child("name").flattened()
	}
	value := n.child("value", "average")
	var parts []string
	for _, child := range n.children {
		if text := child.flattened(); text != "" && n.isRecord && child.key != value.key {
			parts = append(parts, child.key+": "+text)
		} else if text != "" && n.isList {
			parts = append(parts, text)
		}
	}
	rest := strings.Join(parts, ", ")
	if value.key != "" && rest != "" {
		return value.flattened() + " (" + rest + ")"
	} else if value.key != "" {
		return value.flattened()
	}
	return singleSpaced(n.text) + rest
}

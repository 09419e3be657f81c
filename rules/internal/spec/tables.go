package spec

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"traitsmith/rules/internal/tomldoc"
)

// MostEntries is the limit for the entries of one kind.
const MostEntries = 1000

// Table holds the entries of one kind, in the file's order.
type Table[T any] struct {
	IDs  []string
	byID map[string]*T
}

// Has reports whether the file says anything of an entry that this table holds.
func (t *Table[T]) Has(id string) bool { return t.byID[id] != nil }

// Find gives an entry, or nil if the file says nothing of it.
func (t *Table[T]) Find(id string) *T { return t.byID[id] }

// Get gives an entry, which is empty if the file says nothing of it.
func (t *Table[T]) Get(id string) *T {
	if entry := t.byID[id]; entry != nil {
		return entry
	}
	return new(T)
}

func (t *Table[T]) fields() []string { return tomldoc.Fields[T]() }

func (t *Table[T]) take(setting Setting) error {
	id := setting.Path[1]
	if !t.Has(id) {
		if len(t.IDs) >= MostEntries {
			return TooMany(setting.Path[0])
		}
		if t.byID == nil {
			t.byID = map[string]*T{}
		}
		t.IDs, t.byID[id] = append(t.IDs, id), new(T)
	}
	if setting.Replaced {
		return nil
	}
	return tomldoc.Decode(t.byID[id], setting.Assignment)
}

// TooMany is the error for more than MostEntries.
func TooMany(kind string) error {
	return fmt.Errorf("there are more than 1,000 entries of the kind %s, which is the limit", kind)
}

type anyTable interface {
	fields() []string
	take(Setting) error
}

// OwnKinds are the kinds of entry that only the engine reads.
var OwnKinds = []string{"attack", "block", "check", "column", "condition", "fact", "fight", "page", "part", "rule", "step"}

func (s *Stack) table(kind string) anyTable {
	switch kind {
	case "value":
		return &s.Values
	case "budget":
		return &s.Budgets
	case "group":
		return &s.Groups
	case "score":
		return &s.Scores
	case "role":
		return &s.Roles
	case "part":
		return &s.Parts
	case "rule":
		return &s.Rules
	case "fact":
		return &s.Facts
	case "check":
		return &s.Checks
	case "page":
		return &s.Pages
	case "block":
		return &s.Blocks
	case "column":
		return &s.Columns
	case "list":
		return &s.Lists
	case "item":
		return &s.Items
	case "skill":
		return &s.Skills
	case "trait":
		return &s.Traits
	case "detail":
		return &s.Details
	case "names":
		return &s.Names
	case "archetype":
		return &s.Archetypes
	case "attack":
		return &s.Attacks
	case "fight":
		return &s.Fights
	case "step":
		return &s.Steps
	case "condition":
		return &s.Conditions
	}
	return nil
}

// Fields lists the keys of a kind that are the engine's.
func (s *Stack) Fields(kind string) []string {
	if table := s.table(kind); table != nil {
		return table.fields()
	}
	return nil
}

// Claims reports whether a setting of an entry's field is the engine's. Whole numbers stay where the first release had them.
func (s *Stack) Claims(setting Setting) bool {
	kind, field := setting.Path[0], setting.Path[2]
	switch {
	case slices.Contains(OwnKinds, kind):
		return true
	case kind == "budget" && field == "amount":
		return setting.IsText()
	case field == "figures":
		return kind == "role" && len(setting.Path) == 4 && (setting.IsText() || strings.HasPrefix(setting.Value, "["))
	}
	return slices.Contains(s.Fields(kind), field)
}

// Take puts a setting that the engine claims into its table.
func (s *Stack) Take(setting Setting) error {
	if setting.Path[0] != "role" || setting.Path[2] != "figures" || setting.IsText() || setting.Replaced {
		return s.table(setting.Path[0]).take(setting)
	}
	var byLevel struct {
		Figures map[string][]int `toml:"figures"`
	}
	if err := tomldoc.Decode(&byLevel, setting.Assignment); err != nil {
		return err
	}
	setting.Replaced = true
	err := s.Roles.take(setting)
	role := s.Roles.Get(setting.Path[1])
	if role.ByLevel == nil {
		role.ByLevel = map[string][]int{}
	}
	maps.Copy(role.ByLevel, byLevel.Figures)
	return err
}

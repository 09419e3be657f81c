package spec

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"traitsmith/rules/internal/tomldoc"
)

// Layer is the number of an edition, or House.
type Layer int

// House is the layer of house rules, which lies over every edition.
const House Layer = math.MaxInt32

// Key names an entry.
type Key struct{ Kind, ID string }

func keyOf(a tomldoc.Assignment) Key {
	if len(a.Path) < 2 {
		return Key{Kind: a.Path[0]}
	}
	return Key{a.Path[0], a.Path[1]}
}

// Setting is an assignment of some layer.
type Setting struct {
	tomldoc.Assignment
	Layer    Layer
	Replaced bool // by a higher layer; it still gives its entry a place in the order
}

// Stack is a game in one edition, with any house rules.
type Stack struct {
	*File
	Settings  []Setting // from the lowest layer
	Top       Layer
	Procedure string
	Changes   string // what the edition changes, in words
	Money     string // what its unit is called

	Values  Table[Value]
	Budgets Table[Budget]
	Groups  Table[Group]
	Scores  Table[Score]
	Roles   Table[Role]
	Parts   Table[Part]
	Rules   Table[Rule]
	Facts   Table[Fact]
	Checks  Table[Check]
	Pages   Table[Page]
	Blocks  Table[Block]

	Columns    Table[Column]
	Lists      Table[List]
	Items      Table[Item]
	Skills     Table[Skill]
	Traits     Table[Trait]
	Details    Table[Detail]
	Names      Table[Names]
	Archetypes Table[Archetype]
	Attacks    Table[Attack]
	Fights     Table[Fight]
	Steps      Table[Step]
	Conditions Table[State]

	byEntry map[Key][]int // indexes of Settings
}

// Stack lays the editions up to one over each other, and house rules over those. Its tables are filled by [Stack.Take].
func (f *File) Stack(edition int, house []tomldoc.Assignment) *Stack {
	count := len(house)
	for _, said := range f.Editions[:edition] {
		count += len(said)
	}
	s := &Stack{File: f, Settings: make([]Setting, 0, count), byEntry: map[Key][]int{}}
	latest := make(map[string]int, count)
	lay := func(layer Layer, assignments []tomldoc.Assignment) {
		for _, a := range assignments {
			path := strings.Join(a.Path, "\n")
			if earlier, set := latest[path]; set && len(a.Path) > 1 {
				s.Settings[earlier].Replaced = true
			}
			latest[path], s.byEntry[keyOf(a)] = len(s.Settings), append(s.byEntry[keyOf(a)], len(s.Settings))
			s.Settings, s.Top = append(s.Settings, Setting{Assignment: a, Layer: layer}), layer
		}
	}
	for i, said := range f.Editions[:edition] {
		lay(Layer(i+1), said)
	}
	lay(House, slices.DeleteFunc(slices.Clone(house), func(a tomldoc.Assignment) bool { return a.Path[0] == editionKey }))
	return s
}

// Since is the layer that added an entry, or 0 if none names it.
func (s *Stack) Since(entry Key) Layer {
	if indexes := s.byEntry[entry]; indexes != nil {
		return s.Settings[indexes[0]].Layer
	}
	return 0
}

// Writer is the highest layer that sets a field of an entry, or 0 if none does.
func (s *Stack) Writer(entry Key, field ...string) Layer {
	for _, i := range slices.Backward(s.byEntry[entry]) {
		if path := s.Settings[i].Path; len(path) >= 2+len(field) && slices.Equal(path[2:2+len(field)], field) {
			return s.Settings[i].Layer
		}
	}
	return 0
}

// Mistake is an error at the line of an entry's field, or else at its first. Over house rules, only their lines are named.
func (s *Stack) Mistake(entry Key, field, format string, args ...any) error {
	line := 0
	for _, i := range s.byEntry[entry] {
		setting := s.Settings[i]
		if (setting.Layer == House || s.Top != House) && (line == 0 || len(setting.Path) > 2 && setting.Path[2] == field) {
			line = setting.Line
		}
	}
	return &tomldoc.Error{Line: max(line, 1), Path: []string{entry.Kind, entry.ID, field},
		Cause: strings.TrimSuffix(entry.Kind+"."+entry.ID, ".") + ": " + fmt.Sprintf(format, args...)}
}

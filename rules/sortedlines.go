package rules

import (
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules/internal/spec"
	"traitsmith/rules/internal/tomldoc"
)

// ruleKinds are the kinds of entry, and the keys at the top of a file, that every character carries.
// Any other kind is a catalogue, and stays with the campaign. So a new kind is the GM's until it is listed here.
var ruleKinds = []string{
	"name", "character", "money", "changes", "edition", "plain-sheet",
	"attack", "bend", "block", "budget", "check", "column", "condition", "cost", "detail", "fact", "fight", "group", "list",
	"page", "part", "role", "rule", "ruling", "score", "skill", "step", "tag", "target", "trait", "value",
}

// sortedLines is a game's file and its house rules, each parted into its rules and its catalogues.
type sortedLines struct {
	game, house layerLines
	always      map[string]bool // the items that everyone has, which count among the rules
}

type layerLines struct {
	rules      []string
	catalogues []catalogueLine
	byItem     map[string][]catalogueLine
}

type catalogueLine struct {
	text    string
	edition int
	entry   spec.Key
	field   string
}

func (rs *RuleSet) sortLines(house []tomldoc.Assignment) *sortedLines {
	sorted := &sortedLines{always: map[string]bool{}}
	for _, a := range slices.Concat(slices.Concat(rs.stack.Editions...), house) {
		if len(a.Path) == 3 && a.Path[0] == "item" && a.Path[2] == "always" && isSet(a) {
			sorted.always[a.Path[1]] = true
		}
	}
	sorted.sortGame(rs.stack.File)
	sorted.sortHouse(rs, house)
	return sorted
}

// isSet reads a flag in any of the spellings that a game's file may use.
func isSet(a tomldoc.Assignment) bool {
	return !strings.EqualFold(strings.TrimSpace(a.Text()), "false")
}

func (s *sortedLines) sortGame(file *spec.File) {
	hasRules := map[int]bool{}
	for i, place := range file.Places {
		if s.isRule(place.Path) || place.Path[0] == "about" {
			s.game.rules = append(s.game.rules, file.Lines[i])
			hasRules[place.Edition] = true
		} else {
			s.game.addToCatalogues(file.Lines[i], place)
		}
	}
	if file.BuiltIn {
		return
	}
	for edition := 1; edition <= len(file.Editions); edition++ { // an edition is only there if it has a line
		if !hasRules[edition] && edition == 1 {
			s.game.rules = append(s.game.rules, `changes = ""`)
		} else if !hasRules[edition] {
			s.game.rules = append(s.game.rules, fmt.Sprintf(`edition.%d.changes = ""`, edition))
		}
	}
}

func (s *sortedLines) sortHouse(rs *RuleSet, house []tomldoc.Assignment) {
	for i, a := range house {
		if s.isRule(a.Path) {
			s.house.rules = append(s.house.rules, rs.HouseRules[i])
		} else {
			s.house.addToCatalogues(rs.HouseRules[i], spec.Place{Edition: 1, Path: a.Path})
		}
	}
}

// isRule is false of examples too, which only the generator reads.
func (s *sortedLines) isRule(path []string) bool {
	if len(path) > 2 && path[0] == "item" {
		return s.always[path[1]]
	}
	return slices.Contains(ruleKinds, path[0]) && (len(path) < 3 || path[2] != "examples")
}

func (l *layerLines) addToCatalogues(text string, place spec.Place) {
	line := catalogueLine{text: text, edition: place.Edition, entry: spec.Key{Kind: place.Path[0]}}
	if len(place.Path) > 2 {
		line.entry.ID, line.field = place.Path[1], place.Path[2]
	}
	l.catalogues = append(l.catalogues, line)
	if line.entry.Kind == "item" {
		if l.byItem == nil {
			l.byItem = map[string][]catalogueLine{}
		}
		l.byItem[line.entry.ID] = append(l.byItem[line.entry.ID], line)
	}
}

// withItems gives the rules, and the figures of some items. What describes an item is only for choosing it.
func (l *layerLines) withItems(ids []string) []string {
	lines := slices.Clip(l.rules)
	for _, id := range ids {
		for _, line := range l.byItem[id] {
			if line.field != "about" {
				lines = append(lines, line.text)
			}
		}
	}
	return lines
}

// appendCatalogues adds the wanted lines of the catalogues to some others.
func (l *layerLines) appendCatalogues(lines []string, wanted func(catalogueLine) bool) []string {
	for _, line := range l.catalogues {
		if wanted(line) {
			lines = append(lines, line.text)
		}
	}
	return lines
}

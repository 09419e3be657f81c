package rules

import (
	"fmt"
	"slices"
	"strings"

	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/tomldoc"
)

// sortedLines is a game's file and its house rules, each parted into its rules and its catalogues.
type sortedLines struct {
	game, house layerLines
	always      map[string]bool // the items that everyone has, which count among the rules
	secret      map[string]bool // the items that are so in any layer
}

type layerLines struct {
	rules      []string
	catalogues []catalogueLine
	byItem     map[string][]catalogueLine
}

type catalogueLine struct {
	text    string
	edition int
	entry   gamefile.Key
	field   string
}

func (rs *RuleSet) sortLines(house []tomldoc.Assignment) *sortedLines {
	all := slices.Concat(slices.Concat(rs.File.Editions...), house)
	sorted := &sortedLines{always: itemsWith("always", all), secret: itemsWith("secret", all)}
	sorted.sortGame(rs.File)
	sorted.sortHouse(rs, house)
	return sorted
}

// itemsWith gives the ids of the items for which any assignment sets a flag.
func itemsWith(flag string, all []tomldoc.Assignment) map[string]bool {
	ids := map[string]bool{}
	for _, a := range all {
		if len(a.Path) == 3 && a.Path[0] == "item" && a.Path[2] == flag && isSet(a) {
			ids[a.Path[1]] = true
		}
	}
	return ids
}

// isSet reads a flag in any of the spellings that a game's file may use.
func isSet(a tomldoc.Assignment) bool {
	return !strings.EqualFold(strings.TrimSpace(a.Text()), "false")
}

func (s *sortedLines) sortGame(file *gamefile.File) {
	hasRules := map[int]bool{}
	for _, line := range file.Lines {
		if s.isRule(line.Path) {
			s.game.rules = append(s.game.rules, line.Text)
			hasRules[line.Edition] = true
		} else {
			s.game.addToCatalogues(line)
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
		if s.isRule(a.Path) && a.Path[0] != "about" { // unlike a game's, that text was not written for players
			s.house.rules = append(s.house.rules, rs.HouseRules[i])
		} else {
			s.house.addToCatalogues(gamefile.Line{Text: rs.HouseRules[i], Edition: 1, Path: a.Path})
		}
	}
}

// isRule reports whether every character carries a line.
func (s *sortedLines) isRule(path []string) bool {
	if len(path) > 2 && path[0] == "item" {
		return s.always[path[1]] && !(s.secret[path[1]] && path[2] == "about")
	}
	return gamefile.IsCarried(path...)
}

func (l *layerLines) addToCatalogues(place gamefile.Line) {
	line := catalogueLine{text: place.Text, edition: place.Edition, entry: gamefile.Key{Kind: place.Path[0]}}
	if len(place.Path) > 2 {
		line.entry.ID = place.Path[1]
		line.field = place.Path[2]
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

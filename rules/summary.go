package rules

import (
	"strings"

	"github.com/pelletier/go-toml/v2"

	"traitsmith/resources"
)

// Summary is enough of a game to offer it. Reading the game itself would hold up the start.
type Summary struct {
	ID          string
	Name, About string
}

// Summary gives the game's id, name and description.
func (rs *RuleSet) Summary() Summary { return Summary{rs.ID, rs.Name, rs.About} }

// BuiltInSummaries lists the built-in games without reading them.
func (r *Registry) BuiltInSummaries() []Summary { return summaries(r.ids, resources.Catalogue) }

// StarterSummaries lists the starter games without reading them.
func StarterSummaries() []Summary { return summaries(resources.Starters, resources.Starter) }

func summaries(ids []string, fileOf func(id string) string) []Summary {
	all := make([]Summary, len(ids))
	for i, id := range ids {
		head, _, _ := strings.Cut(fileOf(id), "\n[")
		_ = toml.Unmarshal([]byte(head), &all[i]) // the files are embedded, and a test reads each
		all[i].ID = id
	}
	return all
}

package bestiarypage

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// mistakes is the line that tells of what could not be read. It is under the list, so its coming moves nothing.
type mistakes struct {
	*kit.Box
	first *kit.Text
	all   []string
}

func newMistakes() *mistakes {
	m := &mistakes{first: kit.Warning("").Limited(2)}
	m.Box = kit.NewBox("", kit.Pad(0.9, 0.2, kit.Row(0.5, kit.Grow(m.first), kit.Button("Show all…", m.tell))))
	m.Hidden = true
	return m
}

func (m *mistakes) set(all []string) {
	m.all = all
	if all != nil {
		m.first.Set(all[0])
	}
	kit.SetVisible(m.Box, all != nil)
}

func (m *mistakes) tell() {
	const most = 100
	const about = "An entry with a mistake is left out until you fix its file, which you can do in any text editor."
	lines := append([]string{about}, m.all[:min(len(m.all), most)]...)
	if len(m.all) > most {
		lines = append(lines, fmt.Sprintf("There are %d more.", len(m.all)-most))
	}
	kit.Tell(words.Count(len(m.all), "mistake")+" in the campaign's files", strings.Join(lines, "\n\n"))
}

// mistakesOf gives a sentence for each mistake, with its file and its line.
func mistakesOf(house model.HouseRules, withCreatures *rules.RuleSet) (all []string) {
	for _, err := range append(model.CollectionErrors(withCreatures), house.Err) {
		var file string
		if failure, ok := errors.AsType[*model.FileError](err); ok {
			file = filepath.Base(failure.Path) + ": "
			err = errors.New(failure.Reason())
		}
		if err == nil {
			continue
		}
		for _, line := range strings.Split(err.Error(), "\n") {
			all = append(all, file+line)
		}
	}
	return slices.Compact(all) // a collection that cannot be read at all is also the error of the rules
}

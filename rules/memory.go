package rules

import "sync"

// source is what a rule set is made from.
type source struct {
	id      string
	edition int
	text    string

	withCreatures bool // those of the collections
}

// memory keeps the rule sets that were last made, since a campaign's characters mostly share theirs.
type memory struct {
	mutex sync.Mutex
	made  map[source]func() (*RuleSet, error)
}

func (m *memory) get(from source, load func() (*RuleSet, error)) (*RuleSet, error) {
	const mostKept = 64
	m.mutex.Lock()
	made := m.made[from]
	if made == nil {
		if m.made == nil || len(m.made) >= mostKept {
			m.made = map[source]func() (*RuleSet, error){}
		}
		made = sync.OnceValues(load)
		m.made[from] = made
	}
	m.mutex.Unlock()
	return made()
}

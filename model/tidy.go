package model

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"traitsmith/rules/character"
	"traitsmith/rules/words"
)

// tidyIDs makes ids match whatever their letter case or surrounding spaces.
func tidyIDs(b *character.Build) error {
	tidy(&b.System)
	tidy(&b.Stage)
	for i := range b.Roles {
		tidy(&b.Roles[i])
	}
	for i := range b.Traits {
		tidy(&b.Traits[i].ID, &b.Traits[i].Skill)
	}
	for i := range b.Skills {
		tidy(&b.Skills[i].ID)
		if b.Skills[i].ID == "" {
			b.Skills[i].ID = words.IDFor(b.Skills[i].Name)
		}
	}
	for i := range b.Adjustments {
		tidy(&b.Adjustments[i].Value)
	}
	for i := range b.History {
		tidy(&b.History[i].ID)
		tidy(&b.History[i].Kind)
	}
	for i := range b.Waivers {
		tidy(&b.Waivers[i].Code)
		for j := range b.Waivers[i].About {
			tidy(&b.Waivers[i].About[j])
		}
	}
	mistakes := []error{tidyKeys("scores", b.Scores), tidyKeys("details", b.Details), tidyKeys("set", b.Set)}
	for i := range b.Log {
		tidy(&b.Log[i].Step, &b.Log[i].Choice)
		mistakes = append(mistakes, tidyKeys("scores", b.Log[i].Scores))
	}
	for i := range b.Items {
		tidy(&b.Items[i].List, &b.Items[i].ID, &b.Items[i].From)
		mistakes = append(mistakes, tidyKeys("fields", b.Items[i].Fields))
	}
	return errors.Join(mistakes...)
}

func tidy[T ~string](ids ...*T) {
	for _, id := range ids {
		*id = T(strings.ToLower(strings.TrimSpace(string(*id))))
	}
}

func tidyKeys[V any](name string, m map[string]V) error {
	for _, key := range slices.Collect(maps.Keys(m)) {
		id := key
		tidy(&id)
		if id == key {
			continue
		}
		if _, taken := m[id]; taken {
			return fmt.Errorf("%q in %q is given twice, in different spellings; keep one", id, name)
		}
		m[id] = m[key]
		delete(m, key)
	}
	return nil
}

package draft

import (
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules/internal/tomldoc"
	"traitsmith/rules/words"
)

// Entry is one to add.
type Entry struct {
	Kind, ID string
	Name     string // none for a kind that has no names
	Keys     string // those that it begins with, as lines of TOML
}

// Add adds entries, apart from those that are there. Its error is for keys that are no TOML.
func (d *Draft) Add(entries ...Entry) (*Draft, error) {
	var all []tomldoc.Assignment
	for _, entry := range entries {
		if entry.Name != "" {
			entry.Keys = "name = " + Text(entry.Name).parts.String() + "\n" + entry.Keys
		}
		keys, err := tomldoc.Parse(entry.Keys)
		if err != nil {
			return d, err
		}
		for _, a := range keys {
			a.Path = Path{entry.Kind, entry.ID}.To(a.Path...)
			if !d.Has(a.Path) {
				all = append(all, a)
			}
		}
	}
	return d.append(all), nil
}

// NewID makes an id from a name, which no entry that could be mistaken for it has, and no word of a formula.
// It never changes, so a later name costs no character, scene or formula anything.
func (d *Draft) NewID(kind, name string) string {
	const longest = 60
	stem := []rune(words.IDFor(name))
	plain := strings.TrimRight(string(stem[:min(len(stem), longest)]), "-")
	if strings.Trim(plain, "0123456789-") == "" || looksLikeDice.MatchString(plain) {
		plain = strings.TrimSuffix(kind+"_"+plain, "_")
	}
	rivals := []string{kind}
	for _, family := range [][]string{plainKinds, setKinds} {
		if slices.Contains(family, kind) {
			rivals = family
		}
	}
	id := plain
	for nth := 2; ; nth++ {
		taken := slices.ContainsFunc(rivals, func(rival string) bool { return d.Has(Path{rival, id}) })
		if !taken && !(slices.Contains(plainKinds, kind) && slices.Contains(reserved, id)) {
			return id
		}
		id = plain + "_" + strconv.Itoa(nth) // a hyphen would read as a minus
	}
}

// Exchange swaps the places of two entries that the top layer has added, the earlier one first.
func (d *Draft) Exchange(kind, first, second string) *Draft {
	if exchanged := d.document.Exchange(d.prefix.To(kind, first), d.prefix.To(kind, second)); exchanged != d.document {
		return d.edited(exchanged)
	}
	ids := slices.Clone(d.own.ids[kind])
	from := slices.Index(ids, first)
	to := slices.Index(ids, second)
	if from < 0 || to < from {
		return d
	}
	ids[to] = first
	// They are written in different ways, so all from there on become tables at the end.
	return d.movedToEnd(kind, second).movedToEnd(kind, ids[from+1:]...)
}

func (d *Draft) movedToEnd(kind string, ids ...string) *Draft {
	var entries []Path
	var assignments []tomldoc.Assignment
	for _, id := range ids {
		entries = append(entries, Path{kind, id})
		assignments = append(assignments, d.own.at(Path{kind, id})...)
	}
	return d.Without(entries...).append(assignments)
}

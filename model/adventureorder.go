package model

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"traitsmith/model/internal/disk"
	"traitsmith/rules/character"
	"traitsmith/rules/fight"
)

// OrderName is the file in which a folder keeps its title, the order of its scenes and notes, and its rests.
const OrderName = "adventure.order.json"

const orderFormat = 1

// storedOrder is the file [OrderName].
type storedOrder struct {
	Format  int             `json:"adventure-format"`
	Title   string          `json:"title,omitempty"`
	Entries []orderEntry    `json:"order"`
	Extra   character.Extra `json:",embed"`

	digest string // of the file, if there is one
	err    error
}

// orderEntry is a file's name, or a rest.
type orderEntry struct {
	File string         `json:"file,omitempty"`
	Rest bool           `json:"rest,omitzero"`
	UpTo map[string]int `json:"up-to,omitempty"`
}

func (e orderEntry) same(other orderEntry) bool {
	return nameKey(e.File) == nameKey(other.File) && e.Rest == other.Rest && maps.Equal(e.UpTo, other.UpTo)
}

// readOrder gives an empty order for a folder without the file, and also for a file that is damaged.
func readOrder(folder string) storedOrder {
	path := filepath.Join(folder, OrderName)
	data, err := disk.Read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return storedOrder{}
	}
	var stored storedOrder
	if err == nil {
		stored, err = decodeOrder(data)
	}
	if err != nil {
		stored = storedOrder{err: fileError(path, err)}
	}
	stored.digest = digest(data)
	return stored
}

func decodeOrder(data []byte) (stored storedOrder, err error) {
	text, err := jsonText(data)
	if err != nil {
		return stored, err
	}
	err = json.Unmarshal(text, &stored, decoding)
	switch {
	case stored.Format > orderFormat:
		const pattern = "made by a newer version of Traitsmith (adventure format %d; this version reads up to %d)"
		return stored, fmt.Errorf(pattern, stored.Format, orderFormat)
	case err != nil:
		return stored, explain(text, err)
	case stored.Format < 1:
		return stored, errors.New(`the key "adventure-format" is missing; add "adventure-format": 1`)
	}
	for i, entry := range stored.Entries {
		if entry.Rest == (strings.TrimSpace(entry.File) != "") {
			return stored, fmt.Errorf(`entry %d of "order" must have either a "file" or "rest": true`, i+1)
		}
		if slices.ContainsFunc(slices.Collect(maps.Values(entry.UpTo)), func(most int) bool { return most < 0 }) {
			return stored, fmt.Errorf(`entry %d of "order" has a number below 0 in "up-to"`, i+1)
		}
		if err := tidyKeys("up-to", entry.UpTo); err != nil {
			return stored, err
		}
	}
	return stored, nil
}

// arrange passes over the files that are gone, and puts last the listings that the order does not name.
func (o storedOrder) arrange(listings []*Listing) (parts []Part) {
	byName := map[string]*Listing{}
	if len(o.Entries) > 0 {
		for _, listing := range listings {
			byName[nameKey(filepath.Base(listing.Path))] = listing
		}
	}
	placed := map[*Listing]bool{}
	for _, entry := range o.Entries {
		listing := byName[nameKey(entry.File)]
		if entry.Rest {
			parts = append(parts, Part{Rest: fight.Rest{UpTo: entry.UpTo}})
		} else if listing != nil && !placed[listing] {
			placed[listing] = true
			parts = append(parts, Part{Listing: listing})
		}
	}
	for _, listing := range listings {
		if !placed[listing] {
			parts = append(parts, Part{Listing: listing})
		}
	}
	return parts
}

// changeOrder rewrites a folder's order, unless its file is damaged.
func (f *Files) changeOrder(folder string, change func(*storedOrder)) error {
	stored := readOrder(folder)
	if stored.err != nil {
		return stored.err
	}
	change(&stored)
	stored.Format = orderFormat
	data, err := json.Marshal(stored, encoding)
	if err != nil {
		return err
	}
	defer f.rescan()
	return WriteFile(filepath.Join(folder, OrderName), append(data, '\n'))
}

// SetOrder stores the order of a folder's parts. A file that is gone keeps its place, in case it is brought back.
func (f *Files) SetOrder(folder string, parts []Part) error {
	return f.changeOrder(folder, func(stored *storedOrder) {
		var entries []orderEntry
		for _, part := range parts {
			if part.IsRest() {
				entries = append(entries, orderEntry{Rest: true, UpTo: part.Rest.UpTo})
			} else {
				entries = append(entries, orderEntry{File: filepath.Base(part.Path)})
			}
		}
		next := 0 // after the last file of the old order that has been met
		for _, old := range stored.Entries {
			if old.Rest {
				continue
			}
			at := slices.IndexFunc(entries, old.same)
			if at < 0 {
				at = next
				entries = slices.Insert(entries, at, old)
			}
			next = at + 1
		}
		stored.Entries = entries
	})
}

// SetTitle gives an adventure a title. An empty one stands for the folder's name.
func (f *Files) SetTitle(folder, title string) error {
	return f.changeOrder(folder, func(stored *storedOrder) { stored.Title = strings.TrimSpace(title) })
}

// keepPlace gives a renamed file the place that it had in its folder's order.
func (f *Files) keepPlace(was, is string) error {
	folder := filepath.Dir(was)
	old := orderEntry{File: filepath.Base(was)}
	renamed := orderEntry{File: filepath.Base(is)}
	if !disk.Same(folder, filepath.Dir(is)) || !slices.ContainsFunc(readOrder(folder).Entries, old.same) {
		return nil
	}
	return f.changeOrder(folder, func(stored *storedOrder) {
		if !old.same(renamed) { // a file that is gone may have had the new name
			stored.Entries = slices.DeleteFunc(stored.Entries, renamed.same)
		}
		if at := slices.IndexFunc(stored.Entries, old.same); at >= 0 {
			stored.Entries[at] = renamed
		}
	})
}

// DiscardOrder puts a folder's order into the campaign's trash, for a GM who has seen that it is damaged.
func (f *Files) DiscardOrder(folder string) error {
	defer f.rescan()
	path := filepath.Join(folder, OrderName)
	if err := f.trashIfUnseen(path, nil); err != nil {
		return err
	}
	return fileError(path, os.Remove(path))
}

package model

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"traitsmith/model/internal/disk"
	"traitsmith/rules"
	"traitsmith/rules/note"
)

// ReadLibrary reads a campaign once, for a job that must not rest on a library that lags.
func ReadLibrary(ctx context.Context, registry *rules.Registry, folder string) (*Library, error) {
	return rereadLibrary(ctx, registry, &Library{Folder: absolute(folder)})
}

// rereadLibrary gives a new library, and takes from the last one the listings of the files that have not changed.
func rereadLibrary(ctx context.Context, registry *rules.Registry, last *Library) (*Library, error) {
	w := &watcher{registry: registry, publish: func(*Library) {}, current: last}
	w.scan(ctx)
	return w.current, cmp.Or(ctx.Err(), w.current.unread)
}

// scan reads what has changed, and publishes the library if anything has.
func (w *watcher) scan(ctx context.Context) {
	const publishEvery = 100 * time.Millisecond
	last := w.current
	next := Library{Folder: last.Folder, orders: map[string]storedOrder{}}
	paths, otherPaths := w.findFiles(&next)
	w.readRules(&next)
	known := make(map[string]*Listing, len(last.Listings))
	for _, listing := range last.Others {
		known[listing.Path] = listing
	}
	if next.sameRules(last) { // or else the characters have other catalogues now
		for _, listing := range last.Listings {
			known[listing.Path] = listing
		}
	}
	reader := NewReader(w.registry)
	for _, path := range otherPaths {
		next.Others = append(next.Others, w.list(reader, path, known[path]))
	}
	next.arrange()
	var published time.Time
	for i, path := range paths {
		if ctx.Err() != nil {
			return
		}
		if len(last.Listings) == 0 && time.Since(published) > publishEvery {
			partial := next
			partial.Listings = slices.Clip(next.Listings)
			partial.Pending = len(paths) - i
			published = time.Now()
			w.publish(&partial)
		}
		next.Listings = append(next.Listings, w.list(reader, path, known[path]))
	}
	w.current = &next
	if !next.same(last) {
		next.findTwins()
		next.index = sync.OnceValue(next.newIndex)
		w.publish(&next)
	}
}

// findFiles finds the places and the files to list, and watches each folder before it is read.
func (w *watcher) findFiles(library *Library) (characters, others []string) {
	w.follow(library.Folder)
	failures := walk(library.Folder, func(path string, isFolder bool) {
		if isFolder {
			w.follow(path)
			library.Places = append(library.Places, w.place(path))
		} else if Characters.claims(path) {
			characters = append(characters, path)
		} else if isOther(path) {
			others = append(others, path)
		} else if note.IsPicture(path) {
			library.pictures = append(library.pictures, path)
		} else if filepath.Base(path) == OrderName {
			order := w.orderOf(filepath.Dir(path))
			library.orders[w.place(filepath.Dir(path))] = order
			if order.err != nil {
				library.Failures = append(library.Failures, order.err)
			}
		}
	})
	library.Failures = append(failures, library.Failures...)
	slices.Sort(characters)
	sortNames(library.Places)
	return characters, others
}

// orderOf reads a folder's order, or keeps the last one while its file is locked.
func (w *watcher) orderOf(folder string) storedOrder {
	order := readOrder(folder)
	if last, isKnown := w.current.orders[w.place(folder)]; isKnown && errors.Is(order.err, disk.ErrInUse) {
		return last
	}
	return order
}

// isOther reports whether a file is listed, and is no character.
func isOther(path string) bool {
	kind := kindFor(path)
	return kind != &Characters.Kind && !kind.Unlisted
}

func (w *watcher) place(folder string) string {
	if relative, err := filepath.Rel(w.current.Folder, folder); err == nil && relative != "." {
		return relative
	}
	return ""
}

func (w *watcher) readRules(library *Library) {
	entries, err := os.ReadDir(library.Folder)
	if err != nil {
		library.rules = w.current.rules
		library.unread = fileError(library.Folder, err)
		return
	}
	library.rules = map[string]CampaignRules{}
	for _, entry := range entries {
		name := entry.Name()
		system := cmp.Or(systemOf(name, gameSuffix), systemOf(name, houseRulesSuffix), CollectionSystem(name))
		if _, read := library.rules[system]; system == "" || read {
			continue
		}
		found := w.current.reread(w.registry, entries, system)
		library.rules[system] = found
		failures := []error{found.gameErr, found.houseErr, found.collectionErr}
		if book, err := found.Book(w.registry, system); err == nil {
			failures = append(failures, found.mistakeOver(book))
			failures = append(failures, found.collectionMistakesOver(book)...)
		}
		failures = slices.DeleteFunc(failures, func(err error) bool { return err == nil })
		library.Failures = append(library.Failures, failures...)
	}
}

func (l *Library) sameRules(other *Library) bool {
	bothRead := (l.rules == nil) == (other.rules == nil)
	return bothRead && maps.EqualFunc(l.rules, other.rules, func(a, b CampaignRules) bool {
		haveSameFiles := a.text == b.text && a.game == b.game && a.collections == b.collections
		return haveSameFiles && fmt.Sprint(a.gameErr) == fmt.Sprint(b.gameErr)
	})
}

func (w *watcher) list(reader *Reader, path string, known *Listing) *Listing {
	stamp := disk.StampOf(path)
	if known != nil && known.digest != "" && known.stamp.SurelyMatches(stamp) {
		return known
	}
	listing := Listing{Path: path, Place: w.place(filepath.Dir(path))}
	data, err := disk.Read(path)
	if known != nil && errors.Is(err, disk.ErrInUse) { // on Windows, every save locks its file for a moment
		return known
	}
	if err == nil {
		listing.digest = digest(data)
	}
	if err == nil && known != nil && known.digest == listing.digest {
		listing = *known
	} else {
		listing.fill(reader, data, err)
		listing.index()
	}
	listing.stamp = stamp
	listing.isLink = disk.IsLink(path)
	return &listing
}

func (l *Library) same(other *Library) bool {
	sameListing := func(a, b *Listing) bool {
		if a == b {
			return true
		}
		sameFile := a.Path == b.Path && a.digest == b.digest && a.stamp.Changed.Equal(b.stamp.Changed)
		return sameFile && fmt.Sprint(a.Err) == fmt.Sprint(b.Err)
	}
	sameOrder := func(a, b storedOrder) bool { return a.digest == b.digest }
	return l.sameRules(other) && slices.Equal(l.pictures, other.pictures) &&
		maps.EqualFunc(l.orders, other.orders, sameOrder) &&
		slices.Equal(l.Places, other.Places) && fmt.Sprint(l.Failures) == fmt.Sprint(other.Failures) &&
		slices.EqualFunc(l.Listings, other.Listings, sameListing) &&
		slices.EqualFunc(l.Others, other.Others, sameListing)
}

// findTwins finds the files that share an identity, or a name in one game.
func (l *Library) findTwins() {
	type likeness struct{ identity, system, name string }
	first := map[likeness]string{}
	l.twins = map[string]bool{}
	meet := func(like likeness, path string) {
		if other, seen := first[like]; seen {
			l.twins[other] = true
			l.twins[path] = true
		}
		first[like] = path
	}
	for _, listing := range l.Listings {
		if listing.Sheet == nil {
			continue
		}
		meet(likeness{system: listing.system, name: listing.name}, listing.Path)
		if identity := listing.Sheet.Build.Identity; identity != "" {
			meet(likeness{identity: identity}, listing.Path)
		}
	}
}

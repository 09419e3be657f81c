package model

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"traitsmith/rules"
)

// Watcher keeps a campaign's library up to date, whichever program changes its files.
type Watcher struct {
	registry *rules.Registry
	publish  func(*Library)
	current  *Library
	events   *fsnotify.Watcher
	stop     context.CancelFunc
	stopped  chan struct{}
}

// Watch reads a folder in the background, and again after each change.
// It calls publish from its own goroutine, and during a long read also with what it has so far.
func Watch(registry *rules.Registry, folder string, publish func(*Library)) (*Watcher, error) {
	if _, err := os.ReadDir(folder); err != nil {
		return nil, fileError(folder, err)
	}
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, fileError(folder, err)
	}
	ctx, stop := context.WithCancel(context.Background())
	w := &Watcher{registry: registry, publish: publish, events: events, stop: stop, stopped: make(chan struct{}), current: &Library{Folder: folder}}
	go w.run(ctx)
	return w, nil
}

// Close stops the watching. Nothing is published after it returns.
func (w *Watcher) Close() {
	w.stop()
	<-w.stopped
}

func (w *Watcher) run(ctx context.Context) {
	const settling = 150 * time.Millisecond // one atomic save is five events
	defer close(w.stopped)
	defer w.events.Close()
	due := time.After(0)
	for {
		select {
		case <-ctx.Done():
			return
		case <-due:
			due = nil
			w.scan(ctx)
			continue
		case <-w.events.Events:
		case <-w.events.Errors: // events were lost, and a scan makes up for them
		}
		if due == nil {
			due = time.After(settling)
		}
	}
}

func (w *Watcher) scan(ctx context.Context) {
	const publishEvery = 100 * time.Millisecond
	next := Library{Folder: w.current.Folder, house: map[string]HouseRules{}}
	paths := w.survey(&next)
	w.readHouseRules(&next)
	known := make(map[string]*Listing, len(w.current.Listings))
	for _, listing := range w.current.Listings {
		known[listing.Path] = listing
	}
	var published time.Time
	for i, path := range paths {
		if ctx.Err() != nil {
			return
		}
		if len(known) == 0 && time.Since(published) > publishEvery {
			partial := next
			partial.Listings, partial.Pending, published = slices.Clip(next.Listings), len(paths)-i, time.Now()
			w.publish(&partial)
		}
		next.Listings = append(next.Listings, w.list(path, known[path]))
	}
	w.current = &next
	w.publish(w.current)
}

// survey finds the places and character files, and watches each folder before it is read.
func (w *Watcher) survey(library *Library) (paths []string) {
	follow := func(folder string) {
		if err := w.events.Add(folder); err != nil && !errors.Is(err, fs.ErrNotExist) {
			library.Failures = append(library.Failures, fileError(folder, fmt.Errorf("changes here cannot be followed: %v", err)))
		}
	}
	follow(library.Folder)
	failures := walk(library.Folder, func(path string, isFolder bool) {
		if isFolder {
			follow(path)
			library.Places = append(library.Places, w.place(path))
		} else if isCharacterFile(path) {
			paths = append(paths, path)
		}
	})
	library.Failures = append(library.Failures, failures...)
	return paths
}

func (w *Watcher) place(folder string) string {
	if relative, err := filepath.Rel(w.current.Folder, folder); err == nil && relative != "." {
		return relative
	}
	return ""
}

// readHouseRules leaves the last good rules in force where a file has a mistake.
func (w *Watcher) readHouseRules(library *Library) {
	for _, system := range w.registry.IDs() {
		path, exists := houseRulesPath(library.Folder, system)
		if !exists {
			continue
		}
		base, _ := w.registry.Get(system)
		house, err := LoadHouseRules(base, path)
		if err != nil {
			library.Failures = append(library.Failures, err)
			house.Path, house.Rules = path, w.current.House(base).Rules
		}
		library.house[system] = house
	}
}

func (w *Watcher) list(path string, known *Listing) *Listing {
	listing := &Listing{Path: path}
	if info, err := os.Stat(path); err == nil {
		listing.changed, listing.size = info.ModTime(), info.Size()
	}
	if known != nil && known.Err == nil && known.changed.Equal(listing.changed) && known.size == listing.size {
		return known
	}
	listing.Place = w.place(filepath.Dir(path))
	listing.Sheet, listing.Err = Load(w.registry, path)
	listing.index()
	return listing
}

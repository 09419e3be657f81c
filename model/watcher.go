package model

import (
	"context"
	"runtime"
	"time"

	"github.com/fsnotify/fsnotify"

	"traitsmith/rules"
)

// watcher keeps a campaign's library up to date, whichever program changes its files.
// File events only speed this up. A timer also checks, since network drives and renamed folders send none.
type watcher struct {
	registry *rules.Registry
	publish  func(*Library)
	current  *Library
	events   *fsnotify.Watcher // nil if the system gives none
	rescans  chan struct{}
	stop     context.CancelFunc
	stopped  chan struct{}
}

func startWatcher(registry *rules.Registry, folder string, publish func(*Library)) *watcher {
	ctx, stop := context.WithCancel(context.Background())
	w := &watcher{
		registry: registry,
		publish:  publish,
		current:  &Library{Folder: folder},
		rescans:  make(chan struct{}, 1),
		stop:     stop,
		stopped:  make(chan struct{}),
	}
	w.events, _ = fsnotify.NewWatcher() // the system may have none left to give, and the timer then does all the work
	if w.events != nil {
		go w.drain()
	}
	go w.run(ctx)
	return w
}

// close stops the watching. Nothing is published after it returns.
func (w *watcher) close() {
	w.stop()
	<-w.stopped
}

// drain has a goroutine of its own. On Windows, adding a watch waits until the events before it are taken.
func (w *watcher) drain() {
	for open := true; open; w.rescan() {
		select {
		case _, open = <-w.events.Events:
		case _, open = <-w.events.Errors: // events were lost, and a scan makes up for them
		}
	}
}

func (w *watcher) rescan() {
	select {
	case w.rescans <- struct{}{}:
	default:
	}
}

func (w *watcher) run(ctx context.Context) {
	const settling = 150 * time.Millisecond // one atomic save is five events
	defer close(w.stopped)
	if w.events != nil {
		defer w.events.Close()
	}
	for ctx.Err() == nil {
		start := time.Now()
		w.scan(ctx)
		select {
		case <-ctx.Done():
		case <-time.After(restAfter(time.Since(start))):
		case <-w.rescans:
			select {
			case <-ctx.Done():
			case <-time.After(settling):
			}
		}
	}
}

// restAfter keeps the looking to about a hundredth of the time, however large or far away the campaign is.
func restAfter(scan time.Duration) time.Duration {
	return min(max(100*scan, time.Second), 15*time.Second)
}

// follow asks for a folder's events, and does without them if it must. Only Linux watches the places too: on Windows
// that would keep their parents from being renamed, and on a Mac it takes a descriptor for each file.
func (w *watcher) follow(folder string) {
	if w.events != nil && (folder == w.current.Folder || runtime.GOOS == "linux") {
		_ = w.events.Add(folder)
	}
}

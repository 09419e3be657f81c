// Package handover lets a second start of the program give its files to the window that is running.
// It does so through a folder of the user's own, so no port is open, and no other user can reach it.
package handover

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/fsnotify/fsnotify"
	"github.com/gofrs/flock"

	"traitsmith/model"
)

const requestSuffix = ".request"

// Listener is where the running window takes requests.
type Listener struct {
	folder string
	lock   *flock.Flock
	events *fsnotify.Watcher
	served sync.WaitGroup
	notify func()
}

// Offer gives some paths to the running window, and reports whether it took them. If not, the caller is to open a
// window. It then gets the listener, unless that cannot be had: a window that does not answer must not keep the user
// from working.
func Offer(folder string, paths []string, patience time.Duration) (listener *Listener, taken bool) {
	if os.MkdirAll(folder, 0o700) != nil {
		return nil, false
	}
	lock := flock.New(filepath.Join(folder, "lock"))
	var request string
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		if _, err := os.Stat(request); request != "" && errors.Is(err, fs.ErrNotExist) {
			return nil, true
		}
		first, err := lock.TryLock() // each time, since that window may be closing
		if !first && err == nil && request == "" {
			request, err = writeRequest(folder, paths)
		}
		if !first && err == nil && time.Now().Before(deadline) {
			continue
		}
		if request != "" && errors.Is(os.Remove(request), fs.ErrNotExist) { // whoever removes a request has it
			_ = lock.Close()
			return nil, true
		}
		if first {
			listener = &Listener{folder: folder, lock: lock}
		}
		return listener, false
	}
}

func writeRequest(folder string, paths []string) (request string, err error) {
	absolute := make([][]byte, len(paths)) // as bytes, since a path need not be valid text
	for i, path := range paths {
		path, err = filepath.Abs(path)
		if err != nil {
			return "", err
		}
		absolute[i] = []byte(path)
	}
	data, _ := json.Marshal(absolute)
	request = filepath.Join(folder, fmt.Sprintf("%d-%d%s", time.Now().UnixNano(), os.Getpid(), requestSuffix))
	if err := model.WriteFile(request, data); err != nil {
		return "", err
	}
	return request, nil
}

// Serve calls notify, from a goroutine of its own, whenever there may be something to [Listener.Take].
// If the folder cannot be watched, it gives the listener up, so that no later start waits for it.
func (d *Listener) Serve(notify func()) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		d.Close()
		return
	}
	d.events = events
	if events.Add(d.folder) != nil {
		d.Close()
		return
	}
	d.notify = notify
	d.served.Go(func() {
		for open := true; open; {
			notify()
			select {
			case _, open = <-events.Events:
			case _, open = <-events.Errors:
			}
		}
	})
}

// Take gives the paths of each request that waits. One without any asks only for the window.
func (d *Listener) Take() (requests [][]string) {
	const stale = time.Minute // its sender was killed
	entries, _ := os.ReadDir(d.folder)
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != requestSuffix {
			continue
		}
		request := filepath.Join(d.folder, entry.Name())
		info, err := entry.Info()
		if err != nil || time.Since(info.ModTime()) > stale {
			_ = os.Remove(request) // or else at the next notify
			continue
		}
		data, err := os.ReadFile(request)
		if err == nil {
			err = os.Remove(request)
		}
		// On Windows, a virus scanner may hold it for a moment.
		if err != nil && !errors.Is(err, fs.ErrNotExist) && d.notify != nil {
			time.AfterFunc(200*time.Millisecond, d.notify)
		}
		var paths [][]byte
		if err != nil || json.Unmarshal(data, &paths) != nil {
			continue
		}
		texts := make([]string, len(paths))
		for i, path := range paths {
			texts[i] = string(path)
		}
		requests = append(requests, texts)
	}
	return requests
}

// Close leaves the listener to the next start.
func (d *Listener) Close() {
	if d.events != nil {
		_ = d.events.Close()
		d.served.Wait()
	}
	_ = d.lock.Close() // the system lets go of it at the end anyway
}

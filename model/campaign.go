package model

import (
	"os"
	"path/filepath"

	"traitsmith/rules"
)

// Watch makes a folder the campaign, in place of any other. It publishes as the function [Watch] does.
func (f *Files) Watch(folder string, publish func(*Library)) error {
	watcher, err := newWatcher(f.registry, folder, func(library *Library) {
		f.mutex.Lock()
		f.library = library
		f.mutex.Unlock()
		publish(library)
	})
	if err == nil {
		f.replaceWatcher(watcher, folder)
		watcher.start()
	}
	return err
}

// Unwatch closes the campaign, if there is one.
func (f *Files) Unwatch() { f.replaceWatcher(nil, "") }

func (f *Files) replaceWatcher(watcher *Watcher, folder string) {
	if f.watcher != nil {
		f.watcher.Close()
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.watcher, f.library = watcher, &Library{Folder: folder}
}

// Library is the campaign as it was last read; without one it has no Folder. Any goroutine may ask.
func (f *Files) Library() *Library {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.library
}

// wake has the library look at once, since not every write sends it an event.
func (f *Files) wake() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.watcher != nil {
		f.watcher.wake()
	}
}

// House reads the campaign's house rules for a system afresh. Any goroutine may ask.
func (f *Files) House(rs *rules.RuleSet) HouseRules {
	library := f.Library()
	last := library.House(rs)
	entries, err := os.ReadDir(library.Folder)
	if err != nil {
		last.Err = fileError(library.Folder, err)
		return last
	}
	if name := houseRulesName(entries, rs.System.ID()); name != "" {
		return last.reread(filepath.Join(library.Folder, name))
	}
	return HouseRules{Path: last.Path, Rules: rs.Base()}
}

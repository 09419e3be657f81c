package model

import (
	"io/fs"
	"os"

	"traitsmith/rules"
)

// Watch makes a folder the campaign, in place of any other. It reads the folder in the background, and again after
// copyEach change. It calls publish from its own goroutine, and during a long read also with what it has so far.
func (f *Files) Watch(folder string, publish func(*Library)) error {
	if _, err := os.ReadDir(folder); err != nil {
		return fileError(folder, err)
	}
	if f.watcher != nil {
		f.watcher.close()
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.library = &Library{Folder: folder}
	f.watcher = startWatcher(f.registry, folder, func(library *Library) {
		f.mutex.Lock()
		f.library = library
		f.mutex.Unlock()
		publish(library)
	})
	return nil
}

// Unwatch closes the campaign, if there is one.
func (f *Files) Unwatch() {
	if f.watcher != nil {
		f.watcher.close()
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.watcher = nil
	f.library = &Library{}
}

// Library is the campaign as it was last read; without one it has no Folder. Any goroutine may ask.
func (f *Files) Library() *Library {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.library
}

// rescan has the library look at once, since not every write sends it an event.
func (f *Files) rescan() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.watcher != nil {
		f.watcher.rescan()
	}
}

// House reads the campaign's rules for a system afresh. Any goroutine may ask.
func (f *Files) House(rs *rules.RuleSet) HouseRules {
	library := f.Library()
	entries, err := os.ReadDir(library.Folder)
	if err != nil {
		last := library.House(rs)
		last.Err = fileError(library.Folder, err)
		return last
	}
	return library.over(library.reread(f.registry, entries, rs.ID), rs)
}

// reread gives what the top of the campaign now holds for a system.
func (l *Library) reread(registry *rules.Registry, entries []fs.DirEntry, system string) CampaignRules {
	game := fileOf(l.Folder, entries, system, gameSuffix)
	house := fileOf(l.Folder, entries, system, houseRulesSuffix)
	return l.rules[system].reread(registry, system, game, house, collectionsAmong(l.Folder, entries, system))
}

package shell

import (
	"errors"
	"sync"
	"time"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/internal/kit"
)

// recovery keeps a copy of the unsaved work, written in the background soon after each change, and offers the copies
// that an earlier run left behind.
type recovery struct {
	folder  string
	unsaved func() model.Unsaved
	writing kit.Latest
	warned  bool

	mutex  sync.Mutex // guards the rest
	copy   *model.Recovery
	closed bool
}

func newRecovery(folder string, unsaved func() model.Unsaved) *recovery {
	return &recovery{folder: folder, unsaved: unsaved, writing: kit.Latest{Delay: 400 * time.Millisecond}}
}

func (r *recovery) store(work model.Unsaved) (err error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.write(work)
}

func (r *recovery) write(work model.Unsaved) (err error) {
	if r.closed || r.copy == nil && work.Empty() {
		return nil
	}
	if r.copy == nil {
		r.copy, err = model.NewRecovery(r.folder)
		if err != nil {
			return err
		}
	}
	return r.copy.Keep(work)
}

// close leaves the work for the next start. After a failure the keeping goes on.
func (r *recovery) close(work model.Unsaved) error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if err := r.write(work); err != nil && !work.Empty() {
		return err
	}
	if r.copy != nil && !r.closed {
		r.copy.Release()
	}
	r.closed = true
	return nil
}

func (r *recovery) workChanged() {
	const advice = "Save often, because unsaved work would be lost in a crash."
	work := r.unsaved()
	r.writing.Request(func() func() {
		err := r.store(work)
		return func() {
			if err != nil && !r.warned {
				kit.Tell("No recovery copy can be kept", kit.Sentence(err)+"\n\n"+advice)
			}
			r.warned = err != nil
		}
	})
}

// restorer opens recovered work.
type restorer func(model.Unsaved) error

// offerAbandoned offers the work that an earlier run left behind, but for what its interrupted steps have saved.
func (r *recovery) offerAbandoned(systems *rules.Registry, steps []model.InterruptedStep, restore restorer) {
	var work model.Unsaved
	var copies []*model.Recovery
	var failures []error
	for _, abandoned := range model.Abandoned(r.folder) {
		found, whole, err := abandoned.Salvage(systems)
		failures = append(failures, err)
		if found.DropSavedBy(steps) && whole {
			failures = append(failures, abandoned.Keep(found))
		}
		work.Add(found)
		if whole && !found.Empty() {
			copies = append(copies, abandoned)
		} else {
			abandoned.Release()
		}
	}
	if !work.Empty() {
		r.offer(work, copies, restore)
	}
	kit.Failed("Some unsaved work could not be read", errors.Join(failures...))
}

func (r *recovery) offer(work model.Unsaved, copies []*model.Recovery, restore restorer) {
	discard := func() {
		for _, old := range copies {
			kit.Failed("The old recovery copy could not be removed", old.Keep(model.Unsaved{}))
			old.Release()
		}
	}
	takeBack := func() {
		if kit.Failed("Some work could not be restored, and is offered again at the next start", restore(work)) {
			return
		}
		if !kit.Failed("No recovery copy can be kept", r.store(r.unsaved())) {
			discard() // only once the new copy is there
		}
	}
	text := work.Describe() + "\n\nIf you cancel, you will be asked again at the next start."
	kit.Ask("Unsaved work from last time", text,
		kit.Answer{Label: "Discard", Action: discard},
		kit.Answer{Label: "Restore", Action: takeBack})
}

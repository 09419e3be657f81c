package shell

import (
	"errors"
	"strings"
	"sync"
	"time"

	"traitsmith/model"
	"traitsmith/ui/internal/kit"
)

// safekeeper writes the recovery copy in the background, soon after each change.
type safekeeper struct {
	folder string
	work   kit.Latest
	warned bool

	mutex  sync.Mutex // guards the rest
	copy   *model.Recovery
	closed bool
}

func (k *safekeeper) store(drafts []model.Draft) (err error) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	return k.write(drafts)
}

func (k *safekeeper) write(drafts []model.Draft) (err error) {
	if k.closed || k.copy == nil && len(drafts) == 0 {
		return nil
	}
	if k.copy == nil {
		if k.copy, err = model.NewRecovery(k.folder); err != nil {
			return err
		}
	}
	return k.copy.Store(drafts)
}

// close leaves the drafts for the next start. After a failure the keeping goes on.
func (k *safekeeper) close(drafts []model.Draft) error {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if err := k.write(drafts); err != nil && len(drafts) > 0 {
		return err
	}
	if k.copy != nil && !k.closed {
		k.copy.Release()
	}
	k.closed = true
	return nil
}

func (s *Shell) drafts() []model.Draft {
	var drafts []model.Draft
	for _, document := range s.documents() {
		if document.Modified() {
			drafts = append(drafts, document.Draft())
		}
	}
	return append(drafts, s.generator.Drafts()...)
}

func (s *Shell) workChanged() {
	k, drafts := s.safekeeper, s.drafts()
	k.work.Request(func() func() {
		err := k.store(drafts)
		return func() {
			if err != nil && !k.warned {
				kit.Tell("No recovery copy can be kept", kit.Sentence(err)+"\n\nYour work is safe while the program runs. Save it often.")
			}
			k.warned = err != nil
		}
	})
}

// recover offers the work that an earlier run left behind.
func (s *Shell) recover() {
	s.safekeeper = &safekeeper{folder: s.RecoveryFolder, work: kit.Latest{Delay: 400 * time.Millisecond}}
	var drafts []model.Draft
	var readable []*model.Recovery
	var failures []error
	for _, abandoned := range model.Abandoned(s.RecoveryFolder) {
		found, err := abandoned.Drafts(s.Systems)
		if err != nil { // it stays where it is, for a newer version or for mending by hand
			failures = append(failures, err)
			abandoned.Release()
			continue
		}
		drafts, readable = append(drafts, found...), append(readable, abandoned)
	}
	if len(drafts) > 0 {
		s.offer(drafts, readable)
	}
	kit.Failed("Some unsaved work could not be read", errors.Join(failures...))
}

func (s *Shell) offer(drafts []model.Draft, copies []*model.Recovery) {
	discard := func() {
		for _, old := range copies {
			kit.Failed("The old recovery copy could not be removed", old.Store(nil))
			old.Release()
		}
	}
	var names []string
	for _, draft := range drafts[:min(len(drafts), 12)] {
		names = append(names, draft.Sheet.Build.Title())
	}
	kit.Ask(
		"Unsaved work from last time",
		kit.Count(len(drafts), "character")+": "+strings.Join(names, ", ")+".\n\nIf you cancel, it is offered again at the next start.",
		kit.Answer{Label: "Discard it", Action: discard},
		kit.Answer{Label: "Restore it", Action: func() {
			for _, draft := range drafts {
				s.restore(draft)
			}
			if !kit.Failed("No recovery copy can be kept", s.safekeeper.store(s.drafts())) { // the old one goes only once the new one is there
				discard()
			}
			if len(s.generator.Drafts()) > 0 {
				s.generate()
			}
		}},
	)
}

// restore puts a draft back on its file. If that has changed meanwhile, the two open side by side.
func (s *Shell) restore(draft model.Draft) {
	if draft.Generated {
		s.generator.Restore(draft)
	} else if t, err := s.load(draft.Path); draft.Path != "" && err == nil && !t.document.Modified() && t.document.Draft().Basis == draft.Basis {
		t.document.Replace(draft.Sheet)
		s.show(t)
	} else {
		s.add(model.UnsavedDocument(draft.Sheet))
	}
}

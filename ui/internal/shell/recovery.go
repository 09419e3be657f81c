package shell

import (
	"errors"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"traitsmith/model"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// recoveryWriter writes the recovery copy in the background, soon after each change.
type recoveryWriter struct {
	folder string
	work   kit.Latest
	warned bool

	mutex  sync.Mutex // guards the rest
	copy   *model.Recovery
	closed bool
}

func newRecoveryWriter(folder string) *recoveryWriter {
	return &recoveryWriter{folder: folder, work: kit.Latest{Delay: 400 * time.Millisecond}}
}

func (k *recoveryWriter) store(work model.Unsaved) (err error) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	return k.write(work)
}

func (k *recoveryWriter) write(work model.Unsaved) (err error) {
	if k.closed || k.copy == nil && work.Empty() {
		return nil
	}
	if k.copy == nil {
		k.copy, err = model.NewRecovery(k.folder)
		if err != nil {
			return err
		}
	}
	return k.copy.Keep(work)
}

// close leaves the work for the next start. After a failure the keeping goes on.
func (k *recoveryWriter) close(work model.Unsaved) error {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if err := k.write(work); err != nil && !work.Empty() {
		return err
	}
	if k.copy != nil && !k.closed {
		k.copy.Release()
	}
	k.closed = true
	return nil
}

func (s *Shell) unsaved() model.Unsaved {
	var work model.Unsaved
	for _, document := range s.documents() {
		if document.Modified() {
			work.Characters = append(work.Characters, document.Draft())
		}
	}
	for _, t := range tabsOf[*sceneTab](s) {
		if t.Modified() {
			work.Scenes = append(work.Scenes, t.Draft())
		}
	}
	work.Characters = append(work.Characters, s.generator.Drafts()...)
	for _, t := range tabsOf[*rulesTab](s) {
		if t.Modified() {
			t.Keep(&work)
		}
	}
	return work
}

func (s *Shell) workChanged() {
	k, work := s.recoveryWriter, s.unsaved()
	k.work.Request(func() func() {
		err := k.store(work)
		return func() {
			if err != nil && !k.warned {
				kit.Tell("No recovery copy can be kept", kit.Sentence(err)+"\n\nYour work is safe while the program runs. Save it often.")
			}
			k.warned = err != nil
		}
	})
}

// offerRecovery offers the work that an earlier run left behind.
func (s *Shell) offerRecovery(finished []model.Finished) {
	var work model.Unsaved
	var copies []*model.Recovery
	var failures []error
	for _, abandoned := range model.Abandoned(s.RecoveryFolder) {
		found, whole, err := abandoned.Salvage(s.Systems)
		failures = append(failures, err)
		if found.DropSavedBy(finished) && whole {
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
		s.offer(work, copies)
	}
	kit.Failed("Some unsaved work could not be read", errors.Join(failures...))
}

func describe(work model.Unsaved) string {
	var names, lines []string
	for _, draft := range work.Characters[:min(len(work.Characters), 12)] {
		names = append(names, draft.Sheet.Build.Title())
	}
	if names != nil {
		lines = append(lines, words.Count(len(work.Characters), "character")+": "+strings.Join(names, ", ")+".")
	}
	for _, draft := range work.Scenes {
		line := "The scene " + draft.Scene.Name()
		if round := draft.Scene.Round(); round > 0 && !draft.Scene.Ended() {
			line += ", in round " + words.Number(round)
		}
		lines = append(lines, line+".")
	}
	for _, draft := range work.HouseRules {
		lines = append(lines, "House rules for "+draft.File.Rules.Name+", in "+filepath.Base(filepath.Dir(draft.File.Path))+".")
	}
	for _, draft := range work.Games {
		lines = append(lines, "The game "+filepath.Base(draft.Path)+", in "+filepath.Base(filepath.Dir(draft.Path))+".")
	}
	return strings.Join(lines, "\n")
}

func (s *Shell) offer(work model.Unsaved, copies []*model.Recovery) {
	discard := func() {
		for _, old := range copies {
			kit.Failed("The old recovery copy could not be removed", old.Store(nil))
			old.Release()
		}
	}
	kit.Ask("Unsaved work from last time", describe(work)+"\n\nIf you cancel, it is offered again at the next start.",
		kit.Answer{Label: "Discard it", Action: discard},
		kit.Answer{Label: "Restore it", Action: func() {
			for _, draft := range work.Characters {
				s.restore(draft)
			}
			for _, draft := range work.Scenes {
				s.restoreScene(draft)
			}
			if len(s.generator.Drafts()) > 0 {
				s.generate()
			}
			if kit.Failed("Some rules could not be restored, and are offered again at the next start", s.restoreRules(work)) {
				return
			}
			if !kit.Failed("No recovery copy can be kept", s.recoveryWriter.store(s.unsaved())) { // the old one goes only once the new one is there
				discard()
			}
		}})
}

// restore puts a draft back on its file. If that has changed meanwhile, the two open side by side.
func (s *Shell) restore(draft model.Draft) {
	if draft.Generated {
		s.generator.Restore(draft)
	} else if t, err := s.loadCharacter(draft.Path); draft.Path != "" && err == nil && !t.Modified() && t.Draft().Basis == draft.Basis {
		t.Replace(draft.Sheet)
		s.show(t)
	} else {
		s.add(model.UnsavedDocument(draft.Sheet))
	}
}

func (s *Shell) restoreScene(draft model.SceneDraft) {
	if t, err := s.loadScene(draft.Path); draft.Path != "" && err == nil && !t.Modified() && t.Draft().Basis == draft.Basis {
		t.Replace(draft.Scene)
		s.show(t)
		t.stage.Resume()
	} else {
		s.addScene(draft.Scene)
	}
}

func (s *Shell) restoreRules(work model.Unsaved) (failures error) {
	restore := func(document *model.RulesDocument, err error, basis, text string) {
		if err == nil {
			err = document.Restore(basis, text)
			s.show(s.attachRules(document))
		}
		failures = errors.Join(failures, err)
	}
	for _, draft := range work.HouseRules {
		document, err := s.files.OpenHouseRules(draft.File.Path, draft.File.Rules)
		restore(document, err, string(draft.File.Text), string(draft.Text))
	}
	for _, draft := range work.Games {
		document, err := s.files.OpenRules(draft.Path)
		restore(document, err, draft.Basis, draft.Text)
	}
	return failures
}

package model

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"traitsmith/model/internal/disk"
	"traitsmith/rules"
	"traitsmith/rules/history"
	"traitsmith/rules/journal"
	"traitsmith/rules/party"
	"traitsmith/rules/scene"
)

// Settlement is what ending a fight, or taking its ending back, does to the campaign's characters.
// Nothing is written until it is settled.
type Settlement struct {
	TakesBack bool
	Missing   []Missing // those that it would change, if their files could be used

	document *SceneDocument
	ended    *scene.Scene
	next     *scene.Scene
	step     changes
}

// settled is the last settlement of a scene, which the next may reverse.
type settled struct {
	ending *scene.Ending
	step   changes
}

// Settles reports whether going from one state of a scene to another ends its fight, or takes the ending back.
func Settles(from, to *scene.Scene) bool {
	ends := func(from, to *scene.Scene) bool { return !from.Ended() && to.Ended() && len(to.Log) == len(from.Log)+1 }
	return ends(from, to) || ends(to, from)
}

// PlanSettlement works out what follows if a scene goes on to a state that [Settles] it.
func (f *Files) PlanSettlement(document *SceneDocument, next *scene.Scene) (*Settlement, error) {
	s := &Settlement{TakesBack: !next.Ended(), document: document, ended: next}
	if s.TakesBack {
		s.ended = document.current
	}
	isUnmarked := s.TakesBack && s.ended.FightID == "" // so its ending's events carry no id either
	id := cmp.Or(s.ended.FightID, newID())
	s.ended = withFightID(s.ended, id)
	s.next = withFightID(next, id)

	cast := f.castOf(document, s.ended)
	on := s.ended.Occasion()
	var wanted []FileChange
	for _, m := range s.ended.Members {
		path := cast.PathOf(m.ID)
		left := s.ended.Aftermath(m)
		// One who has changed sides since still has its award.
		if path == "" || left.IsNothing() && (isUnmarked || !s.TakesBack) {
			continue
		}
		part := party.Member{File: path, Sheet: m.Sheet}.AfterFight(left, on)
		change := part.Do
		if isUnmarked {
			change = func(s *rules.Sheet) (*rules.Sheet, error) { return part.Undo(left.Recorded(s, on)) }
		} else if s.TakesBack {
			change = part.Undo
		}
		wanted = append(wanted, FileChange{path, change})
	}
	s.Missing = slices.DeleteFunc(cast.Missing, func(m Missing) bool { return s.ended.Aftermath(m.Member).IsNothing() })
	var reversed changes
	if document.settled.ending == s.ended.Ending() {
		reversed = document.settled.step
	}
	var err error
	s.step, err = f.prepare(wanted, reversed)
	return s, err
}

// Changes says what would change in each character.
func (s *Settlement) Changes() (lines []string) {
	for _, c := range s.step {
		before := c.before
		after := c.after
		if c.document != nil {
			before = c.document.current
			after = c.shown
		}
		if differences := history.Differences(after, before); differences != nil {
			sentence := strings.TrimSuffix(strings.Join(differences, "; "), ".")
			lines = append(lines, fmt.Sprintf("%s: %s.", before.Build.Title(), sentence))
		}
	}
	return lines
}

// Settle changes the characters and saves the scene as one step, as [Files.ChangeTogether] does. Then it calls goOn,
// which brings the scene's document to the state that was planned for. Last, the open campaign's journal follows.
func (f *Files) Settle(s *Settlement, goOn func()) error {
	d := s.document
	var own []fileWrite
	hasLinks := slices.ContainsFunc(s.next.Members, func(m scene.Member) bool { return m.File != "" })
	if old, err := disk.Read(d.path); hasLinks && err == nil && digest(old) == d.onDisk {
		data, err := Scenes.storable(d.path, s.next)
		if err != nil {
			return err
		}
		own = append(own, newWrite(d.path, old, data))
	}
	says := fmt.Sprintf("The ending of the scene “%s”.", s.ended.Name())
	if s.TakesBack {
		says = fmt.Sprintf("Undoing the ending of the scene “%s”.", s.ended.Name())
	}
	if err := f.commit(says, s.step, own...); err != nil {
		return err
	}
	d.settled = settled{s.ended.Ending(), s.step}
	if own != nil {
		d.wrote(s.next, own[0].Data)
	}
	goOn()
	d.amend(func(state *scene.Scene) *scene.Scene { return withFightID(state, s.ended.FightID) })
	if disk.Same(f.campaignOf(d), f.Library().Folder) || d.path == "" {
		f.record(journal.OfScene(s.ended, IsPlayersMember), s.TakesBack)
	}
	return nil
}

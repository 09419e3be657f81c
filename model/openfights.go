package model

import (
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/party"
	"traitsmith/rules/scene"
)

// OpenWounds is what other fights, which have not been ended, have cost a member of a scene.
type OpenWounds struct {
	scene.Member
	Scenes []string     // their titles
	Hurt   *rules.Sheet // the member with those wounds

	parts []party.Part // which give them to its file
}

// OpenWounds looks in the campaign's other scenes, saved or not, for those of some members.
func (f *Files) OpenWounds(document *SceneDocument, members []scene.Member) (all []OpenWounds) {
	fights := f.openFights(document)
	for _, m := range members {
		wounds := OpenWounds{Member: m, Hurt: m.Sheet}
		for _, fight := range fights {
			isThisOne := func(other scene.Member) bool { return isSameMember(m, other) }
			if at := slices.IndexFunc(fight.Members, isThisOne); at >= 0 {
				wounds.add(fight, fight.Cost(fight.Members[at]))
			}
		}
		if wounds.Scenes != nil {
			all = append(all, wounds)
		}
	}
	return all
}

func (w *OpenWounds) add(fight *scene.Scene, cost map[string]int) {
	unrecorded := party.Unrecorded(cost, fight.FightID, w.Sheet.Build)
	if len(unrecorded) == 0 {
		return
	}
	w.Scenes = append(w.Scenes, fight.Name())
	w.Hurt = w.Hurt.Try(func(b *character.Build) {
		for track, amount := range unrecorded {
			b.SetLost(track, b.Lost[track]+amount)
		}
	})
	if fight.FightID != "" { // without one, its own ending could not tell that they are there already
		on := party.Occasion{Date: Today(), Reason: fight.Name(), Step: fight.FightID}
		w.parts = append(w.parts, party.Member{}.AfterFight(party.Aftermath{Lost: cost}, on))
	}
}

// BringWounds has a scene's members begin with some open wounds. Their files get them too, so that this fight can heal
// them.
func (f *Files) BringWounds(document *SceneDocument, all []OpenWounds) error {
	s := document.current
	cast := f.CastOf(document)
	var changes []FileChange
	for _, wounds := range all {
		s = s.Edit(wounds.ID, func(m *scene.Member) { m.Sheet = wounds.Hurt })
		if path := cast.PathOf(wounds.ID); path != "" {
			changes = append(changes, FileChange{path, wounds.give})
		}
	}
	if err := f.ChangeTogether("Saving the wounds from a fight that has not been ended.", changes); err != nil {
		return err
	}
	document.Replace(s)
	return nil
}

func (w OpenWounds) give(s *rules.Sheet) (_ *rules.Sheet, err error) {
	for _, part := range w.parts {
		s, err = part.Do(s)
		if err != nil {
			return nil, err
		}
	}
	return s, nil
}

func isSameMember(m, other scene.Member) bool {
	own := m.Sheet.Build
	others := other.Sheet.Build
	if own.Identity != "" && others.Identity != "" {
		return own.Identity == others.Identity && (m.File == other.File || own.Name == others.Name)
	}
	return m.File == other.File && own.Name == others.Name
}

// openFights lists the scenes besides one whose fights have begun and not ended, each fight once.
func (f *Files) openFights(besides *SceneDocument) (fights []*scene.Scene) {
	seen := map[string]bool{besides.current.FightID: true}
	add := func(s *scene.Scene) {
		if s != nil && len(s.Log) > 0 && !s.Ended() && (s.FightID == "" || !seen[s.FightID]) {
			seen[s.FightID] = true
			fights = append(fights, s)
		}
	}
	for _, open := range f.opened() {
		if document, isScene := open.document.(*SceneDocument); isScene && document != besides {
			add(document.current)
		}
	}
	for _, listing := range f.Library().Others {
		if f.sceneAt(listing.Path) == nil {
			add(Scenes.Listed(listing))
		}
	}
	return fights
}

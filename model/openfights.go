package model

import (
	"slices"

	"traitsmith/rules/scene"
)

// OpenWounds is what other fights, which have not been ended, have cost a member of a scene.
type OpenWounds struct {
	scene.Member
	Scenes []string       // their titles
	Cost   map[string]int // by track
}

// OpenWounds looks in the campaign's other scenes, saved or not, for those of some members.
func (f *Files) OpenWounds(document *SceneDocument, members []scene.Member) (all []OpenWounds) {
	fights := f.openFights(document)
	for _, m := range members {
		wounds := OpenWounds{Member: m, Cost: map[string]int{}}
		for _, fight := range fights {
			at := slices.IndexFunc(fight.Members, func(other scene.Member) bool { return isSameMember(m, other) })
			if at < 0 || len(fight.Cost(fight.Members[at])) == 0 {
				continue
			}
			wounds.Scenes = append(wounds.Scenes, fight.Name())
			for track, cost := range fight.Cost(fight.Members[at]) {
				wounds.Cost[track] += cost
			}
		}
		if wounds.Scenes != nil {
			all = append(all, wounds)
		}
	}
	return all
}

func isSameMember(m, other scene.Member) bool {
	own, others := m.Sheet.Build, other.Sheet.Build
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
	for _, open := range f.openOthers() {
		if document, isScene := open.document.(*SceneDocument); isScene && document != besides {
			add(document.current)
		}
	}
	for _, listing := range f.Library().Scenes {
		if f.sceneAt(listing.Path) == nil {
			add(listing.Scene)
		}
	}
	return fights
}

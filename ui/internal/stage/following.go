package stage

import (
	"fmt"
	"slices"
	"strings"

	"traitsmith/model"
	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/paper"
)

// FollowCampaign takes up what has changed in the campaign's characters and catalogues.
func (st *Stage) FollowCampaign() {
	var followed *scene.Scene
	followed, st.stale = st.Files.WithNewestCast(st.document, st.scene())
	if followed != st.scene() {
		st.document.CatchUp(followed)
	}
}

// Stale says whose newest version the scene could not take, if anyone's.
func (st *Stage) Stale() string {
	if len(st.stale) == 0 || len(st.scene().Log) > 0 {
		return ""
	}
	return kit.Sentence(st.stale[0].Why) + " The scene uses the copy that was saved with it."
}

// FindStale lets the GM choose another file for that one.
func (st *Stage) FindStale() {
	if len(st.stale) > 0 {
		st.chooseFile(st.stale[0].Member, st.FollowCampaign)
	}
}

// Printable is the scene as it is to be printed now.
func (st *Stage) Printable() paper.Scene {
	newest, notes := st.Files.UpToDate(st.document)
	return paper.Scene{Scene: newest, Files: st.Files, LeftOut: notes}
}

func (st *Stage) cast() model.Cast { return st.Files.CastOf(st.document) }

// fighter is a member in one fight.
type fighter struct {
	fight string
	id    scene.ID
}

// newFighters lists the campaign's characters that have entered the fight since it was last called.
func (st *Stage) newFighters() (joined []scene.ID) {
	s := st.scene()
	for _, m := range s.Members {
		if key := (fighter{s.FightID, m.ID}); m.File != "" && len(s.Log) > 0 && !st.entered[key] {
			st.entered[key] = true
			joined = append(joined, m.ID)
		}
	}
	return joined
}

// offerOpenWounds makes sure that those who have entered the fight can be found again, and offers
// them the wounds of any
// other fight that has not been ended.
func (st *Stage) offerOpenWounds(joined []scene.ID) {
	if st.scene().Ended() || len(st.scene().Log) == 0 {
		return
	}
	st.Files.IdentifyCast(st.document)
	members := slices.DeleteFunc(slices.Clone(st.scene().Members), func(m scene.Member) bool {
		return !slices.Contains(joined, m.ID)
	})
	open := st.Files.OpenWounds(st.document, members)
	if open == nil {
		return
	}
	var lines []string
	for _, wounds := range open {
		lines = append(lines, fmt.Sprintf("%s, in “%s”: %s.", wounds.Name(), strings.Join(wounds.Scenes, "” and “"),
			lossesOf(fight.AtRest(wounds.Hurt))))
	}
	text := strings.Join(lines, "\n") + "\n\nThat fight has not been ended. " +
		"If you carry its wounds over, they count in this fight too. " +
		"They are saved to the character only once, even if you end both fights."
	bring := func() { kit.Failed("The wounds were not carried over", st.Files.BringWounds(st.document, open)) }
	kit.Offer("Carry over wounds from another fight?", text,
		kit.Answer{Label: "Start without those wounds"}, kit.Answer{Label: "Carry wounds over", Action: bring})
}

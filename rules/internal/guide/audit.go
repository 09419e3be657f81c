package guide

import (
	"traitsmith/rules/character"
	"traitsmith/rules/internal/audit"
)

// Audit reports an unfinished creation, and scores that disagree with the log.
// It returns what the log gives, if the character is still to be held to that.
func (g Game) Audit(a *audit.Audit) *character.Build {
	log := a.Build.Log
	about := audit.About{"creation-log"}
	if len(log) == 0 {
		return nil
	}
	if !Finished(log) {
		a.Error(unfinished, about, "This character is only partly rolled. Finish rolling on the Creation page.")
	}
	if !a.AtCreation() {
		return nil
	}
	run, err := g.Replay(a.Rules, log)
	if err != nil {
		a.Note("log-broken", about, "The dice cannot be checked, because %v.", err)
		return nil
	}
	for _, score := range a.Scores {
		if rolled, logged := run.Made.Scores[score.Def.ID]; logged && rolled != score.Own() {
			a.Note(
				"log-disagrees",
				audit.About{score.Def.ID},
				"%s is %d, but the rolls on the Creation page gave %d.",
				score.Def.Name,
				score.Own(),
				rolled,
			)
		}
	}
	if !Finished(log) {
		return nil
	}
	return run.Made
}

package stage

import (
	"fmt"
	"strings"

	"traitsmith/model"
	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/play"
)

// conflictDialog settles a conflict between two of the cast, in a game that has those in place of attacks.
func (t *table) conflictDialog() {
	s := t.scene()
	actor, _ := s.Member(t.turn.actor)
	target := s.LikelyTarget(actor.ID, fight.Move{}, t.roster.marked())
	if marked := t.roster.marked(); marked != actor.ID {
		target = marked
	}
	var all []*model.Document
	byID := map[scene.ID]*model.Document{}
	idOf := map[*model.Document]scene.ID{}
	for _, m := range s.Members {
		document := model.NewDocument(s.Fighter(m.ID).Affected())
		all = append(all, document)
		byID[m.ID] = document
		idOf[document] = m.ID
	}
	form := play.NewConflictForm(byID[actor.ID], byID[target], func() []*model.Document { return all })
	var loser scene.Member
	cost := kit.NewField("Leave empty, or type an amount", nil)
	label := kit.Small("").Limited(1)
	problem := kit.Warning("")
	consequence := kit.Column(0.1, label, cost, problem)
	form.OnChange = func() {
		loser = scene.Member{}
		if winner := form.Verdict.Winner; winner >= 0 {
			loser, _ = s.Member(idOf[form.Who(1-winner)])
		}
		canLose := loser.ID != 0 && s.Fighter(loser.ID).Tracks() != nil
		if canLose {
			label.Set(fmt.Sprintf("%s lost by %s", s.Fighter(loser.ID).Tracks()[0].Name, loser.Name()))
		}
		kit.SetVisible(consequence, canLose)
	}
	form.Update()
	verdict := kit.Column(0.4, kit.Grow(form.Outcome), consequence)
	body := kit.Panes(0.4,
		kit.Grow(kit.Scroll(form.Sides[0])),
		kit.Grow(kit.Scroll(form.Sides[1])),
		kit.Sized(18, 0, verdict),
	)
	d := kit.NewDialog("Conflict", body)
	d.Width, d.Height = 68, 40
	d.OpenForm("Accept", func() {
		var changes []scene.Change
		var err error
		if consequence.Visible() && strings.TrimSpace(cost.Text) != "" {
			changes, _, err = s.Amount(cost.Text, []scene.ID{loser.ID}, t.random)
		}
		if problem.Failed(err) {
			return
		}
		d.Close()
		says, working := conflictLog(form)
		t.apply(says, working, changes)
	})
}

func conflictLog(form *play.ConflictForm) (says string, working []string) {
	verdict := form.Verdict
	names := [2]string{"an opponent", "an opponent"}
	for side := range names {
		if who := form.Who(side); who != nil {
			names[side] = who.Sheet().Build.Title()
		}
		name := words.Capitalised(names[side])
		working = append(working, fmt.Sprintf("%s: %d = %s", name, verdict.Totals[side], verdict.Workings[side]))
	}
	headline := strings.TrimSuffix(verdict.Headline, ".")
	says = fmt.Sprintf("%s against %s. %s.", words.Capitalised(names[0]), names[1], headline)
	return says, append(append(working, verdict.Reason), verdict.Remarks...)
}

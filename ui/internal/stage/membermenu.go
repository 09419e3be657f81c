package stage

import (
	"slices"

	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/kit"
)

// memberMenu offers what can be done to the marked member at the table.
func (t *table) memberMenu() {
	s := t.scene()
	m, _ := s.Member(t.roster.marked())
	members := t.roster.chosenWith(m.ID)
	tracks := s.Fighter(m.ID).Tracks()
	var actions []kit.Answer
	add := func(isOffered bool, label string, action func()) {
		if isOffered {
			actions = append(actions, kit.Answer{Label: label, Action: t.refocused(action)})
		}
	}
	actor, _ := s.Member(t.turn.actor)
	attackBy := "Have " + shortName(actor) + " attack them"
	add(m.ID != actor.ID && t.turn.moves != nil, attackBy, func() { t.turn.attack(m.ID) })
	add(m.ID == actor.ID && s.IsFight(), "Attack", t.turn.begin)
	add(tracks != nil, "Wound…", func() { t.editTrack(members, tracks[0], scene.Wound) })
	add(tracks != nil, "Heal…", func() { t.editTrack(members, tracks[0], scene.Heal) })
	add(true, "Condition…", func() { t.conditionDialogFor(members) })
	add(s.IsFight() || s.IsOut(m.ID), leaveLabel(s, m), func() { t.leaveMenuFor(members) })
	add(m.ID != actor.ID && s.Round() > 0, "Act out of turn", func() { t.turn.stepIn(m.ID) })
	add(slices.Index(s.ToAct(), m.ID) > 0, "Take the next turn", func() { t.document.Replace(s.CallUp(m.ID)) })
	add(m.ID == s.Acting(), "Delay…", t.delayMenu)
	add(s.Round() > 0, "Move up in the turn order", func() { t.document.Replace(s.Shift(m.ID, -1)) })
	add(s.Round() > 0, "Move down in the turn order", func() { t.document.Replace(s.Shift(m.ID, +1)) })
	actions = append(actions, t.playersActions(m, members)...)
	add(true, "Edit, duplicate or remove…", func() { kit.Menu(m.Name(), t.actionsOn(m)...) })
	kit.Menu(t.namesOf(members), actions...)
}

// attack rolls the actor's usual attack on a member.
func (t *turn) attack(target scene.ID) {
	move := t.usualMove()
	isHostile := func(m fight.Move) bool { return needsTarget(m) && !m.Helps() }
	if at := slices.IndexFunc(t.moves, isHostile); !isHostile(move) && at >= 0 {
		move = t.moves[at]
	}
	t.choose(move)
	t.rollOn(target)
}

func leaveLabel(s *scene.Scene, m scene.Member) string {
	if s.IsOut(m.ID) {
		return "Bring back, or change how they left…"
	}
	return "Take out of the fight…"
}

func (t *table) leaveMenu() { t.leaveMenuFor(t.roster.chosen()) }

func (t *table) leaveMenuFor(members []scene.ID) {
	var answers []kit.Answer
	add := func(label string, fate scene.Fate) {
		answers = append(answers, kit.Answer{Label: label, Action: t.refocused(func() { t.leave(members, fate) })})
	}
	for _, fate := range scene.Leavings {
		add(fate.Title(), fate)
	}
	if slices.ContainsFunc(members, t.scene().IsOut) {
		add("Back in the fight", "")
	}
	kit.Menu("What has happened to "+t.namesOf(members)+"?", answers...)
}

func (t *table) leave(members []scene.ID, fate scene.Fate) {
	var changes []scene.Change
	for _, id := range members {
		changes = append(changes, scene.Leaving(id, fate))
	}
	t.apply("", nil, changes)
}

// toggleOut takes members out without saying how, or brings them back.
func (t *table) toggleOut() {
	chosen := t.roster.chosen()
	if slices.ContainsFunc(chosen, func(id scene.ID) bool { return !t.scene().IsOut(id) }) {
		t.leave(chosen, scene.Helpless)
	} else {
		t.leave(chosen, "")
	}
}

// delayMenu asks after whom the acting member is to act.
func (t *table) delayMenu() {
	s := t.scene()
	switch {
	case s.Round() == 0:
		kit.Tell("Nobody can delay yet", "The fight has not begun.")
	case s.HasActed():
		kit.Tell("It is too late to delay", t.namesOf([]scene.ID{s.Acting()})+" has acted in this turn.")
	case len(s.ToAct()) == 0:
		kit.Tell("There is nobody to wait for", "Everyone else has had their turn in this round.")
	default:
		t.askAfterWhom(s.ToAct())
	}
}

func (t *table) askAfterWhom(waiting []scene.ID) {
	delay := func(label string, after scene.ID) kit.Answer {
		wait := func() { t.document.Replace(t.scene().Delay(after, t.random)) }
		return kit.Answer{Label: label, Action: t.refocused(wait)}
	}
	answers := []kit.Answer{delay("Until you give them the next turn, or the round ends", waiting[len(waiting)-1])}
	for _, id := range waiting[:len(waiting)-1] {
		answers = append(answers, delay("Until after "+t.namesOf([]scene.ID{id}), id))
	}
	kit.Menu("How long does "+t.namesOf([]scene.ID{t.scene().Acting()})+" wait?", answers...)
}

// fightDialog asks who takes part, when talk turns into a fight.
func (t *table) fightDialog() {
	s := t.scene()
	var aside []scene.ID
	checks := kit.Grid(18, 0.1)
	for _, m := range s.Members {
		check := kit.NewCheck(kit.Body(m.Name()+" · "+s.SideName(m.Side)).Limited(1), func(fights bool) {
			aside = slices.DeleteFunc(aside, func(id scene.ID) bool { return id == m.ID })
			if !fights {
				aside = append(aside, m.ID)
			}
		})
		check.Set(true)
		checks.Add(check.Pressable)
	}
	hint := kit.Body("Untick anyone who stays out of the fight. They can still join later.").Wrapped()
	d := kit.NewDialog("Who fights?", kit.Column(0.5, hint, checks))
	d.Width = 50
	begin := kit.Primary("Start the fight", d.Then(func() { t.document.Replace(t.scene().TurnIntoFight(aside)) }))
	d.Open(d.Cancel(), begin)
	kit.Focus(begin)
}

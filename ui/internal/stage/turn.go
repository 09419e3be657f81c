package stage

import (
	"slices"

	"traitsmith/model"
	"traitsmith/rules/fight"
	"traitsmith/rules/scene"
)

// turn is what the GM is doing with the acting member: choosing a move, its targets, and then judging its result.
type turn struct {
	*table
	turnView

	actor    scene.ID
	stepsIn  scene.ID // who acts though it is not its turn, or 0
	moves    []fight.Move
	aim      *aim
	proposal *proposal
	news     *news
	last     situation // that the aim was taken in
}

// aim is a move with its targets.
type aim struct {
	scene.Action
	isChosen      bool // by the GM, and not only by the actor's tactics
	hasOwnTargets bool // likewise
	isAllowed     bool // by the GM, though the rules say no
}

// situation is what an aim cannot outlast.
type situation struct {
	round, deeds int
	actor        scene.ID
	isFight      bool
	hasEnded     bool
}

func (t *turn) situationIn(s *scene.Scene) situation {
	deeds := 0
	for _, event := range s.Log {
		if event.Deed != nil || event.Turn != nil {
			deeds++
		}
	}
	return situation{s.Round(), deeds, t.actorIn(s), s.IsFight(), s.Ended()}
}

// actorIn is whoever acts out of turn, or else the acting one, or else the marked one.
func (t *turn) actorIn(s *scene.Scene) scene.ID {
	for _, id := range []scene.ID{t.stepsIn, s.Acting(), t.roster.marked()} {
		if _, found := s.Member(id); found {
			return id
		}
	}
	return 0
}

func (t *turn) show(s *scene.Scene) {
	if now := t.situationIn(s); now != t.last || !t.areAllIn(s) {
		if now.deeds != t.last.deeds {
			t.stepsIn = 0
		}
		t.last = t.situationIn(s)
		t.aim = nil
		t.proposal = nil
	}
	t.actor = t.last.actor
	t.moves = nil
	if t.actor != 0 && !s.Ended() {
		t.moves = s.Fighter(t.actor).Moves()
	}
	if t.news != nil && t.news.after != s {
		t.news = nil
	}
	if t.proposal != nil && t.proposal.update() != nil {
		t.proposal = nil
	}
	t.takeAdvice(s)
	t.showActor(s)
	t.showStep()
}

// areAllIn reports whether the targets are still in the cast.
func (t *turn) areAllIn(s *scene.Scene) bool {
	return t.aim == nil || !slices.ContainsFunc(t.aim.Targets, func(id scene.ID) bool {
		_, found := s.Member(id)
		return !found
	})
}

// followMark lets the marked one act while it is nobody's turn. The check of the one before counts as it stands.
func (t *turn) followMark() {
	if t.actorIn(t.scene()) != t.actor && !t.isHeld {
		t.acceptAny()
		t.show(t.scene())
	} else if t.aim == nil && t.actor != 0 && !t.isHeld { // the chances are against the marked one
		t.showStep()
	}
}

// takeAdvice aims as an NPC's tactics would, unless the GM has begun something.
func (t *turn) takeAdvice(s *scene.Scene) {
	if t.isUnderWay() || t.aim != nil && t.aim.hasOwnTargets {
		return
	}
	t.aim = nil
	if m, _ := s.Member(t.actor); t.actor != 0 && t.actor == s.Acting() && !s.Ended() && !model.IsPlayersMember(m) {
		if action, found := t.advice.advise(s); found {
			t.aim = &aim{Action: action}
		}
	}
}

// isUnderWay reports whether the GM has chosen a move, which may have been rolled.
func (t *turn) isUnderWay() bool { return t.aim != nil && t.aim.isChosen }

// choose takes a move, with the targets that it is likely to have.
func (t *turn) choose(move fight.Move) {
	action := t.likelyAction(move)
	if t.aim != nil && t.aim.Move.Name == move.Name {
		action = t.aim.Action
	}
	if t.scene().Acting() == 0 && needsTarget(move) { // or pressing the target would make that one the actor
		t.stepsIn = t.actor
	}
	t.aim = &aim{Action: action, isChosen: true}
	t.news = nil
	t.proposal = nil
	t.dice.clear()
	t.showStep()
}

// likelyAction aims at the ticked ones, or else at the marked one or the target so far, if they suit the move.
func (t *turn) likelyAction(move fight.Move) scene.Action {
	s := t.scene()
	action := scene.Action{By: t.actor, Move: move, Difficulty: move.Default}
	if move.IsCheck() && !move.Opposed {
		return action
	}
	chosen := t.roster.chosen()
	suits := func(id scene.ID) bool { return t.suits(move, id) }
	if len(chosen) > 1 && needsTarget(move) && slices.ContainsFunc(chosen, suits) {
		action.Targets = chosen[:min(len(chosen), move.Targets)]
		return action
	}
	preferred := chosen[0]
	if preferred == t.actor && t.aim != nil && len(t.aim.Targets) > 0 {
		preferred = t.aim.Targets[0]
	}
	if target := s.LikelyTarget(t.actor, move, preferred); target != 0 {
		action.Targets = []scene.ID{target}
	}
	return action
}

// usualMove is the one that is aimed already, or the one that the actor has made last, or else the first that the
// rules allow.
func (t *turn) usualMove() fight.Move {
	if t.aim != nil {
		return t.aim.Move
	}
	s := t.scene()
	moves := t.offered(s)
	last, hasMadeOne := s.LastMove(t.actor)
	isAllowed := func(m fight.Move) bool { return !m.IsFree && s.Obstacle(t.likelyAction(m)) == "" }
	at := slices.IndexFunc(moves, func(m fight.Move) bool { return hasMadeOne && m.Action == last && isAllowed(m) })
	if at < 0 {
		at = slices.IndexFunc(moves, isAllowed)
	}
	return moves[max(at, 0)]
}

// pressMove rolls at once what needs no target.
func (t *turn) pressMove(move fight.Move) {
	if !t.scene().IsFight() && t.proposal != nil && t.aim.Move.Kind == fight.Test { // one check follows another there
		t.acceptAny()
	}
	t.choose(move)
	if !needsTarget(move) {
		t.roll()
	}
}

// reaim follows a change of the action, and keeps any dice that have been rolled for it.
func (t *turn) reaim() {
	if p := t.proposal; p != nil {
		p.concerns = t.aim.Targets
		if !t.mayRoll() || p.update() != nil {
			t.proposal = nil
		}
	}
	t.showStep()
}

func (t *turn) mayRoll() bool {
	a := t.aim
	if a == nil || len(a.Targets) == 0 && (!a.Move.IsCheck() || a.Move.Opposed) {
		return false
	}
	return a.isAllowed || t.scene().Obstacle(a.Action) == ""
}

func (t *turn) roll() {
	t.aim.isChosen = true
	t.aim.hasOwnTargets = true
	t.proposal = nil
	typed, err := t.dice.read()
	if err == nil && t.mayRoll() {
		err = t.propose(typed)
	}
	t.showStep()
	if err != nil {
		t.fault.Failed(err)
	}
}

// propose resolves the aimed action, with some dice that are known already.
func (t *turn) propose(dice []fight.Die) error {
	a := t.aim
	p := t.newProposal(func(ruling scene.Ruling, dice scene.Dice) (scene.Outcome, error) {
		action := a.Action
		action.Ruling = ruling
		return t.scene().Resolve(action, dice)
	})
	p.concerns = a.Targets
	p.isAction = true
	p.helps = a.Move.Helps()
	p.kept = dice
	p.hasOwnMargin = slices.ContainsFunc(dice, isMargin)
	if err := p.update(); err != nil {
		return err
	}
	if len(dice) > 0 { // a GM who has given some dice may have more to give
		t.result.unfold(true)
	}
	t.dice.clear()
	t.proposal = p
	t.news = nil
	t.refocus()
	return nil
}

// enter rolls, or accepts what has been rolled.
func (t *turn) enter() {
	if t.proposal == nil {
		t.roll()
	} else {
		t.acceptAny()
	}
}

// acceptAny reports false if a result is waiting that cannot be accepted as it is typed.
func (t *turn) acceptAny() bool {
	if t.proposal == nil {
		return true
	}
	accepted, isSound := t.takeResult()
	if isSound {
		t.inOneGo(func() { t.document.Replace(accepted) })
	}
	return isSound
}

// takeResult gives the scene with any result that is waiting, which the caller must put in place.
func (t *turn) takeResult() (accepted *scene.Scene, isSound bool) {
	p := t.proposal
	if p == nil {
		return t.scene(), true
	}
	if !t.result.isSound() {
		return nil, false
	}
	t.proposal = nil
	t.aim = nil
	t.targeting = targeting{} // the roster is about to be shown without them
	t.stepsIn = 0
	t.refocus()
	t.roster.untick()
	return t.scene().Accept(p.outcome), true
}

func (t *turn) cancel() {
	t.aim = nil
	t.proposal = nil
	t.stepsIn = 0
	t.dice.clear()
	t.refocus()
	t.show(t.scene())
}

// stepIn lets a member act, though it is not its turn.
func (t *turn) stepIn(id scene.ID) {
	t.stepsIn = id
	t.show(t.scene())
}

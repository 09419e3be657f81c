package scene

import (
	"maps"
	"slices"

	"traitsmith/rules/fight"
	"traitsmith/rules/internal/combat"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/formula"
)

// table is the scene's fight as a battle, for one step of it. What the battle resolves becomes changes for the log.
type table struct {
	*combat.Battle
	scene    *Scene
	fighters map[ID]*combat.Fighter
	ids      []ID // by the fighter's index
	working  *engine.Working
	source   *formula.DiceSource
	ruling   Ruling

	changes []Change
	blows   []blow
	failed  bool // a move's check has

	lostTurn string // says so, if the turn that ends was lost to a condition
}

// blow is a move on one target.
type blow struct {
	target     ID
	hits       bool
	isDefended bool // the target has used a defence on it
}

// table seats some members, and only counts the others. Where one's fall can shake the rest, it seats them all.
func (s *Scene) table(source *formula.DiceSource, seated ...ID) *table {
	if slices.Contains(s.Morale, true) {
		return s.wholeTable(source)
	}
	return s.tableOf(source, func(id ID) bool { return slices.Contains(seated, id) })
}

func (s *Scene) wholeTable(source *formula.DiceSource) *table {
	return s.tableOf(source, func(ID) bool { return true })
}

func (s *Scene) tableOf(source *formula.DiceSource, isSeated func(ID) bool) *table {
	t := &table{Battle: combat.New(s.rule(), len(s.Sides)), scene: s, source: source}
	t.fighters = map[ID]*combat.Fighter{}
	t.Distance = s.Distance
	for i, side := range t.Sides {
		side.HasMorale = s.HasMorale(i)
	}
	t.SetRound(max(s.Round(), 1))
	for at, m := range s.Members {
		if !isSeated(m.ID) {
			t.Count(s.bystander(at))
			continue
		}
		entrant := combat.Entrant{OwnSide: m.Side, Behind: m.Behind, Surprised: m.Surprised, Arrives: m.Arrives}
		t.fighters[m.ID] = s.Fighter(m.ID).AddTo(t.Battle, entrant, s.standing(at))
		t.ids = append(t.ids, m.ID)
	}
	t.SetActing(t.fighters[s.Acting()])
	t.working = t.Explain(source)
	t.Listen = t.record
	return t
}

func (s *Scene) rule() *engine.Fight { return engine.Of(s.Rules).Fight() }

func (s *Scene) bystander(at int) combat.Bystander {
	other := combat.Bystander{Side: s.sideAt(at), Standing: s.standing(at), Behind: s.Members[at].Behind}
	for _, c := range s.state.marks[at].current() {
		if games := s.rule().Condition(c.ID); games != nil {
			other.Conditions = append(other.Conditions, games.Index)
		}
	}
	return other
}

// record turns what the battle resolves into changes. It leaves out the rounds of conditions, which the log counts.
func (t *table) record(c combat.Change) {
	if c.Who == nil {
		return
	}
	who := t.ids[c.Who.Index]
	switch c.Kind {
	case combat.IsHit, combat.IsMissed:
		t.blows = append(t.blows, blow{target: who, hits: c.Kind == combat.IsHit})
	case combat.FailsCheck:
		t.failed = true
	case combat.Idles:
		t.changeFor(who).Idle = true
	case combat.Defends:
		t.blows[len(t.blows)-1].isDefended = true
		t.changeWithout(who, func(c *Change) bool { return c.Defended }).Defended = true
	case combat.Wields:
		t.changeFor(who).Wields = c.Who.Wields
	case combat.Spends, combat.Loses:
		t.addLoss(who, c.Track, c.Amount)
	case combat.Regains:
		t.addLoss(who, c.Track, -c.Amount)
	case combat.Buffers:
		change := t.changeFor(who)
		change.Temporary = plus(change.Temporary, t.Rule.Tracks[c.Track].ID, c.Amount)
	case combat.CountsUses:
		uses := &Uses{Action: c.Move.ID.Action, With: c.Move.ID.With, Times: c.Amount}
		t.changeWithout(who, func(c *Change) bool { return c.Uses != nil }).Uses = uses
	case combat.Gains:
		t.changeWithout(who, func(c *Change) bool { return c.Gains != nil }).Gains = new(fight.ConditionHeld(c.Held))
	case combat.Sheds:
		isTaken := func(c *Change) bool { return c.Gains != nil || c.Loses != "" }
		t.changeWithout(who, isTaken).Loses = c.Held.Condition.Title()
	case combat.Saves:
		t.changeFor(who).Fell = new(false)
	case combat.Stands:
		t.recordStanding(who, c.Who.Standing)
	}
}

func (t *table) recordStanding(who ID, standing combat.Standing) {
	switch standing {
	case combat.Up: // which follows from the wounds, or from the round
	case combat.Down:
		t.changeFor(who).Fell = new(true)
	default:
		change := t.changeFor(who)
		change.Out = new(true)
		change.Leaves = Fate(standing.Word())
	}
}

func (t *table) addLoss(who ID, track, amount int) {
	change := t.changeWithout(who, func(c *Change) bool { return c.Fell != nil })
	change.Lost = plus(change.Lost, t.Rule.Tracks[track].ID, amount)
}

func (t *table) changeFor(who ID) *Change {
	return t.changeWithout(who, func(*Change) bool { return false })
}

// changeWithout gives a member's latest change, or a new one if that already has what is to be added.
func (t *table) changeWithout(who ID, isTaken func(*Change) bool) *Change {
	for i := len(t.changes) - 1; i >= 0; i-- {
		if change := &t.changes[i]; change.Who == who && isTaken(change) {
			break
		} else if change.Who == who {
			return change
		}
	}
	t.changes = append(t.changes, Change{Who: who})
	return &t.changes[len(t.changes)-1]
}

// plus gives a new map, since the old one may be shared.
func plus(amounts map[string]int, id string, amount int) map[string]int {
	sum := map[string]int{}
	maps.Copy(sum, amounts)
	sum[id] += amount
	return sum
}

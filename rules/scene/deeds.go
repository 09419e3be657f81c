package scene

import (
	"cmp"
	"slices"

	"traitsmith/rules/fight"
	"traitsmith/rules/gamefile"
)

func (s *Scene) actionsTaken() (taken int) {
	for _, deed := range s.state.deeds {
		if !deed.Free {
			taken++
		}
	}
	return taken
}

// HasActed reports whether the acting member has taken an action in this turn.
func (s *Scene) HasActed() bool { return s.actionsTaken() > 0 }

// ActionsLeft is how many more the acting member may take in this turn.
func (s *Scene) ActionsLeft() int {
	if _, found := s.Member(s.Acting()); !found || s.IsOut(s.Acting()) {
		return 0
	}
	return max(s.Fighter(s.Acting()).Actions()-s.actionsTaken(), 0)
}

// foes gives each member the enemy that it has acted against last. If that one is out, it is its last attacker.
func (s *Scene) foes() map[ID]ID {
	foes := map[ID]ID{}
	for _, event := range s.Log {
		deed := event.Deed
		if deed == nil || len(deed.On) == 0 {
			continue
		}
		if s.isEnemyOf(deed.Who, deed.On[0]) {
			foes[deed.Who] = deed.On[0]
		}
		if s.isEnemyOf(deed.On[0], deed.Who) {
			foes[deed.On[0]] = cmp.Or(foes[deed.On[0]], deed.Who)
		}
	}
	return foes
}

// isEnemyOf reports whether both are in the cast, and the second is up and on another side.
func (s *Scene) isEnemyOf(id, other ID) bool {
	_, isCast := s.Member(id)
	_, isOtherCast := s.Member(other)
	return isCast && isOtherCast && s.SideOf(id) != s.SideOf(other) && !s.isNotUp(other)
}

// LikelyTarget is whom a move would be made on, unless the GM says otherwise: the preferred member if it is of the
// right side, or else the actor's own foe, or the friend who is most hurt. It is 0 if there is nobody.
func (s *Scene) LikelyTarget(by ID, move fight.Move, preferred ID) ID {
	_, isCast := s.Member(preferred)
	switch {
	case move.At == gamefile.AtSelf:
		return by
	case move.Helps() && isCast && preferred != by && s.SideOf(preferred) == s.SideOf(by):
		return preferred
	case move.Helps():
		return s.mostHurtFriend(by)
	case s.isEnemyOf(by, preferred):
		return preferred
	}
	var front, behind ID
	for _, place := range s.LikelyOrder() {
		switch m, _ := s.Member(place.Who); {
		case !s.isEnemyOf(by, m.ID):
		case m.Behind:
			behind = cmp.Or(behind, m.ID)
		default:
			front = cmp.Or(front, m.ID)
		}
	}
	foe := s.foes()[by]
	if m, _ := s.Member(foe); m.Behind && front != 0 { // a blow would not reach it
		foe = 0
	}
	return cmp.Or(foe, front, behind)
}

func (s *Scene) mostHurtFriend(by ID) ID {
	friend := by
	least := s.Fighter(by).ShareLeft()
	for _, m := range s.Members {
		if s.SideOf(m.ID) != s.SideOf(by) || s.isNotUp(m.ID) {
			continue
		}
		if share := s.Fighter(m.ID).ShareLeft(); share < least {
			friend = m.ID
			least = share
		}
	}
	return friend
}

// LastMove is the one that a member has made last, of those that take its action.
func (s *Scene) LastMove(by ID) (move fight.MoveID, found bool) {
	for _, event := range slices.Backward(s.Log) {
		if deed := event.Deed; deed != nil && deed.Who == by && !deed.Free {
			return deed.Move(), true
		}
	}
	return move, false
}

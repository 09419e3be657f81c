package combat

import "traitsmith/rules/internal/engine"

// Change is one thing that happens to one fighter. The listener gets it just after it has happened.
type Change struct {
	Kind   ChangeKind
	Who    *Fighter
	By     *Fighter // who brought it about, if anyone
	On     *Fighter // the first target of a move that is made
	Move   *engine.Move
	Track  int
	Amount int
	Held   *Held // valid only while the listener has it
}

// ChangeKind says what a change is, and so which of its fields count.
type ChangeKind int

const (
	BeginsRound ChangeKind = iota // whose number is the Amount; it happens to nobody
	RollsOrder                    // nor does this, which comes once everyone has rolled initiative
	BeginsTurn
	Idles      // the fight rule gives it no action
	Makes      // a Move
	FailsCheck // of that Move
	IsHit      // by that Move: it works on this target
	IsMissed
	Defends // it uses up a defence
	Wields  // another line

	Spends     // an Amount of a Track
	Loses      // an Amount of a Track, by harm
	Regains    // an Amount of a Track
	Buffers    // its temporary points on a Track change by an Amount
	CountsUses // of a Move, by an Amount

	Gains    // a Held condition, or has it renewed
	Sheds    // a Held condition
	Outlasts // a Held condition, whose rounds are over
	Avoids   // a Held condition, to which it is immune

	Saves  // it stays up by dice, or by a price
	Stands // its standing is another
)

func (b *Battle) tell(change Change) {
	if b.Listen != nil {
		b.Listen(change)
	}
}

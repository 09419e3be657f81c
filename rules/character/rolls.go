package character

import "slices"

// valueStep is that of a move in the growth log which holds what a value's dice have given.
const valueStep = "value"

func isRollOf(value string) func(Move) bool {
	return func(move Move) bool { return move.Step == valueStep && move.Choice == value }
}

// RollOf gives what was rolled or typed for a value, and whether anything was.
func (b *Build) RollOf(value string) (number int, isRolled bool) {
	at := slices.IndexFunc(b.Growth, isRollOf(value))
	if at < 0 {
		return 0, false
	}
	return b.Growth[at].Scores[value], true
}

// SetRoll stores the roll for a value, in place of any earlier one. Its words are for the log.
func (b *Build) SetRoll(value string, number int, says string) {
	b.ClearRoll(value)
	b.Growth = append(b.Growth, Move{Step: valueStep, Choice: value, Scores: map[string]int{value: number}, Says: says})
}

// ClearRoll makes a value one that has still to be rolled.
func (b *Build) ClearRoll(value string) { b.dropMoves(isRollOf(value)) }

// ClearRolls does that for every value.
func (b *Build) ClearRolls() {
	b.dropMoves(func(move Move) bool { return move.Step == valueStep })
}

func (b *Build) dropMoves(isDropped func(Move) bool) {
	b.Growth = slices.DeleteFunc(b.Growth, isDropped)
	if len(b.Growth) == 0 { // as it is when it is read from a file
		b.Growth = nil
	}
}

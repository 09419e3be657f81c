// Package limit holds the limits that characters, scenes and games share.
package limit

const (
	// Number is the size of any stored number, on either side of zero.
	Number = 1_000_000
	// Entries is how many traits, skills or items a character has in one list, and a game of most kinds of entry.
	Entries = 1_000
)

// Package rules is the vocabulary that every rule system shares.
//
// A [Build] holds what a player chose and rolled, and a [RuleSet] holds a game's catalogue with any house rules
// merged over it. A [System] evaluates the two into a [Sheet]: values with their working, situational modifiers
// and problems. Evaluation is pure and cheap, so every edit recomputes everything.
//
// Every game is a file of formulas, which an internal engine runs; package systems lists those that are built in.
package rules

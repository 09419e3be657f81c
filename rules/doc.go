// Package rules is a game that is ready to use, and a character as that game sees it.
//
// A [Registry] gives a [RuleSet]: a game in one edition, with any house rules merged over it, and compiled. The rule
// set evaluates a stored character into a [Sheet], which has values with their working, situations and problems.
// Evaluation is pure and cheap, so every edit recomputes everything.
package rules

package gamefile

import (
	"slices"

	"traitsmith/rules/mistake"
)

// Rule is something that must hold.
type Rule struct {
	Entry
	Holds    Formula  `toml:"holds"`
	Says     string   `toml:"says"`
	Note     bool     `toml:"note"`
	Code     string   `toml:"code"`
	Concerns []string `toml:"concerns"`
	For      []string `toml:"for"`
	Among    []string `toml:"among"`
	Where    Formula  `toml:"where"`
}

func (r *Rule) check(c *checker) {
	if r.For != nil && r.Among != nil {
		c.fail("among", mistake.EachAndAmong)
	}
	if r.Where.Given() && r.Among == nil && !c.mistakes.Has(c.key, "among") {
		c.fail("where", mistake.NoAmongToPick)
	}
	if !r.Holds.Given() && r.Says == "" && c.Since(c.key) > 1 {
		c.failAsMisspelt("holds", mistake.New(mistake.NoSuchRule))
	}
}

// Fact is something that a character can or cannot do.
type Fact struct {
	Entry
	Says      string   `toml:"says"`
	Otherwise string   `toml:"otherwise"`
	Among     []string `toml:"among"`
	Usual     string   `toml:"usual" names:"skill"` // whose least scores count while none of among is held
	Needs     []Test   `toml:"needs"`
	Bars      []Test   `toml:"bars"`
	Exempt    Formula  `toml:"exempt"`
}

func (f *Fact) check(c *checker) {
	c.tests("needs", f.Needs)
	c.tests("bars", f.Bars)
}

func (c *checker) tests(field string, tests []Test) {
	if slices.ContainsFunc(tests, func(test Test) bool { return !test.Holds.Given() || test.Says == "" }) {
		c.fail(field, mistake.TestNotComplete)
	}
}

// Check is a kind of roll.
type Check struct {
	Entry
	Short    string       `toml:"short"`
	Roll     Formula      `toml:"roll"`
	Succeeds Formula      `toml:"succeeds"`
	Total    Formula      `toml:"total"`
	Target   Formula      `toml:"target"`
	Targets  []Difficulty `toml:"targets"`
	Opposed  bool         `toml:"opposed"`

	For    []string `toml:"for"`
	Where  Formula  `toml:"where"`
	Scores []string `toml:"scores" names:"group" of:"score"` // to choose from
	Skills []string `toml:"skills" names:"group" of:"skill"`
	Called string   `toml:"called"`
	Value  string   `toml:"value" names:"value"`
	On     []string `toml:"on" names:"value,target,score,skill,check"`

	Fact      string  `toml:"fact" names:"fact"` // that must be true of whoever attempts it
	Needs     Formula `toml:"needs"`
	Otherwise string  `toml:"otherwise"`

	Grades []Test `toml:"grades"`
	Odds   []Test `toml:"odds"`

	Spends          map[string]Formula `toml:"spends"`
	SpendsOnFailure map[string]Formula `toml:"spends-on-failure"`

	Outcome      string `toml:"outcome"`
	Success      string `toml:"success"`
	Failure      string `toml:"failure"`
	Working      string `toml:"working"`
	TargetName   string `toml:"target-name"`
	ModifierName string `toml:"modifier-name"`
	Chart        string `toml:"chart" choices:"modifier,target"`
	Stride       int    `toml:"stride" range:"0,1000000"`

	ByProcedure bool `toml:"by-procedure"`
}

// Difficulty is a target of a check that has a name.
type Difficulty struct {
	Name string `toml:"name"`
	At   int    `toml:"at"`
}

func (check *Check) check(c *checker) {
	const mostOutcomes = 40
	if len(check.Grades)+len(check.Odds)+len(check.Targets) > mostOutcomes {
		c.fail("grades", mistake.TooMany, "40 grades, odds and targets in the check")
	}
	if !check.ByProcedure {
		c.tests("grades", check.Grades)
		c.tests("odds", check.Odds)
	}
	hasChoice := check.Opposed || len(check.Scores)+len(check.Skills) > 0
	switch {
	case check.For != nil && hasChoice:
		c.fail("for", mistake.ForEachAndChoice)
	case check.For == nil && check.Where.Given() && !c.mistakes.Has(c.key, "for"):
		c.fail("where", mistake.NoForToPick)
	}
}

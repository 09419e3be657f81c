package model

import (
	"bytes"
	"cmp"
	"fmt"

	"traitsmith/rules"
	"traitsmith/rules/character"
)

// FileChange is what is to be done to the character in one file.
type FileChange struct {
	Path   string
	Change func(*rules.Sheet) (*rules.Sheet, error)
}

// ChangeTogether changes several characters as one step: all of them, or after a failure, none. A character with
// unsaved edits is changed both in its file and in its tab, so that the step stays whatever becomes of those edits.
func (f *Files) ChangeTogether(says string, changes []FileChange) error {
	step, err := f.prepare(changes, nil)
	if err != nil {
		return err
	}
	return f.commit(says, step)
}

// change is a step's work on one character. Nothing is written until all of them have been worked out.
type change struct {
	write         fileWrite
	before, after *rules.Sheet // in the file
	apply         func(*rules.Sheet) (*rules.Sheet, error)

	document *Document    // if it is open
	shown    *rules.Sheet // in that document
}

// changes is a step that has been worked out.
type changes []change

// prepare works out a step. If that is the reverse of an earlier one, a character that has not changed since
// goes back to just what it was.
func (f *Files) prepare(wanted []FileChange, reversed changes) (step changes, err error) {
	for _, one := range wanted {
		c, err := f.prepareOne(one, reversed)
		if err != nil {
			return nil, err
		}
		step = append(step, c)
	}
	return step, nil
}

func (f *Files) prepareOne(wanted FileChange, reversed changes) (c change, err error) {
	saved, old, err := Characters.load(f.registry, wanted.Path)
	if err != nil {
		return c, err
	}
	identity := cmp.Or(saved.Build.Identity, newID())
	identified := func(s *rules.Sheet) *rules.Sheet {
		return s.Try(func(b *character.Build) { b.Identity = cmp.Or(b.Identity, identity) })
	}
	c.before = identified(saved)
	c.apply = func(s *rules.Sheet) (*rules.Sheet, error) {
		for _, earlier := range reversed {
			if sameChoices(s, earlier.after) {
				return s.Rules.Evaluate(earlier.before.Build), nil
			}
		}
		return wanted.Change(identified(s))
	}
	c.document = f.At(wanted.Path)
	if c.document != nil {
		c.document.follow(f.registry)
		c.shown, err = c.apply(c.document.current)
		if err != nil {
			return c, err
		}
	}
	c.after, err = c.apply(saved)
	if err != nil {
		if c.document != nil {
			err = fmt.Errorf("this depends on unsaved changes to %s; save its tab first", saved.Build.Title())
		}
		return c, err
	}
	data := old
	if !sameChoices(c.after, saved) {
		data, err = Characters.storable(wanted.Path, c.after)
	}
	c.write = newWrite(wanted.Path, old, data)
	return c, err
}

// commit writes a step's files and any others, and then shows it in the open tabs.
func (f *Files) commit(says string, step changes, others ...fileWrite) error {
	plan := stepPlan{Says: says}
	for _, c := range step {
		if !bytes.Equal(c.write.Data, c.write.old) {
			plan.Writes = append(plan.Writes, c.write)
		}
	}
	plan.Writes = append(plan.Writes, others...)
	defer f.rescan()
	if err := plan.writeSafely(f.stepPlans); err != nil {
		return err
	}
	for _, c := range step {
		if d := c.document; d != nil {
			if d.onDisk == c.write.Basis { // or else it still has to settle another program's change
				d.wrote(c.after, c.write.Data)
			}
			d.rewrite(c.apply)
			d.show(c.shown, encoded(c.shown), "")
		}
	}
	return nil
}

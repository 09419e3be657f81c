package model

import (
	"crypto/rand"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/character"
)

func newID() string { return strings.ToLower(rand.Text()[:16]) }

// withIdentity sets a character's identity, and cuts its ties to the copies that players have.
func withIdentity(sheet *rules.Sheet, identity string) *rules.Sheet {
	return sheet.Try(func(b *character.Build) {
		b.Identity = identity
		b.SentCopy = ""
		b.LastImport = ""
	})
}

// Identified gives a character an identity of its own.
func Identified(sheet *rules.Sheet) *rules.Sheet { return withIdentity(sheet, newID()) }

// Duplicate returns a separate character with the same choices. It gets an identity when it first needs one.
func Duplicate(sheet *rules.Sheet) *rules.Sheet {
	return withIdentity(sheet, "").Try(func(b *character.Build) { b.Name = b.Title() + " (copy)" })
}

// identify gives the character an identity, in its undo steps too, since that is no edit to take back.
func (d *Document) identify(identity string) {
	old := d.current.Build.Identity
	d.amend(func(sheet *rules.Sheet) *rules.Sheet {
		if sheet.Build.Identity != old {
			return sheet
		}
		return withIdentity(sheet, identity)
	})
}

package model

import (
	"strings"

	"traitsmith/rules/character"
	"traitsmith/rules/note"
	"traitsmith/rules/people"
	"traitsmith/rules/words"
)

// proseOf gives the texts of a character that may hold links. Each tie is written as one.
func proseOf(b *character.Build) []string {
	texts := []string{b.Notes, b.GMNotes}
	for _, tie := range b.Ties {
		seen := people.Outgoing(tie)
		texts = append(texts, words.WithDetail(seen.Before+" "+note.LinkTo(seen.Other), tie.Remark))
	}
	return texts
}

// reword changes the texts that [proseOf] gives.
func reword(b *character.Build, change func(string) string) {
	b.Notes = change(b.Notes)
	b.GMNotes = change(b.GMNotes)
	for i, tie := range b.Ties {
		b.Ties[i].Remark = change(tie.Remark)
		link := note.LinkTo(people.Outgoing(tie).Other)
		if changed := change(link); changed != link {
			b.Ties[i].To = strings.Trim(changed, "[]")
		}
	}
}

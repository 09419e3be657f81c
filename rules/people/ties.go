package people

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/note"
	"traitsmith/rules/words"
)

// Tie is a tie as one of its two people sees it. Its texts are plain.
type Tie struct {
	Before string // the words before the other's name, such as "Owes"
	Other  string
	After  string // the words after that name; a tie has these only at its far end
	Remark string
	Secret bool
}

// String gives the tie in words, as in "Owes Aríya (400 káitars)". It does not say whether the tie is secret.
func (t Tie) String() string {
	return words.WithDetail(strings.TrimSpace(t.Before+" "+t.Other+" "+t.After), t.Remark)
}

// Of makes the tie a whole sentence, for a list in which some ties are about the other person.
func (t Tie) Of(name string) Tie {
	if first, size := utf8.DecodeRuneInString(t.Before); t.Before != "" {
		t.Before = name + " " + string(unicode.ToLower(first)) + t.Before[size:]
	}
	return t
}

// Marked is the tie in words for the GM, who has to know that it is secret.
func (t Tie) Marked() string {
	if t.Secret {
		t.Remark = strings.TrimPrefix(t.Remark+"; hidden from players", "; ")
	}
	return t.String()
}

// unnamedKind stands in for words that a tie lacks.
const unnamedKind = "knows"

// Outgoing is a stored tie as the person who holds it sees it.
func Outgoing(stored character.Tie) Tie {
	return Tie{
		Before: words.Capitalised(cmp.Or(oneLine(stored.Kind), unnamedKind)),
		Other:  oneLine(stored.To),
		Remark: oneLine(stored.Remark),
		Secret: stored.Secret,
	}
}

// Incoming is a stored tie as the person whom it names sees it. "Bo owes Aríya" is easier to read than "Is owed a debt
// by Bo", so a tie that would be turned into the passive is given as a whole sentence.
func Incoming(stored character.Tie, holder string) Tie {
	seen := mirrored(stored, holder)
	switch {
	case seen.Before == "":
		seen.After = cmp.Or(oneLine(stored.Kind), unnamedKind) + " " + oneLine(stored.To)
	case strings.HasSuffix(seen.Before, " by"):
		seen.After = Reversed(seen.Before) + " " + oneLine(stored.To)
		seen.Before = ""
	}
	return seen
}

// mirrored is a stored tie as the person whom it names would have written it down.
func mirrored(stored character.Tie, holder string) Tie {
	seen := Outgoing(stored)
	seen.Before = words.Capitalised(Reversed(stored.Kind))
	seen.Other = holder
	return seen
}

// Ties gives the ties of each character, in the characters' order: first its own, which may name anyone, and then
// those that the others have to it. Of namesakes, a tie means the one that is nearest in the list.
func Ties(all []*rules.Sheet) [][]Tie {
	ties := make([][]Tie, len(all))
	byName := map[string][]int{}
	for i, s := range all {
		key := NameKey(s.Build.Name)
		byName[key] = append(byName[key], i)
		for _, stored := range s.Build.Ties {
			ties[i] = append(ties[i], Outgoing(stored))
		}
	}
	delete(byName, "")
	for i, s := range all {
		for _, stored := range s.Build.Ties {
			other, found := nearest(byName[NameKey(stored.To)], i)
			seen := Incoming(stored, s.Build.Title())
			isKnown := func(t Tie) bool { return t == seen || t == mirrored(stored, s.Build.Title()) }
			if found && !slices.ContainsFunc(ties[other], isKnown) { // both may have written it down
				ties[other] = append(ties[other], seen)
			}
		}
	}
	for _, own := range ties {
		slices.SortStableFunc(own, wholeSentencesLast)
	}
	return ties
}

// wholeSentencesLast keeps a tie that begins with the other's name from lending its subject to the next.
func wholeSentencesLast(a, b Tie) int { return cmp.Compare(min(len(a.After), 1), min(len(b.After), 1)) }

// NameKey is equal for names that a tie or a link does not tell apart.
func NameKey(name string) string { return words.Fold(note.Linkable(note.WithoutLinks(name))) }

// nearest picks, of some places in rising order, the one that is closest to another place and is not that place.
func nearest(places []int, to int) (place int, found bool) {
	at, _ := slices.BinarySearch(places, to)
	around := slices.Clone(places[max(at-1, 0):min(at+2, len(places))])
	around = slices.DeleteFunc(around, func(place int) bool { return place == to })
	if len(around) == 0 {
		return 0, false
	}
	distance := func(place int) int { return max(place-to, to-place) }
	return slices.MinFunc(around, func(a, b int) int { return distance(a) - distance(b) }), true
}

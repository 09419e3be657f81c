package rules

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"traitsmith/rules/gamefile"
	"traitsmith/rules/words"
)

// Modifier is an effect of a trait, a role or an item that counts only in a situation.
type Modifier struct {
	Effect *gamefile.Effect
	Source string // the name of what has the effect
	Detail string // the trait's detail, which a situation may name as {detail}
	Amount int
}

// NamesDetail reports whether the situation is about the trait's detail, as "Fighting with: {detail}" is.
func (m Modifier) NamesDetail() bool { return strings.Contains(m.Effect.When, "{detail}") }

// Situation is when the modifier applies. One that would be too long is cut.
func (m Modifier) Situation() string {
	text, _ := m.filled()
	return text
}

// IsCut reports whether [Modifier.Situation] leaves something out.
func (m Modifier) IsCut() bool {
	_, isCut := m.filled()
	return isCut
}

func (m Modifier) filled() (text string, isCut bool) {
	return words.Fill(m.Effect.When, "{detail}", cmp.Or(m.Detail, "…"))
}

// SituationID tells the modifier's situation from others, however it is worded.
func (m Modifier) SituationID() string {
	text, isCut := m.filled()
	switch {
	case m.Effect.ID == "" && isCut: // the words that tell it from another may be among those that are cut
		return fmt.Sprintf("%s-%x", words.IDFor(text), crc32.ChecksumIEEE([]byte(m.Effect.When)))
	case m.Effect.ID == "":
		return cmp.Or(words.IDFor(text), text)
	case m.NamesDetail():
		return words.Cut(m.Effect.ID, words.LongestPhrase) + "-" + words.IDFor(words.Cut(m.Detail, words.LongestPhrase))
	}
	return m.Effect.ID
}

// Situation gathers the modifiers that apply together.
type Situation struct {
	Name    string
	Total   string // such as "+2" or "−1d"; empty if they only bend dice
	Sources string // such as "Tough +2, Large Build +1"
	ID      string
}

// listed is a modifier with the figures that hold it already.
type listed struct {
	Modifier
	countedIn []string
}

// Situations groups the modifiers by situation, and says which figures hold them already. If targets are given,
// it keeps the ones that a check of those can use, and does not count already.
func (s *Sheet) Situations(targets ...string) []Situation {
	counted := make([][]string, len(s.Modifiers))
	if len(targets) == 0 {
		counted = s.Rules.Engine.CountedIn(s)
	}
	names := func(ids []string) bool {
		return slices.ContainsFunc(targets, func(id string) bool { return slices.Contains(ids, id) })
	}
	groups := map[string][]listed{}
	for i, m := range s.Modifiers {
		if len(targets) == 0 || !names(m.Effect.Always) && (len(m.Effect.On) == 0 || names(m.Effect.On)) {
			id := m.SituationID()
			groups[id] = append(groups[id], listed{m, counted[i]})
		}
	}
	situations := make([]Situation, 0, len(groups))
	for id, modifiers := range groups {
		situations = append(situations, s.situation(id, modifiers))
	}
	slices.SortFunc(situations, func(a, b Situation) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.ID, b.ID))
	})
	return situations
}

func (s *Sheet) situation(id string, modifiers []listed) Situation {
	var sources, totals []string
	sums := map[bool]int{} // by whether they are dice
	for _, m := range modifiers {
		if m.Effect.Bend != "" {
			sources = append(sources, m.Source+": "+s.Rules.Bends.Name(m.Effect.Bend)+m.mark("always with"))
			continue
		}
		sums[m.Effect.Dice] += m.Amount
		source := m.Source
		if len(modifiers) > 1 {
			source += " " + amountText(m.Amount, m.Effect.Dice)
		}
		sources = append(sources, source+m.mark("already counted in"))
	}
	for _, isDice := range []bool{true, false} {
		if sum, used := sums[isDice]; used {
			totals = append(totals, amountText(sum, isDice))
		}
	}
	return Situation{ID: id, Name: modifiers[0].Situation(), Total: strings.Join(totals, ", "),
		Sources: words.Cut(strings.Join(sources, ", "), words.LongestPhrase)}
}

func amountText(amount int, isDice bool) string {
	if isDice {
		return words.SignedDice(amount)
	}
	return words.Signed(amount)
}

// mark follows a modifier's source, so that nobody adds it a second time.
func (m listed) mark(how string) string {
	if len(m.countedIn) == 0 {
		return ""
	}
	return ", " + how + " " + words.Cut(words.Few(m.countedIn), words.LongestName)
}

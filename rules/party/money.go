package party

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/words"
)

// MoneyName is what the member's money is called.
func (m Member) MoneyName() string { return m.Sheet.Rules.MoneyName() }

// Shares gives each member's part of a sum. The odd coins go to the poorest, or come from the richest.
func Shares(members []Member, sum int) (shares []int) {
	sign := cmp.Compare(sum, 0)
	neediest := slices.Clone(members)
	slices.SortStableFunc(neediest, func(a, b Member) int {
		return sign * cmp.Compare(a.Sheet.Build.Money, b.Sheet.Build.Money)
	})
	for _, m := range members {
		share := sum / len(members)
		if slices.Index(neediest, m) < sign*sum%len(members) {
			share += sign
		}
		shares = append(shares, share)
	}
	return shares
}

// ShareOut divides a sum, or with a minus a bill, among the members.
func ShareOut(members []Member, sum int, on Occasion) (Step, error) {
	if len(members) == 0 {
		return Step{}, errors.New("there is nobody to share it among")
	}
	var s Step
	var shares, debts []string
	owned := 0
	for i, share := range Shares(members, sum) {
		m := members[i]
		owned += m.Sheet.Build.Money
		if left := m.Sheet.Build.Money + share; share < 0 && left < 0 {
			debts = append(debts, fmt.Sprintf("%s (%s)", m.Name(), words.Number(left)))
		}
		if share != 0 {
			s.Parts = append(s.Parts, m.paid(share, on))
			shares = append(shares, m.Name()+" "+words.Signed(share))
		}
	}
	if shares == nil {
		return s, errNobody
	}
	s.Says = fmt.Sprintf("%s %s shared out: %s.", members[0].MoneyName(), words.Number(sum), words.And(shares))
	if debts != nil {
		const warning = "The party has %s in all, and this leaves %s in debt."
		s.Warning = fmt.Sprintf(warning, words.Number(owned), words.And(debts))
	}
	return s, nil
}

// Pay hands money from one member to another.
func Pay(from, to Member, sum int, on Occasion) (Step, error) {
	if err := canHand(from, to, sum, from.Sheet.Build.Money); err != nil {
		return Step{}, err
	}
	giving, taking := on.between(from, to)
	says := fmt.Sprintf("%s %d from %s to %s.", from.MoneyName(), sum, from.Name(), to.Name())
	return Step{Says: says, Parts: []Part{from.paid(-sum, giving), to.paid(sum, taking)}}, nil
}

func (m Member) paid(sum int, on Occasion) Part {
	event := on.event(character.Shared)
	event.Detail = m.MoneyName()
	event.Amount = sum
	return m.recorded(event, func(s *rules.Sheet, b *character.Build, sign int) error {
		b.Money += sign * sum
		return withinLimit(s, "money", b.Money)
	})
}

package engine

import (
	"cmp"
	"slices"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/words"
)

// InfluenceOfItem implements [rules.Engine].
func (g *Game) InfluenceOfItem(s *rules.Sheet, index int) string {
	return g.reading(s).influenceOfItem(index)
}

func (e *evaluation) influenceOfItem(index int) string {
	item := &e.Build.Items[index]
	def := e.rs.Items.Get(item.ID)
	if def == nil || e.influences[&def.Influence] == nil {
		return ""
	}
	b := bearer{influence: e.influences[&def.Influence], member: e.itemMember(def, index), name: e.rs.ItemName(item)}
	isInUse := e.isInUse(item, def)
	return e.describe(b, isInUse, "When equipped: ")
}

// InfluenceOfRole implements [rules.Engine].
func (g *Game) InfluenceOfRole(s *rules.Sheet, role *gamefile.Role) string {
	return g.reading(s).influenceOfRole(role)
}

func (e *evaluation) influenceOfRole(role *gamefile.Role) string {
	in := e.influences[&role.Influence]
	if in == nil {
		return ""
	}
	index := slices.Index(e.Build.Roles, role.ID)
	this := member{entry: &role.Entry, kind: roleKind, index: int32(index), place: 1, level: 1}
	return e.describe(bearer{influence: in, member: this, name: role.Name}, index >= 0, "")
}

// describe lists a bearer's bonuses and effects with their amounts. It says which the sheet holds already, so that
// nobody adds them a second time. If the bearer does not count, the list follows some other words.
func (e *evaluation) describe(b bearer, counts bool, otherwise string) string {
	var always, sometimes []string
	for _, score := range e.Scores {
		if amount := e.bonusTo(score, b, counts); amount != 0 {
			always = append(always, score.Def.Name+" "+words.Signed(amount))
		}
	}
	for i := range b.amounts {
		switch m := e.modifierOf(b, i); {
		case m.Amount == 0:
		case m.Effect.When == "":
			always = append(always, e.describeEffect(m))
		default:
			sometimes = append(sometimes, e.describeEffect(m))
		}
	}
	if counts && always != nil {
		always = []string{strings.Join(always, ", ") + ", already counted"}
	}
	switch all := slices.Concat(always, sometimes); {
	case len(all) == 0:
		return ""
	case counts:
		return e.cut(strings.Join(all, ". ") + ".")
	default:
		return e.cut(otherwise + strings.Join(all, ", ") + ".")
	}
}

// bonusTo takes a bonus that counts from the sheet, since its formula would now read the score that it has raised.
func (e *evaluation) bonusTo(score rules.Score, b bearer, counts bool) int {
	bonus := b.bonuses[score.Def.ID]
	at := slices.IndexFunc(score.Bonuses, func(given rules.Bonus) bool { return given.Source == b.name })
	switch {
	case bonus == nil || counts && at < 0:
		return 0
	case counts:
		return score.Bonuses[at].Amount
	}
	return e.amountOf(b, bonus)
}

func (e *evaluation) describeEffect(m modifier) string {
	var names []string
	for _, id := range m.Effect.On {
		name := e.rs.NameOf(id)
		if check := e.rs.Checks.Get(id); check != nil && name == id {
			name = words.Labelled(id)
		}
		names = append(names, name)
	}
	amount := words.Signed(m.Amount)
	if m.Effect.Bend != "" {
		amount = "with " + e.rs.Bends.Name(m.Effect.Bend)
	} else if m.Effect.Dice {
		amount = words.SignedDice(m.Amount)
	}
	return words.WithDetail(cmp.Or(words.And(names), "Any roll")+" "+amount, m.Situation())
}

// withInfluence adds to a printed text what its role or item does to the figures.
func withInfluence(text, influence string) string {
	if text == "" || influence == "" {
		return text + influence
	}
	return strings.TrimSuffix(text, ".") + ". " + influence
}

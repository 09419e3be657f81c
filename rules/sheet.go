package rules

import (
	"fmt"
	"strconv"
	"strings"

	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/words"
)

// Sheet is an evaluated character. It never changes; an edit gives a new one.
type Sheet struct {
	Rules     *RuleSet
	Build     *character.Build
	Scores    []Score // every score of the catalogue, chosen or not
	Traits    []HeldTrait
	Skills    []HeldSkill
	Values    []Value
	Modifiers []Modifier
	Facts     []Fact
	Granted   map[string]int // the levels of traits and skills that its roles have granted so far
	Choices   []Choice
	Problems  []Problem // errors first
	Unknown   []string  // ids in the build that the rules do not have

	dropped []droppedTrait // in play, by the edits that led to this sheet
}

// Score is a score as it stands.
type Score struct {
	Def     *gamefile.Score
	Number  int // with its bonuses
	Cost    int
	Bonuses []Bonus
}

// Bonus is what a role, a trait or an item adds to a score.
type Bonus struct {
	Source string
	Amount int
}

// Own is the score as it was bought or rolled, and as a build stores it.
func (s Score) Own() int {
	own := s.Number
	for _, bonus := range s.Bonuses {
		own -= bonus.Amount
	}
	return own
}

// Working says how a score with bonuses is reached, as in "15 + Dwarf 2". Any other score has none.
func (s Score) Working() string {
	if s.Bonuses == nil {
		return ""
	}
	parts := []formula.Working{formula.Named("", formula.Whole(s.Own()))}
	for _, bonus := range s.Bonuses {
		parts = append(parts, formula.Change(bonus.Source, formula.Whole(bonus.Amount)))
	}
	return formula.Sum(parts...).String()
}

// HeldTrait is a trait of the build that the rules know. Its Level is the one that counts.
type HeldTrait struct {
	character.Trait
	Def     *gamefile.Trait
	Index   int // in the build's traits; −1 for one that a role gives, and the build does not list
	Cost    int // negative if it gives points
	Ignored bool
	Subject string // its skill and detail, as shown
	Start   int    // the level that a role gives
	Chosen  int    // how many further levels count for a role's choices
}

// Title is the trait's name and subject, as in "Aptitude (Sword)".
func (t HeldTrait) Title() string { return words.WithDetail(t.Def.Name, t.Subject) }

// Rank is the name, with the level if the trait has several, as in "Tough 2".
func (t HeldTrait) Rank() string {
	if len(t.Def.Levels) == 1 {
		return t.Def.Name
	}
	return t.Def.Name + " " + strconv.Itoa(t.Level)
}

// HeldSkill is a skill of the build, or one that everyone has. Its Level is the one that counts.
type HeldSkill struct {
	character.Skill
	Def      *gamefile.Skill
	Index    int // in the build's skills; −1 for a free skill that the build does not list
	Cost     int
	Ignored  bool
	Unlisted bool
	Start    int // the level that everyone has, or that a role gives
	Chosen   int // how many further levels count for a role's choices
}

// Title is the skill's name and detail, as in "Artisan (Pottery)".
func (s HeldSkill) Title() string { return words.WithDetail(s.Def.Name, s.Detail) }

// Value is a derived number.
type Value struct {
	Def     *gamefile.Value
	Number  int
	Of      int // for a budget, the whole amount
	Working fmt.Stringer
	Hidden  bool // it does not apply to this character, though formulas still read its number
}

// Brief is the value's working, or for a budget, only how much of it is spent.
func (v Value) Brief() string {
	if spent := v.Of - v.Number; v.Def.Budget && spent >= 0 {
		return words.Number(v.Of) + " in all, " + words.Number(spent) + " spent"
	}
	return v.Working.String()
}

// Text is the number as shown: "65", "5 dice", "d8" or "+2".
func (v Value) Text() string {
	switch {
	case len(v.Def.Sides) > 0:
		return v.Def.Sides.Text(v.Number)
	case v.Def.Dice && v.Def.Signed:
		return words.SignedDice(v.Number)
	case v.Def.Dice:
		return words.Dice(v.Number)
	case v.Def.Signed:
		return words.Signed(v.Number)
	}
	return words.Number(v.Number)
}

// Fact is a conclusion in words, such as whether the character can cast.
type Fact struct{ Name, Text string }

// Value returns the value with that id, or the zero Value.
func (s *Sheet) Value(id string) Value {
	for _, v := range s.Values {
		if v.Def.ID == id {
			return v
		}
	}
	return Value{}
}

// Score returns the score with that id, or 0.
func (s *Sheet) Score(id string) int {
	for i := range s.Scores {
		if score := &s.Scores[i]; score.Def.ID == id {
			return score.Number
		}
	}
	return 0
}

// OwnScore returns the score with that id without its bonuses, or 0. An edit of a score starts from this.
func (s *Sheet) OwnScore(id string) int {
	for _, score := range s.Scores {
		if score.Def.ID == id {
			return score.Own()
		}
	}
	return 0
}

// Summary says what the character is, as in "Tékumel · Temple guard".
func (s *Sheet) Summary() string {
	return strings.Join(append([]string{s.Rules.Name}, s.kinds()...), " · ")
}

// Kind is the summary without the game: the roles and the concept. It may be empty.
func (s *Sheet) Kind() string { return strings.Join(s.kinds(), " · ") }

func (s *Sheet) kinds() (parts []string) {
	for _, role := range s.Build.Roles {
		parts = append(parts, s.Rules.Roles.Name(role))
	}
	if concept := strings.TrimSpace(s.Build.Details["concept"]); concept != "" {
		parts = append(parts, concept)
	}
	return parts
}

// Follower is a system in which an edit has consequences in the build, such as an advancement mark.
type Follower interface {
	// Follow adds to after whatever follows from its difference to before.
	Follow(before *Sheet, after *character.Build)
}

// Try returns the sheet that an edit would give. It leaves s as it is.
func (s *Sheet) Try(edit func(*character.Build)) *Sheet {
	b := s.Build.Clone()
	edit(b)
	if follower := s.Rules.Follower; follower != nil {
		follower.Follow(s, b)
	}
	dropped := s.followDropped(b)
	next := s.Rules.Evaluate(b)
	next.dropped = dropped
	return next
}

// MissingFor lists the requirements of a role that the character does not meet, as in "Courage 12 or more (now 10)".
func (s *Sheet) MissingFor(role *gamefile.Role) (missing []string) {
	for _, score := range s.Scores {
		if least, limited := role.Min[score.Def.ID]; limited && score.Number < least {
			missing = append(missing, fmt.Sprintf("%s %d or more (now %d)", score.Def.Name, least, score.Number))
		}
		if most, limited := role.Max[score.Def.ID]; limited && score.Own() > most {
			missing = append(missing, fmt.Sprintf("%s %d or less (now %d)", score.Def.Name, most, score.Own()))
		}
	}
	return missing
}

package engine

import (
	"errors"
	"slices"
	"strings"

	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/formula"
	"traitsmith/rules/mistake"
	"traitsmith/rules/words"
)

// mostCharacters bounds the time and the memory that a game takes to load.
const mostCharacters = 1_000_000

// placeholder takes the place of a mistaken formula, so that the rest of the game can still be compiled and tried.
var placeholder, _ = formula.Grammar{}.Parse("0")

// site is the place where some formulas are written: one entry of the game. It compiles them, and says what their
// names mean there.
type site struct {
	*Game
	entry gamefile.Key
	layer gamefile.Layer // of the formula that is being read
	*context
}

// context is what an entry's formulas may read besides the game's names, and what they have read.
type context struct {
	grammar   formula.Grammar
	this      *set // whose member "this" is
	value     *value
	check     *check
	influence *gamefile.Influence // whose bearer "this" is
	among     bool                // {those} has a meaning
	track     bool                // and so have box and boxes
	lines     bool                // and line.attack
	attack    bool                // effects are those on a line
	table     *table              // or those on a row's skill
	early     bool                // it is worked out before the skills and values are
	inFight   bool
	program   *program // that its formulas are compiled into
	reads     []gamefile.Key

	// The latest formula names a step; one that is rolled or paid for; one that reads the opponent.
	readsStep, readsRoll, readsOpponent, readsBattle bool

	readsFree bool // some formula asks for the levels that a member has for nothing

	missing *missingColumn // in the name that is being read

	failed bool // some key of the entry is mistaken
	unsure bool // that key gives names their meaning, so a formula that seems mistaken may not be
}

func (g *Game) site(kind, id string) *site {
	return &site{Game: g, entry: gamefile.Key{Kind: kind, ID: id}, context: &context{}}
}

func (s *site) fail(field string, code mistake.Code, args ...string) {
	s.failed = true
	s.mistakes.Report(s.entry.At(field), mistake.New(code, args...))
}

// dependsOn names the keys of the entry that decide what its formulas can read.
func (s *site) dependsOn(fields ...string) {
	s.unsure = s.unsure || s.mistakes.Has(s.entry, fields...)
}

// in is the same site, for a formula of another layer.
func (s *site) in(layer gamefile.Layer) *site {
	other := *s
	other.layer = layer
	return &other
}

// optional compiles a field's formula, or gives nil if there is none.
func (s *site) optional(field string, f gamefile.Formula) *formula.Formula {
	if !f.Given() {
		return nil
	}
	return s.in(s.rs.Writer(s.entry, field)).parse(s.entry.At(field), f.Text)
}

func (s *site) required(field string, f gamefile.Formula, example string) *formula.Formula {
	if !f.Given() {
		s.fail(field, mistake.NotFilledIn, example)
		return placeholder
	}
	return s.optional(field, f)
}

// inMap compiles the formula that a field has for one id.
func (s *site) inMap(field, id string, f gamefile.Formula) *formula.Formula {
	return s.in(s.rs.Writer(s.entry, field, id)).parse(s.entry.At(field).Of(id), f.Text)
}

func (s *site) parse(place gamefile.Place, text string) *formula.Formula {
	if s.isTooLarge() {
		return placeholder
	}
	grammar := s.grammar
	grammar.Vocabulary = s
	s.missing = nil
	f, err := grammar.Parse(text)
	if err != nil && s.wantsDiceInValue(grammar, text) {
		s.fail(place.Field, mistake.DiceInValue)
		return placeholder
	} else if err != nil {
		s.failInFormula(place, err)
		return placeholder
	}
	s.keep(place.Field, text, probe{formula: f})
	s.size += f.Size()
	if s.isTooLarge() {
		s.fail(place.Field, mistake.GameTooLarge, "1,000,000 characters of formulas")
	}
	return f
}

// wantsDiceInValue reports whether a value's formula would be sound if it could hold dice.
func (s *site) wantsDiceInValue(grammar formula.Grammar, text string) bool {
	if s.value == nil {
		return false
	}
	grammar.Dice = true
	_, err := grammar.Parse(text)
	return err == nil
}

func (g *Game) isTooLarge() bool { return g.size*len(g.rs.File.Editions) > mostCharacters }

// failInFormula blames a part for its own mistake, unless the part is of a lower layer, where it was sound.
func (s *site) failInFormula(place gamefile.Place, err error) {
	s.failed = true
	found := mistake.New(mistake.InFormula, err.Error())
	cause := err
	within, isInPart := errors.AsType[*formula.PartError](err)
	if isInPart {
		cause = within.Cause
	}
	if s.missing != nil && errors.Is(cause, formula.ErrUnknownName) {
		found = s.mistakeOfMissingColumn()
		cause = errors.New(found.Sentence())
	}
	if isInPart {
		part := gamefile.Key{Kind: "part", ID: strings.TrimPrefix(within.Part, "part.")}
		if s.rs.Writer(part) >= s.layer {
			place = part.At("formula")
			found = mistake.New(mistake.InPart, s.entry.ID, cause.Error())
		} else if within.Part == "total" && s.mistakes.Has(s.entry, "total") {
			return
		}
	}
	if !s.unsure {
		s.mistakes.Report(place, found)
	}
}

// known keeps those of a field's ids that can stand there, and reports the others.
// It is for ids whose meaning depends on layers or formulas; the loader has checked all the rest.
func (s *site) known(field, what string, ids []string, exists func(string) bool, all func() []string) []string {
	var kept []string
	for _, id := range ids {
		id = words.ID(id)
		if exists(id) {
			kept = append(kept, id)
			continue
		}
		s.failed = true
		s.mistakes.ReportUnknown(s.entry.At(field), what, id, all)
	}
	return kept
}

// idsRead lists the entries of some kinds that the formulas have read, once each.
func (c *context) idsRead(kinds ...string) (ids []string) {
	seen := map[string]bool{}
	for _, entry := range c.reads {
		if slices.Contains(kinds, entry.Kind) && !seen[entry.ID] {
			ids = append(ids, entry.ID)
			seen[entry.ID] = true
		}
	}
	return ids
}

// hasRead reports whether the formulas have read a word of their context, such as "modifier".
func (c *context) hasRead(word string) bool {
	return slices.Contains(c.reads, gamefile.Key{Kind: "word", ID: word})
}

// readIfEarly records a name that matters only to a formula that is worked out too early to read it.
func (c *context) readIfEarly(kind, id string) {
	if c.early {
		c.read(kind, id)
	}
}

func (c *context) read(kind, id string) { c.reads = append(c.reads, gamefile.Key{Kind: kind, ID: id}) }

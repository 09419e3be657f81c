package formula

import (
	"errors"
	"strings"
)

// Vocabulary is the names that a formula may use. Ids are asked for in lower case.
type Vocabulary interface {
	// Name finds a name, and counts it as used. Within a sum over a set, each is that set.
	Name(id string, each *Set) (Name, bool)
	Set(id string) (Set, bool)
	Steps(id string) (title string, steps []int, ok bool)
	// Known and KnownSets list the ids, for a suggestion.
	Known() []string
	KnownSets() []string
}

// Name is what an id stands for.
type Name struct {
	Ref     Ref
	Part    string     // a formula that is read in its place
	Within  Vocabulary // of that formula, if it has another
	Setting bool       // it is the same for every character
	Dice    bool       // it stands for dice, which the scope lends as a [Lender]
	Refused error      // why it cannot be used here
}

// Set is something that a sum can run over.
type Set struct {
	Ref   Ref
	Title string
}

// Grammar says what a formula may hold. The zero value allows only arithmetic.
type Grammar struct {
	Vocabulary Vocabulary
	Dice       bool
	Throw      *Throw // the dice that "roll" and "dice" stand for
	Opposed    bool   // "opponent." may begin a name
}

// The limits of a formula.
const (
	mostCharacters = 2000
	mostWithParts  = 20_000
	mostBrackets   = 50
	longestID      = 120
)

// ErrUnknownName begins the error for a name that the vocabulary does not have.
var ErrUnknownName = errors.New("nothing is called")

// PartError is a mistake within a part that a formula names.
type PartError struct {
	Part  string
	Cause error
}

func (e *PartError) Error() string { return "in the named formula " + e.Part + ", " + e.Cause.Error() }

// mistake ends the parsing, by a panic that Parse recovers.
type mistake struct{ error }

// Parse reads a formula. Its error names the cause.
func (g Grammar) Parse(text string) (f *Formula, err error) {
	if g.Vocabulary == nil {
		g.Vocabulary = noNames{}
	}
	p := &parser{Grammar: g, text: text}
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case mistake:
			f = nil
			err = cause.error
			if len(p.parts) > 0 {
				err = &PartError{p.parts[len(p.parts)-1], err}
			}
		default:
			panic(cause)
		}
	}()
	if strings.TrimSpace(text) == "" {
		return nil, errors.New("the formula is empty")
	}
	root := p.whole(text)
	f = &Formula{root: root, source: p.source, size: p.size, opposed: p.opposed, doubt: p.doubt}
	f.hasDice = p.diceTerms > 0
	f.thrown = p.throws > 0
	return f, nil
}

type noNames struct{}

func (noNames) Name(string, *Set) (Name, bool)     { return Name{}, false }
func (noNames) Set(string) (Set, bool)             { return Set{}, false }
func (noNames) Steps(string) (string, []int, bool) { return "", nil, false }
func (noNames) Known() []string                    { return nil }
func (noNames) KnownSets() []string                { return nil }

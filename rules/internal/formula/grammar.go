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
	Part    string // a formula that is read in its place
	Setting bool   // it is the same for every character
	Refused error  // why it cannot be used here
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

// mistake ends the parsing, by a panic that Parse recovers.
type mistake struct{ error }

// Parse reads a formula. Its error names the cause.
func (g Grammar) Parse(text string) (f *Formula, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case mistake:
			f, err = nil, cause.error
		default:
			panic(cause)
		}
	}()
	if g.Vocabulary == nil {
		g.Vocabulary = noNames{}
	}
	if strings.TrimSpace(text) == "" {
		return nil, errors.New("the formula is empty")
	}
	p := &parser{Grammar: g}
	root := p.whole(text)
	return &Formula{root: root, size: p.size, hasDice: p.diceTerms > 0, opposed: p.opposed}, nil
}

type noNames struct{}

func (noNames) Name(string, *Set) (Name, bool)     { return Name{}, false }
func (noNames) Set(string) (Set, bool)             { return Set{}, false }
func (noNames) Steps(string) (string, []int, bool) { return "", nil, false }
func (noNames) Known() []string                    { return nil }
func (noNames) KnownSets() []string                { return nil }

package people

import (
	"cmp"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"traitsmith/resources"
	"traitsmith/rules/words"
)

// Kind is a kind of tie, in the words for each of its ends.
type Kind struct {
	Says string // "owes"
	Back string // "is owed a debt by"
}

// Kinds lists the kinds of tie that the program knows, the commonest first. A GM may use any other words too.
var Kinds = sync.OnceValue(func() []Kind {
	var file struct{ Tie []Kind }
	if err := toml.Unmarshal(resources.Ties, &file); err != nil {
		panic(err) // the file is part of the program
	}
	for i, kind := range file.Tie {
		file.Tie[i].Back = cmp.Or(kind.Back, kind.Says)
	}
	return file.Tie
})

// Reversed gives the words of a tie as its other end reads them. It is empty for a GM's own words.
func Reversed(kind string) string {
	kind = words.ID(oneLine(kind))
	for _, known := range Kinds() {
		switch kind {
		case known.Says:
			return known.Back
		case known.Back:
			return known.Says
		}
	}
	return ""
}

package model_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/model"
)

var inOrder = []string{
	"adam",
	"Ærling",
	"Bea",
	"Guard",
	"Guard 0",
	"Guard 1",
	"guard 2",
	"Guard 2 (copy)",
	"Guard 9b",
	"Guard 10",
	"Guard 100",
	"Łucja",
	"Mira",
	"Øystein",
	"Pedhétl",
	"Zed",
	"Дмитрий",
}

func TestNamesSortAsAPersonSortsThem(t *testing.T) {
	for _, want := range [][]string{inOrder, {"Gate", "Gate/Cell 2", "Gate/Cell 10", "Gate house"}} {
		for seed := range uint64(20) {
			names := slices.Clone(want)
			swap := func(i, j int) { names[i], names[j] = names[j], names[i] }
			rand.New(rand.NewPCG(seed, 1)).Shuffle(len(names), swap)
			model.SortByName(names, func(name string) string { return name })
			assert.Equal(t, want, names)
		}
	}
}

func TestTheLibrarySortsAndSearchesAsAPersonDoes(t *testing.T) {
	folder := t.TempDir()
	named := func(name string) string { return fmt.Sprintf(`{"format": 1, "system": "yags", "name": %q}`, name) }
	for i, name := range inOrder {
		write(t, folder, fmt.Sprintf("%d.tsmith", 99-i), named(name))
	}
	write(t, folder, filepath.Join("Room 10", "a.tsmith"), named("Abe Strauß"))
	write(t, folder, filepath.Join("Room 2", "a.tsmith"), named("Zoe D’Arcy"))
	library := watch(t, folder)(holding(len(inOrder) + 2))
	assert.Equal(t, []string{"Room 2", "Room 10"}, library.Places)
	assert.Equal(t, append(slices.Clone(inOrder), "Zoe D’Arcy", "Abe Strauß"), titles(library.Search(model.Query{})))
	for typed, want := range map[string]string{
		"oystein": "Øystein",
		"øys":     "Øystein",
		"lucja":   "Łucja",
		"aerling": "Ærling",
		"strauss": "Abe Strauß",
		"d'arcy":  "Zoe D’Arcy",
	} {
		assert.Equal(t, []string{want}, titles(library.Search(model.Query{Text: typed})), typed)
	}
}

package stage

import (
	"fmt"

	"traitsmith/rules/generate"
	"traitsmith/rules/importer"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/importing"
	"traitsmith/ui/internal/kit"
)

// Import reads creatures into the cast, on the side of the first foes.
func (st *Stage) Import(sources ...importer.Source) {
	st.importFor(min(scene.Party+1, len(st.scene().Sides)-1), func() {}, sources...)
}

// importFor adds creatures to a side. In a campaign they are also kept in a collection, for the next time.
func (st *Stage) importFor(side int, added func(), sources ...importer.Source) {
	const mostOfEach = 50
	rs := st.scene().Rules
	count := kit.NewStepper(1, mostOfEach, 1, nil)
	join := func(read *importer.Import) error {
		var members []scene.Member
		maker := generate.Seeded(rs, st.random.Uint64())
		for _, entry := range read.Entries {
			for range count.Value() {
				members = append(members, scene.Member{Side: side, Sheet: maker.Creature(entry.Creature)})
			}
		}
		return st.join(placed(members)...)
	}
	to := importing.Destination{Rules: rs, Form: kit.Spacer()}
	to.Replaces = func(*importer.Import) []bool { return nil }
	to.Take = func(_ *importer.Import, done func(error)) { done(nil) }
	if st.Files.Library().Folder != "" {
		to = importing.ForCollection(st.Files, st.Files.House(rs).Rules, func(*importer.Import) {})
	}
	keep := to.Take
	to.Title = "Paste creatures into the scene"
	to.Kinds = []string{importer.Creatures}
	to.Form = kit.Row(0.8, kit.Labelled("How many", count.Box), kit.Grow(to.Form))
	to.Take = func(read *importer.Import, done func(error)) {
		if total := len(read.Entries) * count.Value(); len(st.scene().Members)+total > scene.MostMembers {
			const tooMany = "that is %d creatures, and a scene holds %d at most; " +
				"import them under Campaign, Bestiary, and add the ones that you need from there"
			done(fmt.Errorf(tooMany, total, scene.MostMembers))
			return
		}
		keep(read, func(err error) {
			if err == nil {
				err = join(read)
			}
			done(err)
			if err == nil {
				added()
			}
		})
	}
	importing.Show(to, sources...)
}

package merge

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"traitsmith/rules/character"
	"traitsmith/rules/limit"
	"traitsmith/rules/words"
)

var money = amount[character.Build]{name: "Money", least: -limit.Number,
	get: func(b *character.Build) int { return b.Money }, set: func(b *character.Build, money int) { b.Money = money }}

func (c *comparison) character() {
	type build = character.Build
	compare := func(facets ...facet[build]) {
		for _, f := range facets {
			compareFacet(c, f.name, c.builds, f, func(b *build) *build { return b })
		}
	}
	compareAsking := func(asks bool, f facet[build]) { // it lifts or changes the limits, so it is never taken unasked
		before := len(c.changes)
		compare(f)
		if asks && len(c.changes) > before && c.changes[before].By == Player {
			c.changes[before].Choice = Undecided
		}
	}
	compare(field("Name", func(b *build) *string { return &b.Name }, asIs))
	stageName := func(s character.Stage) string { return string(cmp.Or(s, character.Creation)) }
	stage := field("Being created or in play", func(b *build) *character.Stage { return &b.Stage }, stageName)
	compareAsking(true, stage)
	rerolled := !continues(c.builds.theirs.Log, c.builds.ours.Log)
	compareAsking(rerolled, dice("Creation", func(b *build) *[]character.Move { return &b.Log }))
	compareAsking(c.hasRerolledAValue(), dice("Later rolls", func(b *build) *[]character.Move { return &b.Growth }))
	compareAmount(c, money.name, c.builds, money, func(b *build) *build { return b })
	compare(c.losses()...)
	compare(c.roles()...)
	compare(c.scores()...)
	c.traits().compare(c)
	c.skills().compare(c)
	c.items().compare(c)
	compare(texts(c.builds, func(b *build) map[string]string { return b.Details },
		func(id string) string { return words.Labelled(c.rs.Details.Name(id)) },
		func(id string) bool { return c.rs.Details.Get(id) != nil })...)
	compare(c.factions()...)
	compare(c.ties()...)
	compare(notes, field("Portrait", func(b *build) *[]byte { return &b.Portrait }, picture))
	compare(unknownKeys(c.builds, func(b *build) *character.Extra { return &b.Extra })...)
}

// hasRerolledAValue reports whether the player's file has another roll for a value that was rolled already.
func (c *comparison) hasRerolledAValue() bool {
	return slices.ContainsFunc(c.rs.Values.IDs(), func(id string) bool {
		ours, wasRolled := c.builds.ours.RollOf(id)
		theirs, _ := c.builds.theirs.RollOf(id)
		return wasRolled && ours != theirs
	})
}

func continues(log, start []character.Move) bool {
	return len(log) >= len(start) && moves(log[:len(start)]) == moves(start)
}

func distinct(ids ...[]string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(ids...))))
}

func (c *comparison) losses() (facets []facet[character.Build]) {
	ours := slices.Collect(maps.Keys(c.builds.ours.Lost))
	theirs := slices.Collect(maps.Keys(c.builds.theirs.Lost))
	for _, id := range distinct(ours, theirs) {
		facets = append(facets, facet[character.Build]{c.rs.LossName(id) + " lost",
			func(b *character.Build) string { return strconv.Itoa(b.Lost[id]) },
			func(to, from *character.Build) { to.SetLost(id, from.Lost[id]) }})
	}
	return facets
}

func (c *comparison) roles() (facets []facet[character.Build]) {
	for _, id := range distinct(c.builds.ours.Roles, c.builds.theirs.Roles) {
		held := func(b *character.Build) bool { return slices.Contains(b.Roles, id) }
		facets = append(facets, facet[character.Build]{c.rs.Roles.Name(id),
			func(b *character.Build) string { return yes(held(b)) },
			func(to, from *character.Build) { to.SetRole(id, held(from)) }})
	}
	return facets
}

func (c *comparison) scores() (facets []facet[character.Build]) {
	ids := distinct(slices.Collect(maps.Keys(c.builds.ours.Scores)), slices.Collect(maps.Keys(c.builds.theirs.Scores)))
	order := c.rs.Scores.IDs()
	slices.SortStableFunc(ids, func(a, b string) int { return slices.Index(order, a) - slices.Index(order, b) })
	isAwarded := func(id string) bool { return slices.Contains(awardedScores(c.rs), id) }
	for _, id := range slices.DeleteFunc(ids, isAwarded) {
		facets = append(facets, facet[character.Build]{c.rs.Scores.Name(id), func(b *character.Build) string {
			if number, chosen := b.Scores[id]; chosen {
				return strconv.Itoa(number)
			} else if def := c.rs.Scores.Get(id); def != nil {
				return strconv.Itoa(c.rs.Groups.Get(def.Group).Default)
			}
			return ""
		}, func(to, from *character.Build) {
			delete(to.Scores, id)
			if number, chosen := from.Scores[id]; chosen {
				to.Scores[id] = number
			}
		}})
	}
	return facets
}

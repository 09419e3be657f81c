package scene

import (
	"context"

	"traitsmith/rules"
	"traitsmith/rules/cast"
	"traitsmith/rules/generate"
)

// Generate makes everyone on a cast list, for a side. It may take a while, and can be stopped.
// They get their clans and the like from the campaign's lists, which may be nil. Their factions are the GM's to say.
func Generate(
	ctx context.Context, rs *rules.RuleSet, lists *generate.Lists, side int, list string, seed uint64,
) ([]Member, error) {
	entries, err := cast.Parse(rs, list, seed)
	if err != nil {
		return nil, err
	}
	maker := generate.Seeded(rs, seed)
	maker.Use(lists.WithoutFactions())
	return makeBy(ctx, maker, side, entries)
}

// Make is [Generate] for a cast list that has been read, and without the campaign's lists.
func Make(ctx context.Context, rs *rules.RuleSet, side int, entries []cast.Entry, seed uint64) ([]Member, error) {
	return makeBy(ctx, generate.Seeded(rs, seed), side, entries)
}

func makeBy(ctx context.Context, maker *generate.Generator, side int, entries []cast.Entry) ([]Member, error) {
	var members []Member
	all, err := cast.MakeAll(ctx, maker, entries, MostMembers)
	for _, made := range all {
		m := Member{Side: side, Sheet: made.Sheet, Kind: &made.Kind}
		if def := maker.Rules().Archetypes.Get(made.Kind.Archetype); def != nil && def.Collected {
			m.Kind = nil // a scene does not carry the bestiary, so more of this creature are copies
		}
		members = append(members, m)
	}
	return members, err
}

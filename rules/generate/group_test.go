package generate_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/generate"
	"traitsmith/rules/note"
	"traitsmith/rules/people"
	"traitsmith/rules/systems"
)

func newestTekumel(t *testing.T) *rules.RuleSet {
	rs, err := systems.All().FirstEditions()[0].InEdition(2)
	require.NoError(t, err)
	return rs
}

// everyGame has each edition of the built-in games, the starters, and a game with no archetypes and only two names.
func everyGame(t *testing.T) []*rules.RuleSet {
	registry := systems.All()
	own, err := registry.ReadGame("mine", "name = \"Mine\"\n[names.name]\nparts = [\"Ann\", \"Bo\"]")
	require.NoError(t, err)
	all := append(slices.Clone(registry.Starters()), own)
	for _, book := range registry.FirstEditions() {
		newest, err := book.InEdition(book.Editions())
		require.NoError(t, err)
		all = append(all, book, newest)
	}
	return all
}

func groupOf(t *testing.T, g *generate.Generator, brief generate.GroupBrief) map[string]*rules.Sheet {
	group, err := g.Group(t.Context(), brief)
	require.NoError(t, err)
	byName := map[string]*rules.Sheet{}
	for i, ties := range people.Ties(group.People) {
		assert.True(t, slices.ContainsFunc(ties, func(tie people.Tie) bool { return !tie.Secret }), "has an open tie")
		byName[group.People[i].Build.Name] = group.People[i]
	}
	require.Len(t, byName, len(group.People), "nobody has a namesake")
	return byName
}

func TestNoSecretRepeatsAnOpenTie(t *testing.T) {
	rs := everyGame(t)[0]
	for seed := range uint64(150) {
		group, err := generate.Seeded(rs, seed).Group(t.Context(), generate.GroupBrief{Kind: "gang", Size: 6})
		require.NoError(t, err)
		for _, ties := range people.Ties(group.People) {
			seen := map[people.Tie]bool{}
			for _, tie := range ties {
				bare := people.Tie{Before: tie.Before, Other: tie.Other, After: tie.After}
				assert.False(t, seen[bare], "seed %d: %s", seed, tie)
				seen[bare] = true
			}
		}
	}
}

func TestInEveryGameEachOfAGroupIsLegalAndHasASecretAboutAnother(t *testing.T) {
	for seed, rs := range everyGame(t) {
		for _, kind := range generate.GroupKinds() {
			brief := generate.GroupBrief{Kind: kind.ID, Size: len(kind.Parts) + len(kind.More), Factions: 2}
			group := groupOf(t, generate.Seeded(rs, uint64(seed)), brief)
			for name, s := range group {
				assert.True(t, s.Legal(), "%s in %s: %v", name, rs.Name, s.Problems)
				assert.Len(t, s.Build.Factions, 1)
				links := note.LinksIn(s.Build.GMNotes)
				require.Len(t, links, 1)
				others := []string{links[0].Name}
				for _, tie := range s.Build.Ties {
					others = append(others, tie.To)
					assert.NotEmpty(t, people.Reversed(tie.Kind), tie.Kind)
				}
				for _, other := range others {
					assert.True(t, group[other] != nil && other != name, "%s names %s", name, other)
				}
			}
		}
	}
}

func TestATownHasTradesAndTwoFactionsAndFollowsItsSeed(t *testing.T) {
	brief := generate.GroupBrief{Kind: "town", Factions: 2}
	for _, rs := range everyGame(t) {
		town := groupOf(t, generate.Seeded(rs, 5), brief)
		again := groupOf(t, generate.Seeded(rs, 5), brief)
		factions := map[string]int{}
		trades := map[string]bool{}
		fighters := 0
		for name, s := range town {
			assert.Equal(t, s.Build, again[name].Build)
			factions[s.Build.Factions[0]]++
			trades[people.Of(s).What] = true
			if isFittedOut(s) {
				fighters++
			}
		}
		assert.Len(t, trades, 12)
		assert.Len(t, factions, 2)
		assert.LessOrEqual(t, fighters, 3, rs.Name)
	}
}

func TestKinShareANameAndAClanAndParentsAreOldEnough(t *testing.T) {
	rs := newestTekumel(t)
	lists := generate.NewLists(rs)
	lists.Read("Clans", note.New("- Red\n- Blue\n- Green"))
	for seed := range uint64(5) {
		g := generate.Seeded(rs, seed)
		g.Use(lists)
		house := groupOf(t, g, generate.GroupBrief{Kind: "household", Size: 8})
		children := 0
		for name, s := range house {
			for _, tie := range s.Build.Ties {
				if tie.Kind != "is a child of" {
					continue
				}
				children++
				parent := house[tie.To].Build.Details
				assert.Equal(t, strings.Fields(tie.To)[1], strings.Fields(name)[1])
				assert.Equal(t, parent["clan"], s.Build.Details["clan"])
				young, _ := strconv.Atoi(s.Build.Details["age"])
				old, _ := strconv.Atoi(parent["age"])
				assert.GreaterOrEqual(t, old-young, 18)
			}
		}
		assert.Equal(t, 5, children)
	}
}

func TestAGroupBeyondTheLimitsIsRefused(t *testing.T) {
	for cause, brief := range map[string]generate.GroupBrief{
		"the groups are household, gang and town": {Kind: "army"},
		"from 2 to 200 characters":                {Kind: "gang", Size: 201},
		"from 0 to 3 factions":                    {Kind: "town", Size: 3, Factions: 4},
	} {
		_, err := generate.Seeded(newestTekumel(t), 1).Group(t.Context(), brief)
		assert.ErrorContains(t, err, cause)
	}
}

// isFittedOut reports whether someone has a weapon and more besides. A knife in the belt makes no fighter.
func isFittedOut(s *rules.Sheet) bool {
	isCarried := func(item character.Item) bool { return item.List == gamefile.CarriedList }
	inUse := slices.DeleteFunc(slices.Clone(s.Build.Items), isCarried)
	isWeapon := func(item character.Item) bool { return item.List == "weapons" }
	return len(inUse) > 1 && slices.ContainsFunc(inUse, isWeapon)
}

package cli_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/ui/cli"
)

// verdict is what a character's edition fixes for ever.
type verdict struct {
	File     string
	Legal    bool
	Values   map[string]int
	Problems []rules.Problem
}

func verdicts(t *testing.T, output string) (all []verdict) {
	for line := range strings.Lines(output) {
		var v verdict
		require.NoError(t, json.Unmarshal([]byte(line), &v))
		repeats := slices.ContainsFunc(v.Problems, func(p rules.Problem) bool { return p.Code == "duplicate" })
		v.Problems = slices.DeleteFunc(v.Problems, func(p rules.Problem) bool { // a repeat that does not count no longer gets these
			return repeats && (p.Code == "not-magical" || p.Code == "unearned")
		})
		for i := range v.Problems { // neither their words nor their order are fixed
			v.Problems[i].Message = ""
		}
		slices.SortFunc(v.Problems, func(a, b rules.Problem) int { return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
		all = append(all, v)
	}
	return all
}

// TestEditionOneGivesWhatAnEarlierProgramGave is run by scripts/promises, with the last program whose formulas were Go.
func TestEditionOneGivesWhatAnEarlierProgramGave(t *testing.T) {
	const perGame, oddsPerGame = 1500, 60
	earlier := os.Getenv("EARLIER_PROGRAM")
	if earlier == "" {
		t.Skip("EARLIER_PROGRAM is not set")
	}
	both := func(args ...string) (then, now string) {
		var output strings.Builder
		cli.Program{Systems: registry, Output: &output, Errors: &strings.Builder{}}.Run(args)
		old, _ := exec.Command(earlier, args...).Output() // a refusal prints nothing, on either side
		return string(old), output.String()
	}
	random, folder := rand.New(rand.NewPCG(12, 12)), cmp.Or(os.Getenv("EARLIER_FOLDER"), t.TempDir())
	for _, book := range registry.All() {
		var paths []string
		for i := range perGame {
			s := anyCharacter(t, book, random)
			data, err := model.Encode(s.Build)
			require.NoError(t, err)
			paths = append(paths, filepath.Join(folder, fmt.Sprintf("%s-%d.tsmith", book.System.ID(), i)))
			require.NoError(t, os.WriteFile(paths[i], data, 0o644))
			if checker, ok := book.System.(rules.Checker); ok && i < oddsPerGame {
				args := anyAttempt(pickOne(random, checker.Checks(s)), paths, random)
				then, now := both(args...)
				if corrected := withClumsyCounted(s, args); corrected != nil {
					then, _ = both(corrected...)
				}
				var want, got struct{ Chance float64 }
				if json.Unmarshal([]byte(then), &want) == nil {
					require.NoError(t, json.Unmarshal([]byte(now), &got), args)
					assert.InDelta(t, want.Chance, got.Chance, 1e-9, args)
				}
			}
		}
		then, now := both(append([]string{"show", "--json"}, paths...)...)
		want, got := verdicts(t, then), verdicts(t, now)
		require.Len(t, want, perGame)
		require.Len(t, got, perGame)
		for i := range want {
			require.Equal(t, want[i], got[i])
		}
	}
}

// withClumsyCounted asks the earlier program for the one correction to its odds: Clumsy 2 takes 2 off a check of
// Dexterity without a combat skill, where that program only offered it as a situation. It is nil for other checks.
func withClumsyCounted(s *rules.Sheet, args []string) []string {
	const checkAt, modifierAt = 3, 4
	check, with, _ := strings.Cut(args[checkAt], "+")
	isClumsy := slices.ContainsFunc(s.Traits, func(t rules.HeldTrait) bool {
		return t.ID == "clumsy" && t.Level == 2 && !t.Ignored
	})
	skill := s.Rules.Skills.Get(with)
	if s.Build.System != "petal-throne" || !isClumsy || check != "dexterity" || skill != nil && skill.Group == "combat" {
		return nil
	}
	modifier, _ := strconv.Atoi(strings.TrimPrefix(args[modifierAt], "--modifier="))
	corrected := slices.Clone(args)
	corrected[modifierAt] = fmt.Sprint("--modifier=", modifier-2)
	return corrected
}

func pickOne[T any](random *rand.Rand, all []T) T { return all[random.IntN(len(all))] }

func anyAttempt(check rules.Check, paths []string, random *rand.Rand) []string {
	if len(check.With) > 0 && random.IntN(4) > 0 {
		check.ID += "+" + pickOne(random, check.With).ID
	}
	args := []string{"odds", "--json", paths[len(paths)-1], check.ID, fmt.Sprint("--modifier=", random.IntN(7)-3)}
	if check.Target != "" && random.IntN(2) == 0 {
		args = append(args, fmt.Sprint("--target=", check.Default+random.IntN(5)-2))
	}
	if check.Opposed {
		args = append(args, "--against", pickOne(random, paths))
	}
	return args
}

// anyCharacter is a generated one under random rulings, with some or many random changes, legal or not.
func anyCharacter(t *testing.T, book *rules.RuleSet, random *rand.Rand) *rules.Sheet {
	var house []string
	for _, ruling := range book.Rulings.All() {
		if setting := pickOne(random, ruling.Choices); random.IntN(3) == 0 {
			if ruling.OrNumber {
				setting = "2"
			}
			house = append(house, fmt.Sprintf("ruling.%s.value = %q", ruling.ID, setting))
		}
	}
	rs, err := book.With(strings.Join(house, "\n"))
	require.NoError(t, err)
	cast, err := rs.NewCast(rules.Brief{Seed: random.Uint64()})
	require.NoError(t, err)
	s, err := cast.Next()
	require.NoError(t, err)
	b := s.Build.Clone()
	for range random.IntN(1 + random.IntN(40)) {
		changeAtRandom(rs, b, random)
	}
	return rs.Evaluate(b)
}

func changeAtRandom(rs *rules.RuleSet, b *rules.Build, random *rand.Rand) {
	id := func(ids []string, likely ...string) string {
		likely = slices.DeleteFunc(likely, func(id string) bool { return !slices.Contains(ids, id) })
		if random.IntN(2) == 0 && len(likely) > 0 {
			return pickOne(random, likely)
		}
		return pickOne(random, append(ids, "unknown"))
	}
	trait := id(rs.Traits.IDs(), "aptitude", "addicted", "uneducated", "veteran", "magical-ability", "untrained", "learned", "magic-dampener")
	skill, detail := id(rs.Skills.IDs(), "ritual-magic", "psychic-magic", "sword", "language"), pickOne(random, []string{"", "", "Fire", "fire "})
	switch random.IntN(12) {
	case 0, 1:
		b.Scores[id(rs.Scores.IDs())] = random.IntN(17) - 2
	case 2, 3:
		b.Traits = append(b.Traits, rules.Trait{ID: trait, Level: random.IntN(5), Detail: detail, Since: random.IntN(3),
			Skill: pickOne(random, []string{"", skill}), Magical: random.IntN(4) == 0, Unearned: random.IntN(4) == 0})
	case 4, 5:
		b.Skills = append(b.Skills, rules.Skill{ID: skill, Level: random.IntN(2) * random.IntN(8), Detail: detail, Related: random.IntN(3) == 0,
			Name: detail, Rate: pickOne(random, []*int{nil, nil, new(0), new(5)})})
	case 6:
		b.Roles = append(b.Roles, id(rs.Roles.IDs()))
	case 7:
		b.Items = append(b.Items, rules.Item{List: "spells", Name: "Spark",
			Fields: map[string]string{"group": detail, "skill-points": pickOne(random, []string{"", "3", " 4", "+5", "-1", "1.5", "lots"})}})
	case 8:
		b.Adjustments = append(b.Adjustments, rules.Adjustment{Value: id(rs.Values.IDs()), Amount: random.IntN(11) - 5, Reason: detail})
	case 9:
		b.History = append(b.History, rules.Event{Kind: rules.Awarded, ID: id(rs.Budgets.IDs()), Amount: random.IntN(9) - 2})
	case 10:
		b.History = append(b.History, rules.Event{Kind: rules.Story, ID: trait, From: new(random.IntN(3)), To: new(random.IntN(3))})
	default:
		b.Stage, b.Unlimited = pickOne(random, []rules.Stage{"", rules.Play}), random.IntN(4) == 0
	}
}

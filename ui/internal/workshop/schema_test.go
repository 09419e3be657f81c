package workshop

import (
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/draft"
	"traitsmith/rules/gamefile"
)

func TestEveryKeyOfTheManualHasAField(t *testing.T) {
	page, err := os.ReadFile("../../../docs/game-keys.md")
	require.NoError(t, err)
	kind := ""
	checked := 0
	for line := range strings.Lines(string(page)) {
		if heading := strings.TrimLeft(line, "#"); heading != line {
			kind = strings.TrimSpace(heading)
		}
		k := forms().Kinds[kind]
		holder := map[string]string{"effects": "trait", "grants": "role"}[kind]
		if holder != "" {
			k = forms().Kinds[holder]
		}
		if k == nil || !strings.HasPrefix(line, "| `") {
			continue
		}
		fields := k.Fields
		if holder != "" {
			fields = fieldAt(draft.Path{holder, "", kind}).Fields
		}
		for _, key := range regexp.MustCompile("`(.+?)`").FindAllStringSubmatch(strings.Split(line, "|")[1], -1) {
			checked++
			hasKey := func(f *field) bool { return f.Key == key[1] }
			assert.True(t, slices.ContainsFunc(fields, hasKey), "%s of a %s", key[1], kind)
		}
	}
	assert.Greater(t, checked, 170)
}

func TestEveryKindOfEntryHasAFormThatSomeStepLeadsTo(t *testing.T) {
	reached := []string{"score", "skill", "trait", "role", "item"} // these are listed under their groups and lists
	for _, s := range forms().Steps {
		for _, shown := range s.Shows {
			reached = append(reached, shown.Kind)
		}
	}
	for _, kind := range gamefile.Kinds() {
		assert.NotNil(t, forms().Kinds[kind], "the kind %s has no form", kind)
		assert.Contains(t, reached, kind, "no step shows that kind")
	}
}

func TestEveryFormulaIsCompiled(t *testing.T) {
	d := harbour(t)
	for kind, k := range forms().Kinds {
		for _, f := range k.Fields {
			if key, _ := gamefile.DescribeKey(kind, f.Key); key.Type != reflect.TypeFor[gamefile.Formula]() {
				continue
			}
			isRefused := func(id string) bool {
				return d.Set(draft.Path{kind, id, f.Key}, draft.Text("((")).Judge().Mistakes != nil
			}
			assert.True(t, slices.ContainsFunc(d.IDs(kind), isRefused), "nothing compiles the %s of a %s", f.Key, kind)
		}
	}
}

// harbour is the manual's game, which has every kind of entry.
func harbour(t *testing.T) *draft.Draft {
	page, err := os.ReadFile("../../../docs/game-keys.md")
	require.NoError(t, err)
	var text strings.Builder
	for _, block := range regexp.MustCompile("(?s)```toml\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		if !strings.Contains(block[1], "[edition.") {
			text.WriteString(block[1])
		}
	}
	d, err := draft.OfGame(registry, "harbour", text.String())
	require.NoError(t, err)
	require.Empty(t, d.Judge().Mistakes)
	return d
}

func TestNoMistakeThatAFormAllowsIsSaidInTheFilesWords(t *testing.T) {
	d := harbour(t)
	sentences := map[string]bool{}
	try := func(next *draft.Draft, path draft.Path) {
		for _, found := range next.Judge().Mistakes {
			text := withNames(next, found)
			sentences[text] = true
			assert.NotRegexp(t, `[\["]| = |TOML|quotes|no field|brackets, each|braces|\.ID`, text, path)
			assert.True(t, fieldAt(found.Path) != nil || len(found.Path) == 2, "%v has no place", found)
		}
	}
	for name, k := range forms().Kinds {
		ids := source{Kind: name}.ids(d)
		if len(ids) == 0 {
			continue
		}
		for _, f := range k.Fields {
			if f.Key == "" || f.Rare {
				continue
			}
			path := draft.Path{name, ids[0], f.Key}
			if isSet(d, path) {
				try(d.Without(path), path)
			}
			if n, typed := notations[f.As]; typed && f.As != "text" && f.As != "lines" {
				try(d.Set(path, n.value(d, "{nonsense} (")), path)
				try(d.Set(path, n.value(d, "-2000000")), path)
			} else if options := optionsOf(d, f); f.As == "flag" {
				try(withFlag(d, path, !isOn(d, path, false), false), path)
			} else if f.As == "ref" && options != nil {
				try(d.Set(path, draft.Text(options[len(options)-1].ID)), path)
			} else if f.As == "refs" && options != nil {
				try(withList(d, path, []string{options[0].ID, options[len(options)-1].ID}), path)
			}
		}
	}
	assert.Greater(t, len(sentences), 20)
}

func TestAFormOffersExactlyTheChoicesThatTheLoaderAllows(t *testing.T) {
	checked := 0
	for name, k := range forms().Kinds {
		for _, f := range k.Fields {
			assert.NotEmpty(t, f.As, "%s of a %s", f.Key, name)
			key, _ := gamefile.DescribeKey(name, f.Key)
			if len(key.Choices) == 0 {
				continue
			}
			var offered []string
			for _, option := range f.Options {
				offered = append(offered, option[0])
			}
			assert.ElementsMatch(t, key.Choices, offered, "%s of a %s", f.Key, name)
			checked++
		}
	}
	assert.GreaterOrEqual(t, checked, 5)
}

package gamefile

import (
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/rules/internal/tomldoc"
)

func TestEveryTableIsListedAsAKind(t *testing.T) {
	c := &Contents{}
	tables := 0
	for field, value := range reflect.ValueOf(c).Elem().Fields() {
		if !strings.HasPrefix(field.Type.Name(), "Table[") {
			continue
		}
		tables++
		isListed := slices.ContainsFunc(c.kinds(), func(k kind) bool { return k.table == value.Addr().Interface() })
		assert.True(t, isListed, "add %s to the list of kinds", field.Name)
	}
	assert.Len(t, c.kinds(), tables)
}

func TestOnlyTheCataloguesStayWithTheGM(t *testing.T) {
	var kept []string
	for _, k := range new(Contents).kinds() {
		if !IsCarried(k.key) {
			kept = append(kept, k.key)
		}
	}
	assert.Equal(t, []string{"item", "archetype", "power", "names", "reading"}, kept,
		"decide whether every character, and so every player, gets the entries of a new kind")
}

func TestAKeyThatIsMarkedForTheGMIsNotCarried(t *testing.T) {
	assert.True(t, IsCarried("trait", "phobia", "levels"))
	assert.False(t, IsCarried("trait", "phobia", "examples"))
}

// kindsNamedIn lists the kinds that the tags of a field name, with those of the tables in its list.
func kindsNamedIn(field reflect.StructField) []string {
	named := strings.FieldsFunc(field.Tag.Get("names"), func(r rune) bool { return r == ',' })
	shape := field.Type
	for shape.Kind() == reflect.Slice {
		shape = shape.Elem()
	}
	for _, key := range tomldoc.Keys(shape) {
		inner, _ := tomldoc.FieldOf(shape, key)
		named = append(named, kindsNamedIn(inner)...)
	}
	return named
}

func TestEveryTagNamesAKindThatIsThereWhereverTheKeyIs(t *testing.T) {
	for _, k := range everyKind() {
		for _, key := range tomldoc.Keys(k.table.structure()) {
			field, _ := tomldoc.FieldOf(k.table.structure(), key)
			for _, named := range kindsNamedIn(field) {
				assert.Contains(t, Kinds(), named, "%s of a %s", key, k.key)
				assert.True(t, IsCarried(named) || !IsCarried(k.key, "", key),
					"a character would carry the %s of a %s, without the %s that it names", key, k.key, named)
			}
		}
	}
}

// keysInManual lists those in the first column of the tables under a heading.
func keysInManual(t *testing.T, heading string) (keys []string) {
	page, err := os.ReadFile("../../docs/game-keys.md")
	require.NoError(t, err)
	_, section, _ := strings.Cut(strings.ReplaceAll(string(page), "\r", ""), "# "+heading+"\n")
	section, _, _ = strings.Cut(section, "\n#")
	_, section, _ = strings.Cut(section, "| Key |")
	table, _, _ := strings.Cut(section, "\n\n")
	for _, row := range regexp.MustCompile("(?m)^\\| `(.+?)` \\|").FindAllStringSubmatch(table, -1) {
		keys = append(keys, strings.Split(row[1], "`, `")...)
	}
	return keys
}

func TestTheManualHasEveryKeyAndNoOther(t *testing.T) {
	structs := map[string]reflect.Type{
		"The top":     reflect.TypeFor[Header](),
		"Every entry": reflect.TypeFor[Entry](),
		"effects":     reflect.TypeFor[Effect](),
		"grants":      reflect.TypeFor[Grant](),
	}
	for _, k := range new(Contents).kinds() {
		structs[k.key] = k.table.structure()
	}
	common := tomldoc.Keys(reflect.TypeFor[Entry]())
	for heading, structure := range structs {
		listed := keysInManual(t, heading)
		assert.Subset(t, tomldoc.Keys(structure), listed, heading)
		assert.Subset(t, slices.Concat(common, listed), tomldoc.Keys(structure), heading)
	}
}

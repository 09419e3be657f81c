package cast

import (
	"strconv"
	"strings"

	"traitsmith/rules/words"
)

// Times writes a count and a name as in "2 × Wolf", which is right for any name, and which [Parse] reads.
func Times(count int, name string) string { return strconv.Itoa(count) + " × " + name }

// asTyped writes them as a GM would type them, as in "2 wolves".
func asTyped(count int, name string) string {
	name = strings.ToLower(name)
	if name == "anyone" {
		return words.Count(count, "NPC")
	}
	plural := words.Plural(name)
	if strings.HasSuffix(name, "lf") {
		plural = strings.TrimSuffix(name, "f") + "ves"
	}
	isIrregular := strings.HasSuffix(name, "man") || strings.HasSuffix(name, "ef") || strings.Contains(name, " of ")
	switch {
	case count == 1:
		return "1 " + name
	case isIrregular || stems(plural) != stems(name):
		return Times(count, name)
	}
	return strconv.Itoa(count) + " " + plural
}

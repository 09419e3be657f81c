package workshop

import (
	"errors"
	"regexp"
	"strings"
	"sync"

	"traitsmith/rules/draft"
	"traitsmith/ui/internal/kit"
)

// rewordings turn what the reader says of a file into what fits a form. Each is tried in turn.
var rewordings = []struct {
	pattern, plainly string
}{
	{`^\S+\.\S+ must be a whole number, not .*`, "this needs a whole number"},
	{`^(in \S+, )?(\S+) must be a list in square brackets, each item a whole number.*`, "this needs whole numbers, with commas between them"},
	{`^in \S+, \S+ must be a whole number`, "one of these needs a whole number"},
	{`^\S+ must be (a list in square|a table in|text in quotes|true or false).*`, "this is not what belongs here; clear it, and begin again"},
	{`^(there is no such \S+.*give it a name|it needs a name, such as .*)`, "it needs a name"},
	{`^it needs \S+, such as \S+ = .*`, "this must be filled in"},
	{`, such as \S+ = .*`, ""},
	{`^\S+ names ""\S*.*`, "choose something here"},
	{`^\S+ names (".*"), which it cannot\..*`, "$1 cannot stand here."},
	{`^\S+ names (".*"), which does not exist\.`, "nothing is called $1."},
	{`^\S+ is (\S+); it must be`, "this is $1, and must be"},
	{`^\S+ is (\S+), beyond`, "$1 is beyond"},
	{`from (\S+) to 1000000$`, "$1 or more"},
	{`^which holds only dice and numbers, `, "this holds only dice and numbers: "},
	{`^as (\S+)\.(\S+) reads it, `, `where "$2" reads it, `},
	{`^each of \S+ needs holds and says.*`, "each needs a formula, and words for it"},
	{`^a fight needs an \[attack.*`, "a fight needs a way to attack; add one with More"},
	{`^only an archetype with stat-block.*`, "only a creature has figures that are simply set"},
	{`^only a block with style = .*`, "only a table has columns, notes and chosen rows"},
	{`^a block has a text if.*`, "a block that is drawn as a text needs one, and no other has one"},
	{`^the style (\S+) cannot show (.*)`, `"$2" cannot be drawn so; choose another way`},
	{`^figures by level need.*`, "a list by level needs a score called Level, or a formula for the level in its group"},
	{`^figures are added to values, and (\S+) is a score.*`, `these are added to values, and "$1" is a score`},
	{`^this\.(score|skill) needs the groups to choose from.*`, "for this.$1, give it a group to choose from, below"},
	{`only a check with opposed = true has`, "only a check that is made against one has"},
	{`^an effect needs something to change.*`, "an effect needs something to change, or a situation"},
	{`^an effect on (\S+) changes only its checks.*`, `an effect on "$1" counts in its checks, so it needs a situation`},
	{`^(.*) has an effect on it, which counts only if.*`, "$1 has an effect on this check, so add modifier here"},
	{`^a check with for has no.*`, "with one for each of these, there are no scores or skills to choose from, and no opponent"},
	{`^where picks from.*`, "this picks from the groups above, and there are none"},
	{`^a rule has for or among.*`, "a rule holds for each, or counts some, but not both"},
	{`^a \S+ has no field \S+ that can be changed.*`, "house rules cannot change this"},
	{`^its group must be .*|.* add a \[group\.ID\].*`, "it needs a group"},
	{`^(of|style|kind) (must|may) .*`, "this does not suit it; choose another"},
	{`^(levels|steps|parts) must`, "this must"},
	{`^an item of the kit needs names`, "choose what it carries"},
	{`^its value is .*`, "the one in force must be among its choices"},
	{`^after must name.*`, "it can follow only a block that is above it in the list"},
	{`^the game is empty.*`, "the game needs a name"},
}

// patterns are those of the rewordings, compiled when first needed and not at every start.
var patterns = sync.OnceValue(func() (compiled []*regexp.Regexp) {
	for _, r := range rewordings {
		compiled = append(compiled, regexp.MustCompile(r.pattern))
	}
	return compiled
})

var quoted = regexp.MustCompile(`"[^"]*"`)

// plainly says a mistake's cause without a word of the file, and with the names that the GM sees.
func plainly(d *draft.Draft, mistake draft.Mistake) string {
	cause := mistake.Cause
	if fieldAt(mistake.Path) != nil || len(mistake.Path) < 3 {
		for i, r := range rewordings {
			cause = patterns()[i].ReplaceAllString(cause, r.plainly)
		}
	}
	if before, circle, found := strings.Cut(cause, " circle: "); found {
		cause = before + " circle: " + d.Shown(circle)
	}
	return kit.Sentence(errors.New(quoted.ReplaceAllStringFunc(cause, func(id string) string {
		return "“" + asTyped(d, mistake.Path, strings.Trim(id, `"`)) + "”"
	})))
}

// asTyped gives an entry's name for its id, and an unknown word as the formula has it.
func asTyped(d *draft.Draft, place draft.Path, id string) string {
	if shown := d.Shown(id); shown != id || id == "" {
		return shown
	}
	for _, kind := range []string{"group", "list", "check", "budget", "archetype", "item"} {
		if d.Has(draft.Path{kind, id}) {
			return d.Name(kind, id)
		}
	}
	if place != nil {
		typed := regexp.MustCompile("(?i)" + strings.ReplaceAll(regexp.QuoteMeta(strings.ToValidUTF8(id, "")), "-", "[- ]"))
		if found := typed.FindString(d.Text(place)); found != "" {
			return found
		}
	}
	return id
}

// describe says a mistake with its place.
func describe(d *draft.Draft, mistake draft.Mistake) string {
	return titleOf(d, entryOf(mistake.Path)) + ": " + plainly(d, mistake)
}

// goTo puts the focus where a mistake is. One that no form can show, as in a file written by hand, can be taken out.
func (w *Workshop) goTo(mistake draft.Mistake) {
	inForm := fieldAt(mistake.Path) != nil || len(mistake.Path) == 2
	if inForm && w.enter(mistake.Path) || mistake.Path == nil {
		return
	}
	w.reveal(mistake.Path)
	kit.Ask("Take it out?", describe(w.draft(), mistake)+"\n\nThe file has this as “"+strings.Join(mistake.Path, ".")+"”.",
		kit.Answer{Label: "Take it out", Action: func() { w.document.Replace(w.draft().Without(mistake.Path)) }})
}

package importer

import (
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/words"
)

// Recognises reports whether a text plainly holds stat blocks, or a table with headings for a list.
func Recognises(rs *rules.RuleSet, as, text string) bool {
	return fitOf(rs, as, []Source{{Text: text}}) > 0
}

// AreCreatures reports whether some sources surely hold creatures.
func AreCreatures(rs *rules.RuleSet, sources []Source) bool {
	return fitOf(rs, Creatures, sources) >= surely
}

// Likeliest picks the kind that some sources fit best: [Creatures], or the id of a list. Of equals it takes the first.
func Likeliest(rs *rules.RuleSet, kinds []string, sources []Source) string {
	best := kinds[0]
	most := 0
	for i := 0; i < len(kinds) && len(kinds) > 1; i++ {
		fit := fitOf(rs, kinds[i], sources)
		if fit >= surely {
			return kinds[i]
		} else if fit > most {
			best = kinds[i]
			most = fit
		}
	}
	return best
}

// surely is the fit of stat blocks, or of records with hit points or the like.
const surely = 1000

// fitOf counts the columns that are known by their headings. It makes no entries, since that is the slow part.
func fitOf(rs *rules.RuleSet, as string, sources []Source) (fit int) {
	r, err := newReader(rs, as)
	for i := 0; err == nil && i < len(sources); i++ {
		err = r.take(sources[i].Text)
	}
	if err != nil {
		return 0
	}
	for _, b := range r.blocks {
		if len(b.has) > 1 || b.figures[0].hasVital() {
			return surely
		}
	}
	r.assignColumns(nil)
	for _, column := range r.Columns {
		switch {
		case column.Field.isVital:
			return surely
		case column.Field != asText && !column.hasNoHeadings:
			fit++
		}
	}
	if fit > 0 && r.List != nil && r.isNamed(sources) {
		fit += 2
	}
	return fit
}

// isNamed reports whether the title of the first table, or the name of its file, says which list it is for.
func (r *reader) isNamed(sources []Source) bool {
	title := sources[0].Name
	if r.rows != nil {
		title += " " + r.rows[0].title
	}
	return strings.Contains(words.IDFor(title), strings.TrimSuffix(words.IDFor(r.List.Name), "s"))
}

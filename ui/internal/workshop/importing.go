package workshop

import (
	"slices"
	"strings"
	"unicode"

	"traitsmith/rules/draft"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/importer"
	"traitsmith/ui/internal/importing"
	"traitsmith/ui/internal/kit"
)

// Import reads creatures or items into the game. Without sources, it asks for them.
func (w *Workshop) Import(sources ...importer.Source) { w.importAs(nil, sources...) }

// importAs offers only some kinds, or with none, all.
func (w *Workshop) importAs(kinds []string, sources ...importer.Source) {
	rs := w.draft().Judge().Rules
	if rs == nil {
		kit.Tell("Something else is needed first", "Fix the mistakes listed on the right before you import.")
		return
	}
	if kinds == nil {
		kinds = importing.AllKinds(rs)
	}
	take := func(read *importer.Import, done func(error)) {
		entries := read.ForCollection()
		w.document.Replace(w.draft().Put(entries...))
		done(nil)
		w.reveal(draft.Path(entries[0].Path()))
	}
	importing.Show(importing.Destination{
		Title:    "Import into " + w.document.Title(),
		Rules:    rs,
		Kinds:    kinds,
		Replaces: func(read *importer.Import) []bool { return read.ReplacesIn(rs) },
		Take:     take,
	}, sources...)
}

// importButton is for the steps that list items or creatures.
func (p *stepPage) importButton() kit.Object {
	button := kit.Button("Paste or import…", func() { p.Import() })
	button.Hidden = !slices.ContainsFunc(p.Shows, func(s source) bool {
		return s.Kind == gamefile.ItemKind || s.Kind == "list" || s.Kind == gamefile.CreatureKind
	})
	return button
}

// handOver gives the importer a text that is a table or a stat block, and no list of names. It reports whether it is.
func (p *stepPage) handOver(r *recipe, o order, text string, before func()) bool {
	if r.Kind != gamefile.CreatureKind && r.Kind != gamefile.ItemKind {
		return false
	}
	d := p.draft()
	kind := importer.Creatures
	if r.Kind == gamefile.ItemKind { // its list may be still to make
		made, err := r.make(d, order{home: o.home, newHome: o.newHome})
		if err != nil {
			return false
		}
		kind = o.home
		if kind == "" {
			kind = made.entries[0][1]
		}
		d = made.Draft
	}
	isStatBlock := r.Kind == gamefile.CreatureKind && areFigures(o.lines)
	if rs := d.Judge().Rules; rs == nil || !isStatBlock && !importer.Recognises(rs, kind, text) {
		return false
	}
	before()
	if d != p.draft() {
		p.document.Replace(d)
	}
	p.importAs([]string{kind}, importer.Source{Text: text})
	return true
}

// areFigures reports whether some lines have too many numbers to be names, even if the game knows none of their words.
func areFigures(lines []line) bool {
	numbers := 0
	for _, l := range lines {
		numbers += len(strings.FieldsFunc(l.name, func(letter rune) bool { return !unicode.IsDigit(letter) }))
	}
	return numbers > len(lines)
}

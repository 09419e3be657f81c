package export

import (
	"cmp"
	"iter"
	"slices"

	"traitsmith/export/internal/layout"
	"traitsmith/export/internal/page"
	"traitsmith/model"
	"traitsmith/rules"
)

// job lays out pages one at a time, so that a long export need not hold them all.
type job struct {
	Options
	maker  layout.PageMaker
	scale  float64
	others []*rules.Sheet // who may have ties to those that are printed

	unknown []string // the warnings of what the rules do not recognise
}

func newJob(o Options) *job {
	const largePrint = 1.25
	o.Layout = cmp.Or(o.Layout, Sheet)
	j := &job{Options: o, scale: 1}
	if o.LargePrint && (o.Layout == Sheet || o.Layout == Blank) {
		j.scale = largePrint
	}
	width, height := 595.28, 841.89
	if o.Paper == Letter {
		width, height = 612, 792
	}
	j.maker = layout.PageMaker{
		Width:    width / j.scale,
		Height:   height / j.scale,
		Working:  !o.NoWorking,
		Blank:    o.Layout == Blank,
		Enlarged: o.LargePrint,
	}
	return j
}

// pages gives each page, with the number of characters that are then done.
func (j *job) pages(sheets []*rules.Sheet) iter.Seq2[*page.Page, int] {
	batch := 1
	switch j.Layout {
	case Cards:
		batch = layout.CardsPerPage
	case Party:
		batch = max(len(sheets), 1)
	case Blank:
		sheets = blanks(sheets)
	case Who:
		return j.whoPages(sheets)
	}
	j.unknown = warningsAbout(sheets)
	j.maker.Ties = j.tiesAmong(sheets, j.others)
	return func(yield func(*page.Page, int) bool) {
		done := 0
		for some := range slices.Chunk(sheets, batch) {
			done += len(some)
			for _, p := range j.layOut(some) {
				p.Scale(j.scale)
				if !yield(p, done) {
					return
				}
			}
		}
	}
}

func (j *job) layOut(sheets []*rules.Sheet) []*page.Page {
	switch j.Layout {
	case Cards:
		var cards []layout.Card
		for _, s := range sheets {
			cards = append(cards, layout.Card{Sheet: s})
		}
		return []*page.Page{j.maker.Cards(cards)}
	case Party:
		return j.maker.Party(j.tableTitle(sheets), sheets)
	case Squad:
		return j.maker.Squad(sheets[0], cmp.Or(j.SquadSize, 6))
	}
	return j.maker.Sheet(sheets[0])
}

// blanks gives an empty character for each set of rules among the sheets.
func blanks(sheets []*rules.Sheet) (empty []*rules.Sheet) {
	for _, s := range sheets {
		if !slices.ContainsFunc(empty, func(e *rules.Sheet) bool {
			return e.Build.System == s.Build.System && e.Rules.Edition == s.Rules.Edition && model.Follows(e, s.Rules)
		}) {
			empty = append(empty, s.Rules.NewCharacter())
		}
	}
	return empty
}

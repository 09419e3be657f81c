package draft

import (
	"errors"
	"strconv"

	"traitsmith/rules"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/mistake"
)

// Verdict is a draft as far as it works.
type Verdict struct {
	Rules    *rules.RuleSet // without what is mistaken; nil if even that cannot be made
	Mistakes mistake.List

	inspector *engine.Inspector
}

// Judge reads the draft as a game, in the edition that the edits are for.
func (d *Draft) Judge() *Verdict {
	rs, err := d.compile()
	v := &Verdict{Rules: rs, Mistakes: mistake.In(err)}
	if rs != nil {
		v.inspector = engine.Of(rs).Inspect()
	}
	return v
}

func (d *Draft) compile() (*rules.RuleSet, error) {
	if d.book != nil {
		return d.book.TryWith(d.String())
	}
	game, err := d.registry.TryGame(d.id, d.String())
	if game != nil {
		game = game.Newest()
	}
	return game, err
}

// Try says what the formula or the sentence of a field gives for a character of the verdict's rules, with its working.
// It is empty for one that has been set aside, or that the character has nothing to try on.
func (v *Verdict) Try(field Path, stored string, sample *rules.Sheet) string {
	if v.inspector == nil || len(field) < 3 {
		return ""
	}
	return v.inspector.Try(gamefile.Key{Kind: field[0], ID: field[1]}, field[2], stored, sample)
}

// Odds works a check out as it is first offered to a character, against a twin if it needs an opponent.
func (v *Verdict) Odds(check string, sample *rules.Sheet) (name string, trial rules.Trial, err error) {
	attempt, name, offered := v.inspector.FirstOffer(check, sample)
	if !offered {
		return "", trial, errors.New("the sample has nothing to make this check with")
	}
	trial, err = sample.Prepare(attempt)
	return name, trial, err
}

// LaidOut writes down the blocks that the sheet has unasked, so that they can be changed, moved and removed.
func (d *Draft) LaidOut() *Draft {
	v := d.Judge()
	if v.inspector == nil {
		return d
	}
	for _, block := range v.inspector.UsualBlocks() {
		entry := Path{"block", d.NewID("block", block.Name)}
		d = d.Set(entry.To("name"), Text(block.Name)).Set(entry.To("style"), Text(block.Style))
		if block.Show != nil {
			d = d.Set(entry.To("show"), List(block.Show, Text))
		}
		if block.Priority > 0 {
			d = d.Set(entry.To("priority"), Figure(strconv.Itoa(block.Priority)))
		}
		if block.Lines > 0 {
			d = d.Set(entry.To("lines"), Figure(strconv.Itoa(block.Lines)))
		}
	}
	return d
}

package draft

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/internal/engine"
	"traitsmith/rules/internal/spec"
	"traitsmith/rules/internal/tomldoc"
	"traitsmith/rules/words"
)

// Mistake is something that keeps a draft from being used.
type Mistake struct {
	Path  Path // as far as it is known
	Cause string
}

// Verdict is a draft as far as it works.
type Verdict struct {
	Rules    *rules.RuleSet // without what is mistaken; nil if even that cannot be made
	Mistakes []Mistake

	inspector *engine.Inspector
}

// Judge reads the draft as a game. It sets each mistake aside and goes on, so that one does not hide the rest.
func (d *Draft) Judge() *Verdict {
	const mostSetAside = 60
	v, tries, dropped := &Verdict{}, map[string]int{}, false
	for range mostSetAside {
		rs, err := d.compile()
		if err == nil {
			v.Rules, v.inspector = rs, engine.Of(rs).Inspect()
			break
		}
		mistake := mistakeOf(err)
		key := strings.Join(mistake.Path, "\n")
		if tries[key] == 0 && !dropped { // after an entry has gone, those that named it are not to blame
			v.Mistakes = append(v.Mistakes, mistake)
		}
		if mistake.Path == nil {
			break
		}
		tries[key]++
		entry := mistake.Path[:min(len(mistake.Path), 2)]
		d = d.setAside(mistake, tries[key])
		dropped = dropped || len(entry) == 2 && !d.Has(entry)
	}
	return v
}

func (d *Draft) compile() (*rules.RuleSet, error) {
	if d.book != nil {
		return d.book.With(d.text)
	}
	game, err := d.registry.ReadGame(d.id, d.text)
	if err != nil {
		return nil, err
	}
	return game.InEdition(game.Editions())
}

func mistakeOf(err error) Mistake {
	placed, ok := errors.AsType[*tomldoc.Error](err)
	if !ok {
		return Mistake{Cause: err.Error()}
	}
	path, cause := slices.DeleteFunc(slices.Clone(placed.Path), func(key string) bool { return key == "" }), placed.Cause
	if len(path) == 0 {
		return Mistake{Cause: cause}
	}
	cause = strings.TrimPrefix(cause, strings.Join(path[:min(len(path), 2)], ".")+": ")
	return Mistake{path, strings.TrimPrefix(cause, "in "+path[len(path)-1]+", ")}
}

// setAside tries ever blunter ways: the field as it is without the top layer, a stand-in for it, and no such entry.
func (d *Draft) setAside(mistake Mistake, try int) *Draft {
	switch path := mistake.Path; {
	case try == 1 && (d.Without(path).Has(path) || len(path) != 3):
		return d.Without(path)
	case try <= 2 && len(path) == 3 && path[2] == "name":
		return d.Set(path, Text(words.Labelled(path[1])))
	case try <= 2 && len(path) == 3:
		return d.Set(path, Figure("0"))
	default:
		return d.Without(path[:min(len(path), 2)])
	}
}

// Try says what the formula or the sentence of a field gives for a character of the verdict's rules, with its working.
// It is empty for one that has been set aside, or that the character has nothing to try on.
func (v *Verdict) Try(field Path, stored string, sample *rules.Sheet) string {
	if v.inspector == nil || len(field) < 3 {
		return ""
	}
	return v.inspector.Try(spec.Key{Kind: field[0], ID: field[1]}, field[2], stored, sample)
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

package engine

import (
	"runtime"
	"sync"
	"weak"

	"traitsmith/rules"
)

// body is what follows from a sheet alone.
type body struct {
	Sheet *rules.Sheet // with what conditions do to its values
	physique
	burdened map[Burden]*body
}

// physique is the part of a body that never changes, so that any goroutine may read it. It holds no sheet.
type physique struct {
	Max       []int   // by track
	Penalties [][]int // by track, for [PenaltyAt]
	lines     []*Line
	fault     error
}

func (p *Profile) newBody(s *rules.Sheet, ticked []string) *body {
	b := &body{Sheet: s, burdened: map[Burden]*body{}}
	if ticked == nil {
		b.physique = p.Fight.game.knownPhysique(s)
	} else {
		b.physique = p.Fight.game.physique(s, ticked)
	}
	p.noteFailure(b.fault)
	return b
}

func (g *Game) physique(s *rules.Sheet, ticked []string) physique {
	e := g.reading(s)
	e.Ticked = ticked
	ph := physique{lines: e.lines()}
	taken := map[string]bool{}
	for _, line := range ph.lines {
		line.id = distinct(line.Name, taken)
	}
	for _, v := range e.tracks {
		ph.Max = append(ph.Max, e.value(v))
		ph.Penalties = append(ph.Penalties, e.penalties(v))
	}
	ph.fault = e.env.Failure()
	return ph
}

// physiques has one for each sheet that is still in use. One press at the table asks for the same ones a dozen times.
var physiques sync.Map

func (g *Game) knownPhysique(s *rules.Sheet) physique {
	key := weak.Make(s)
	if known, found := physiques.Load(key); found {
		return known.(physique)
	}
	ph := g.physique(s, nil)
	physiques.Store(key, ph)
	runtime.AddCleanup(s, func(key weak.Pointer[rules.Sheet]) { physiques.Delete(key) }, key)
	return ph
}

package tableview

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/randomtable"
	"traitsmith/rules/threat"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// survey is what is found out about a note's tables in the background, before their rows are weighed.
type survey struct {
	library  *model.Library
	systems  *rules.Registry
	shelf    *randomtable.Shelf
	glossary *randomtable.Glossary
	tables   []*surveyed

	scale       *threat.Scale
	unweighable error
}

type surveyed struct {
	view       *view
	table      *randomtable.Table
	mistakes   []randomtable.Mistake
	encounters map[int]*threat.Encounter // by entry
	unknown    []string                  // what its rows count, and the game does not have
}

func (s *survey) run(ctx context.Context) {
	if !s.library.IsRead() && s.library.Folder != "" { // its links would seem broken, and the window will ask again
		s.tables = nil
		return
	}
	game := s.library.MainGame(s.systems)
	if game == nil {
		s.glossary = nil
	} else if s.glossary == nil || s.glossary.Rules != game.WithCreatures() {
		s.glossary = randomtable.NewGlossary(game)
	}
	if game != nil {
		s.scale, s.unweighable = s.library.Scale(game)
	}
	for _, one := range s.tables {
		one.mistakes = s.shelf.Mistakes(one.table)
		one.encounters = map[int]*threat.Encounter{}
		for entry := 0; game != nil && entry < len(one.table.Entries) && ctx.Err() == nil; entry++ {
			if e := threat.EncounterOf(s.glossary, s.shelf, one.table, entry); e != nil {
				one.encounters[entry] = e
			} else if beginsWithCount(one.table.Entries[entry]) {
				rolled := s.shelf.RollEntry(one.table, entry, 0)
				one.unknown = append(one.unknown, s.glossary.Things(rolled.Text).Others...)
			}
		}
	}
}

// show says what the dangers mean, or why there are none, under the first table of encounters alone.
func (t *Tables) show(s *survey) {
	if s.glossary != t.glossary || !s.scale.SameAs(t.scale) || t.dangers == nil {
		t.dangers = map[string]threat.Danger{}
	}
	isGameNew := t.glossary == nil && s.glossary != nil
	t.glossary = s.glossary
	t.scale = s.scale
	about := threat.AboutDanger
	if errors.Is(s.unweighable, threat.ErrNoParty) {
		about = "Each row's danger is shown once the campaign has a party. The party is everyone who has a player."
	} else if s.unweighable != nil {
		about = "The danger of these encounters cannot be worked out. " + kit.Sentence(s.unweighable)
	}
	for _, one := range s.tables {
		if isGameNew { // a roll may have been quicker than the survey
			one.view.bar.show(one.view.bar.result)
		}
		one.view.showMistakes(one.mistakes)
		one.view.showEncounters(one.encounters)
		switch {
		case len(one.encounters) > 0:
			one.view.about.Set(strings.TrimSpace(about + " " + one.aboutUnknown()))
			about = ""
		case one.unknown != nil && strings.Contains(words.Fold(one.table.Name), "encounter"):
			one.view.about.Set(one.aboutUnknown())
		case s.glossary == nil && about != "" && slices.ContainsFunc(one.table.Entries, beginsWithCount):
			one.view.about.Set("Once the campaign has a character or a scene, a row that names creatures of that " +
				"game can become a scene.")
			about = ""
		default:
			one.view.about.Set("")
		}
	}
}

// aboutUnknown says why some rows of encounters have no danger, if any have none.
func (one *surveyed) aboutUnknown() string {
	var names []string
	for _, phrase := range one.unknown {
		names = append(names, "“"+strings.TrimLeft(phrase, "0123456789 ")+"”")
	}
	if names == nil {
		return ""
	}
	return "The game has no creature or archetype called " + words.Few(slices.Compact(names)) + ". " +
		"Add it to the bestiary, and its row will show a danger and can become a scene."
}

func beginsWithCount(entry randomtable.Entry) bool {
	text := entry.Text.String()
	return text != "" && text[0] >= '1' && text[0] <= '9'
}

// weighNext shows the dangers that are known, and weighs the first row that has none. Then it goes on.
func (t *Tables) weighNext(ctx context.Context, done context.CancelFunc, tables []*surveyed) {
	var next *threat.Encounter
	for _, one := range tables {
		for entry := range one.table.Entries {
			e := one.encounters[entry]
			if e == nil || t.scale == nil {
				continue
			}
			danger, isKnown := t.dangers[e.Key()]
			if isKnown {
				one.view.rows[entry].showDanger(danger)
			} else {
				one.view.rows[entry].showWeighing()
				next = cmp.Or(next, e)
			}
		}
	}
	if next == nil {
		done()
		return
	}
	scale := t.scale
	kit.Background(func() func() {
		danger := scale.Danger(ctx, next)
		return func() {
			if ctx.Err() == nil {
				t.dangers[next.Key()] = danger
				t.weighNext(ctx, done, tables)
			}
		}
	})
}

// stopWhenUnseen looks now and then whether the note is still being read, for as long as there is work.
func (t *Tables) stopWhenUnseen(ctx context.Context, stop context.CancelFunc) {
	dispatch := kit.Dispatch
	timer := time.AfterFunc(200*time.Millisecond, func() {
		dispatch(func() {
			if !t.IsInView() {
				stop()
			} else if ctx.Err() == nil {
				t.stopWhenUnseen(ctx, stop)
			}
		})
	})
	context.AfterFunc(ctx, func() { timer.Stop() })
}

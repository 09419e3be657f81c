package export

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"

	"traitsmith/export/internal/digest"
	"traitsmith/export/internal/layout"
	"traitsmith/export/internal/page"
	"traitsmith/export/internal/pdf"
	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/scene"
)

// WriteScene exports a scene as one job: its notes, roster and log, a card for each member, and full
// sheets for the main ones.
// The request's layout and large print are not read.
func (r Request) WriteScene(ctx context.Context, s *scene.Scene) (warnings []string, err error) {
	r.Layout = Sheet
	r.LargePrint = false
	if err := r.Check(); err != nil {
		return nil, err
	}
	roster := r.rosterOf(ctx, s)
	var out bytes.Buffer
	switch r.extension() {
	case ".csv":
		err = errors.New("a scene cannot be a CSV file; export it as .pdf, .md or .txt")
	case ".pdf":
		warnings, err = r.writeScenePDF(ctx, &out, roster)
	default:
		warnings = warningsAbout(roster.Sheets())
		writer := r.writer(r.extension() != ".txt")
		out.WriteString(writer.Scene(roster))
		for _, seat := range roster.Seats {
			writer.Brief = !seat.Main
			out.WriteString("\n" + writer.Write(seat.Sheet))
		}
	}
	err = cmp.Or(err, ctx.Err())
	if err != nil {
		return nil, err
	}
	return warnings, model.WriteFile(r.Path, out.Bytes())
}

// rosterOf leaves out the tactics of the players' own characters, whose cards are handed out.
func (o Options) rosterOf(ctx context.Context, s *scene.Scene) digest.Roster {
	if o.PlayersCopy {
		roster := digest.RosterOf(model.PlayersScene(s), nil)
		roster.Kind = "Scene"
		return roster
	}
	if !s.IsFight() {
		return digest.RosterOf(model.GMsScene(s), nil)
	}
	tactics := s.Tactics(ctx)
	for _, m := range s.Members {
		if model.IsPlayersMember(m) {
			delete(tactics, m.ID)
		}
	}
	return digest.RosterOf(model.GMsScene(s), tactics)
}

func (r Request) writeScenePDF(ctx context.Context, out *bytes.Buffer, roster digest.Roster) ([]string, error) {
	j := newJob(r.Options)
	document := pdf.New(j.maker.Bookmark(roster.Title))
	for _, p := range j.scenePages(ctx, roster) {
		document.Add(p)
	}
	return j.finish(document, out, mainSheets(roster))
}

func mainSheets(roster digest.Roster) (sheets []*rules.Sheet) {
	for _, seat := range roster.Seats {
		if seat.Main {
			sheets = append(sheets, seat.Sheet)
		}
	}
	return sheets
}

// scenePages stops short if it is cancelled.
func (j *job) scenePages(ctx context.Context, roster digest.Roster) []*page.Page {
	j.unknown = warningsAbout(roster.Sheets())
	pages := j.maker.Scene(roster)
	var cards []layout.Card
	for _, seat := range roster.Seats {
		cards = append(cards, layout.Card{Sheet: seat.Sheet, Tactics: seat.Tactics, InFight: roster.IsFight})
	}
	for onPage := range slices.Chunk(cards, layout.CardsPerPage) {
		if ctx.Err() == nil {
			pages = append(pages, j.maker.Cards(onPage))
		}
	}
	for _, sheet := range mainSheets(roster) {
		if ctx.Err() == nil {
			pages = append(pages, j.maker.Sheet(sheet)...)
		}
	}
	return pages
}

// Package export puts characters on paper: as a PDF, as a preview of it, or as text, Markdown or CSV.
package export

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"traitsmith/export/internal/digest"
	"traitsmith/model"
	"traitsmith/rules"
)

// Layout is a way of putting characters on pages.
type Layout string

const (
	Sheet Layout = "sheet"
	Cards Layout = "cards"
	Party Layout = "party"
	Squad Layout = "squad"
	Blank Layout = "blank"
	Who   Layout = "who"
)

// Paper is a size of paper.
type Paper string

const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

// MaxSquad is the most members that a squad may have.
const MaxSquad = 100

// Options are the choices of an export. The zero value is a full sheet on A4.
type Options struct {
	Layout      Layout
	Paper       Paper
	NoWorking   bool
	LargePrint  bool // of a sheet or a blank one
	PlayersCopy bool // with only what a player may see
	SquadSize   int  // 6 unless given
	PaperOnly   bool // a PDF of sheets does not carry its characters, and so cannot be opened again

	Folder string `json:"-"` // the one that holds all the characters, if any; it gives a party table its title
}

// Check reports a choice that is not known.
func (o Options) Check() error {
	switch {
	case !slices.Contains([]Layout{"", Sheet, Cards, Party, Squad, Blank, Who}, o.Layout):
		const layouts = "sheet, cards, party, squad, blank, who and adventure"
		return fmt.Errorf("the layout %q is unknown; the layouts are %s", o.Layout, layouts)
	case o.Paper != "" && o.Paper != A4 && o.Paper != Letter:
		return fmt.Errorf("the paper size %q is unknown; the sizes are a4 and letter", o.Paper)
	case o.SquadSize < 0 || o.SquadSize > MaxSquad:
		return fmt.Errorf("a squad has 1 to %d fighters, not %d", MaxSquad, o.SquadSize)
	}
	return nil
}

// forReader gives the characters as whoever gets the export may see them.
func (o Options) forReader(sheets ...*rules.Sheet) []*rules.Sheet {
	if !o.PlayersCopy {
		return sheets
	}
	copies := make([]*rules.Sheet, len(sheets))
	for i, s := range sheets {
		copies[i] = model.PlayersSheet(s)
	}
	return copies
}

// tableTitle says whom a party table holds. A folder's name may be a secret, so a player's copy never has it.
func (o Options) tableTitle(sheets []*rules.Sheet) string {
	isNPC := func(s *rules.Sheet) bool {
		return !new(model.Library).IsPlayers(filepath.Join(o.Folder, "any"+model.Extension), s.Build)
	}
	switch {
	case !slices.ContainsFunc(sheets, isNPC):
		return "The party"
	case o.Folder == "" || o.PlayersCopy:
		return "Characters"
	}
	return filepath.Base(o.Folder)
}

// FolderOf gives the folder that some paths are, or that they all lie in. It is "" if there is none.
func FolderOf(paths []string) (folder string) {
	for i, path := range paths {
		place, err := filepath.Abs(path)
		if info, _ := os.Stat(path); info == nil || !info.IsDir() {
			place = filepath.Dir(place)
		}
		if path == "" || err != nil || i > 0 && place != folder {
			return ""
		}
		folder = place
	}
	return folder
}

// tiesAmong gives ties from both ends, but a player's copy of a sheet has only those that its character holds.
func (o Options) tiesAmong(sheets, others []*rules.Sheet) digest.Ties {
	if o.PlayersCopy {
		return nil
	}
	return digest.TiesOf(sheets, others)
}

var letterRegions = []string{"US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PA", "PR", "DO", "SV", "NI", "BZ"}

// PaperFor is the usual paper in the region of a locale such as "en-US".
func PaperFor(locale string) Paper {
	parts := strings.FieldsFunc(strings.ToUpper(locale), func(r rune) bool { return r == '-' || r == '_' || r == '.' })
	for _, part := range parts[min(1, len(parts)):] {
		if slices.Contains(letterRegions, part) {
			return Letter
		}
	}
	return A4
}

package campaign

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2/theme"

	"traitsmith/model"
	"traitsmith/rules"
	"traitsmith/rules/display"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
)

// row is a character, a scene, or with neither, a place.
type row struct {
	*model.Listing
	scene *model.SceneListing
	place string
	count int
}

func (p *Panel) row() (kit.Object, func(row)) {
	box, mark := kit.Icon(theme.CheckButtonIcon()), kit.Icon(theme.NewErrorThemedResource(theme.ErrorIcon()))
	name, figures := kit.Strong("").Sized(0.95).Limited(1), kit.Small("").Sized(0.8).Limited(1)
	kind := kit.Small("").Sized(0.85).Colored(theme.ColorNamePrimary)
	content := kit.Row(0.25, box, kit.Grow(kit.Column(0, kit.Row(0.2, kit.Grow(name), mark, kind), figures)))
	return content, func(r row) {
		icon, ink, title, sort, line := theme.CheckButtonIcon(), theme.ColorNameForeground, "", "", ""
		switch {
		case r.scene != nil:
			icon, title, sort, line = theme.MediaPlayIcon(), r.scene.Title(), "Scene", sceneCaption(r.scene)
		case r.Listing == nil:
			icon, ink, title, line = theme.FolderOpenIcon(), theme.ColorNamePrimary, filepath.ToSlash(r.place), words.Count(r.count, "character")
			if p.folded[r.place] {
				icon = theme.FolderIcon()
			}
		case r.Sheet == nil:
			title, line = r.Title(), "Unreadable: "+reason(r.Err)
		default:
			title, sort, line = r.Title(), kindOf(r.Sheet), p.caption(r.Listing)
		}
		if r.Listing != nil && p.selected[r.Path] {
			icon = theme.CheckButtonCheckedIcon()
		}
		if box.Resource != icon {
			box.SetResource(icon)
		}
		mark.Hidden = (r.Listing == nil || !r.Troubled()) && (r.scene == nil || r.scene.Err == nil)
		name.Colored(ink).Set(title)
		kind.Set(sort)
		figures.Set(line)
	}
}

// kindOf says in a word or two what a character is: its role or the start of its concept, or failing those, its player or first tag.
func kindOf(s *rules.Sheet) string {
	const room = 16 // letters
	kind := s.Build.Details["concept"]
	if roles := s.Build.Roles; len(roles) > 0 && (kind == "" || len([]rune(kind)) > room) {
		kind = s.Rules.Roles.Name(roles[len(roles)-1])
	}
	kind, _, _ = strings.Cut(cmp.Or(strings.TrimSpace(kind), s.Build.Details["player"], strings.Join(s.Build.Tags, ",")), ",")
	words := strings.Fields(kind)
	for cut := false; len(words) > 1; words, cut = words[:len(words)-1], true {
		if dangles := cut && len(words[len(words)-1]) <= 4; !dangles && len([]rune(strings.Join(words, " "))) <= room { // "of", "the", "from"
			break
		}
	}
	return kit.Shortened(strings.Join(words, " "), room)
}

// mainGame is the system of more than half of a campaign's characters, if there is one. Its name would tell none of them apart.
func mainGame(library *model.Library) string {
	counts, readable := map[string]int{}, 0
	for _, listing := range library.Listings {
		if listing.Sheet != nil {
			counts[listing.Sheet.Build.System]++
			readable++
		}
	}
	for system, count := range counts {
		if 2*count > readable {
			return system
		}
	}
	return ""
}

// caption gives a character's main values, or where two rows would look alike, its file's name.
func (p *Panel) caption(listing *model.Listing) string {
	const room = 28 // letters
	line := display.Headline(listing.Sheet)
	if p.library.HasTwin(listing) {
		line = filepath.Base(listing.Path)
		if rest, named := strings.CutPrefix(line, model.SafeName(listing.Title())); named && len([]rune(line)) > room && rest != model.Extension {
			line = "…" + rest // the end is what differs
		}
	}
	if listing.Sheet.Build.System != p.mainGame {
		line = listing.Sheet.Rules.Name + " · " + line
	}
	if house := p.library.House(listing.Sheet.Rules); house.Err == nil && !model.Follows(listing.Sheet, house.Rules) {
		line = "Other rules · " + line
	}
	return line
}

func reason(err error) string {
	if failure, ok := errors.AsType[*model.FileError](err); ok {
		return failure.Reason()
	}
	return err.Error()
}

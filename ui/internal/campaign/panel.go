// Package campaign is the side panel that lists a campaign's characters and scenes, and what can be done with them.
package campaign

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

// Host is the window around the panel.
type Host interface {
	OpenListed(paths []string)
	EditHouseRules()
	EditRules(path string)
	NewGame()
	NewScene()
	ToggleLibrary()
}

// Panel shows a library.
type Panel struct {
	*kit.Box
	Search *kit.Field

	host     Host
	files    *model.Files
	library  *model.Library
	found    []*model.Listing
	selected map[string]bool // by path
	folded   map[string]bool // by place
	deleted  []model.Deleted
	mainGame string // the system of most of the campaign

	list             *kit.List[row]
	filter           *kit.ChoiceOf[model.Query]
	order            *kit.ChoiceOf[model.Order]
	status, mistake  *kit.Text
	trouble, restore *kit.Pressable
	firstSteps       *fyne.Container
}

// filter is a query without its text and order.
type filter = kit.OptionOf[model.Query]

// New makes the panel for a folder. It is empty until it is given a library.
func New(files *model.Files, host Host, folder string) *Panel {
	p := &Panel{host: host, files: files, library: &model.Library{Folder: folder},
		selected: map[string]bool{}, folded: map[string]bool{}, status: kit.Small("Reading…").Limited(1)}
	p.list = kit.NewList(p.row)
	p.list.OnPress, p.list.OnTick, p.list.OnRowMenu = p.press, p.toggle, p.rowMenu
	p.list.Same = sameRow
	p.list.OnSweep = func(rows []row) {
		var listings []*model.Listing
		for _, r := range rows {
			if r.Listing != nil {
				listings = append(listings, r.Listing)
			}
		}
		p.choose(listings, true)
	}
	p.Search = p.list.Search("Name, trait, skill, tag or note", func(string) { p.update() })
	p.Search.OnEnter = func() {
		if current, _ := p.list.Current(); current.Listing == nil && current.scene == nil && p.Search.Text != "" {
			p.list.Step(1) // past the place of the first match
		}
		p.list.Press()
	}
	p.filter = kit.NewChoice("Show which?", []filter{{Name: "All"}}, model.Query{}, func(model.Query) { p.update() })
	orders := []kit.OptionOf[model.Order]{
		{ID: model.ByName, Name: "By name"}, {ID: model.BySystem, Name: "By game"}, {ID: model.NewestFirst, Name: "Newest"},
	}
	p.order = kit.NewChoice("Sort how?", orders, model.ByName, func(model.Order) { p.update() })
	p.mistake = kit.Warning("").Limited(6)
	p.trouble = kit.NewPressable(p.mistake, func() {
		answers := []kit.Answer{{Label: "OK"}}
		if failure, ok := errors.AsType[*model.FileError](errors.Join(p.library.Failures...)); ok && model.IsRulesFile(failure.Path) {
			answers = append(answers, kit.Answer{Label: "Mend it…", Action: func() { host.EditRules(failure.Path) }})
		}
		kit.Offer("In this campaign",
			errors.Join(p.library.Failures...).Error()+"\n\nUntil a game's file or its house rules are mended, no character is compared with it.", answers...)
	})
	p.restore = kit.Button("Undo the delete", p.undoDelete)
	p.firstSteps = kit.Column(0.4,
		kit.Small("Nobody is here yet. Characters that you save or generate into this folder are listed here.").Wrapped(),
		kit.Button("Cast a scene…", host.NewScene), kit.Button("Set house rules…", host.EditHouseRules),
		kit.Button("Bring your own game…", host.NewGame), kit.Button("Import players' files…", p.Import))
	p.trouble.Hidden, p.restore.Hidden, p.firstSteps.Hidden = true, true, true
	p.Box = kit.NewBox(look.Panel, kit.Pad(0.5, 0.45, kit.Column(0.3,
		kit.Row(0, kit.Grow(kit.Heading(filepath.Base(folder)).Limited(1)), kit.Link("Hide", host.ToggleLibrary)),
		p.Search, kit.Row(0.3, kit.Grow(p.filter.Pressable), kit.Grow(p.order.Pressable)),
		p.firstSteps, kit.Grow(p.list.Pressable), p.trouble, p.restore, kit.Row(0.3, kit.Grow(p.status), kit.Button("Actions…", p.Actions)))))
	return p
}

// Library is the campaign as it was last read.
func (p *Panel) Library() *model.Library { return p.library }

// MainGame is the id of the game of most of the campaign's characters, if there is one.
func (p *Panel) MainGame() string { return p.mainGame }

// SetLibrary shows a newer state of the campaign.
func (p *Panel) SetLibrary(library *model.Library) {
	older := p.library
	current, marked := p.list.Marked()
	wasFirst := marked && sameRow(current, p.list.Items()[0])
	p.library = library
	p.mainGame = mainGame(library)
	p.untickGone()
	filters := []filter{{Name: "All"}, {ID: model.Query{Troubled: true}, Name: "With problems"}}
	for _, listing := range library.Listings {
		if s := listing.Sheet; s != nil && !slices.ContainsFunc(filters, func(o filter) bool { return o.Name == s.Rules.Name }) {
			filters = append(filters, filter{ID: model.Query{System: s.Build.System}, Name: s.Rules.Name})
		}
	}
	for _, tag := range library.Tags() {
		filters = append(filters, filter{ID: model.Query{Tag: tag}, Name: "Tag: " + tag})
	}
	p.filter.Offer(filters)
	p.mistake.Set(firstOf(library.Failures))
	kit.SetVisible(p.trouble, len(library.Failures) > 0)
	kit.SetVisible(p.firstSteps, len(library.Listings)+len(library.Scenes)+library.Pending == 0)
	p.update()
	p.followCurrent(older, current, wasFirst)
}

// firstOf says a failure where it is seen at once, for a GM who is writing the file.
func firstOf(failures []error) string {
	if len(failures) == 0 {
		return ""
	}
	text := failures[0].Error()
	if failure, ok := errors.AsType[*model.FileError](failures[0]); ok {
		text = filepath.Base(failure.Path) + ": " + failure.Reason()
	}
	if len(failures) > 1 {
		return fmt.Sprintf("Press here for all %d mistakes. %s", len(failures), text)
	}
	return text
}

func (p *Panel) query() model.Query {
	query := p.filter.ID()
	query.Text, query.Order = p.Search.Text, p.order.ID()
	return query
}

func (p *Panel) update() {
	query := p.query()
	p.found = p.library.Search(query)
	byPlace := map[string][]*model.Listing{}
	for _, listing := range p.found {
		byPlace[listing.Place] = append(byPlace[listing.Place], listing)
	}
	scenes, scenesByPlace := p.library.SearchScenes(query), map[string][]row{}
	for _, listing := range scenes {
		scenesByPlace[listing.Place] = append(scenesByPlace[listing.Place], row{scene: listing})
	}
	var rows []row
	for _, place := range append([]string{""}, p.library.Places...) {
		if listings := byPlace[place]; place != "" && (listings != nil || scenesByPlace[place] != nil || query == model.Query{Order: query.Order}) {
			rows = append(rows, row{place: place, count: len(listings)})
		}
		if p.folded[place] && query.Text == "" {
			continue
		}
		rows = append(rows, scenesByPlace[place]...)
		for _, listing := range byPlace[place] {
			rows = append(rows, row{Listing: listing})
		}
	}
	p.list.Set(rows)
	switch chosen := len(p.ticked()); {
	case p.library.Pending > 0:
		p.status.Set(fmt.Sprintf("Reading: %d to go", p.library.Pending))
	case chosen > 0:
		p.status.Set(fmt.Sprintf("%d selected", chosen))
	case len(scenes) > 0:
		p.status.Set(words.Count(len(p.found), "character") + ", " + words.Count(len(scenes), "scene"))
	default:
		p.status.Set(words.Count(len(p.found), "character"))
	}
}

func (p *Panel) press(r row) {
	switch {
	case r.scene != nil:
		p.host.OpenListed([]string{r.scene.Path})
	case r.Listing != nil:
		p.host.OpenListed([]string{r.Path})
	default:
		p.folded[r.place] = !p.folded[r.place]
		p.update()
	}
}

// under lists the character of a row, or those in its place.
func (p *Panel) under(r row) []*model.Listing {
	if r.Listing != nil {
		return []*model.Listing{r.Listing}
	}
	if r.scene != nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(p.found), func(l *model.Listing) bool { return l.Place != r.place })
}

func (p *Panel) toggle(r row) {
	if r.scene != nil { // it has no box to tick
		p.press(r)
		return
	}
	listings := p.under(r)
	p.choose(listings, slices.ContainsFunc(listings, func(l *model.Listing) bool { return !p.selected[l.Path] }))
}

func (p *Panel) choose(listings []*model.Listing, selected bool) {
	for _, listing := range listings {
		p.selected[listing.Path] = selected
	}
	p.update()
}

// ticked lists the selected characters among those that the search finds, so that no action reaches a hidden one.
func (p *Panel) ticked() []*model.Listing {
	return slices.DeleteFunc(slices.Clone(p.found), func(l *model.Listing) bool { return !p.selected[l.Path] })
}

// Package campaign is the side panel that lists a campaign's documents, and what can be done with them.
package campaign

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"

	"traitsmith/model"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/look"
)

// Host is the window around the panel.
type Host struct {
	RowKind        func(*model.Kind) RowKind
	Open           func(paths []string)
	OpenGuest      func(model.Target) // who exists only in a scene
	ShowAdventure  func(folder string)
	NewAdventure   func()
	EditRules      func(path string)
	EditHouseRules func()
	NewGame        func()
	NewScene       func()
	Hide           func()
}

// Panel shows a library.
type Panel struct {
	*kit.Box
	Search *kit.Field

	host     Host
	files    *model.Files
	library  *model.Library
	found    []*model.Listing  // the characters that the search finds
	others   []*model.Listing  // and the scenes and notes
	holdings map[string]string // by place: what it holds, in words
	selected map[string]bool   // by path
	folded   map[string]bool   // by place
	deleted  []model.Deleted
	mainGame string // the system of most of the campaign

	open      string // the path of the file in view
	awaitsRow bool   // of that file, to mark it

	list             *kit.List[row]
	filter           *kit.ChoiceOf[model.Query]
	order            *kit.ChoiceOf[model.Order]
	status, mistake  *kit.Text
	trouble, restore *kit.Pressable
	firstSteps, foot *fyne.Container
}

// filter is a query without its text and order.
type filter = kit.OptionOf[model.Query]

// New makes the panel for a folder. It is empty until it is given a library.
func New(files *model.Files, folder string, host Host) *Panel {
	p := &Panel{host: host, files: files, library: &model.Library{Folder: folder},
		selected: map[string]bool{}, folded: map[string]bool{}, status: kit.Small("Loading…").Limited(1)}
	p.list = kit.NewList(p.newRow)
	p.list.OnPress = p.press
	p.list.OnTick = p.toggle
	p.list.OnRowMenu = p.rowMenu
	p.list.Same = sameRow
	p.list.OnSweep = p.sweep
	p.list.OnClick = p.foldByClick
	listsKey := p.list.OnKey
	p.list.OnKey = func(key fyne.KeyName) bool { return p.foldByKey(key) || listsKey(key) }
	p.Search = p.list.Search("Search the campaign", func(string) { p.update() })
	p.Search.OnEnter = func() {
		if current, _ := p.list.Current(); current.Listing == nil && p.Search.Text != "" {
			p.list.Step(1) // past the place of the first match
		}
		p.list.Press()
	}
	p.filter = kit.NewChoice("Show which files?", []filter{{Name: "Show all"}}, model.Query{},
		func(model.Query) { p.update() })
	orders := []kit.OptionOf[model.Order]{
		{ID: model.ByName, Name: "Sort: name"},
		{ID: model.BySystem, Name: "Sort: game"},
		{ID: model.NewestFirst, Name: "Sort: date"},
	}
	p.order = kit.NewChoice("Sort the characters by what?", orders, model.ByName, func(model.Order) { p.update() })
	p.mistake = kit.Warning("").Limited(6)
	p.trouble = kit.NewPressable(p.mistake, func() {
		answers := []kit.Answer{{Label: "OK"}}
		failures := errors.Join(p.library.Failures...)
		if failure, ok := errors.AsType[*model.FileError](failures); ok && model.IsRulesFile(failure.Path) {
			answers = append(answers, kit.Answer{Label: "Fix the file…",
				Action: func() { host.EditRules(failure.Path) }})
		}
		const meanwhile = "While a game's file or its house rules have a mistake, characters keep the rules that " +
			"they were saved with."
		kit.Offer("Files that cannot be read", failures.Error()+"\n\n"+meanwhile, answers...)
	})
	p.restore = kit.Button("Undo deleting", p.undoDelete)
	const nobodyYet = "This is the library. It will list the characters, scenes and notes that you save in this " +
		"campaign."
	p.firstSteps = kit.Column(0.4,
		kit.Small(nobodyYet).Wrapped(),
		kit.Button("New adventure…", host.NewAdventure),
		kit.Button("New scene or fight", host.NewScene), kit.Button("House rules…", host.EditHouseRules),
		kit.Button("Create your own game…", host.NewGame), kit.Button("Import players' characters…", p.Import))
	aboutTicks := kit.Small("Tick several to act on them together.").Limited(2)
	p.foot = kit.Row(0.3, kit.Grow(aboutTicks), kit.Button("Actions…", p.Actions))
	p.trouble.Hidden = true
	p.restore.Hidden = true
	p.firstSteps.Hidden = true
	p.Box = kit.NewBox(look.Panel, kit.Pad(0.5, 0.45, kit.Column(0.3,
		kit.Row(0, kit.Grow(kit.Heading(filepath.Base(folder)).Limited(1)), kit.Link("Hide library", host.Hide)),
		p.Search, kit.Row(0.3, kit.Grow(p.filter.Pressable), kit.Grow(p.order.Pressable)),
		p.firstSteps,
		kit.Grow(p.list.Pressable),
		p.trouble,
		p.restore,
		p.status,
		p.foot)))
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
	p.countHoldings()
	filters := []filter{{Name: "Show all"}, {ID: model.Query{Troubled: true}, Name: "With problems"}}
	for _, listing := range library.Listings {
		s := listing.Sheet
		if s != nil && !slices.ContainsFunc(filters, func(o filter) bool { return o.Name == s.Rules.Name }) {
			filters = append(filters, filter{ID: model.Query{System: s.Build.System}, Name: s.Rules.Name})
		}
	}
	for _, tag := range library.Tags() {
		filters = append(filters, filter{ID: model.Query{Tag: tag}, Name: "Tag: " + tag})
	}
	p.filter.Offer(filters)
	p.mistake.Set(firstOf(library.Failures))
	kit.SetVisible(p.trouble, len(library.Failures) > 0)
	kit.SetVisible(p.firstSteps, len(library.Listings)+len(library.Others)+library.Pending == 0)
	kit.SetVisible(p.foot, !p.firstSteps.Visible())
	p.update()
	p.followCurrent(older, current, wasFirst)
	p.markAwaited()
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
		return fmt.Sprintf("Click here to see all %d mistakes. %s", len(failures), text)
	}
	return text
}

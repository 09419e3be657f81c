package editor

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/gamefile"
	"traitsmith/rules/words"
	"traitsmith/ui/internal/kit"
	"traitsmith/ui/internal/live"
	"traitsmith/ui/internal/look"
)

// roles is the page of some groups of roles: the roles, the choices that the held ones offer, and all that they grant.
func (p *page) roles() kit.Object {
	choices := live.Rows(p.View, kit.Column(0.5), p.ownChoices, p.choiceCard)
	granting := live.Rows(p.View, kit.Column(0.5), p.grantingRoles, p.grantList)
	p.reveal = func(id string) {
		isOpen := func(c rules.Choice) bool { return c.Role.ID == id && p.Sheet().StillToChoose(c) > 0 }
		if card := choices.Find(isOpen); card != nil {
			kit.Reveal(card)
			kit.Focus(card)
		}
	}
	return p.scrolling(roleList(p.View, p.section.Groups, nil), choices.Container, granting.Container)
}

func (p *page) ownChoices(s *rules.Sheet) []rules.Choice {
	isElsewhere := func(c rules.Choice) bool { return !slices.Contains(p.section.Groups, c.Role.Group) }
	return slices.DeleteFunc(slices.Clone(s.Choices), isElsewhere)
}

// option is one of a choice's, as the character stands.
type option struct {
	*gamefile.Entry
	isTaken, isOpen bool
	replaces        *gamefile.Entry // the one that has been taken, where only one can be
}

func optionsOf(s *rules.Sheet, choice rules.Choice) (options []option) {
	remaining := s.Remaining(choice)
	var only *gamefile.Entry
	if choice.Grant.Count() == 1 && len(choice.Taken) == 1 {
		only = s.Rules.Choosable(choice.Taken[0])
	}
	for _, entry := range choice.Options {
		isTaken := slices.Contains(choice.Taken, entry.ID)
		options = append(options, option{entry, isTaken, slices.Contains(remaining, entry), only})
	}
	return options
}

func (p *page) choiceCard() (kit.Object, func(rules.Choice)) {
	title := kit.Strong("").Limited(1)
	status := kit.Small("").Trailing()
	options := kit.NewRows(kit.Grid(14, 0.3), p.optionBox)
	card := kit.Card(kit.Column(0.3, kit.Row(0.5, kit.Grow(title), status), options.Container))
	return card, func(choice rules.Choice) {
		title.Set(fmt.Sprintf("%s: choose %d", choice.Title(), choice.Grant.Count()))
		if open := p.Sheet().StillToChoose(choice); open > 0 {
			status.Colored(theme.ColorNameWarning).Set(words.Number(open) + " still to choose")
		} else {
			status.Colored(theme.ColorNameSuccess).Set("All chosen")
		}
		options.Set(optionsOf(p.Sheet(), choice))
	}
}

func (p *page) optionBox() (kit.Object, func(option)) {
	var shown option
	var check *kit.Check
	check = kit.NewCheck(kit.Body("").Limited(1), func(bool) {
		check.Set(shown.isTaken) // until the sheet says for which choice it counts
		if shown.isTaken || shown.isOpen {
			p.Edit(func(b *character.Build) { shown.toggle(p.Sheet(), b) })
		}
	})
	about := kit.Small("").Wrapped()
	return kit.Column(0, check.Pressable, about), func(o option) {
		shown = o
		check.Set(o.isTaken)
		if o.isTaken || o.isOpen {
			check.Label.Colored(theme.ColorNameForeground).Set(o.Name)
		} else {
			check.Label.Colored(look.Muted).Set(o.Name + " (already taken)")
		}
		about.Set(o.About)
		if trait := p.Sheet().Rules.Traits.Get(o.ID); trait != nil {
			about.Set(cmp.Or(o.About, trait.Levels.At(1)))
		}
		kit.SetVisible(about, about.String() != "")
	}
}

func (o option) toggle(s *rules.Sheet, b *character.Build) {
	if o.isTaken {
		s.Unchoose(b, o.Entry)
		return
	}
	if o.replaces != nil {
		s.Unchoose(b, o.replaces)
	}
	s.Choose(b, o.Entry)
}

func (p *page) grantingRoles(s *rules.Sheet) (roles []*gamefile.Role) {
	for _, id := range s.Build.Roles {
		role := s.Rules.Roles.Get(id)
		if role != nil && len(role.Grants) > 0 && slices.Contains(p.section.Groups, role.Group) {
			roles = append(roles, role)
		}
	}
	return roles
}

// grantList shows all that a role grants, so that a player also sees what is still to come.
func (p *page) grantList() (kit.Object, func(*gamefile.Role)) {
	heading := kit.Heading("").Limited(1)
	lines := kit.Lines(kit.Body)
	return kit.Column(0.2, heading, lines.Container), func(role *gamefile.Role) {
		heading.Set("What " + role.Name + " grants")
		byLevel := func(a, b gamefile.Grant) int { return a.Level - b.Level }
		var texts []string
		for _, grant := range slices.SortedStableFunc(slices.Values(role.Grants), byLevel) {
			texts = append(texts, describeGrant(p.Sheet().Rules, grant))
		}
		lines.Set(slices.DeleteFunc(texts, words.IsBlank))
	}
}

func describeGrant(rs *rules.RuleSet, grant gamefile.Grant) string {
	var parts, options []string
	for _, id := range grant.Gives {
		parts = append(parts, rs.NameOf(id))
	}
	for _, id := range grant.From {
		if entry := rs.Choosable(id); entry != nil {
			options = append(options, entry.Name)
		} else {
			options = append(options, "the "+rs.Groups.Get(id).Plural)
		}
	}
	if options != nil {
		parts = append(parts, fmt.Sprintf("a choice of %d from %s", grant.Count(), words.And(options)))
	}
	switch {
	case parts == nil:
		return ""
	case grant.Level == 0:
		return "From the start: " + strings.Join(parts, ", ") + "."
	}
	return fmt.Sprintf("At level %d: %s.", grant.Level, strings.Join(parts, ", "))
}

package editor

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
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

// dicePage is the page of a guided creation: the current step on the left, and the log on the right.
type dicePage struct {
	*page
	procedure rules.Procedure
	step      rules.Step
	ownDice   bool
	assigned  []string // the scores that the player has given a roll, the latest last
}

func (p *page) dice() kit.Object {
	c := &dicePage{page: p, procedure: p.Sheet().Rules.Creation}
	title := kit.Title("", 1.5).Wrapped()
	prompt := kit.Body("").Wrapped()
	blocked := kit.NewRemark(kit.Caution())
	buttons := kit.NewRows(kit.Flow(0.4), c.button)
	pools := kit.NewRows(kit.Grid(20, 0.8), c.pool)
	lists := kit.NewRows(kit.Column(0.6), c.offerList)
	roles := c.roles()
	below := kit.Scroll(kit.Column(0.5, pools.Container, lists.Container, roles))
	search := c.search(func(found [][]rules.Offer) {
		lists.Set(found)
		below.ScrollToTop()
	})
	refocus := func(oldButtons []kit.Object) {
		focused, _ := kit.Window().Canvas().Focused().(kit.Object)
		if focused == nil || c.mainChoice() == "" && slices.Contains(oldButtons, focused) {
			if c.mainChoice() != "" && kit.Focus(buttons.Container) {
				return
			}
			if !kit.Focus(search) {
				kit.Focus(lists.Container)
			}
		}
	}
	p.Bind(func(s *rules.Sheet) {
		hadFocus := kit.Window().Canvas().Focused() != nil
		last := c.step.ID
		oldButtons := slices.Clone(buttons.Objects)
		c.step = c.procedure.Step(s)
		if c.step.ID != last {
			c.assigned = nil
		}
		title.Set(c.step.Title)
		prompt.Set(c.step.Prompt)
		main, grouped := splitOffers(c.step.Offers)
		reason := ""
		for _, offer := range main {
			reason = cmp.Or(reason, offer.Blocked)
		}
		blocked.Text.Set(reason)
		buttons.Set(main)
		pools.Set(c.step.Pools)
		if c.step.ID != last || len(grouped) != len(lists.Objects) {
			below.ScrollToTop()
		}
		search.Set("")
		kit.SetVisible(search, len(c.step.Offers) > mostUnsearched)
		lists.Set(grouped)
		kit.SetVisible(roles, len(s.Build.Log) > 1 && s.Build.Log[len(s.Build.Log)-1].Choice != rules.Finish)
		if hadFocus && last != "" {
			kit.AfterDialogs(func() { refocus(oldButtons) })
		}
	})
	above := kit.Pad(0.9, 0.5, kit.Column(0.4, title, prompt, buttons.Container, blocked.Container, search))
	step := kit.Column(0, above, kit.Grow(below))
	return kit.Panes(0, kit.Grow(step), kit.Rule(), c.log())
}

// mostUnsearched is as many offers as are taken in at a glance.
const mostUnsearched = 20

// search narrows the step's lists. Enter takes the best match.
func (c *dicePage) search(show func([][]rules.Offer)) *kit.Field {
	matches := func(text string) []rules.Offer {
		listed := slices.DeleteFunc(slices.Clone(c.step.Offers), func(o rules.Offer) bool { return o.Group == "" })
		textsOf := func(o rules.Offer) (name, about string) { return o.Label, o.Group + " " + o.About }
		return kit.Searcher(listed, textsOf)(text)
	}
	field := kit.NewField("Search by name or effect…", func(text string) {
		_, lists := splitOffers(matches(text))
		show(lists)
	})
	field.OnEnter = func() {
		found := matches(field.Text)
		if !words.IsBlank(field.Text) && len(found) > 0 && found[0].Blocked == "" {
			c.choose(found[0])
		}
	}
	return field
}

// mainChoice is that of the first button that goes forward, if there is one.
func (c *dicePage) mainChoice() string {
	if at := slices.IndexFunc(c.step.Offers, func(o rules.Offer) bool { return o.Group == "" && !o.Back }); at >= 0 {
		return c.step.Offers[at].Choice
	}
	return ""
}

// splitOffers parts a step's main buttons from its lists.
func splitOffers(offers []rules.Offer) (main []rules.Offer, lists [][]rules.Offer) {
	for _, offer := range offers {
		at := slices.IndexFunc(lists, func(list []rules.Offer) bool { return list[0].Group == offer.Group })
		switch {
		case offer.Group == "":
			main = append(main, offer)
		case at < 0:
			lists = append(lists, []rules.Offer{offer})
		default:
			lists[at] = append(lists[at], offer)
		}
	}
	return main, lists
}

func (c *dicePage) button() (kit.Object, func(rules.Offer)) {
	var offer rules.Offer
	button := kit.Primary("", func() { c.choose(offer) })
	return button, func(shown rules.Offer) {
		offer = shown
		button.Resting(theme.ColorNameButton, "")
		if offer.Choice == c.mainChoice() {
			button.Resting(theme.ColorNamePrimary, "")
		}
		button.Label.Set(offer.Label)
		button.SetEnabled(offer.Blocked == "")
	}
}

func (c *dicePage) offerList() (kit.Object, func([]rules.Offer)) {
	title := kit.Heading("").Wrapped()
	tiles := kit.NewRows(kit.Grid(11.5, 0.3), func() (kit.Object, func(rules.Offer)) {
		var offer rules.Offer
		label := kit.Strong("").Sized(0.95).Wrapped()
		about := kit.Small("").Sized(0.85).Wrapped()
		tile := kit.Tile(kit.Column(0, label, about), func() { c.choose(offer) })
		return tile, func(shown rules.Offer) {
			offer = shown
			ink := theme.ColorNameForeground
			if offer.Blocked != "" {
				ink = look.Muted
			}
			label.Colored(ink).Set(offer.Label)
			about.Set(cmp.Or(offer.Blocked, offer.About))
			tile.SetEnabled(offer.Blocked == "")
		}
	})
	return kit.Column(0.2, title, tiles.Container), func(offers []rules.Offer) {
		title.Set(offers[0].Group)
		tiles.Set(offers)
	}
}

func (c *dicePage) choose(offer rules.Offer) {
	if c.procedure.Step(c.Sheet()).ID != c.step.ID { // a second press, before the page has followed the first
		return
	}
	if offer.Dice == 0 || !c.ownDice {
		c.accept(c.Sheet().Roll(c.step, offer, live.Dice()))
		return
	}
	kit.Prompt(offer.Label, diceHint(offer), "", "Use these dice", func(text string) error {
		rolls, err := typedRolls(text, offer.Each == "")
		if err != nil {
			return err
		}
		move := character.Move{Step: c.step.ID, Choice: offer.Choice, Typed: true, Dice: rolls}
		next, err := c.procedure.Play(c.Sheet(), move)
		if err == nil {
			c.Replace(next)
		}
		return err
	})
}

func diceHint(offer rules.Offer) string {
	example := make([]string, offer.Dice)
	for i := range example {
		example[i] = string("351624"[i%6])
	}
	switch {
	case offer.Each != "":
		rolls := words.Count(offer.Dice, "roll")
		return fmt.Sprintf("Type the totals of your %s of %s, with spaces between them.", rolls, offer.Each)
	case offer.Dice == 1:
		return "Type what the die shows, from 1 to 6."
	}
	return fmt.Sprintf("Type what the %d dice show, such as %s.", offer.Dice, strings.Join(example, " "))
}

// typedRolls reads numbers with anything usual between them. Single dice need nothing between them.
func typedRolls(text string, singleDice bool) (rolls []int, err error) {
	words := strings.FieldsFunc(strings.ReplaceAll(text, "−", "-"), func(letter rune) bool {
		return strings.ContainsRune(" ,;+", letter)
	})
	if singleDice {
		words = strings.Split(strings.Join(words, ""), "")
	}
	for _, word := range words {
		roll, err := strconv.Atoi(word)
		if err != nil {
			return nil, errors.New("type only the numbers")
		}
		rolls = append(rolls, roll)
	}
	return rolls, nil
}

func (c *dicePage) accept(next *rules.Sheet, err error) bool {
	if !kit.Failed("That cannot be done now", err) {
		c.Replace(next)
	}
	return err == nil
}

// roles shows live which roles are met, in a system that can find the way to one.
func (c *dicePage) roles() kit.Object {
	planner := c.Sheet().Rules.Planner
	if planner == nil {
		return kit.Column(0)
	}
	rs := c.Sheet().Rules
	heading := kit.Heading(rs.Groups.Get(rs.Roles.All()[0].Group).Plural)
	return kit.Column(0.2, heading, roleList(c.View, nil, func(role *gamefile.Role) {
		title := planTitle(rs, role)
		plan, err := planner.Plan(c.Sheet(), role.ID)
		if kit.Failed(title, err) {
			return
		}
		question := plan.Summary + "\n\nEach step can be undone."
		kit.Ask(title, question, kit.Answer{Label: "Take these steps", Action: func() {
			for _, move := range plan.Moves {
				if !c.accept(c.procedure.Play(c.Sheet(), move)) {
					return
				}
			}
			c.Edit(func(b *character.Build) { c.Sheet().Rules.TakeRole(b, role, true) })
		}})
	}))
}

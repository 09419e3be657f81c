package workshop

import (
	"strings"

	"traitsmith/rules"
	"traitsmith/rules/draft"
	"traitsmith/ui/internal/kit"
)

// AskForGame asks for a new game's name, and for what to begin from: nothing, or one of some games that can be copied.
// An error from begin is shown, and keeps the dialog open.
func AskForGame(games []*rules.RuleSet, likely *rules.RuleSet, begin func(name, text string) (show func(), err error)) {
	options := []kit.OptionOf[*rules.RuleSet]{{Name: "An empty game", About: "Fill it in step by step"}}
	for _, rs := range games {
		if draft.CanCopy(rs) {
			name := "A copy of " + rs.Name
			options = append(options, kit.OptionOf[*rules.RuleSet]{ID: rs, Name: name, About: rs.About})
		}
	}
	name := kit.NewField("For example, Torch", nil)
	problem := kit.Warning("").Fixed(2)
	from := kit.NewChoice("Start from", options, likely, nil)
	const about = "Describe your game's scores, dice and gear. Traitsmith can then create characters, print sheets, " +
		"generate NPCs and simulate fights for it."
	d := kit.NewDialog("New game", kit.Column(0.5,
		kit.Body(about).Wrapped(),
		kit.Labelled("Name", name), kit.Labelled("Start from", from.Pressable), problem))
	name.OnEnter = func() {
		text := ""
		if from.ID() != nil {
			text = draft.Copy(from.ID())
		}
		if show, err := begin(strings.TrimSpace(name.Text), text); err != nil {
			problem.Set(kit.Sentence(err))
		} else {
			d.Close()
			show()
		}
	}
	d.Open(d.Cancel(), kit.Primary("Create game", name.OnEnter))
}

package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"traitsmith/rules"
	"traitsmith/rules/character"
	"traitsmith/rules/fight"
	"traitsmith/rules/people"
)

func (r *run) showCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "show PATH...",
		Short: "Print each character's values, how they are worked out, and any problems",
		Args:  needs(1, "a file or a folder"),
	}
	asJSON := command.Flags().Bool("json", false, "print one line of JSON for each character")
	command.Run = func(_ *cobra.Command, paths []string) {
		r.each(paths, func(path string, s *rules.Sheet) {
			if *asJSON {
				printJSON(r, reportOf(path, s))
			} else {
				r.show(path, s)
			}
		})
	}
	return command
}

type report struct {
	File     string          `json:"file"`
	Name     string          `json:"name"`
	System   string          `json:"system"`
	Edition  int             `json:"edition"`
	Legal    bool            `json:"legal"`
	Values   map[string]int  `json:"values"`
	Attacks  []fight.Attack  `json:"attacks"`
	Problems []rules.Problem `json:"problems"`
	Factions []string        `json:"factions,omitempty"`
	Ties     []character.Tie `json:"ties,omitempty"`
}

func reportOf(path string, s *rules.Sheet) report {
	values := map[string]int{}
	for _, value := range s.Values {
		values[value.Def.ID] = value.Number
	}
	return report{path, s.Build.Name, s.Build.System, s.Rules.Edition, s.Legal(), values, fight.Attacks(s),
		append([]rules.Problem{}, s.Problems...), s.Build.Factions, s.Build.Ties}
}

// jsonLine is what a command can print as one line of JSON.
func (r *run) show(path string, s *rules.Sheet) {
	r.say("%s (%s), %s", s.Build.Title(), s.Summary(), path)
	if len(s.Build.Factions) > 0 {
		r.say("  Factions: %s", strings.Join(s.Build.Factions, "; "))
	}
	for _, tie := range s.Build.Ties {
		r.say("  %s", people.Outgoing(tie).Marked())
	}
	for _, value := range s.Values {
		if !value.Hidden && (!value.Def.Budget || !s.Build.StatBlock) {
			r.say("  %s %s = %s", value.Def.Name, value.Text(), value.Working)
		}
	}
	attacks := fight.Table(s)
	for _, line := range attacks.Rows {
		var figures []string
		for i, figure := range line.Cells {
			if figure != "" {
				figures = append(figures, strings.ToLower(attacks.Columns[i])+" "+figure)
			}
		}
		r.say("  %s: %s. %s", line.Label, strings.Join(figures, ", "), line.Working)
	}
	for _, fact := range s.Facts {
		r.say("  %s. %s", fact.Name, fact.Text)
	}
	for _, situation := range s.Situations() {
		r.say("  %s: %s", situation.Name, strings.TrimSpace(situation.Total+" ("+situation.Sources+")"))
	}
	r.printProblems("  ", s)
	r.say("")
}

func (r *run) printProblems(prefix string, s *rules.Sheet) {
	for _, problem := range s.Problems {
		r.say("%s%s: %s", prefix, problem.Severity, problem.Message)
	}
}

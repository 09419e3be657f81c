package cli

import (
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"traitsmith/model"
	"traitsmith/rules"
)

func (r *run) checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check PATH...",
		Short: "List what is wrong in characters, rules or a note's tables; exit with 1 if anything is",
		Args:  needs(1, "a file or a folder"),
		Run:   func(_ *cobra.Command, paths []string) { r.check(r.expand(paths)) },
	}
}

func (r *run) check(paths []string) {
	var characters []string
	for _, path := range paths {
		if strings.EqualFold(filepath.Ext(path), ".toml") {
			r.checkRules(path)
		} else if model.IsNote(path) {
			r.checkNote(path)
		} else {
			characters = append(characters, path)
		}
	}
	r.each(characters, r.checkCharacter)
}

func (r *run) checkCharacter(path string, s *rules.Sheet) {
	if model.IsPDF(path) {
		path += ": " + s.Build.Title()
	}
	r.printProblems(path+": ", s)
	if !s.Legal() {
		r.status = max(r.status, illegal)
	}
}

func (r *run) checkRules(path string) {
	mistakes, err := model.MistakesIn(r.Systems, path)
	if err != nil {
		r.fail(err)
	}
	for _, found := range mistakes {
		r.say("%s: %s", path, found)
		r.status = max(r.status, illegal)
	}
}

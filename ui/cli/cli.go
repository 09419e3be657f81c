// Package cli is the command line. It needs no display, and is handed the function that opens the window.
package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"traitsmith/model"
	"traitsmith/rules"
)

// The exit statuses.
const (
	done    = 0
	illegal = 1
	failed  = 2
)

// Program is what the commands work with.
type Program struct {
	Systems        *rules.Registry
	Version        string
	OpenWindow     func(paths []string) error // nil in a program without a window
	Output, Errors io.Writer
}

// run is one invocation.
type run struct {
	Program
	status    int
	unwritten error // the first failure of the output
	rulesFile string
	reader    *model.Reader
	given     map[string]model.CampaignRules // what --rules says of each system
}

// Run carries out a command line, and returns the exit status.
func (p Program) Run(args []string) int {
	cobra.MousetrapHelpText = "" // or Windows would refuse a start from Explorer
	r := &run{Program: p, reader: model.NewReader(p.Systems), given: map[string]model.CampaignRules{}}
	root := &cobra.Command{
		Use:   "traitsmith [FILE...]",
		Short: "Traitsmith builds, checks and prints characters for tabletop games.",
		Long: "Traitsmith builds, checks and prints characters for tabletop games.\n" +
			"With no command, it opens the window, with any files or campaign folder given.",
		Version: p.Version, Args: cobra.ArbitraryArgs, RunE: r.window,
		SilenceErrors: true, SilenceUsage: true, SuggestionsMinimumDistance: 2,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	root.AddCommand(
		r.showCommand(),
		r.checkCommand(),
		r.exportCommand(),
		r.generateCommand(),
		r.importCommand(),
		r.oddsCommand(),
		r.rollCommand(),
		r.simulateCommand(),
	)
	for _, command := range root.Commands() {
		command.Flags().StringVar(&r.rulesFile, "rules", "",
			"use the house rules or the game in this `FILE`, instead of a character's own")
	}
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, command.CommandPath())
	})
	root.SetOut(p.Output)
	root.SetErr(p.Errors)
	root.SetArgs(append([]string{}, args...))
	if err := root.Execute(); err != nil {
		r.fail(err)
	}
	if r.unwritten != nil {
		r.fail(fmt.Errorf("some of the output could not be written: %w", r.unwritten))
	}
	return r.status
}

func (r *run) window(root *cobra.Command, paths []string) error {
	if len(paths) > 0 && !strings.ContainsAny(paths[0], `./\`) {
		if _, err := os.Stat(paths[0]); err != nil {
			const commands = "show, check, export, generate, import, odds, roll and simulate"
			return fmt.Errorf("%q is neither a file nor a command; the commands are %s", paths[0], commands)
		}
	}
	if r.OpenWindow == nil {
		return errors.New("this is the command-line program, which has no window; see " + root.Name() + " --help")
	}
	return r.OpenWindow(r.expand(paths))
}

// say prints one line.
func (r *run) say(format string, args ...any) {
	_, err := fmt.Fprintln(r.Output, oneLine(fmt.Sprintf(format, args...)))
	r.unwritten = cmp.Or(r.unwritten, err)
}

// fail reports an error, and lets the run go on.
func (r *run) fail(err error) {
	r.status = failed
	r.warn(err.Error())
}

func (r *run) warn(messages ...string) {
	for _, message := range messages {
		fmt.Fprintln(r.Errors, "traitsmith: "+oneLine(message))
	}
}

// oneLine keeps a user's text from steering the terminal, or from passing for another line of output.
func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

func needs(count int, what string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) < count {
			return fmt.Errorf("%s needs %s; see %s --help", command.Name(), what, command.CommandPath())
		}
		return nil
	}
}

func normal(word string) string { return strings.ToLower(strings.TrimSpace(word)) }

// seedFlag adds --seed, and gives a function that reads it: a new seed if it is not given.
func seedFlag(command *cobra.Command, gives string) func() uint64 {
	seed := command.Flags().Int64("seed", 0, "the same seed gives the same "+gives+" (default: a new one each time)")
	return func() uint64 {
		if command.Flags().Changed("seed") {
			return uint64(*seed)
		}
		return rand.Uint64()
	}
}

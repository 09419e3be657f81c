package main

import (
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// secondNames are the words that would give a thing a second name, each with the one that users know it by.
var secondNames = map[string]string{
	`mend(ed|s)?`:                  "fix or update",
	`weigh(ed|ing)`:                "simulate",
	`waived?`:                      "allow",
	`the book`:                     "the rulebook",
	`stand-ins`:                    "Traitsmith's own numbers",
	`take (it )?back`:              "undo",
	`by numbers`:                   "quick NPC",
	`the cast|cast list|a cast of`: "the characters in the scene",
	`new place`:                    "new folder",
}

// sentencesIn gives the texts of a Go file that have a space in them, and so are no ids.
func sentencesIn(source []byte) (sentences []string) {
	var s scanner.Scanner
	s.Init(token.NewFileSet().AddFile("", -1, len(source)), source, nil, 0)
	for _, kind, text := s.Scan(); kind != token.EOF; _, kind, text = s.Scan() {
		if kind == token.STRING && strings.Contains(text, " ") {
			sentences = append(sentences, text)
		}
	}
	return sentences
}

func TestEachThingHasOneNameOnScreen(t *testing.T) {
	patterns := map[*regexp.Regexp]string{}
	for second, usual := range secondNames {
		patterns[regexp.MustCompile(`(?i)\b(`+second+`)\b`)] = usual
	}
	require.NoError(t, filepath.WalkDir(".", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(file, ".go") || strings.HasSuffix(file, "_test.go") {
			return err
		}
		source, err := os.ReadFile(file)
		for _, sentence := range sentencesIn(source) {
			for pattern, usual := range patterns {
				assert.NotRegexp(t, pattern, sentence, "in %s, say %q", file, usual)
			}
		}
		return err
	}))
}

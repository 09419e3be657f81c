package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"
)

func TestNoLineIsWiderThan120Columns(t *testing.T) {
	const mostColumns, tab = 120, "    "
	require.NoError(t, filepath.WalkDir(".", func(file string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(file, ".go") {
			return err
		}
		text, err := os.ReadFile(file)
		for i, line := range strings.Split(strings.ReplaceAll(string(text), "\t", tab), "\n") {
			if utf8.RuneCountInString(strings.TrimSuffix(line, "\r")) > mostColumns {
				t.Errorf("%s:%d is too wide; give a part of it a name of its own", file, i+1)
			}
		}
		return err
	}))
}

package page

import (
	"io"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/go-text/typesetting/fontscan"
)

var quiet = log.New(io.Discard, "", 0)

// GuardSystemFonts makes sure that the system's fonts are found even if the user's cache cannot be written.
// The library looks for them only once in a process, and finds none unless it can then save its list.
func GuardSystemFonts() {
	if cache, err := os.UserCacheDir(); err == nil && takesFontList(cache) {
		return
	}
	folder, err := os.MkdirTemp("", "traitsmith-")
	if err != nil {
		return // each letter then gets the stand-in and its warning
	}
	defer os.RemoveAll(folder)
	_, _ = fontscan.SystemFonts(quiet, folder) // the library keeps the list in memory
}

// takesFontList reports whether the library could write its list in a folder, over any list that is there.
func takesFontList(folder string) bool {
	if os.MkdirAll(folder, 0o700) != nil {
		return false
	}
	entries, _ := os.ReadDir(folder) // the trial below decides about a folder that cannot be read
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), "font_index_") {
			list, err := os.OpenFile(filepath.Join(folder, entry.Name()), os.O_WRONLY, 0)
			if err != nil || list.Close() != nil {
				return false
			}
		}
	}
	trial, err := os.CreateTemp(folder, "traitsmith-")
	if err != nil {
		return false
	}
	defer os.Remove(trial.Name())
	_, err = trial.WriteString("trial") // a full drive lets an empty file be made
	return trial.Close() == nil && err == nil
}

package model

import (
	"errors"
	"io/fs"
	"os"
)

// CopyCampaign makes a new folder with the files of a campaign that the program ships. If the folder is there, as from
// last time, it is left as it is.
func CopyCampaign(from fs.FS, folder string) error {
	if _, err := os.Lstat(folder); !errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	err := os.CopyFS(folder, from)
	if err != nil {
		os.RemoveAll(folder) // or the next try would open half a campaign
	}
	return fileError(folder, err)
}

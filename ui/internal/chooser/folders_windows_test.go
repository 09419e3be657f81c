package chooser

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"traitsmith/ui/internal/platform"
)

func TestADriveIsAFolderAndItsNeighboursAreAboveIt(t *testing.T) {
	for typed, want := range map[string]string{
		"D:":             `D:\`,
		`d:camp\a`:       `d:\camp\a`,
		`\camp`:          `C:\camp`,
		"E:/a":           `E:\a`,
		`\\host\share\a`: `\\host\share\a`,
	} {
		assert.Equal(t, want, resolve(`C:\Users`, typed), typed)
	}
	drives := []string{`C:\`}
	for _, drive := range foldersAbove(`C:\`) {
		drives = append(drives, drive.path)
	}
	assert.ElementsMatch(t, platform.Volumes(), drives)

	a := ask(t, Save, false)
	a.Types("C:\n")
	a.Shows(`C:\|`)
	assert.Empty(t, a.got)
}

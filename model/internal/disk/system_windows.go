package disk

import (
	"errors"
	"io/fs"
	"os"
	"syscall"

	"golang.org/x/sys/windows"
)

const errOtherDrive = windows.ERROR_NOT_SAME_DEVICE

func isBusy(err error) bool {
	return errors.Is(err, windows.ERROR_SHARING_VIOLATION) || errors.Is(err, windows.ERROR_LOCK_VIOLATION) ||
		errors.Is(err, windows.ERROR_USER_MAPPED_FILE)
}

// isBusyForRename is for a file that may be written. Windows denies a rename over one that is open at all.
func isBusyForRename(err error) bool {
	return isBusy(err) || errors.Is(err, windows.ERROR_ACCESS_DENIED)
}

// keepOwner has nothing to do, since a new file inherits its folder's rights.
func keepOwner(*os.File, fs.FileInfo) {}

func markedHidden(entry fs.DirEntry) bool {
	info, err := entry.Info() // Windows has given it with the name
	if err != nil {
		return false
	}
	data, ok := info.Sys().(*syscall.Win32FileAttributeData)
	return ok && data.FileAttributes&windows.FILE_ATTRIBUTE_HIDDEN != 0
}

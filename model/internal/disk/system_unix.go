//go:build unix

package disk

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

const errOtherDrive = syscall.EXDEV

func isBusy(err error) bool { return errors.Is(err, syscall.EBUSY) || errors.Is(err, syscall.ETXTBSY) }

func isBusyForRename(err error) bool { return isBusy(err) }

// keepOwner does what it may: anyone can keep a group that they are in, but only an administrator the owner.
func keepOwner(file *os.File, old fs.FileInfo) {
	if stat, ok := old.Sys().(*syscall.Stat_t); ok && file.Chown(int(stat.Uid), int(stat.Gid)) != nil {
		_ = file.Chown(-1, int(stat.Gid))
	}
}

func markedHidden(fs.DirEntry) bool { return false }

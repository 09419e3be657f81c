// Package disk reads, writes, moves and finds files, on the drives that people really use: synced, shared and linked
// ones.
package disk

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

// ErrInUse is a file that another program holds.
var ErrInUse = errors.New("it is open in another program; close it there, and try again")

var errNotAFile = errors.New("this is a folder or a device, and not a file")

// Write replaces a file atomically: if it fails, the old file is whole. A link stays a link.
func Write(path string, data []byte) error {
	path = realPath(followLinks(path)) // on Windows that is also the name as the file spells it
	old, err := os.Stat(path)
	if err == nil {
		err = checkWritable(path, old)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	name := filepath.Base(path)
	shortened := strings.ToValidUTF8(name[:min(len(name), 100)], "")
	temporary := filepath.Join(filepath.Dir(path), ".tmp-"+shortened+rand.Text()[:8])
	err = create(temporary, data, old)
	if err == nil {
		err = retry(func() error { return os.Rename(temporary, path) }, isBusyForRename)
	}
	if err != nil {
		os.Remove(temporary)
	}
	return err
}

// followLinks gives the file that a path leads to, even if that does not exist yet.
func followLinks(path string) string {
	const mostLinks = 40
	for range mostLinks {
		target, isLink := linkTarget(path)
		if !isLink {
			break
		}
		path = target
	}
	return path
}

// checkWritable asks what a rename would not: whether the file itself may be written.
func checkWritable(path string, info fs.FileInfo) error {
	switch {
	case !info.Mode().IsRegular():
		return errNotAFile
	case info.Mode().Perm()&0o222 == 0: // which even an administrator means
		return fs.ErrPermission
	}
	return retry(func() error {
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return file.Close()
	}, isBusy)
}

// create writes a new file. It has the permissions and the owner of the old one, if there is one, and else obeys the
// umask.
func create(path string, data []byte, old fs.FileInfo) error {
	mode := fs.FileMode(0o666)
	if old != nil {
		mode = old.Mode().Perm()
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	if old != nil {
		keepOwner(file, old)
		err = unlessUnsupported(file.Chmod(mode))
	}
	if err == nil {
		_, err = file.Write(data)
	}
	if err == nil {
		err = unlessUnsupported(file.Sync())
	}
	return errors.Join(err, file.Close())
}

// unlessUnsupported passes over what a drive cannot do to a file of our own. FAT and SMB drives say so with EPERM or
// EINVAL.
func unlessUnsupported(err error) error {
	if errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EPERM) || errors.Is(err, syscall.EINVAL) {
		return nil
	}
	return err
}

// retry tries again for most of a second, since sync tools and virus scanners hold a file for a moment.
func retry(try func() error, busy func(error) bool) error {
	for pause := 10 * time.Millisecond; ; pause *= 2 {
		if err := try(); !busy(err) {
			return err
		}
		if pause > 500*time.Millisecond {
			return ErrInUse
		}
		time.Sleep(pause)
	}
}

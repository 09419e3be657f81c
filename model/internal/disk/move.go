package disk

import (
	"errors"
	"os"
	"path/filepath"
)

// Move gives a file another path, on any drive. A link still leads to the same file.
func Move(from, to string) error {
	written, err := os.Readlink(from)
	if err == nil && !filepath.IsAbs(written) && !Same(filepath.Dir(from), filepath.Dir(to)) {
		target, _ := linkTarget(from)
		if err := link(to, target); err != nil {
			return err
		}
		return remove(from)
	}
	err = retry(func() error { return os.Rename(from, to) }, isBusy)
	if !errors.Is(err, errOtherDrive) {
		return err
	}
	if target, isLink := linkTarget(from); isLink {
		err = os.Symlink(target, to)
	} else {
		err = copyFile(from, to)
	}
	if err != nil {
		return err
	}
	return remove(from)
}

func remove(path string) error { return retry(func() error { return os.Remove(path) }, isBusy) }

func copyFile(from, to string) error {
	info, err := os.Stat(from)
	if err != nil {
		return err
	}
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return create(to, data, info)
}

// Repoint makes a link lead to a file's new path.
func Repoint(path, target string) error {
	fresh := filepath.Join(filepath.Dir(path), ".tmp-link")
	if err := link(fresh, target); err != nil {
		return err
	}
	return os.Rename(fresh, path)
}

// link is relative wherever it can be, so that it survives a copy of the whole campaign.
func link(path, target string) error {
	target = filepath.Join(realPath(filepath.Dir(target)), filepath.Base(target))
	if relative, err := filepath.Rel(realPath(filepath.Dir(path)), target); err == nil {
		target = relative
	}
	return os.Symlink(target, path)
}

// IsLink reports whether a path is a symbolic link.
func IsLink(path string) bool {
	_, isLink := linkTarget(path)
	return isLink
}

func linkTarget(path string) (target string, isLink bool) {
	target, err := os.Readlink(path)
	if err == nil && !filepath.IsAbs(target) {
		target = filepath.Join(realPath(filepath.Dir(path)), target)
	}
	return target, err == nil
}

// realPath is absolute and free of links, as far as the path exists.
func realPath(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

package model

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// FileError is a file that could not be read or written, with a cause that a user can act on.
type FileError struct {
	Path  string
	Cause error
}

func (e *FileError) Error() string { return e.Path + ": " + e.Reason() }
func (e *FileError) Unwrap() error { return e.Cause }

// Reason is the cause alone.
func (e *FileError) Reason() string {
	switch {
	case errors.Is(e.Cause, syscall.ENOSPC):
		return "the disk is full"
	case errors.Is(e.Cause, syscall.EROFS):
		return "the disk is read-only"
	case errors.Is(e.Cause, fs.ErrPermission):
		return "permission denied; the file or its folder is read-only, or belongs to someone else"
	case errors.Is(e.Cause, fs.ErrNotExist):
		if _, err := os.Stat(filepath.Dir(e.Path)); err != nil {
			return "its folder does not exist"
		}
		return "there is no such file"
	}
	if errno, ok := errors.AsType[syscall.Errno](e.Cause); ok {
		return errno.Error() // without the name of the call, or of a temporary file
	}
	return e.Cause.Error()
}

func fileError(path string, cause error) error {
	if cause == nil {
		return nil
	}
	return &FileError{Path: path, Cause: cause}
}

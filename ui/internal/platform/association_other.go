//go:build !windows

package platform

import "errors"

// CanAssociate tells where the program itself registers its files. Here the package does that.
const CanAssociate = false

func Associated(string) bool  { return false }
func Associate(string) error  { return errors.ErrUnsupported }
func Dissociate(string) error { return errors.ErrUnsupported }

//go:build !darwin || !cgo || ci

package platform

// ListenToFinder is needed only on a Mac. Elsewhere a double click starts the program with the file's path.
func ListenToFinder() {}

// ServeFinder is needed only on a Mac.
func ServeFinder(func(paths []string)) {}

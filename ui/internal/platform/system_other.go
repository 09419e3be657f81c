//go:build !windows

package platform

import (
	"errors"
	"os"
	"path/filepath"
	"slices"

	"traitsmith/model"
)

// Alert has nothing to add to what the program prints.
func Alert(_, _ string) {}

// YieldFront is needed only on Windows.
func YieldFront() {}

func restore(uintptr) {}

const hasFileDialog = false

func (FileDialog) show(uintptr) ([]string, error) { return nil, errors.ErrUnsupported }

// Volumes lists the root, and the drives that are mounted where desktops mount them.
func Volumes() []string {
	volumes := []string{"/"}
	user := os.Getenv("USER")
	parents := []string{"/Volumes", filepath.Join("/run/media", user), filepath.Join("/media", user), "/media", "/mnt"}
	for _, parent := range parents {
		entries, _ := model.Visible(parent) // most of these are not there
		for _, entry := range entries {
			path := filepath.Join(parent, entry.Name())
			if entry.IsDir() && entry.Name() != user && !slices.Contains(volumes, path) {
				volumes = append(volumes, path)
			}
		}
	}
	return volumes
}

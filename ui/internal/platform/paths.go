package platform

import "path/filepath"

// Absolute settles what some paths mean. Call it before GLFW starts, which on a Mac changes the working folder.
func Absolute(paths []string) (settled []string) {
	for _, path := range paths {
		if absolute, err := filepath.Abs(path); err == nil { // or else opening it says what is wrong
			path = absolute
		}
		settled = append(settled, path)
	}
	return settled
}

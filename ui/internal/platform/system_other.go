//go:build !windows

package platform

// Alert has nothing to add to what the program prints.
func Alert(_, _ string) {}

// YieldFront is needed only on Windows.
func YieldFront() {}

func restore(uintptr) {}

//go:build !cgo || ci

package platform

func nameWindows(string) {}

func primaryScreen() screen { return screen{} }

func FrenchKeyboard() bool { return false }

package model_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules"
)

func TestAWriteThatFailsHalfWayLeavesTheOldFileWhole(t *testing.T) {
	document := open(t, guard)
	document.Edit(func(b *rules.Build) { b.Notes = strings.Repeat("x", 2<<20) })
	var usual syscall.Rlimit
	require.NoError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: usual.Max}))
	err := document.Save()
	require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))

	assert.ErrorContains(t, err, "guard.tsmith: file too large")
	assert.Equal(t, guard, read(t, document.Path()))
	assert.True(t, document.Modified())
	left, _ := os.ReadDir(filepath.Dir(document.Path()))
	assert.Len(t, left, 1)
}

func TestAReadOnlyFolderIsNamedAsTheCause(t *testing.T) {
	const nobody = 65534
	folder := t.TempDir()
	require.NoError(t, os.Chmod(folder, 0o555))
	if os.Geteuid() == 0 { // root may write anywhere, so this thread gives that up
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		require.NoError(t, syscall.Setfsuid(nobody))
		defer syscall.Setfsuid(0)
	}
	assert.ErrorContains(t, model.WriteFile(filepath.Join(folder, "new.tsmith"), nil), "its folder is read-only")
}

func TestSavingThroughALinkKeepsTheLink(t *testing.T) {
	target, link := write(t, t.TempDir(), "real.tsmith", "old"), filepath.Join(t.TempDir(), "link.tsmith")
	require.NoError(t, os.Symlink(target, link))
	require.NoError(t, model.WriteFile(link, []byte("new")))
	assert.Equal(t, "new", read(t, target))
}

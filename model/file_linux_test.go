package model_test

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
	"traitsmith/rules/character"
)

func TestAWriteThatFailsHalfWayLeavesTheOldFileWhole(t *testing.T) {
	document := open(t, guard)
	document.Edit(func(b *character.Build) { b.Notes = strings.Repeat("x", 2<<20) })
	var usual syscall.Rlimit
	require.NoError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: usual.Max}))
	err := save(document)
	require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))

	assert.ErrorContains(t, err, "guard.tsmith: file too large")
	assert.Equal(t, guard, read(t, document.Path()))
	assert.True(t, document.Modified())
	left, _ := os.ReadDir(filepath.Dir(document.Path()))
	assert.Len(t, left, 1)
}

// asNobody gives up root's right to write anywhere, for this test's thread.
func asNobody(t *testing.T) {
	const nobody = 65534
	if os.Geteuid() == 0 {
		runtime.LockOSThread() // and never unlocked, so that the thread ends with the test
		require.NoError(t, syscall.Setfsuid(nobody))
		t.Cleanup(func() { require.NoError(t, syscall.Setfsuid(0)) })
	}
}

// openFolder is one that anybody may write in.
func openFolder(t *testing.T) string {
	folder := t.TempDir()
	require.NoError(t, errors.Join(os.Chmod(filepath.Dir(folder), 0o755), os.Chmod(folder, 0o777)))
	return folder
}

func TestAReadOnlyFolderIsNamedAsTheCause(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, os.Chmod(folder, 0o555))
	asNobody(t)
	assert.ErrorContains(t, model.WriteFile(filepath.Join(folder, "new.tsmith"), nil), "its folder is read-only")
}

func TestAnotherUsersFileIsNotReplaced(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("only root can make a file of another user's")
	}
	path := write(t, openFolder(t), "theirs.tsmith", "theirs")
	asNobody(t)
	assert.ErrorContains(t, model.WriteFile(path, []byte("mine")), "belongs to someone else")
	assert.Equal(t, "theirs", read(t, path))
}

func TestANewFileObeysTheUmaskAndAnOldOneKeepsItsMode(t *testing.T) {
	folder := t.TempDir()
	old := write(t, folder, "old.tsmith", "")
	fresh := filepath.Join(folder, "new.tsmith")
	require.NoError(t, os.Chmod(old, 0o664))
	defer syscall.Umask(syscall.Umask(0o077))
	for path, want := range map[string]os.FileMode{old: 0o664, fresh: 0o600} {
		require.NoError(t, model.WriteFile(path, nil))
		info, err := os.Stat(path)
		require.NoError(t, err)
		assert.Equal(t, want, info.Mode(), path)
	}
}

func TestLinkedFoldersAreFollowedWithoutLooping(t *testing.T) {
	top := t.TempDir()
	for _, name := range []string{"c/gate/a.tsmith", "elsewhere/b.tsmith", "beside.tsmith"} {
		write(t, top, name, guard)
	}
	for link, target := range map[string]string{
		"c/linked":       "../elsewhere",
		"c/again":        "gate",
		"c/self":         ".",
		"c/up":           "..",
		"elsewhere/back": "../c",
		"c/circle":       "circle",
	} {
		require.NoError(t, os.Symlink(target, filepath.Join(top, link)))
	}
	library := watch(t, filepath.Join(top, "c"))(func(*model.Library) bool { return true })
	assert.Equal(t, []string{"gate", "linked"}, library.Places)
	assert.Len(t, library.Listings, 2)
}

func TestARelativeLinkSurvivesAMove(t *testing.T) {
	top := t.TempDir()
	write(t, top, "real.tsmith", guard)
	require.NoError(t, os.Symlink("real.tsmith", filepath.Join(top, "link.tsmith")))
	folder, err := model.OpenFolder(filepath.Join(top, "deep/place"))
	require.NoError(t, err)
	moved, err := folder.Take(filepath.Join(top, "link.tsmith"), "link")
	require.NoError(t, err)
	target, _ := os.Readlink(moved)
	assert.Equal(t, "../../real.tsmith", target)
	assert.NoFileExists(t, filepath.Join(top, "link.tsmith"))
}

func TestSavingThroughALinkKeepsTheLink(t *testing.T) {
	target := write(t, t.TempDir(), "real.tsmith", "old")
	link := filepath.Join(t.TempDir(), "link.tsmith")
	require.NoError(t, os.Symlink(target, link))
	require.NoError(t, model.WriteFile(link, []byte("new")))
	assert.Equal(t, "new", read(t, target))
}

func TestALinkFollowsItsFileWhenThatIsMoved(t *testing.T) {
	campaign := t.TempDir()
	path := write(t, campaign, "guard.tsmith", guard)
	link := filepath.Join(campaign, "link.tsmith")
	require.NoError(t, os.Symlink("guard.tsmith", link))
	files := filesOf(t, campaign)
	require.Eventually(t, func() bool { return len(files.Library().Listings) == 2 }, time.Minute, time.Millisecond)
	place, err := model.OpenFolder(filepath.Join(campaign, "gate"))
	require.NoError(t, err)
	_, err = files.Move(path, place, "guard")
	require.NoError(t, err)
	assert.Equal(t, guard, read(t, link))
}

package export

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"traitsmith/model"
)

func TestAFileThatAnotherProgramAttachedOpens(t *testing.T) {
	path, _ := exported(t, "ann.pdf", Options{}, named(t, "Ann"))
	bo := filepath.Join(t.TempDir(), "bo.tsmith")
	require.NoError(t, model.Save(bo, named(t, "Bo").Build))
	run(t, "qpdf", path, "--replace-input", "--add-attachment", bo, "--")

	sheets, err := model.LoadAll(registry, path)
	require.NoError(t, err)
	require.Len(t, sheets, 2)
	assert.Equal(t, "Ann", sheets[0].Build.Name)
	assert.Equal(t, "Bo", sheets[1].Build.Name)
}

func TestAnEncryptedPDFOpensUnlessAViewerWouldAskForAPassword(t *testing.T) {
	path, _ := exported(t, "ann.pdf", Options{}, named(t, "Ann"))
	encrypted := filepath.Join(t.TempDir(), "encrypted.pdf")
	run(t, "qpdf", "--encrypt", "secret", "owner", "256", "--", path, encrypted)
	_, err := model.Load(registry, encrypted)
	assert.ErrorContains(t, err, "locked with a password")

	run(t, "qpdf", "--encrypt", "", "owner", "256", "--", path, encrypted)
	ann, err := model.Load(registry, encrypted)
	require.NoError(t, err)
	assert.Equal(t, "Ann", ann.Build.Name)
}

func TestAPDFThatIsCutShortSaysSo(t *testing.T) {
	path, _ := exported(t, "ann.pdf", Options{}, named(t, "Ann"))
	size := len(contents(t, path))
	for _, missing := range []int{10, 300, 700, size / 2} {
		require.NoError(t, os.Truncate(path, int64(size-missing)))
		_, err := model.Load(registry, path)
		assert.ErrorContains(t, err, "incomplete", missing)
	}
}

package platform

import (
	"errors"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/windows/registry"
)

func TestAKindOfFileIsAssociatedAndThatIsTakenBack(t *testing.T) {
	const apart = `Software\Traitsmith test`
	usualClasses, usualChoices := classes, choices
	classes, choices = apart+`\`, apart+`\`
	t.Cleanup(func() {
		classes, choices = usualClasses, usualChoices
		assert.NoError(t, registry.DeleteKey(registry.CURRENT_USER, apart+`\.tsmith`))
		assert.NoError(t, registry.DeleteKey(registry.CURRENT_USER, apart+`\.tscene`))
		assert.NoError(t, registry.DeleteKey(registry.CURRENT_USER, apart), "nothing else is left")
	})
	program, _ := os.Executable()
	assert.False(t, Associated(".tsmith"))
	require.NoError(t, Associate(".tsmith"))
	assert.True(t, Associated(".tsmith"))
	assert.Equal(t, `"`+program+`" "%1"`, defaultOf(defaultOf(".tsmith")+`\shell\open\command`))

	assert.False(t, Associated(".tscene"))
	require.NoError(t, Associate(".tscene"))
	assert.True(t, Associated(".tscene"))
	assert.Equal(t, "Traitsmith scene", defaultOf(defaultOf(".tscene")))
	require.NoError(t, Dissociate(".tscene"))
	assert.True(t, Associated(".tsmith"), "each has a type of its own")

	choice, _, err := registry.CreateKey(registry.CURRENT_USER, choices+`.tsmith\UserChoice`, registry.SET_VALUE)
	require.NoError(t, errors.Join(err, choice.SetStringValue("ProgId", `Applications\notepad.exe`), choice.Close()))
	assert.False(t, Associated(".tsmith"))
	assert.ErrorContains(t, Associate(".tsmith"), "Open with")
	require.NoError(t, registry.DeleteKey(registry.CURRENT_USER, choices+`.tsmith\UserChoice`))

	require.NoError(t, setDefault(`Traitsmith.Character\shell\open\command`, openCommand(`D:\old\traitsmith.exe`)))
	assert.False(t, Associated(".tsmith"), "after the program has moved")
	require.NoError(t, Dissociate(".tsmith"))
	assert.Empty(t, defaultOf(".tsmith"))
	assert.NoError(t, Dissociate(".tsmith"))
}

package platform

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type scriptedApp struct {
	fyne.App
	run func()
}

func (a scriptedApp) Run() { a.run() }

func TestTheLastHookIsCalledAfterTheRunAndNeverQueued(t *testing.T) {
	app := test.NewTempApp(t)
	happened := []string{}
	hooks, ok := app.Lifecycle().(stopHooks)
	require.True(t, ok, "Fyne has changed; see whether it still hangs as it quits")
	hooks.SetOnStoppedHookExecuted(func() { happened = append(happened, "hook") })
	Run(scriptedApp{app, func() {
		assert.Nil(t, hooks.OnStopped())
		happened = append(happened, "run")
	}})
	assert.Equal(t, []string{"run", "hook"}, happened)
}

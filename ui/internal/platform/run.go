package platform

import "fyne.io/fyne/v2"

// stopHooks is the part of Fyne's lifecycle that writes the preferences a last time.
type stopHooks interface {
	OnStopped() func()
	SetOnStoppedHookExecuted(func())
}

// Run runs the program until it quits. It calls Fyne's last hook itself: Fyne 2.8 puts that into the queue that it is
// just closing, and on a busy machine then waits for it for ever.
func Run(program fyne.App) {
	if hooks, ok := program.Lifecycle().(stopHooks); ok && hooks.OnStopped() != nil {
		defer hooks.OnStopped()()
		hooks.SetOnStoppedHookExecuted(nil)
	}
	program.Run()
}

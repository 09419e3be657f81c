package kit

import (
	"fmt"
	"log"
	"runtime/debug"
)

// Guard runs an action, and reports a panic in place of ending the program.
func Guard(action func()) {
	defer func() {
		if cause := recover(); cause != nil {
			reportPanic(fmt.Sprint(cause), debug.Stack())
		}
	}()
	action()
}

func reportPanic(cause string, stack []byte) {
	log.Printf("panic: %s\n%s", cause, stack)
	const pattern = "This is a fault in Traitsmith. Your work is safe, and you can save it as usual.\n\nThe cause: %s"
	Tell("That action failed", fmt.Sprintf(pattern, cause))
}

func guardedWork(work func() func()) (then func()) {
	defer func() {
		if cause := recover(); cause != nil {
			stack := debug.Stack()
			then = func() { reportPanic(fmt.Sprint(cause), stack) }
		}
	}()
	return work()
}

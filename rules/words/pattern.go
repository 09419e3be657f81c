package words

import (
	"regexp"
	"sync"
)

// Pattern compiles a regular expression when it is first used, so that a rarely used one does not slow the start.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

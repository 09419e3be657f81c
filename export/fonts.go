package export

import "traitsmith/export/internal/page"

// GuardSystemFonts makes sure that the system's fonts are found even if the user's cache cannot be written.
// A window calls it before it measures any text, since its own search for fonts is the only one that the process gets.
func GuardSystemFonts() { page.GuardSystemFonts() }

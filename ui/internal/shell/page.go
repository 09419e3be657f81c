package shell

import (
	"traitsmith/ui/internal/kit"
)

// page fills the middle of the window and is no tab, as the manual and the party do. It needs only its content.
type page struct {
	content kit.Object
	actions actions
	isHome  bool
	folder  string // if it shows an adventure, where new things then go
	// renew shows it again after a change in the campaign. A page that has it closes with the campaign.
	renew func()
}

// showPage brings a page into view.
func (s *Shell) showPage(p page) {
	s.current = nil
	s.page = &p
	s.showAgain()
}

func (s *Shell) isInView(content kit.Object) bool { return s.page != nil && s.page.content == content }

package shell

func (s *Shell) tabChanged() {
	if s.inView != nil && s.inView != s.current.screen() {
		s.showAgain()
	}
	if s.inView != nil {
		s.inView.showBanners()
	}
	s.showTitles()
	s.recovery.workChanged()
}

// enter shows a new tab, with the focus in it.
func (s *Shell) enter(t tab) {
	s.show(t)
	s.inView.pages.Enter(s.inView.pages.Current())
	s.recovery.workChanged()
}

// show brings a tab into view, or with nil, the campaign's home or the welcome page.
func (s *Shell) show(t tab) {
	s.current = t
	s.page = nil
	s.showAgain()
}

func (s *Shell) showAgain() {
	s.window.Canvas().Unfocus()
	s.inView = nil // making a screen may change its document
	if s.bestiary != nil && !s.bestiaryInView() {
		s.bestiary.Hide()
	}
	if s.campaign != nil && s.current == nil && s.page == nil {
		s.page = s.homePage()
	}
	var width float32
	switch {
	case s.page != nil:
		s.folds.Right.Set()
		s.folds.Middle.Set(s.page.content)
	case s.current == nil:
		s.folds.Right.Set()
		s.folds.Middle.Set(s.welcome.build())
	default:
		s.showScreen(s.current.screen())
		width = s.inView.width
	}
	s.folds.SetWanted(width)
	s.folds.Middle.Unfold()
	s.fitPreview()
	s.showTitles()
	s.toolbar.markPage(s)
	s.rememberSession()
}

func (s *Shell) markInLibrary() {
	switch {
	case s.campaign == nil:
	case s.current == nil || s.page != nil:
		s.campaign.MarkOpen("")
	default:
		s.campaign.MarkOpen(s.current.document().Path())
	}
}

func (s *Shell) showScreen(sc *screen) {
	s.inView = sc
	if sc.side == nil {
		s.folds.Right.Set()
	} else {
		s.folds.Right.Set(sc.side)
	}
	s.folds.Middle.Set(sc.content)
	sc.onShown()
	sc.showBanners()
}

// fitPreview gives the right-hand panel more of the window while it shows the preview.
func (s *Shell) fitPreview() {
	const wide = 0.36
	panel := s.folds.Right
	switch previewing := s.inView != nil && s.inView.previews; {
	case previewing && s.usualShare == 0:
		s.usualShare = panel.Share()
		panel.SetShare(max(s.usualShare, wide))
	case !previewing && s.usualShare != 0:
		panel.SetShare(s.usualShare)
		s.usualShare = 0
	}
}

func (s *Shell) showTitles() {
	s.tabBar.show(s)
	s.markInLibrary()
	s.notice.Set("")
	title := "Traitsmith"
	if s.current != nil {
		title = titleOf(s.current) + " – " + title
	}
	if s.window.Title() != title {
		s.window.SetTitle(title)
	}
	if s.inView != nil {
		s.folds.Right.Rename(s.inView.sideTitle())
	}
}

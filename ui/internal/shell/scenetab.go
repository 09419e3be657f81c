package shell

import (
	"traitsmith/model"
	"traitsmith/rules/scene"
	"traitsmith/ui/internal/campaign"
	"traitsmith/ui/internal/paper"
	"traitsmith/ui/internal/stage"
)

// sceneTab is an open scene.
type sceneTab struct {
	*model.SceneDocument
	shell *Shell
	stage *stage.Stage // made with the screen
	built *screen
}

func newSceneTab(s *Shell, document *model.SceneDocument) tab {
	return &sceneTab{SceneDocument: document, shell: s}
}

func (t *sceneTab) document() model.AnyDocument { return t.SceneDocument }

func (t *sceneTab) actions() actions {
	return actions{
		undo:                func() { t.shell.notice.Set(t.stage.Undo()) },
		redo:                func() { t.shell.notice.Set(t.stage.Redo()) },
		duplicate:           t.duplicate,
		printIt:             func() { paper.PrintScene(t.printable()) },
		exportIt:            func() { paper.ExportScene(t.printable()) },
		moveToNewestEdition: func() { t.stage.OfferNewestEdition() },
	}
}

func (t *sceneTab) printable() paper.Scene {
	t.screen() // its tab may never have been in view
	return t.stage.Printable()
}

// duplicate leaves the fight behind, since a copy is for running the scene anew.
func (t *sceneTab) duplicate() {
	copied := t.Scene().Restart().Try(func(s *scene.Scene) { s.Title = s.Name() + " (copy)" })
	t.shell.add(model.NewSceneDocument(copied))
}

func (t *sceneTab) screen() *screen {
	if t.built != nil {
		return t.built
	}
	s := t.shell
	t.stage = stage.New(t.SceneDocument, stage.Host{
		Files:      s.files,
		Characters: s.files.OpenCharacters,
		Open:       s.opener.open,
		Links:      s.linksFrom(t.SceneDocument),
		InCampaign: s.inCampaign,
		Players:    &s.players,
		WantWidth:  t.wantWidth,
	})
	otherRules := campaign.OtherRules{Files: s.files}
	rulesBanner := newBanner(
		func() string { return otherRules.OfScene(t.SceneDocument) },
		"Compare…",
		func() { otherRules.CompareScene(t.SceneDocument, t.built.showBanners) })
	castBanner := newBanner(t.stage.Stale, "Choose its file…", t.stage.FindStale)
	// At the table, the room is needed for the fight.
	wayBack := s.adventureBanner(t.SceneDocument, func() bool { return len(t.Scene().Log) == 0 || t.Scene().Ended() })

	t.built = s.newScreen(t, t.stage.Pages.Container, t.stage.Pages, rulesBanner, castBanner, wayBack)
	t.built.side = t.stage.Side // without a ground, which each press at the table would pay for
	t.built.sideTitle = func() string { return "Odds and notes" }
	t.built.width = t.stage.Width()
	t.built.onCampaign = t.stage.FollowCampaign
	t.built.onRestored = t.stage.Resume
	t.built.onShown = func() {
		t.stage.FollowCampaign()
		t.stage.TakeKeyboard()
	}
	return t.built
}

func (t *sceneTab) wantWidth(ems float32) {
	if t.built == nil {
		return
	}
	t.built.width = ems
	if t.shell.inView == t.built {
		t.shell.folds.SetWanted(ems)
	}
}

func (t *sceneTab) closed() {
	if t.stage != nil {
		t.stage.Close()
	}
}
